import { ed25519 } from "@noble/curves/ed25519.js";
import { hexToBytes } from "@noble/hashes/utils.js";
import { Connection } from "../wire/connection";
import { Refused } from "../wire/errors";
import type { Channel } from "../wire/frames";
import { Handshake } from "../wire/handshake";
import { HttpCarrier } from "../wire/http";
import type { Greeting, HostMessage } from "../wire/messages";
import { readCode } from "../wire/room-code";
import type { SavedSeat } from "./saved-seats";

export interface Entry {
  seat: SavedSeat;
  /** As typed. Without one, the seat's key is proved. */
  code?: string;
  watch?: boolean;
  claim?: boolean;
  chatHeard: number;
}

/** One stretch of being connected: from the greeting until either end hangs up. */
export class Visit {
  connection?: Connection;
  private readonly carrier = new HttpCarrier();
  private readonly handshake = new Handshake(this.carrier);

  constructor(
    private readonly hear: (message: HostMessage) => void,
    /** Called only if the table was joined. */
    private readonly ended: () => void,
  ) {}

  async greet(): Promise<Greeting> {
    await this.carrier.open();
    return this.handshake.greet();
  }

  async join(greeting: Greeting, { seat, code, watch, claim, chatHeard }: Entry): Promise<void> {
    const privateKey = hexToBytes(seat.privateKey);
    const channel = await (code === undefined
      ? this.handshake.proveKey(greeting, privateKey)
      : this.proveCode(greeting, code));
    const connection = (this.connection = new Connection(this.carrier, channel));
    const key = ed25519.getPublicKey(privateKey);
    const join = { t: "join", name: seat.name, key, scenes: true, watch, claim, chat: chatHeard };
    const answered = connection.request(join);
    const listening = connection.listen(this.hear).catch(() => this.close());
    const { refusal, reason, absent } = await answered;
    if (refusal) throw new Refused(refusal, reason, absent);
    void listening.then(this.ended);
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
