import { chacha20 } from "@noble/ciphers/chacha.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { joined } from "./bytes";
import type { Bytes } from "./messages";

/** The shuffle takes 51 numbers, and each is drawn again less than once in 80 million. */
const NUMBERS_DRAWN = 128;

/** A table's fingerprint, as eight cards. */
export function sealOf(table: Bytes, hostKey: Bytes): number[] {
  const seed = sha256(joined("lanplay/1 seal", table, hostKey));
  const stream = chacha20(seed, new Uint8Array(12), new Uint8Array(4 * NUMBERS_DRAWN));
  const numbers = new DataView(stream.buffer, stream.byteOffset);
  let drawn = 0;

  function below(bound: number): number {
    const value = numbers.getUint32(4 * drawn++);
    return value < 2 ** 32 - (2 ** 32 % bound) ? value % bound : below(bound);
  }

  const deck = Uint8Array.from({ length: 52 }, (_, card) => card);
  for (let last = 51; last > 0; last--) {
    const other = below(last + 1);
    const displaced = deck.slice(last, last + 1);
    deck.copyWithin(last, other, other + 1).set(displaced, other);
  }
  return [...deck.subarray(0, 8)];
}
