import { hexToBytes } from "@noble/hashes/utils.js";
import { Connection } from "../wire/connection";
import { Refused } from "../wire/errors";
import type { Handshake } from "../wire/handshake";
import { HttpCarrier } from "../wire/http";
import type { Bytes, Greeting, HostMessage } from "../wire/messages";
import { readCode } from "../wire/room-code";
import type { WayIn } from "./ways-in";

interface Listener {
  hear: (message: HostMessage) => void;
  /** Called only if the table was joined. */
  ended: () => void;
}

export interface Greeted {
  greeting: Greeting;
  handshake: Handshake;
  publicKeyOf: (privateKey: Bytes) => Bytes;
  seal: () => number[];
}

/** One stretch of being connected: from the greeting until either end hangs up. */
export class Visit {
  connection?: Connection;
  private readonly carrier = new HttpCarrier();

  async greet(): Promise<Greeted> {
    await this.carrier.open();
    const { Handshake, sealOf, publicKeyOf } = await import("../wire/cryptography");
    const handshake = new Handshake(this.carrier);
    const greeting = await handshake.greet();
    return { greeting, handshake, publicKeyOf, seal: () => sealOf(greeting.table, greeting.key) };
  }

  async join(greeted: Greeted, way: WayIn, about: object, listener: Listener): Promise<void> {
    const { greeting, handshake, publicKeyOf } = greeted;
    const { seat, proof, watch } = way;
    const channel = await ("key" in proof
      ? handshake.proveKey(greeting, hexToBytes(proof.key))
      : handshake.proveCode(greeting, secretFor(greeting, proof.code)));
    const connection = (this.connection = new Connection(this.carrier, channel));
    const key = publicKeyOf(hexToBytes(seat.privateKey));
    const claim = "code" in proof && seat.claim !== undefined;
    const join = { t: "join", name: seat.name, key, scenes: true, watch, claim, ...about };
    const answered = connection.request(join);
    const listening = connection.listen(listener.hear).catch(() => this.close());
    const { refusal, reason, absent } = await answered;
    if (refusal) throw new Refused(refusal, reason, absent);
    void listening.then(listener.ended);
  }

  close(): void {
    this.carrier.close();
  }
}

function secretFor(greeting: Greeting, typed: string): string {
  const code = readCode(greeting.listing.code ?? typed);
  if (code.number !== greeting.listing.number) {
    throw new Refused(
      `That code is for another table: this one's begins with ${greeting.listing.number}. Check it against the host's screen.`,
      "wrong-code",
    );
  }
  return code.secret;
}
