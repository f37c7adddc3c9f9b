import { decode, encode } from "@msgpack/msgpack";
import { ed25519, x25519 } from "@noble/curves/ed25519.js";
import { equalBytes } from "@noble/curves/utils.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { randomBytes } from "@noble/hashes/utils.js";
import { joined, type Entropy } from "./bytes";
import { Fault, Outdated, Rejected } from "./errors";
import { Channel, frame } from "./frames";
import type { Bytes, Greeting, GuestMessage, HandshakeMessage } from "./messages";
import { beginExchange } from "./spake";

const VERSION = 2;

// A page makes two or three multiplications in all, which a table of multiples would not repay.
ed25519.Point.BASE.precompute(1);

/** Whatever carries the bodies of frames. */
export interface Carrier {
  send(body: Bytes): void;
  receive(): Promise<Bytes>;
}

type Said<T> = Extract<HandshakeMessage, { t: T }>;

/** Call `greet`, and then `proveCode` or `proveKey`. */
export class Handshake {
  private readonly transcript = sha256.create().update(joined("lanplay/1 handshake"));

  constructor(
    private readonly carrier: Carrier,
    private readonly entropy: Entropy = randomBytes,
  ) {}

  async greet(): Promise<Greeting> {
    this.say({ t: "hello", versions: [VERSION] });
    const greeting = await this.hear("greeting");
    if (!greeting.versions.includes(VERSION)) throw new Outdated();
    return greeting;
  }

  async proveCode(greeting: Greeting, secretDigits: string): Promise<Channel> {
    const exchange = beginExchange(secretDigits, greeting.table, this.entropy);
    this.say({ t: "knock", spake: exchange.message });
    const { spake } = await this.hear("challenge");
    const keys = deriveKeys(exchange.finish(spake), this.soFar());
    this.say({ t: "confirm", proof: keys.guestProof });
    if (!equalBytes(await this.hearProof(greeting), keys.hostProof)) {
      throw new Fault("the host does not know the room code");
    }
    return keys.channel;
  }

  async proveKey(greeting: Greeting, privateKey: Bytes): Promise<Channel> {
    const key = ed25519.getPublicKey(privateKey);
    const ephemeralSecret = this.entropy(32);
    const ephemeral = x25519.getPublicKey(ephemeralSecret);
    const signed = joined("lanplay/1 guest", this.soFar(), key, ephemeral);
    this.say({ t: "return", key, ephemeral, signature: ed25519.sign(signed, privateKey) });
    const transcript = this.soFar();
    const shared = x25519.getSharedSecret(ephemeralSecret, await this.hearProof(greeting));
    return deriveKeys(shared, transcript).channel;
  }

  private async hearProof(greeting: Greeting): Promise<Bytes> {
    const transcript = this.soFar();
    const { proof, signature } = await this.hear("accept");
    if (!ed25519.verify(signature, joined("lanplay/1 host", transcript, proof), greeting.key)) {
      throw new Fault("the host's signature is wrong");
    }
    return proof;
  }

  private soFar(): Bytes {
    return this.transcript.clone().digest();
  }

  private say(message: GuestMessage): void {
    const body = encode(message);
    this.transcript.update(frame(body));
    this.carrier.send(body);
  }

  private async hear<T extends HandshakeMessage["t"]>(expected: T): Promise<Said<T>> {
    const body = await this.carrier.receive();
    this.transcript.update(frame(body));
    const message = decode(body) as HandshakeMessage;
    if (message.t === "reject") throw new Rejected(message.reason, message.wait ?? 0);
    if (message.t !== expected) throw new Fault(`expected ${expected}`);
    return message as Said<T>;
  }
}

function deriveKeys(shared: Bytes, transcript: Bytes) {
  const material = hkdf(sha256, shared, transcript, joined("lanplay/1 keys"), 128);
  const part = (index: number) => material.subarray(32 * index, 32 * (index + 1));
  return { channel: new Channel(part(0), part(1)), guestProof: part(2), hostProof: part(3) };
}
