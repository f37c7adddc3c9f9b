import { Refused } from "./errors";

export interface RoomCode {
  /** The two public digits that pick the table. */
  number: string;
  secret: string;
}

/** A code however it was typed. */
export function readCode(text: string): RoomCode {
  const digits = text
    .normalize("NFKC")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .replace(/o/gi, "0")
    .replace(/[il]/gi, "1");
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
