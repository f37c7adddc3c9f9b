/** lanplay/engine/showing/scene.py, as it arrives. Optional fields are missing when at their default. */

export type Pick = [kind: string, value: number | string];

export type Part =
  | { part: "stock"; count: number; pick?: Pick }
  | {
      part: "pile";
      cards: number[];
      named_suit?: number;
      penalty?: number;
      spread?: boolean;
      face_down?: number;
      pick?: Pick;
    }
  | { part: "trick"; plays: [seat: number, card: number][]; best?: number; taken?: boolean }
  | { part: "melds"; melds: number[][] }
  | { part: "cardrow"; label: string; cards: number[] }
  | { part: "fan"; owner: number; count: number; label?: string }
  | { part: "sets"; label: string; laid: [seat: number, cards: number[]][]; by_seat?: boolean }
  | { part: "grid"; label: string; cards: number[] }
  | { part: "caption"; text: string; urgent?: boolean }
  | { part: "total"; number: number; text: string }
  | { part: "recent"; lines: string[] };

export type PartOf<Kind> = Extract<Part, { part: Kind }>;

export interface SceneSeat {
  name: string;
  cards: number;
  note?: string;
  aimed_at?: boolean;
  side?: number;
  awaited?: boolean;
}

export interface HandCard {
  card: number;
  pick?: Pick;
  playable?: boolean;
  place?: number;
  new?: boolean;
  power?: string;
  badge?: string;
  instead?: boolean;
}

export interface PowerInForce {
  cards: string;
  badge: string;
  meaning: string;
}

export interface Offer {
  pick: Pick;
  label: string;
  key?: string;
  interrupts?: boolean;
}

export interface Question {
  heading: string;
  offers: Offer[];
  likely?: number;
  unprompted?: Pick;
}

export interface Finisher {
  seat: number;
  won: boolean;
  words: string;
  cards?: number[];
  points?: number;
  worth?: number;
}

export interface Result {
  headline: string;
  order: Finisher[];
  reason?: string;
}

export interface Scene {
  seat: number | null;
  turn: number | null;
  seats: SceneSeat[];
  direction: number;
  middle: Part[];
  hand: HandCard[];
  hand_order: "any" | "rank" | "dealt";
  prompt: string;
  preview: string;
  picks: Pick[];
  next_picks: Pick[];
  chains: boolean;
  any_order?: boolean;
  calls: Offer[];
  free_calls: Pick[];
  verb: string;
  named_move: string;
  question: Question | null;
  result: Result | null;
  powers?: PowerInForce[];
  moment?: { shout: string; text: string };
}
