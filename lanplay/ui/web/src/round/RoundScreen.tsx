import { useLayoutEffect, useState } from "preact/hooks";
import type { Round } from "../shown/documents";
import { isUnbegun, onlyInterrupts } from "../shown/picks";
import type { Pick } from "../shown/scene";
import { useDevice, useTable } from "../widgets/context";
import { useMedia, useSize, useUnits, useWide } from "../widgets/hooks";
import { Dock } from "./Dock";
import { Felt } from "./felt/Felt";
import { useFocusFollows } from "./focus";
import { Hand } from "./Hand";
import { Motions } from "./Motions";
import { Cover } from "./Sharing";
import { SidePanel } from "./SidePanel";

/** With fewer lines of text than this from top to bottom, the screen is a column that scrolls. */
const LEAST_REMS = { upright: 24, sideways: 14 };

export function RoundScreen({ round }: { round: Round }) {
  const { table, online } = useTable();
  const { covered } = useDevice().value;
  const { scene, seq } = round;
  const wide = useWide();
  const [screen, size] = useSize<HTMLElement>();
  const { height } = size;
  const units = useUnits(size);
  const low = useMedia("(orientation: landscape) and (max-height: 499px)");
  const column = height > 0 && height < LEAST_REMS[low ? "sideways" : "upright"] * units.rem;
  const sideways = low && !column;
  const held = table.room.paused || table.room.awaited?.length;
  const mayMove = online && !held && (scene.next_picks.length > 0 || round.hold > 0);
  const myTurn = mayMove && !onlyInterrupts(scene);
  const watching = scene.seat === null;

  // The dock, and on an upright screen the least of the felt, come before a long hand.
  const spare = height - (sideways ? 8.75 : 22.5) * units.rem;
  const tallestHand = Math.max(6 * units.card, sideways ? spare : Math.min(0.42 * height, spare));

  // Tapping the stock only readies its call, on the main button.
  const [readied, setReadied] = useState<{ seq: number; call?: Pick }>();
  const call = round.ready ?? (readied?.seq === seq ? readied.call : undefined);
  const ready = (call?: Pick) => setReadied({ seq, call });
  const turn = {
    round,
    myTurn,
    mayMove,
    readied: isUnbegun(scene) ? call : undefined,
    ready,
    units,
  };

  useFocusFollows(screen, turn);
  useLayoutEffect(() => {
    if (column && myTurn) screen.current?.querySelector(".middle")?.scrollIntoView();
  }, [column, myTurn]);

  const shape = column ? "column" : sideways ? "sideways" : "";
  return (
    <main ref={screen} class={`round ${watching && !covered ? "watching" : ""} ${shape}`}>
      <Motions round={round}>
        <Felt {...turn} column={column} />
        {!watching && <Hand key={table.player} {...turn} tallest={tallestHand} />}
      </Motions>
      {covered ? <Cover round={round} /> : <Dock {...turn} />}
      {wide && !column && <SidePanel scene={scene} television={watching && !covered} />}
    </main>
  );
}
