/** Getting a seat, and getting it back whatever happens to the phone, the Wi-Fi or the host. */

import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { isForgotten, Lost, mayPass, Outdated, Refused, Unsure } from "../wire/errors";
import { edition } from "../wire/http";
import type { Answer, Greeting, GuestMessage, HostMessage } from "../wire/messages";
import { explain, farewellFor, QUIT_UNHEARD, type Farewell, type Problem } from "./explain";
import { linkAfter } from "./moving";
import { Outbox } from "./outbox";
import { Picker } from "./picker";
import { habitsOf, openProfile, readProfile, type Profile } from "./profile";
import {
  confirmSeat,
  forgetSeat,
  savedSeats,
  saveSeat,
  tableOf,
  type SavedSeat,
} from "./saved-seats";
import { Store } from "./store";
import { afterHearing, memberOf, newTable, type Table } from "../shown/table";
import { Visit, type Greeted } from "./visit";
import { noteInAddress, openSeats, playerAt, toReturn, type Plan, type WayIn } from "./ways-in";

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
  tableId?: string;
  /** Who this browser was, before they left the table. */
  formerName?: string;
  table?: Table;
  problem?: Problem;
  /** What `joining` waits on. With no answerer, it is whoever is at the host's laptop. */
  claim?: { seat: SavedSeat; answerer?: string };
  farewell?: Farewell;
}

export class Session extends Store<SessionState> {
  readonly profile: Store<Profile>;
  readonly picker = new Picker(this);
  private plan: Plan;
  private visit?: Visit;
  /** From when the table has let it in, for as long as there is any point in coming back. */
  private seat?: SavedSeat;
  private readonly outbox = new Outbox(() => this.value.table);
  private failures = 0;
  private retry?: ReturnType<typeof setTimeout>;
  private asleep = false;

  /** `sharer` tells whose keys and profile to use, if not those of the device's owner. */
  constructor(readonly sharer?: string) {
    const seats = openSeats().filter((seat) => seat.sharer === sharer);
    super({ stage: seats.length ? "looking" : "outside" });
    this.plan = toReturn(seats);
    this.profile = openProfile(sharer);
    this.profile.watch(() => {
      const habits = habitsOf(this.profile.value);
      if (this.seat) void this.request({ t: "habits", habits }).catch(() => undefined);
    });
  }

  /** Takes up this browser's seat at the table, if it has one. */
  start(): void {
    void this.attempt();
  }

  join(plan: Plan): void {
    this.plan = plan;
    this.change({ stage: "joining", problem: undefined });
    void this.attempt();
  }

  /** Back to the join screen, withdrawing any claim. */
  stopJoining(problem?: Problem): void {
    this.hangUp();
    if (this.value.claim) forgetSeat(this.value.claim.seat);
    this.change({ stage: "outside", table: undefined, claim: undefined, problem });
  }

  /** Fails with `Unsure`, `Refused` or `Lost`. */
  async request(message: GuestMessage): Promise<void> {
    const answer = await this.send(message);
    if (answer?.reason === "unsure") {
      const { caution = [] } = this.value.table?.answers.caution ?? {};
      const [question = "", text = "", yes = "", instead] = caution;
      throw new Unsure({ question, text, yes, instead });
    }
    if (answer?.refusal) throw new Refused(answer.refusal, answer.reason);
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
    if (this.seat && this.value.stage !== "seated") void this.attempt();
  }

  /** Goes without a word to the table, which keeps the seat for another device to claim. */
  letGo(): void {
    this.end("left");
  }

  protected send(message: GuestMessage): Promise<Answer | undefined> {
    return message.t === "leave" ? this.leave(message) : this.outbox.send(message);
  }

  /** Nobody has to wait for the table in order to go. */
  private async leave(message: GuestMessage): Promise<Answer | undefined> {
    const connection = this.value.stage === "seated" ? this.visit?.connection : undefined;
    const answer = await connection?.request(message).catch(() => undefined);
    if (answer) return answer;
    if (!message.sure) throw new Unsure(QUIT_UNHEARD);
    this.end("left");
    return undefined;
  }

  /** Begins a visit in place of any other, and deals with its failure. */
  private async attempt(plan = this.plan): Promise<void> {
    const saved = savedSeats().find(({ privateKey }) => privateKey === this.seat?.privateKey);
    if (saved && saved.tab !== THIS_TAB) {
      this.end("replaced");
      return;
    }
    this.hangUp();
    const visit = (this.visit = new Visit());
    let way: WayIn | undefined;
    let others: WayIn[] = [];
    try {
      const greeted = await visit.greet();
      const { greeting } = greeted;
      const { listing } = greeting;
      const tableId = tableOf(greeting);
      this.change({ listing, tableId, formerName: playerAt(tableId, this.sharer) });
      [way, ...others] = plan(tableId, this.sharer);
      if (way) await this.enter(visit, greeted, way);
      else if (!this.seat) this.stopJoining();
      else this.end(this.value.stage === "gone" ? "ended" : "succeeded");
    } catch (error) {
      if (this.visit !== visit) return;
      const neverLetIn = way && "code" in way.proof && !(error instanceof Lost);
      const disowned = isForgotten(error) && others[0]?.seat !== way?.seat;
      if (way && (neverLetIn || disowned)) forgetSeat(way.seat);
      if (!isForgotten(error) || !others.length) this.fail(error);
      else await this.attempt((table) => others.filter(({ seat }) => seat.table === table));
    }
  }

