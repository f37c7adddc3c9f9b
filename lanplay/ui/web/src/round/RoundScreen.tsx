import { useState } from "preact/hooks";
import type { Round } from "../session/documents";
import type { Pick } from "../session/scene";
import { useTable } from "../widgets/context";
import { rem, useMedia, useSize } from "../widgets/hooks";
import { Dock } from "./Dock";
import { Felt } from "./Felt";
import { Hand } from "./Hand";
import { Motions } from "./Motions";
import { SidePanel } from "./SidePanel";

export function RoundScreen({ round }: { round: Round }) {
  const { table, online } = useTable();
  const { scene, seq } = round;
  const wide = useMedia("(min-width: 1000px) and (min-height: 520px)");
  const sideways = useMedia("(orientation: landscape) and (max-height: 519px)");
  const [screen, { height }] = useSize<HTMLElement>();
  const held = table.room.paused || table.room.awaited?.length;
  const myTurn = online && !held && (scene.next_picks.length > 0 || round.hold > 0);
  const watching = scene.seat === null;

  // The dock, and on an upright screen the least of the felt, come before a long hand.
  const spare = height - (sideways ? 8.75 : 21.5) * rem();
  const tallestHand = Math.max(6 * rem(), sideways ? spare : Math.min(0.42 * height, spare));

  // Tapping the stock only readies its call, on the main button.
  const [readied, setReadied] = useState<{ seq: number; call?: Pick }>();
  const call = round.ready ?? (readied?.seq === seq ? readied.call : undefined);
  const ready = (call?: Pick) => setReadied({ seq, call });
  const turn = { round, myTurn, readied: scene.picks.length ? undefined : call, ready };

  return (
    <main ref={screen} class={`round ${watching ? "watching" : ""} ${sideways ? "sideways" : ""}`}>
      <Motions round={round}>
        <Felt {...turn} />
        {!watching && <Hand {...turn} tallest={tallestHand} />}
      </Motions>
      {!(watching && wide) && <Dock {...turn} />}
      {wide && <SidePanel scene={scene} />}
    </main>
  );
}
