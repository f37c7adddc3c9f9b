/** All that the page knows of a table, and how each message changes that. */

import type { HostMessage, Member, Room } from "../wire/messages";
import { readDocument, type Answers, type Lobby, type Round } from "./documents";
import { withSheet, type RecentSheets, type ScoreSheet } from "./score-sheet";

const LINES_KEPT = 300;

export interface Line {
  id: number;
  kind: "move" | "chat" | "notice";
  text: string;
  name?: string;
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
  /** The number of the latest line of chat. */
  chatHeard: number;
  /** When the turn timer last started, and how long it then had, in milliseconds. */
  timer?: { from: number; left: number };
}

/** A table of which there is enough to draw. */
export type ReadyTable = Table & { room: Room; lobby: Lobby };

export function newTable(seal: number[]): Table {
  return { seal, player: 0, answers: {}, log: [], chatHeard: 0 };
}

export function isReady(table?: Table): table is ReadyTable {
  return Boolean(table?.room && table.lobby);
}

export function memberOf({ room }: Table, player?: number): Member | undefined {
  return room?.members.find(({ id }) => id === player);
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
      const log = logged(table.log, { kind: "chat", name: message.name, text: message.text });
      return { ...table, log, chatHeard: message.number };
    }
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
  const changed = { ...table, room, timer: timerFor(room, room.turn_left, now) };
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
    const round = { ...move, number, players, scene, ready: null, hold: 0, holding: "" };
    return afterDocument(table, "round", round, now);
  }
  if (kind !== "round") return { ...table, answers: { ...table.answers, [kind]: content } };

  const round = content as Round;
  const { room } = table;
  const earlier = round.fresh ? table.log.filter((line) => line.kind !== "move") : table.log;
  const moved = !round.fresh && round.seq !== table.round?.seq;
  return {
    ...table,
    round,
    waiting: round.waiting,
    finished: round.scene.result ? round : table.finished,
    log: logged(
      earlier,
      ...(round.lines ?? []).map(({ text }) => ({ kind: "move" as const, text })),
    ),
    timer: moved && room ? timerFor(room, room.turn_seconds, now) : table.timer,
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
