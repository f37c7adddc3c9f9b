/** All that needs curves or hashes. Setting those up is slow, so this is imported on demand. */

import { ed25519 } from "@noble/curves/ed25519.js";

export { Handshake } from "./handshake";
export { sealOf } from "./seal";
export const publicKeyOf = ed25519.getPublicKey;

// The first multiplication is much the slowest, so it is done while the name is being typed.
setTimeout(() => publicKeyOf(new Uint8Array(32)), 200);
