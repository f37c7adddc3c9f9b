/** Getting a seat, and getting it back whatever happens to the phone, the Wi-Fi or the host. */

import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { DealSecret } from "../wire/deal";
import { Lost, Outdated, Refused } from "../wire/errors";
import { edition } from "../wire/http";
import type { Greeting, GuestMessage, HostMessage } from "../wire/messages";
import { sealOf } from "../wire/seal";
import { explain, farewellFor, type Farewell, type Problem } from "./explain";
import { linkAfter } from "./moving";
import { savedSeats, saveSeat, seatAt, tableOf, type SavedSeat } from "./saved-seats";
import { Store } from "./store";
import { afterHearing, memberOf, newTable, type Table } from "./table";
import { Visit, type Entry } from "./visit";

const RETRY_MS = [0, 250, 500, 1000, 1000];
const SLOWEST_RETRY_MS = 2000;
const THIS_TAB = bytesToHex(randomBytes(8));

export interface SessionState {
  /**
   * `looking` is for a seat that this browser already has. `outside` and `joining` are the join
   * screen. `saved` is `reconnecting` to a table that its host has put away for later.
   */
  stage: "looking" | "outside" | "joining" | "seated" | "reconnecting" | "saved" | "gone";
  listing?: Greeting["listing"];
  table?: Table;
  problem?: Problem;
  /** While `joining` waits on a claim: who has to answer it, or empty if nobody can. */
  answerer?: string;
  farewell?: Farewell;
}

export class Session extends Store<SessionState> {
  private visit?: Visit;
  private seat?: SavedSeat;
  private secret?: DealSecret;
  private failures = 0;
  private retry?: ReturnType<typeof setTimeout>;
  private asleep = false;

  constructor() {
    super({ stage: savedSeats().some((seat) => !seat.left) ? "looking" : "outside" });
  }

  /** Takes up this browser's seat at the table, if it has one. */
  async start(): Promise<void> {
    await this.attempt(async (visit, greeting) => {
      const seat = seatAt(tableOf(greeting));
      if (seat && !seat.left) return this.enter(visit, greeting, seat);
      visit.close();
      this.change({ stage: "outside", problem: undefined });
    });
  }

  /** With `claim`, asks for the seat of the absent player who has that name. */
  async join(name: string, code: string, watch: boolean, claim = false): Promise<void> {
    this.change({ stage: "joining", problem: undefined, answerer: undefined });
    await this.attempt(async (visit, greeting) => {
      const table = tableOf(greeting);
      const old = seatAt(table);
      if (old?.name.toLowerCase() === name.toLowerCase()) {
        return this.enter(visit, greeting, old, { watch }).catch((error: unknown) => {
          if (!isForgotten(error)) throw error;
          return this.join(name, code, watch, claim); // by the code, now that the key has gone
        });
      }
      const seat = { table, name, privateKey: bytesToHex(randomBytes(32)), tab: THIS_TAB };
      await this.enter(visit, greeting, seat, { code, watch, claim }).catch((error: unknown) => {
        // If only the answer was lost, the table may know the new key, so that is kept.
        if (!(error instanceof Lost)) saveSeat(table, old);
        throw error;
      });
    });
  }

  /** Back to the join screen, withdrawing any claim. */
  stopJoining(): void {
    this.hangUp();
    this.change({ stage: "outside", table: undefined, problem: undefined });
  }

  /** Fails with `Refused` or `Lost`. */
  async request(message: GuestMessage): Promise<void> {
    const connection = this.value.stage === "seated" && this.visit?.connection;
    if (!connection) throw new Lost();
    const { refusal, reason } = await connection.request(message);
    if (refusal) throw new Refused(refusal, reason);
  }

  /** Hangs up until `wake`, so that the table does not wait on a phone that cannot answer. */
  sleep(): void {
    if (!this.seat) return;
    this.asleep = true;
    this.hangUp();
    if (this.value.stage === "seated") this.change({ stage: "reconnecting" });
  }

  wake(): void {
    this.asleep = false;
    this.failures = 0;
    if (this.seat && this.value.stage !== "seated") void this.comeBack(this.seat);
  }

  private async comeBack(seat: SavedSeat): Promise<void> {
    if ((seatAt(seat.table)?.tab ?? THIS_TAB) !== THIS_TAB) {
      this.end("replaced");
      return;
    }
    await this.attempt(async (visit, greeting) => {
      if (tableOf(greeting) === seat.table) await this.enter(visit, greeting, seat);
      else this.end("succeeded");
    });
  }

