/** What the host writes for a page to draw. See "Guests in a browser" in protocol/README.md. */

import { decodeMulti } from "@msgpack/msgpack";
import { joined } from "../wire/bytes";
import type { Bytes, GuestMessage, Setup } from "../wire/messages";
import type { Pick, Scene } from "./scene";

export type Place = number | "stock" | "middle";

export interface Motion {
  source: Place;
  target: Place;
  count: number;
  cards?: number[];
}

export interface Round {
  number: number;
  seq: number;
  scene: Scene;
  players: number[];
  lines?: string[];
  fresh?: boolean;
  motions?: Motion[];
  refusal?: string;
  hint?: string;
  hinted?: Pick;
}

export interface Choice {
  label: string;
  request: GuestMessage;
  /** Whom it is about. */
  player?: number;
  /** It is how things stand now. */
  chosen?: boolean;
}

export interface Action {
  word: string;
  label: string;
  request?: GuestMessage;
  choices?: Choice[];
}

export interface Lobby {
  game: string;
  blurb: string;
  players: string;
  house_rules?: string[];
  waiting?: string;
  notes?: [player: number, note: string][];
  link?: string;
  qr?: string[];
  actions?: Action[];
  claims?: { text: string; allow: GuestMessage; deny: GuestMessage }[];
}

export interface Games {
  games: { title: string; blurb: string; players: string; setup: Setup }[];
}

export interface RuleOption {
  key: string;
  label: string;
  help?: string;
  group?: string;
  choices: string[];
  chosen?: number;
}

export interface Rules {
  title: string;
  setup: Setup;
  sections: { heading: string; lines: string[] }[];
  house_rules?: string[];
  options?: RuleOption[];
}

/** Documents that come in answer to a request of the same name. */
export interface Answers {
  games: Games;
  rules: Rules;
}

/** The first value. The rest is padding. */
export function readDocument(blocks: Bytes[]): unknown {
  return decodeMulti(joined(...blocks)).next().value;
}
