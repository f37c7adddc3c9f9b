import { decode, encode } from "@msgpack/msgpack";
import { Lost } from "./errors";
import type { Channel } from "./frames";
import type { Carrier } from "./handshake";
import type { Answer, GuestMessage, HostMessage } from "./messages";

const QUIET_MS = 500;
/** A request costs a phone some milliseconds, and showing a move comes first. */
const DRAWING_MS = 100;

/** Sealed messages, and the answers to requests, for as long as one carrier lasts. */
export class Connection {
  open = true;
  private lastId = 0;
  private sentAt = 0;
  private readonly unanswered = new Map<number, (answer?: Answer) => void>();

  constructor(
    private readonly carrier: Carrier,
    private readonly channel: Channel,
  ) {}

  private send(message: GuestMessage): void {
    this.sentAt = performance.now();
    this.carrier.send(this.channel.seal(encode(message, { ignoreUndefined: true })));
  }

  private pingIfQuiet(): void {
    if (this.open && performance.now() - this.sentAt > QUIET_MS) this.send({ t: "ping" });
  }

  /** Fails with `Lost` if the connection ends first. */
  async request(message: GuestMessage): Promise<Answer> {
    if (!this.open) throw new Lost();
    const id = ++this.lastId;
    this.send({ ...message, id });
    const answer = await new Promise<Answer | undefined>((to) => this.unanswered.set(id, to));
    if (!answer) throw new Lost();
    return answer;
  }

  /** Hands over each message, until the connection ends, and then fails with the cause. */
  async listen(hear: (message: HostMessage) => void): Promise<never> {
    try {
      for (;;) {
        const message = decode(this.channel.open(await this.carrier.receive())) as HostMessage;
        // A tab in the background has its timers held up, so the host's pings prompt our own.
        if (document.hidden) this.pingIfQuiet();
        else setTimeout(() => this.pingIfQuiet(), DRAWING_MS);
        if (message.t === "answer") {
          this.unanswered.get(message.id)?.(message);
          this.unanswered.delete(message.id);
        } else {
          hear(message);
        }
      }
    } finally {
      this.open = false;
      for (const settle of this.unanswered.values()) settle();
    }
  }
}
