/** The guest's half of SPAKE2 on Ed25519. */

import { ed25519 } from "@noble/curves/ed25519.js";
import { bytesToNumberBE, equalBytes } from "@noble/curves/utils.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { joined, type Entropy } from "./bytes";
import { Fault } from "./errors";
import type { Bytes } from "./messages";

const { Point } = ed25519;
const M = "15cfd18e385952982b6a8f8c7854963b58e34388c8e6dae891db756481a02312";
const N = "f04f2e7eb734b2a8f8b472eaf9c3c632576ac64aea650b496a8a20ff00e583c3";

export interface Exchange {
  message: Bytes;
  /** The shared secret, from the host's message. */
  finish(answer: Bytes): Bytes;
}

export function beginExchange(digits: string, table: Bytes, entropy: Entropy): Exchange {
  const password = joined(digits);
  const w = scalar(hkdf(sha256, password, undefined, joined("SPAKE2 pw"), 48));
  const x = scalar(entropy(64));
  const X = Point.BASE.multiply(x).add(Point.fromHex(M).multiply(w)).toBytes();
  return {
    message: joined("A", X),
    finish(answer) {
      const Y = answer.subarray(1);
      if (!equalBytes(answer, joined("B", Y)) || equalBytes(X, Y)) {
        throw new Fault("not a host's SPAKE2 message");
      }
      const K = primeOrderPoint(Y).subtract(Point.fromHex(N).multiply(w)).multiply(x).toBytes();
      const parties = [password, joined("lanplay guest"), table].map((party) => sha256(party));
      return sha256(joined(...parties, X, Y, K));
    },
  };
}

function scalar(bytes: Bytes): bigint {
  return bytesToNumberBE(bytes) % Point.Fn.ORDER;
}

/** A point of small or mixed order would leak bits of `x`. */
function primeOrderPoint(bytes: Bytes): typeof Point.BASE {
  try {
    const point = Point.fromBytes(bytes);
    if (!point.is0() && point.isTorsionFree()) return point;
  } catch {
    // It is not on the curve.
  }
  throw new Fault("not a valid SPAKE2 point");
}
