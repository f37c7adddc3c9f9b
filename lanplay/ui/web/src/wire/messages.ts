/** The messages of protocol/README.md that a page sends or reads. Optional fields have defaults. */

export type Bytes = Uint8Array;
export type Option = boolean | number | string | Record<string, string>;

export interface Setup {
  game: string;
  name: string;
  options: Record<string, Option>;
}

export interface Member {
  id: number;
  name: string;
  seat?: number | null;
  bot?: string;
  away?: boolean;
  stand_in?: boolean;
  watching?: boolean;
  extra_help?: boolean;
  picture?: string;
}

export interface Room {
  t: "room";
  title: string;
  /** Empty for a watcher, while it is hidden from them. */
  code: string;
  setup: Setup;
  members: Member[];
  phase: "waiting" | "dealing" | "playing" | "over";
  leader?: number;
  paused?: boolean;
  awaited?: number[];
  claimed?: number[];
  hints?: boolean;
  turn_seconds?: number;
  turn_left?: number;
}

export interface Greeting {
  t: "greeting";
  versions: number[];
  table: Bytes;
  key: Bytes;
  listing: { title: string; number: string; code?: string | null };
}

export interface Answer {
  t: "answer";
  id: number;
  refusal?: string | null;
  reason?: string;
  absent?: string;
}

export interface Moved {
  t: "moved";
  ips?: Bytes[];
  port?: number;
  page?: boolean;
}

export type HandshakeMessage =
  | Greeting
  | { t: "challenge"; spake: Bytes }
  | { t: "accept"; proof: Bytes; signature: Bytes }
  | { t: "reject"; reason: string; wait?: number };

export type HostMessage =
  | Answer
  | Room
  | Moved
  | { t: "ping" }
  | { t: "claiming"; answerer?: string }
  | { t: "welcome"; player: number; chat?: number | null }
  | { t: "document"; kind: string; blocks: Bytes[] }
  | { t: "chat"; name: string; text: string; number: number }
  | { t: "notice"; text: string; about?: string }
  | { t: "family-record"; lines: string[] }
  | { t: "bye"; reason: string };

/** Open, because the host also describes requests for the page to send back. */
export interface GuestMessage {
  t: string;
  [field: string]: unknown;
}
