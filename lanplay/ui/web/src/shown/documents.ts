/** What the host writes for a page to draw. See "Scenes" in protocol/README.md. */

import { decodeMulti } from "@msgpack/msgpack";
import { joined } from "../wire/bytes";
import type { Caution } from "../wire/errors";
import type { Bytes, GuestMessage, Setup } from "../wire/messages";
import type { Pick, Scene } from "./scene";

export type Place = number | "stock" | "middle";

export interface Motion {
  source: Place;
  target: Place;
  count: number;
  cards?: number[];
}

/** `Line` in lanplay/present/story.py. */
export interface Told {
  text: string;
  seat?: number;
  brief?: string;
  aimed_at?: number;
  touches?: boolean;
  public?: string;
}

export interface Round {
  number: number;
  seq: number;
  /** The `seq` at which this turn began. It stays while several players choose at once. */
  began: number;
  /** Seconds before the turn's timer starts. */
  grace?: number;
  scene: Scene;
  players: number[];
  waiting: string;
  /** The first pick of a hinted move. */
  ready: Pick | null;
  /** Seconds for which the picks are held, before they are to be sent again and released. */
  hold: number;
  holding: string;
  /** A watcher's scene. */
  public: Scene;
  /** The scene's next picks before any was made. The page remembers these: they are not sent. */
  openers: Pick[];
  lines?: Told[];
  aloud?: string;
  /** One for each of the result's finishers. */
  places?: string[];
  /** What to say once the turn has waited long. */
  nudge?: string;
  teaching?: [lessons: string[], lastMove: string, yourTurn: string];
  fresh?: boolean;
  motions?: Motion[];
  refusal?: string;
  hint?: string;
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
  /** It concerns only the player who takes it. */
  personal?: boolean;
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
  claims?: [text: string, allow: GuestMessage, deny: GuestMessage][];
}

export interface Games {
  games: [title: string, about: string, setup: Setup][];
}

export interface Dial {
  key: string;
  label: string;
  help?: string;
  group?: string;
  choices: string[];
  chosen?: number;
  /** It leads to dials of its own. */
  opens?: [rank: number, suits: number];
}

export interface Rules {
  title: string;
  setup: Setup;
  sections: Partial<Record<string, string[]>>;
  dials: Dial[];
  focus: Dial["opens"] | null;
  effect: string;
}

/** Documents that come in answer to a request of the same name. */
export interface Answers {
  games: Games;
  rules: Rules;
  caution: { caution: [question: string, text: string, yes: string, Caution["instead"]] };
}

/** The first value. The rest is padding. */
export function readDocument(blocks: Bytes[]): unknown {
  return decodeMulti(joined(...blocks)).next().value;
}
