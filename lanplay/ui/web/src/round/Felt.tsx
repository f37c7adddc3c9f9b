import type { Round } from "../session/documents";
import { useTable } from "../widgets/context";
import { rem, useRecent, useSize } from "../widgets/hooks";
import { Icon } from "../widgets/Icon";
import { Sentence } from "../widgets/Sentence";
import { leastHeightOf, Middle } from "./Middle";
import { Seat } from "./Seat";
import { arrange, othersFrom } from "./seating";
import type { Turn } from "./turn";

const LATEST_MOVE_REMS = 2.75;
const MOMENT_MS = 1800;

export function Felt(turn: Turn) {
  const { scene } = turn.round;
  const [felt, { width, height }] = useSize<HTMLDivElement>();
  const others = othersFrom(scene.seat, scene.seats.length);
  const unit = rem();
  const seating = arrange(
    others,
    { width: width / unit, height: height / unit - LATEST_MOVE_REMS },
    leastHeightOf(scene.middle),
  );

  const edge = (side: "left" | "top" | "right") => (
    <div class={`edge ${side}`}>
      {seating[side].map((seat, index, { length }) => (
        <Seat key={seat} {...turn} seat={seat} outwards={(2 * index + 1) / length - 1} />
      ))}
    </div>
  );
  return (
    <div
      ref={felt}
      class={seating.scale ? "felt" : "felt crowded"}
      style={{ "--seat-scale": seating.scale || 1 }}
    >
      <div class="seats" role="group" aria-label="Seats">
        {edge("left")}
        {edge("top")}
        {edge("right")}
      </div>
      <Middle {...turn} />
      <Moment round={turn.round} />
      <LatestMove direction={scene.seats.length > 2 ? scene.direction : 0} />
    </div>
  );
}

/** What the whole table would remark on. A screen reader has it from the log. */
function Moment({ round: { scene, seq, fresh } }: { round: Round }) {
  const recent = useRecent(seq, MOMENT_MS);
  if (!scene.moment || fresh || !recent) return null;
  return (
    <p key={seq} class="moment" aria-hidden="true">
      <b>{scene.moment.shout}</b>
      <span>
        <Sentence text={scene.moment.text} />
      </span>
    </p>
  );
}

function LatestMove({ direction }: { direction: number }) {
  const { log } = useTable().table;
  const line = log.findLast(({ kind }) => kind === "move");
  return (
    <div class="latest">
      {direction !== 0 && (
        <span
          class={direction > 0 ? "direction" : "direction reversed"}
          role="img"
          aria-label={`Play runs ${direction > 0 ? "clockwise" : "anticlockwise"}`}
        >
          <Icon name="clockwise" />
        </span>
      )}
      <p key={line?.id}>
        <Sentence text={line?.text ?? ""} />
      </p>
    </div>
  );
}
