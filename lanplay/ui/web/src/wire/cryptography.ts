/** All that needs curves or hashes. Setting those up is slow, so this is imported on demand. */

import { ed25519 } from "@noble/curves/ed25519.js";

export { Handshake } from "./handshake";
export { sealOf } from "./seal";
export const publicKeyOf = ed25519.getPublicKey;
