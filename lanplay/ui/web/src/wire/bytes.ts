import { sha256 } from "@noble/hashes/sha2.js";
import { concatBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Bytes } from "./messages";

export type Entropy = (length: number) => Bytes;

export function joined(...parts: (Bytes | string)[]): Bytes {
  return concatBytes(...parts.map((part) => (typeof part === "string" ? utf8ToBytes(part) : part)));
}

/** The specification's `H`. */
export function hashFor(purpose: string, ...parts: (Bytes | string)[]): Bytes {
  return sha256(joined(`lanplay/1 ${purpose}`, ...parts));
}
