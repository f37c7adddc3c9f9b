/** All that the page knows of a table, and how each message changes that. */

import type { HostMessage, Member, Room } from "../wire/messages";
import { readDocument, type Answers, type Lobby, type Round, type Told } from "./documents";
import { withSheet, type RecentSheets, type ScoreSheet } from "./score-sheet";

const LINES_KEPT = 300;

export interface Line extends Told {
  id: number;
  kind: "move" | "chat" | "notice";
  /** Of whoever said a line of chat, and its number at the table. */
  name?: string;
  number?: number;
  /** It must not be missed. */
  urgent?: boolean;
}

export interface Table {
  seal: number[];
  player: number;
  room?: Room;
  lobby?: Lobby;
  /** What the table is waiting for. */
  waiting?: string;
  round?: Round;
  /** The latest round to have had a result. */
  finished?: Round;
  sheets?: RecentSheets;
  answers: Partial<Answers>;
  log: Line[];
  /** The rules that have been explained to this player, in order. */
  lessons: string[];
  record?: string[];
  /** The number of the latest line of chat. */
  chatHeard: number;
  /** When the turn timer last started, and how long it then had, in milliseconds. */
  timer?: { from: number; left: number };
}

/** A table of which there is enough to draw. */
export type ReadyTable = Table & { room: Room; lobby: Lobby };

export function newTable(seal: number[]): Table {
  return { seal, player: 0, answers: {}, log: [], lessons: [], chatHeard: 0 };
}

export function isReady(table?: Table): table is ReadyTable {
  return Boolean(table?.room && table.lobby);
}

export function memberOf({ room }: Table, player?: number): Member | undefined {
  return room?.members.find(({ id }) => id === player);
}

/** The moves of this round that came after the last that was made from this seat. */
export function sinceOwnMove({ log }: Table, seat: number | null): Line[] {
  const moves = log.filter(({ kind }) => kind === "move");
  return moves.slice(moves.map((line) => line.seat).lastIndexOf(seat ?? -1) + 1);
}

export function afterHearing(table: Table, message: HostMessage, now: number): Table {
  switch (message.t) {
    case "welcome":
      return {
        ...table,
        player: message.player,
        chatHeard: Math.min(table.chatHeard, message.chat ?? 0),
      };
    case "room":
      return afterRoom(table, message, now);
    case "chat": {
      const { name, text, number } = message;
      const log = logged(table.log, { kind: "chat", name, text, number });
      return { ...table, log, chatHeard: number };
    }
    case "family-record":
      return { ...table, record: message.lines };
    case "notice":
      return {
        ...table,
        log: logged(table.log, {
          kind: "notice",
          text: message.text,
          urgent: message.about === "two-hosts",
        }),
      };
    case "document":
      return afterDocument(table, message.kind, readDocument(message.blocks), now);
    default:
      return table;
  }
}

function afterRoom(table: Table, room: Room, now: number): Table {
  const lessons = room.setup.game === table.room?.setup.game ? table.lessons : [];
  const changed = { ...table, room, lessons, timer: timerFor(room, room.turn_left, now) };
  return room.phase === "waiting" ? { ...changed, round: undefined } : changed;
}

function afterDocument(table: Table, kind: string, content: unknown, now: number): Table {
  if (kind === "lobby")
    return { ...table, lobby: content as Lobby, waiting: (content as Lobby).waiting };
  if (kind === "sheet") {
    return { ...table, sheets: withSheet(table.sheets, (content as { sheet: ScoreSheet }).sheet) };
  }
  if (kind === "move" && table.round) {
    const { number, players, scene: own } = table.round;
    const move = content as Round;
    const scene = { ...move.scene, seat: own.seat, hand: own.hand, powers: own.powers };
    const unpicked = { ready: null, hold: 0, holding: "" };
    const round = { ...move, number, players, scene, public: move.scene, ...unpicked };
    return afterDocument(table, "round", round, now);
  }
  if (kind !== "round") return { ...table, answers: { ...table.answers, [kind]: content } };

  const { picks, next_picks } = (content as Round).scene;
  const openers = picks.length ? (table.round?.openers ?? []) : next_picks;
  const round = { ...(content as Round), openers };
  const { room } = table;
  const earlier = round.fresh ? table.log.filter((line) => line.kind !== "move") : table.log;
  const moved = !round.fresh && round.began !== table.round?.began;
  return {
    ...table,
    round,
    waiting: round.waiting,
    finished: round.scene.result ? round : table.finished,
    log: logged(
      earlier,
      ...(round.lines ?? []).map((told) => ({ ...told, kind: "move" as const })),
    ),
    lessons: [...new Set([...table.lessons, ...(round.teaching?.[0] ?? [])])],
    timer:
      moved && room
        ? timerFor(room, (room.turn_seconds ?? 0) + (round.grace ?? 0), now)
        : table.timer,
  };
}

function timerFor(room: Room, seconds: number | undefined, now: number): Table["timer"] {
  if (!room.turn_seconds || room.paused || room.awaited?.length) return undefined;
  return { from: now, left: 1000 * (seconds ?? room.turn_seconds) };
}

let lastLineId = 0;

function logged(log: Line[], ...lines: Omit<Line, "id">[]): Line[] {
  return [...log, ...lines.map((line) => ({ ...line, id: ++lastLineId }))].slice(-LINES_KEPT);
}
