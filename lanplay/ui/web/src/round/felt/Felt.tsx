import { useSize } from "../../widgets/hooks";
import { CRAMPED_HEIGHT, leastHeightOf, Middle } from "./Middle";
import { Seat } from "./Seat";
import { arrange, othersFrom } from "./seating";
import { Story } from "./Story";
import type { Turn } from "../turn";

const STORY_REMS = 2.75;

export function Felt({ column, ...turn }: Turn & { column: boolean }) {
  const { scene } = turn.round;
  const [felt, { width, height }] = useSize<HTMLDivElement>();
  const others = othersFrom(scene.seat, scene.seats.length);
  const unit = turn.units.rem;
  const seating = arrange(
    others,
    { width: width / unit, height: column ? 0 : height / unit - STORY_REMS },
    Math.min(leastHeightOf(scene.middle), CRAMPED_HEIGHT),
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
      class={seating.scale ? "felt" : `felt crowded ${others.length > 6 ? "many" : ""}`}
      style={{ "--seat-scale": seating.scale || 1 }}
    >
      <div class="seats" role="group" aria-label="Seats">
        {edge("left")}
        {edge("top")}
        {edge("right")}
      </div>
      <Middle {...turn} column={column} />
      <Story round={turn.round} />
    </div>
  );
}
