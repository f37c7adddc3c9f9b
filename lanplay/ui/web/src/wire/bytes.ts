import { concatBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Bytes } from "./messages";

export type Entropy = (length: number) => Bytes;

export function joined(...parts: (Bytes | string)[]): Bytes {
  return concatBytes(...parts.map((part) => (typeof part === "string" ? utf8ToBytes(part) : part)));
}

export function fromBase64(text: string): Bytes {
  const letters = atob(text);
  return new Uint8Array(letters.length).map((_, index) => letters.charCodeAt(index));
}
