import { chacha20poly1305 } from "@noble/ciphers/chacha.js";
import { bytesToNumberBE, numberToBytesBE } from "@noble/curves/utils.js";
import { joined } from "./bytes";
import { Fault } from "./errors";
import type { Bytes } from "./messages";

export function frame(body: Bytes): Bytes {
  return joined(numberToBytesBE(body.length, 2), body);
}

/** Finds the frames in a stream of bytes, however it was cut up. */
export class FrameReader {
  private waiting: Bytes = new Uint8Array();

  feed(bytes: Bytes): void {
    this.waiting = joined(this.waiting, bytes);
  }

  nextBody(): Bytes | undefined {
    const end = 2 + Number(bytesToNumberBE(this.waiting.subarray(0, 2)));
    if (this.waiting.length < end) return undefined;
    const body = this.waiting.subarray(2, end);
    this.waiting = this.waiting.subarray(end);
    return body;
  }
}

/** Seals and opens the bodies of frames, once the handshake has agreed on keys. */
export class Channel {
  private sealed = 0;
  private opened = 0;

  constructor(
    private readonly sendingKey: Bytes,
    private readonly receivingKey: Bytes,
  ) {}

  seal(body: Bytes): Bytes {
    return chacha20poly1305(this.sendingKey, numberToBytesBE(this.sealed++, 12)).encrypt(body);
  }

  open(body: Bytes): Bytes {
    try {
      return chacha20poly1305(this.receivingKey, numberToBytesBE(this.opened++, 12)).decrypt(body);
    } catch {
      throw new Fault("a frame's seal is wrong");
    }
  }
}
