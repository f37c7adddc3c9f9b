import { useLayoutEffect } from "preact/hooks";
import { Artwork } from "../cards/Artwork";
import { CardDesign } from "../cards/Card";
import type { Profile } from "../session/profile";
import type { Session } from "../session/session";
import type { Store } from "../session/store";
import { isReady } from "../session/table";
import { OwnProfile } from "../widgets/context";
import { useMedia, useStore } from "../widgets/hooks";
import { Doorway } from "./Doorway";
import { Farewell } from "./Farewell";
import { Join } from "./Join";
import { TableFrame } from "./TableFrame";

export function App({ session, profile }: { session: Session; profile: Store<Profile> }) {
  const { accent, design, theme } = useStore(profile);
  const prefersDark = useMedia("(prefers-color-scheme: dark)");
  const dark = theme === "automatic" ? prefersDark : theme === "dark";
  useLayoutEffect(() => {
    const root = document.documentElement;
    Object.assign(root.dataset, { accent, design, theme: dark ? "dark" : "light" });
    const felt = getComputedStyle(root).backgroundColor;
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", felt);
  }, [accent, design, dark]);

  return (
    <OwnProfile value={profile}>
      <CardDesign value={design}>
        <Artwork />
        <Screen session={session} />
      </CardDesign>
    </OwnProfile>
  );
}

function Screen({ session }: { session: Session }) {
  const { stage, table, problem, farewell } = useStore(session);
  if (stage === "outside" || stage === "joining") return <Join session={session} />;
  if (farewell) return <Farewell farewell={farewell} table={table} />;
  if (stage !== "looking" && isReady(table)) return <TableFrame session={session} table={table} />;
  return (
    <Doorway heading="Finding your seat…">
      {problem && <p role="status">{problem.sentence}</p>}
    </Doorway>
  );
}
