/** Where the other players sit: clockwise from the player's left, round the edge of the felt. */

import type { Size } from "../widgets/hooks";

/** A seat with its fan, and the least that the middle needs, in rems. */
const SEAT = { width: 4.75, height: 5.25 };
const MIDDLE = { width: 14, height: 8.5 };
const SCALES = [1.7, 1.45, 1.2, 1];

export interface Seating {
  left: number[];
  top: number[];
  right: number[];
  /** Of a seat. At 0 there is no room for fans, and the seats are name tags in rows. */
  scale: number;
}

export function othersFrom(own: number | null, seats: number): number[] {
  const all = Array.from({ length: seats }, (_, seat) => seat);
  return own === null ? all : [...all.slice(own + 1), ...all.slice(0, own)];
}

/** `felt` is in rems. */
export function arrange(others: number[], felt: Size): Seating {
  for (const scale of SCALES) {
    const [width, height] = [SEAT.width * scale, SEAT.height * scale];
    const across = Math.floor(felt.width / width);
    const down = Math.floor(felt.height / height) - 1;
    const roomy = felt.width - 2 * width >= 2 * MIDDLE.width * scale;
    const middleFits = felt.height - height >= MIDDLE.height * scale ** 2;
    if (!middleFits || (scale > 1 && felt.width < 22 * scale)) continue;

    const needed = Math.ceil(Math.max(0, others.length - across) / 2);
    const side = roomy
      ? Math.max(needed, Math.min(down, Math.floor((others.length + 1) / 4)))
      : needed;
    if (side > down || (side && felt.width - 2 * width < MIDDLE.width * scale)) continue;
    const end = others.length - side;
    return {
      left: others.slice(0, side).reverse(),
      top: others.slice(side, end),
      right: others.slice(end),
      scale,
    };
  }
  return { left: [], top: others, right: [], scale: 0 };
}
