import { Refused } from "./errors";

export interface RoomCode {
  /** The two public digits that pick the table. */
  number: string;
  secret: string;
}

/** A code however it was typed, or pasted with a sentence or a link around it. */
export function readCode(typed: string): RoomCode {
  const text = withPlainDigits(typed).replace(/[\p{Pd}\u2212\u30fc]/gu, "-");
  const alone = text
    .replace(/[^\p{L}\p{N}]/gu, "")
    .replace(/o/gi, "0")
    .replace(/[il]/gi, "1");
  const digits = /\D/.test(alone) ? (codeAmong(text) ?? alone) : alone;
  if (!digits) throw new Refused("Type the room code. It is on the host's screen.", "bad-code");
  if (!/^\d{8}$/.test(digits)) {
    const cause = /\D/.test(digits) ? "has letters in it" : `has ${digits.length}`;
    throw new Refused(
      `A room code is eight digits, like 42-718-305, but this one ${cause}. Check it against the host's screen.`,
      "bad-code",
    );
  }
  return { number: digits.slice(0, 2), secret: digits.slice(2) };
}

/** Nothing, if there are two that differ. Safari before 16.4 cannot look behind. */
function codeAmong(text: string): string | undefined {
  const found = text.matchAll(/(?:^|[^\d-])(\d\d)[- ]?(\d{3})[- ]?(\d{3})(?!-?\d)/g);
  const codes = [...new Set([...found].map((match) => match.slice(1).join("")))];
  return codes.length === 1 ? codes[0] : undefined;
}

export function withPlainDigits(typed: string): string {
  return typed.normalize("NFKC").replace(/\p{Nd}/gu, asciiDigit);
}

/** Unicode lays out each script's digits in a run, from zero to nine. */
function asciiDigit(digit: string): string {
  const point = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(point - before - 1))) before++;
  return String(before % 10);
}
