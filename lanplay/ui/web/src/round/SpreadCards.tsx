import type { ComponentChildren } from "preact";
import type { Spot, Spread } from "../cards/spread";

const ARROWS: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Home: -Infinity,
  End: Infinity,
};

/** Holds cards that are placed by `styleFor`. The arrow keys move among them. */
export function SpreadCards({ layout, children }: { layout: Spread; children: ComponentChildren }) {
  const { rows, height, cardWidth, lift } = layout;
  return (
    <div
      class={rows > 1 ? "spread in-rows" : "spread"}
      style={{ height: `${height}px`, "--card-width": `${cardWidth}px`, "--lift": `${lift}px` }}
      onKeyDown={(event) => {
        const step = ARROWS[event.key];
        if (!step) return;
        event.preventDefault();
        const cards = [...event.currentTarget.querySelectorAll("button")];
        const from = cards.findIndex((card) => card === event.target);
        cards[Math.max(0, Math.min(cards.length - 1, from + step))]?.focus();
      }}
    >
      {children}
    </div>
  );
}

export function styleFor({ x, y, degrees }: Spot = { x: 0, y: 0, degrees: 0 }) {
  return { "--x": `${x}px`, "--y": `${y}px`, "--tilt": `${degrees}deg` };
}
