import { useLayoutEffect, useRef } from "preact/hooks";
import type { Round } from "../../shown/documents";
import { sinceOwnMove } from "../../shown/table";
import { useTable } from "../../widgets/context";
import { Dialog } from "../../widgets/Dialog";
import { useRecent } from "../../widgets/hooks";
import { Icon } from "../../widgets/Icon";
import { TableLog } from "../../widgets/Log";
import { Sentence } from "../../widgets/Sentence";

const MOMENT_MS = 2500;

/** The whole of the latest move, after any since the player's own that did something to them. */
export function Story({ round: { scene, seq, fresh } }: { round: Round }) {
  const { table, open } = useTable();
  const latest = table.log.filter(({ kind }) => kind === "move").at(-1);
  const felt = sinceOwnMove(table, scene.seat).filter((line) => line.touches && line !== latest);
  const shout = useRecent(seq, MOMENT_MS) && !fresh && scene.moment?.shout;
  const box = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    requestAnimationFrame(() => box.current?.scrollTo(0, box.current.scrollHeight));
  }, [latest?.id]);
  return (
    <div class="story">
      {scene.seats.length > 2 && scene.direction !== 0 && <Direction way={scene.direction} />}
      <button ref={box} data-step="" onClick={() => open(<AllMoves />)}>
        <span class="spoken">All moves. </span>
        {felt.map(({ id, text }) => (
          <span key={id} class="earlier">
            <Sentence text={`${text}. `} />
          </span>
        ))}
        <span key={latest?.id} class="latest">
          {shout && (
            <b class="moment" aria-hidden="true">
              {shout}
            </b>
          )}
          <Sentence text={latest?.text ?? ""} />
        </span>
      </button>
    </div>
  );
}

function Direction({ way }: { way: number }) {
  return (
    <span
      class={way > 0 ? "direction" : "direction reversed"}
      role="img"
      aria-label={`Play runs ${way > 0 ? "clockwise" : "anticlockwise"}`}
    >
      <Icon name="clockwise" />
    </span>
  );
}

export function AllMoves() {
  return (
    <Dialog title="All moves" tall>
      <TableLog />
    </Dialog>
  );
}
