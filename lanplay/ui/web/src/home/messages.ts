/** lanplay/ui/browser/messages.py, as it arrives. */
import type { GuestMessage, HostMessage } from "../wire/messages";

export interface Question {
  id: number;
  title: string;
  text: string;
  answers: string[];
  /** The label of a box to type in, whose text the first answer sends. */
  field: string;
  typed: string;
}

export interface Listed {
  title: string;
  about: string;
  command: GuestMessage;
  give_up: GuestMessage | null;
  link: string;
}

export interface Home {
  games: [name: string, title: string][];
  unfinished: Listed[];
  earlier: Listed[];
  nearby: Listed[];
  remark: string;
}

export interface AtTable {
  visit: number;
  seal: number[];
  solo: boolean;
  addresses: number | null;
  lost: string;
  may_take_over: boolean;
  checked: [round: number, verdict: string, passed: boolean | null] | null;
  farewell: string;
}

export interface State {
  t: "laptop";
  profile: Record<string, unknown>;
  place: Home | AtTable;
  busy: string;
  question: Question | null;
}

export interface Past {
  t: "past";
  evenings: [date: string, told: string, rounds: string[]][];
  record: string[];
  rivals: string[];
  problems: string[];
}

export interface Gone {
  t: "gone";
  heading: string;
  text: string;
  still_running?: boolean;
}

export type ProgramMessage = HostMessage | State | Past | Gone;
