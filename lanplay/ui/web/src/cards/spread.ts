/** Lays cards out to be tapped: in one fan if they fit, or else in overlapping rows. */

import { CARD_ASPECT } from "./Card";

/** The least of a card that shows, across and down: a fingertip, and a little for its tilt. */
const STRIP = 45;
const NARROWEST = 58;
/** Cards in rows are this much smaller than in a fan, to leave room for the table. */
const IN_ROWS = 0.85;
/** In card widths, how much of a card's height holds its rank, its suit and its power. */
const DOWN_TO_BADGE = { usual: 0.78, largePrint: 1.1 };

export interface Spot {
  x: number;
  y: number;
  degrees: number;
}

export interface Spread {
  rows: number;
  cardWidth: number;
  height: number;
  /** How far a picked card rises. */
  lift: number;
  spots: Spot[];
}

export interface Space {
  width: number;
  /** It is exceeded when even the narrowest cards would not fit. */
  height: number;
  widestCard: number;
  /** Some cards are in large print and have a power, whose badge is then lower down. */
  lowBadges?: boolean;
}

export function spread(count: number, space: Space): Spread {
  let tightest: Spread | undefined;
  for (let rows = 1; rows <= count; rows++) {
    const wanted = rows > 1 ? Math.max(NARROWEST, IN_ROWS * space.widestCard) : space.widestCard;
    const widest = Math.min(wanted, space.width - STRIP * (Math.ceil(count / rows) - 1));
    for (let cardWidth = Math.floor(widest); cardWidth >= NARROWEST; cardWidth -= 2) {
      const tried = inRows(count, rows, cardWidth, space);
      if (tried.height <= space.height) return tried;
      if (!tightest || tried.height < tightest.height) tightest = tried;
    }
    if (tightest) break;
  }
  return tightest ?? inRows(count, 1, NARROWEST, space);
}

function inRows(count: number, rows: number, cardWidth: number, space: Space): Spread {
  const { width, lowBadges } = space;
  const perRow = Math.ceil(count / rows);
  const spare = width - cardWidth - STRIP * (perRow - 1);
  // A tilted card reaches beyond its place, so a fan opens only as far as there is room.
  const tilt = rows > 1 ? 0 : Math.min(9, 1.8 * (count - 1), 1.5 + spare / 8);
  const reach = Math.min(spare, (tilt * cardWidth) / 25);
  const step = Math.min(
    Math.max(STRIP, 0.72 * cardWidth),
    (width - reach - cardWidth) / Math.max(1, perRow - 1),
  );
  const lift = rows > 1 ? 8 : Math.round(cardWidth / 4);
  const rowStep = Math.max(
    STRIP + lift,
    DOWN_TO_BADGE[lowBadges ? "largePrint" : "usual"] * cardWidth,
  );
  const droop = (tilt * step * (perRow - 1)) / 229;

  const spots = Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / perRow);
    const inRow = Math.min(perRow, count - row * perRow);
    const fromMiddle = (index % perRow) - (inRow - 1) / 2;
    const outwards = inRow > 1 ? fromMiddle / ((inRow - 1) / 2) : 0;
    return {
      x: (width - cardWidth) / 2 + fromMiddle * step,
      y: lift + row * rowStep + droop * outwards ** 2,
      degrees: tilt * outwards,
    };
  });
  const height = lift + (rows - 1) * rowStep + droop + CARD_ASPECT * cardWidth;
  return { rows, cardWidth, height, lift, spots };
}
