import type { Part } from "../../shown/scene";
import { useSize } from "../../widgets/hooks";
import { Sentence } from "../../widgets/Sentence";
import { CardRow, Grid, Melds, Recent, Sets } from "./charts";
import { Fan } from "./Fan";
import { Pile, Stock, Total, Trick } from "./heaps";
import type { Turn } from "../turn";

/** The parts that lie side by side, as large as there is room for. The rest go beneath them. */
const HEAPS = ["stock", "pile", "trick", "total"];

/** About how many rems of height each of the rest takes. */
const HEIGHTS: Partial<Record<Part["part"], number>> = {
  caption: 2.5,
  cardrow: 2,
  grid: 5.5,
  recent: 4,
  sets: 2,
  trick: 1.25,
};

const SMALLEST_CARD = 3;
/** A card's height and the room around it, as a multiple of its width. */
const HEAP_HEIGHT = 1.55;

/** In rems, once the words have gone beside the cards. */
export const CRAMPED_HEIGHT = 7.5;

/** In rems. */
export function leastHeightOf(middle: Part[]): number {
  const fanned = middle.some(({ part }) => part === "fan");
  return (fanned ? 6.5 : SMALLEST_CARD * HEAP_HEIGHT) + heightOfRest(middle);
}

function heightOfRest(middle: Part[]): number {
  const heightOf = (part: Part) =>
    part.part === "melds" ? 3 * Math.ceil(part.melds.length / 3) : (HEIGHTS[part.part] ?? 0);
  return middle.reduce((sum, part) => sum + heightOf(part), 0);
}

/** In a `column` it is as tall as it needs to be. */
export function Middle({ column, ...turn }: Turn & { column: boolean }) {
  const { middle } = turn.round.scene;
  const [box, size] = useSize<HTMLDivElement>();
  const heaps = middle.filter(({ part }) => HEAPS.includes(part));
  const rest = middle.filter(({ part }) => !HEAPS.includes(part));

  const { rem, card: unit } = turn.units;
  const spare = column ? 7 * unit : size.height - rem * (1 + heightOfRest(middle));
  const cramped = !column && size.height < rem * leastHeightOf(middle);
  const inARow = heaps.some(({ part }) => part === "trick") ? turn.round.scene.seats.length : 1;
  const cardWidth = Math.min(
    Math.max(SMALLEST_CARD * unit, Math.min(spare / HEAP_HEIGHT, size.width / 3.5, 11 * unit)),
    Math.max(2 * unit, size.width / (1.15 * inARow + 0.2)),
  );

  function draw(part: Part) {
    switch (part.part) {
      case "stock":
        return <Stock {...turn} stock={part} />;
      case "pile":
        return <Pile {...turn} pile={part} />;
      case "trick":
        return <Trick {...turn} trick={part} />;
      case "melds":
        return <Melds {...turn} melds={part.melds} />;
      case "total":
        return <Total {...part} />;
      case "fan":
        return (
          <Fan {...turn} fan={part} space={{ ...size, height: spare, widestCard: cardWidth }} />
        );
      case "caption":
        return (
          <p class={part.urgent ? "caption urgent" : "caption"}>
            <Sentence text={part.text} />
          </p>
        );
      case "cardrow":
        return <CardRow {...part} />;
      case "grid":
        return <Grid {...part} />;
      case "recent":
        return <Recent lines={part.lines} round={turn.round} />;
      case "sets":
        return <Sets sets={part} seats={turn.round.scene.seats} />;
    }
  }

  return (
    <div
      ref={box}
      class={`middle ${cramped ? "cramped" : ""} ${inARow > 1 ? "broad" : ""}`}
      style={{ "--card-width": `${Math.floor(cardWidth)}px` }}
      role="group"
      aria-label="The middle of the table"
      tabIndex={0}
    >
      {heaps.length > 0 && <div class="heaps">{heaps.map(draw)}</div>}
      {rest.map(draw)}
    </div>
  );
}
