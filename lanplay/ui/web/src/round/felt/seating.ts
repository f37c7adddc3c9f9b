/** Where the other players sit: clockwise from the player's left, round the edge of the felt. */

import type { Size } from "../../widgets/hooks";

/** A seat with its fan, and the least width that the middle needs, in rems. */
const SEAT = { width: 5.5, height: 6.75 };
const MIDDLE_WIDTH = 14;
const SCALES = [1.7, 1.45, 1.25, 1.1, 1];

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

/** Sizes are in rems. */
export function arrange(others: number[], felt: Size, middleHeight: number): Seating {
  for (const scale of SCALES) {
    const [width, height] = [SEAT.width * scale, SEAT.height * scale];
    const across = Math.floor(felt.width / width);
    const down = Math.floor(felt.height / height) - 1;
    const roomy = felt.width - 2 * width >= 2 * MIDDLE_WIDTH * scale;
    const middleFits = felt.height - height >= middleHeight * scale ** 2;
    if (!middleFits || (scale > 1 && felt.width < 21 * scale)) continue;

    const needed = Math.ceil(Math.max(0, others.length - across) / 2);
    const side = roomy
      ? Math.max(needed, Math.min(down, Math.floor((others.length + 1) / 4)))
      : needed;
    if (side > down || (side && felt.width - 2 * width < MIDDLE_WIDTH * scale)) continue;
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
