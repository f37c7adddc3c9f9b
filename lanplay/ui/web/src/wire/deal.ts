/** This player's part in a deal that nobody can choose. */

import { equalBytes, numberToBytesBE } from "@noble/curves/utils.js";
import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { hashFor, type Entropy } from "./bytes";
import type { Bytes, Commitments, GuestMessage, Terms } from "./messages";

export class DealSecret {
  private readonly digest: Bytes;
  private readonly secret: Bytes;
  private readonly commitment: Bytes;
  private revealedFor?: string;

  constructor(
    terms: Terms,
    private readonly player: number,
    entropy: Entropy = randomBytes,
  ) {
    this.digest = hashFor("terms", termsText(terms));
    this.secret = entropy(32);
    this.commitment = hashFor("commit", this.digest, numberToBytesBE(player, 4), this.secret);
  }

  commit(): GuestMessage {
    return { t: "commit", terms: this.digest, commitment: this.commitment };
  }

  /** For one list only, or the host could choose among lists. */
  reveal({ terms, commitments }: Commitments): GuestMessage | undefined {
    const mine = commitments.find(([player]) => player === this.player)?.[1];
    if (!mine || !equalBytes(mine, this.commitment) || !equalBytes(terms, this.digest)) return;
    const list = commitments.map(([player, its]) => `${player}:${bytesToHex(its)}`).join();
    this.revealedFor ??= list;
    return list === this.revealedFor ? { t: "reveal", terms, secret: this.secret } : undefined;
  }
}

export function termsText(terms: Terms): string {
  const { table, round, attempt, setup, revision, first, seating } = terms;
  const fields = [bytesToHex(table), round, attempt, setup.game, setup.name, setup.options];
  return sortedJson([...fields, revision, first, seating]).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** `JSON.stringify` would put the key "8" before "10", whatever order it was given. */
function sortedJson(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(sortedJson).join()}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const entries = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
  return `{${entries.map(([key, its]) => `${JSON.stringify(key)}:${sortedJson(its)}`).join()}}`;
}
