import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Artwork } from "../cards/Artwork";
import { CardDesign } from "../cards/Card";
import type { Device } from "../session/device";
import { isReady, memberOf } from "../shown/table";
import { OnDevice } from "../widgets/context";
import { useMedia, useSettled, useStore, useWide } from "../widgets/hooks";
import { Doorway } from "./Doorway";
import { Farewell } from "./Farewell";
import { Join } from "./Join";
import { TableFrame } from "./TableFrame";

export function App({ device, children }: { device: Device; children?: VNode }) {
  const { shown } = useStore(device);
  const { accent, design, theme } = useStore(shown.profile);
  const prefersDark = useMedia("(prefers-color-scheme: dark)");
  const dark = theme === "automatic" ? prefersDark : theme === "dark";
  const settled = useSettled();
  const { table } = shown.value;
  const television = useWide() && Boolean(table && memberOf(table, table.player)?.watching);
  useLayoutEffect(() => {
    const root = document.documentElement;
    Object.assign(root.dataset, { accent, design, television, theme: dark ? "dark" : "light" });
    const felt = getComputedStyle(root).backgroundColor;
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", felt);
  }, [accent, design, dark, television]);

  return (
    <OnDevice value={device}>
      <CardDesign value={design}>
        {settled && <Artwork />}
        {children ?? <Screen {...device.value} />}
      </CardDesign>
    </OnDevice>
  );
}

function Screen({ shown, newcomer }: Device["value"]) {
  const { stage, table, problem, farewell } = shown.value;
  if (newcomer) return <Join key="another" session={newcomer} beside={table} />;
  if (stage === "outside" || stage === "joining") return <Join session={shown} />;
  if (farewell) return <Farewell farewell={farewell} table={table} />;
  if (stage !== "looking" && isReady(table)) return <TableFrame session={shown} table={table} />;
  return (
    <Doorway heading="Finding your seat…">
      {problem && <p role="status">{problem.sentence}</p>}
    </Doorway>
  );
}
