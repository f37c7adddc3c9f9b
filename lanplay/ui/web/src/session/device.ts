/** The people who play in this tab. Each is a whole guest, and only one is shown at a time. */

import { Refused } from "../wire/errors";
import { explain } from "./explain";
import { MOST_ON_A_DEVICE } from "./moving";
import { onlyInterrupts } from "../shown/picks";
import { Session } from "./session";
import { Store } from "./store";
import { isReady } from "../shown/table";
import { openSeats, playerAt, type Plan } from "./ways-in";

export interface DeviceState {
  /** Those who are at the table. */
  players: Session[];
  /** Whom the page is drawn for. */
  shown: Session;
  /** Their hand is hidden until they ask for it. */
  covered: boolean;
  /** Someone who is being added, and has the join screen meanwhile. */
  newcomer?: Session;
}

export class Device extends Store<DeviceState> {
  private readonly owner: Session;
  private readonly sessions = new Set<Session>();
  private tableId?: string;
  /** The player whom the table wanted when last it changed its mind, and what for. */
  private wanted?: [Session, string];

  constructor(owner = new Session()) {
    super({ players: [], shown: owner, covered: false });
    this.owner = this.follow(this.value.shown);
    this.owner.start();
  }

  sleep(): void {
    for (const session of this.sessions) session.sleep();
  }

  wake(): void {
    for (const session of this.sessions) session.wake();
  }

  passTo(shown: Session): void {
    this.change({ shown, covered: true });
  }

  uncover(): void {
    this.change({ covered: false });
  }

  startAdding(): void {
    this.change({ newcomer: new Session("") });
  }

  stopAdding(): void {
    this.value.newcomer?.stopJoining();
    this.change({ newcomer: undefined });
  }

  /** For whoever has the join screen. */
  join(name: string, plan: Plan): void {
    const session = this.value.newcomer ? this.sessionFor(name) : this.owner;
    if (this.value.players.includes(session)) {
      const refusal = new Refused(`${name} is already on this device.`, "name-taken");
      this.value.newcomer?.stopJoining(explain(refusal));
      return;
    }
    if (this.value.newcomer) this.change({ newcomer: session });
    if (name) session.profile.change({ name });
    session.join(plan);
  }

  /** Someone who is added under the same name has the same keys and profile as before. */
  private sessionFor(name: string): Session {
    const sharer = name.toLowerCase();
    if (playerAt(this.tableId ?? "")?.toLowerCase() === sharer) return this.owner;
    const known = [...this.sessions].find((session) => session.sharer === sharer);
    return known ?? this.follow(new Session(sharer));
  }

  private follow(session: Session): Session {
    this.sessions.add(session);
    session.watch(() => this.review());
    return session;
  }

  /** The others are brought back once the owner's session has found out which table this is. */
  private bringBack(tableId: string): void {
    this.tableId = tableId;
    const here = openSeats().filter(({ table }) => table === tableId);
    const sharers = new Set(here.flatMap(({ sharer }) => sharer ?? []));
    for (const sharer of [...sharers].slice(0, MOST_ON_A_DEVICE)) {
      this.follow(new Session(sharer)).start();
    }
  }

  private review(): void {
    const { owner } = this;
    const { tableId } = owner.value;
    if (tableId && !this.tableId) this.bringBack(tableId);
    const players = [...this.sessions].filter(isAtTable);
    const before = this.value;
    const wanted = whoIsWanted([...players.filter((each) => each === before.shown), ...players]);
    const isNews = wanted?.[0] !== this.wanted?.[0] || wanted?.[1] !== this.wanted?.[1];
    this.wanted = wanted;

    let shown = (isNews && wanted?.[0]) || before.shown;
    if (!players.includes(shown)) {
      shown = players[0] ?? [...this.sessions].find(isComing) ?? (hasGone(shown) ? shown : owner);
    }
    const isShared = [...this.sessions].filter(isComing).length > 1;
    // When the last but one leaves, it may be they who are still holding the device.
    const changesHands = shown !== before.shown && before.players.length > 0;
    const isAnother = shown !== before.shown || players.length > before.players.length;
    const covered = before.covered || changesHands || (isShared && (isNews || isAnother));
    const isAdding = before.newcomer && players.length && !players.includes(before.newcomer);
    this.change({ players, shown, covered, newcomer: isAdding ? before.newcomer : undefined });
  }
}

function hasGone({ value }: Session): boolean {
  return value.stage === "gone";
}

/** At the table, or looking for a seat that they already have. */
function isComing({ value }: Session): boolean {
  return !["outside", "joining", "gone"].includes(value.stage);
}

function isAtTable(session: Session): boolean {
  return isComing(session) && session.value.stage !== "looking" && isReady(session.value.table);
}

const REASONS: Record<string, (session: Session) => unknown> = {
  claim: ({ value }) => value.table?.lobby?.claims?.length,
  move: (session) => {
    const round = session.value.table?.round;
    return round && (round.scene.next_picks.length || round.hold) && !onlyInterrupts(round.scene);
  },
  lead: ({ value: { table } }) =>
    table?.room?.leader === table?.player &&
    (table?.room?.phase !== "playing" || table.room.paused || table.room.awaited?.length),
};

function whoIsWanted(players: Session[]): [Session, string] | undefined {
  for (const [reason, applies] of Object.entries(REASONS)) {
    const player = players.find((each) => each.value.stage === "seated" && applies(each));
    if (player) return [player, reason];
  }
  return undefined;
}
