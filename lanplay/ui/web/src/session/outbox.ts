/** Requests that outlast a connection. Each acts once, or the player is told. */

import type { Connection } from "../wire/connection";
import { Lost, Refused } from "../wire/errors";
import type { Answer, GuestMessage } from "../wire/messages";
import type { Table } from "../shown/table";

/** After this long, whoever asked has stopped expecting it. */
const PATIENCE_MS = 30_000;
/** These name the state that they answer, carry a token, or change nothing. */
const ALWAYS_SAFE = ["pick", "say", "hint", "games", "rules", "habits", "record"];

export class Outbox {
  private connection?: Connection;
  private readonly waiting = new Set<() => void>();

  constructor(private readonly table: () => Table | undefined) {}

  /** Given a connection once the table has caught it up, and nothing when that ends. */
  use(connection?: Connection): void {
    this.connection = connection;
    for (const wake of this.waiting) wake();
  }

  /** Fails with `Refused`, or with `Lost` if the table is out of reach for too long. */
  async send(message: GuestMessage): Promise<Answer> {
    // A pick is never given up, or a later one could make the move without it.
    const deadline = message.t === "pick" ? Infinity : Date.now() + PATIENCE_MS;
    const before = situation(this.table());
    while (Date.now() < deadline) {
      const { connection } = this;
      if (!connection?.open) {
        await this.change(deadline);
        continue;
      }
      // The table hangs up on an old connection as it takes a new one. So if nothing has changed
      // by then, the request either never arrived, or sets something that can be set again.
      if (!ALWAYS_SAFE.includes(message.t) && situation(this.table()) !== before) {
        throw new Refused("The connection dropped, and the table has changed. Was that done?");
      }
      const answer = await connection.request(message).catch(() => undefined);
      if (answer) return answer;
    }
    throw new Lost();
  }

  private change(deadline: number): Promise<void> {
    return new Promise((resolve) => {
      const wake = () => {
        clearTimeout(timer);
        this.waiting.delete(wake);
        resolve();
      };
      const timer = setTimeout(wake, Math.min(PATIENCE_MS, deadline - Date.now()));
      this.waiting.add(wake);
    });
  }
}

/** All that is changed by a request which would act twice: a bot, a deal, a claim's answer. */
function situation(table?: Table): string {
  const { phase, leader, claimed, members = [] } = table?.room ?? {};
  const seated = members.filter(({ seat }) => typeof seat === "number").map(({ id }) => id);
  return JSON.stringify([phase, table?.round?.number, leader, claimed, seated]);
}