  private async enter(visit: Visit, greeted: Greeted, way: WayIn): Promise<void> {
    const seat = { ...way.seat, sharer: this.sharer, tab: THIS_TAB, left: false };
    // If only the answer is lost, the table knows this key, and so it must have been kept.
    saveSeat(seat);
    const kept = this.seat && this.value.table;
    const table = kept ?? newTable(greeted.seal());
    this.change({ table });
    const about = { chat: table.chatHeard, habits: habitsOf(this.profile.value) };
    await visit.join(greeted, way, about, {
      hear: (message) => this.hear(message, seat),
      ended: () => this.visit === visit && this.retrySoon(),
    });
    if (this.visit !== visit) return;
    if (seat.link) this.profile.change(readProfile(seat.link.profile));
    this.keep(confirmSeat(seat));
    this.failures = 0;
    this.outbox.use(visit.connection);
    this.change({ stage: "seated", problem: undefined, claim: undefined, farewell: undefined });
  }

  /** With the name that it has now. A watcher who has asked for a seat is a player for good. */
  private keep(seat: SavedSeat): void {
    const { table } = this.value;
    const { name = seat.name, watching } = (table && memberOf(table, table.player)) ?? {};
    const watcher = seat.watcher && watching ? true : undefined;
    if (seat === this.seat && name === seat.name && watcher === seat.watcher) return;
    this.seat = { ...seat, name, watcher };
    this.plan = toReturn([this.seat]);
    saveSeat(this.seat);
    if (!this.sharer) noteInAddress(this.seat);
  }

  private hear(message: HostMessage, entering: SavedSeat): void {
    const { table } = this.value;
    if (!table || message.t === "ping") return;
    if (message.t === "moved") {
      const link = this.seat && linkAfter(message, table.room?.code ?? "", this.seat);
      if (link) {
        this.sleep();
        location.replace(link);
      } else {
        this.end("moved");
      }
    } else if (message.t === "claiming") {
      this.failures = 0;
      const claim = { seat: entering, answerer: message.answerer };
      this.change({ stage: "joining", claim, problem: undefined });
    } else if (message.t !== "bye") {
      this.change({ table: afterHearing(table, message, performance.now()) });
      if (this.seat && message.t === "room") this.keep(this.seat);
    } else if (message.reason === "saved") {
      this.change({ stage: "saved" });
    } else if (message.reason === "ended") {
      // It can be reopened, so the page goes on looking for it from behind the farewell.
      this.change({ stage: "gone", farewell: farewellFor("ended") });
    } else {
      this.end(message.reason);
    }
  }

  private fail(error: unknown): void {
    const { stage, claim } = this.value;
    this.hangUp();
    if (error instanceof Outdated) {
      this.end("outdated");
      reloadOnce();
    } else if (this.seat && isForgotten(error)) {
      this.end(error.reason === "seat-moved" ? error.reason : "forgotten");
    } else if (this.seat || ((stage === "looking" || claim) && mayPass(error))) {
      if (this.failures >= RETRY_MS.length) this.change({ problem: explain(error) });
      this.retrySoon();
    } else {
      this.stopJoining(explain(error));
    }
  }

  private retrySoon(): void {
    if (this.asleep) return;
    if (this.value.stage === "seated") this.change({ stage: "reconnecting" });
    const delay = RETRY_MS[this.failures++] ?? SLOWEST_RETRY_MS;
    this.retry = setTimeout(() => void this.attempt(), delay);
  }

  private end(reason: string): void {
    const { seat } = this;
    if (seat && reason === "left") saveSeat({ ...seat, left: true });
    if (seat && reason === "removed") forgetSeat(seat);
    this.hangUp();
    this.seat = undefined;
    this.change({ stage: "gone", farewell: farewellFor(reason) });
  }

  private hangUp(): void {
    clearTimeout(this.retry);
    this.outbox.use(undefined);
    this.visit?.close();
    this.visit = undefined;
  }
}

export function nameOf({ value: { table } }: Session): string {
  return (table && memberOf(table, table.player)?.name) ?? "";
}

/** A browser that still has this edition afterwards would otherwise reload for ever. */
function reloadOnce(): void {
  if (history.state === edition) return;
  history.replaceState(edition, "");
  location.reload();
}