  /** Begins a visit in place of any other, and deals with its failure. */
  private async attempt(act: (visit: Visit, greeting: Greeting) => Promise<void>): Promise<void> {
    this.hangUp();
    const visit: Visit = new Visit(
      (message) => this.hear(message),
      () => {
        if (this.visit === visit) this.retrySoon();
      },
    );
    this.visit = visit;
    try {
      const greeting = await visit.greet();
      this.change({ listing: greeting.listing });
      await act(visit, greeting);
    } catch (error) {
      if (this.visit === visit) this.fail(error);
    }
  }

  private async enter(
    visit: Visit,
    greeting: Greeting,
    seat: SavedSeat,
    how: Pick<Entry, "code" | "watch" | "claim"> = {},
  ): Promise<void> {
    const mine = { ...seat, tab: THIS_TAB, left: false };
    saveSeat(seat.table, mine);
    const kept = this.seat && this.value.table;
    const table = kept ?? newTable(sealOf(greeting.table, greeting.key));
    this.change({ table });
    try {
      await visit.join(greeting, { seat, ...how, chatHeard: table.chatHeard });
    } catch (error) {
      if (isForgotten(error)) saveSeat(seat.table);
      throw error;
    }
    if (this.visit !== visit) return;
    this.seat = mine;
    this.failures = 0;
    this.keepName();
    this.change({ stage: "seated", problem: undefined });
  }

  /** Joining again under the latest name must find the seat. */
  private keepName(): void {
    const { table } = this.value;
    const name = table && memberOf(table, table.player)?.name;
    if (!this.seat || !name || name === this.seat.name) return;
    this.seat = { ...this.seat, name };
    saveSeat(this.seat.table, this.seat);
  }

  private hear(message: HostMessage): void {
    const { table } = this.value;
    const connection = this.visit?.connection;
    if (!table || !connection || message.t === "ping") return;
    if (message.t === "prepare") {
      this.secret = new DealSecret(message.terms, table.player);
      connection.send(this.secret.commit());
    } else if (message.t === "commitments") {
      const reveal = this.secret?.reveal(message);
      if (reveal) connection.send(reveal);
    } else if (message.t === "moved") {
      const link = this.seat && linkAfter(message, table.room?.code ?? "", this.seat);
      if (link) {
        this.sleep();
        location.replace(link);
      } else {
        this.end("moved");
      }
    } else if (message.t === "claiming") {
      this.change({ answerer: message.answerer ?? "" });
    } else if (message.t !== "bye") {
      this.change({ table: afterHearing(table, message, performance.now()) });
      this.keepName();
    } else if (message.reason === "saved") {
      this.change({ stage: "saved" });
    } else {
      this.end(message.reason);
    }
  }

  private fail(error: unknown): void {
    this.hangUp();
    if (error instanceof Outdated) {
      this.end("outdated");
      reloadOnce();
    } else if (!this.seat) {
      this.change({ stage: "outside", table: undefined, problem: explain(error) });
    } else if (isForgotten(error)) {
      this.end(error.reason === "seat-moved" ? error.reason : "forgotten");
    } else {
      if (this.failures >= RETRY_MS.length) this.change({ problem: explain(error) });
      this.retrySoon();
    }
  }

  private retrySoon(): void {
    const { seat } = this;
    if (!seat || this.asleep) return;
    if (this.value.stage === "seated") this.change({ stage: "reconnecting" });
    const delay = RETRY_MS[this.failures++] ?? SLOWEST_RETRY_MS;
    this.retry = setTimeout(() => void this.comeBack(seat), delay);
  }

  private end(reason: string): void {
    const { seat } = this;
    if (seat && reason === "left") saveSeat(seat.table, { ...seat, left: true });
    if (seat && (reason === "ended" || reason === "removed")) saveSeat(seat.table);
    this.hangUp();
    this.seat = undefined;
    this.change({ stage: "gone", farewell: farewellFor(reason) });
  }

  private hangUp(): void {
    clearTimeout(this.retry);
    this.visit?.close();
    this.visit = undefined;
  }
}

function isForgotten(error: unknown): error is Refused {
  return error instanceof Refused && ["unknown", "seat-moved"].includes(error.reason);
}

/** A browser that still has this edition afterwards would otherwise reload for ever. */
function reloadOnce(): void {
  if (history.state === edition) return;
  history.replaceState(edition, "");
  location.reload();
}
