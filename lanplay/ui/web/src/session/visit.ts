import { ed25519 } from "@noble/curves/ed25519.js";
import { hexToBytes } from "@noble/hashes/utils.js";
import { Connection } from "../wire/connection";
import { Refused } from "../wire/errors";
import type { Channel } from "../wire/frames";
import { Handshake } from "../wire/handshake";
import { HttpCarrier } from "../wire/http";
import type { Greeting, HostMessage } from "../wire/messages";
import { readCode } from "../wire/room-code";
import type { WayIn } from "./ways-in";

interface Listener {
  hear: (message: HostMessage) => void;
  /** Called only if the table was joined. */
  ended: () => void;
}

/** One stretch of being connected: from the greeting until either end hangs up. */
export class Visit {
  connection?: Connection;
  private readonly carrier = new HttpCarrier();
  private readonly handshake = new Handshake(this.carrier);

  async greet(): Promise<Greeting> {
    await this.carrier.open();
    return this.handshake.greet();
  }

  async join(greeting: Greeting, way: WayIn, about: object, listener: Listener): Promise<void> {
    const { seat, proof, watch } = way;
    const channel = await ("key" in proof
      ? this.handshake.proveKey(greeting, hexToBytes(proof.key))
      : this.proveCode(greeting, proof.code));
    const connection = (this.connection = new Connection(this.carrier, channel));
    const key = ed25519.getPublicKey(hexToBytes(seat.privateKey));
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

  private proveCode(greeting: Greeting, typed: string): Promise<Channel> {
    const code = readCode(greeting.listing.code ?? typed);
    if (code.number !== greeting.listing.number) {
      throw new Refused(
        `That code is for another table: this one's begins with ${greeting.listing.number}. Check it against the host's screen.`,
        "wrong-code",
      );
    }
    return this.handshake.proveCode(greeting, code.secret);
  }
}
