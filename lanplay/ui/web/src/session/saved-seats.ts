/** The keys that this browser holds. One is dropped only when its table has disowned it. */

import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import type { Greeting } from "../wire/messages";
import { load, save } from "./storage";

/** One address serves one table after another, and any of them may be reopened. */
const SEATS_KEPT = 40;

export interface SavedSeat {
  /** The table's id and public key, so that a table with another key is another table. */
  table: string;
  privateKey: string;
  name: string;
  /** For someone who was added to another's device: the name that they came by, in lower case. */
  sharer?: string;
  /** The tab that last took the seat. No other comes back to it unasked. */
  tab?: string;
  /** The player left, and keeps the key only so as to have their name and score again. */
  left?: boolean;
  /** It came by "Just watch", and has never played. */
  watcher?: boolean;
  /** Until a claim is allowed: the room code, with which to ask again. */
  claim?: string;
  /** Until the table has taken this key in its place: the one that came in a link. */
  link?: { key: string; profile: unknown };
}

export function tableOf(greeting: Greeting): string {
  return bytesToHex(greeting.table) + bytesToHex(greeting.key);
}

export function freshKey(): string {
  return bytesToHex(randomBytes(32));
}

/** The latest used first. */
export function savedSeats(): SavedSeat[] {
  const seats = load("seats");
  return Array.isArray(seats) ? seats.filter(isSeat) : [];
}

export function saveSeat(seat: SavedSeat): void {
  save("seats", [seat, ...allBut(seat)].slice(0, SEATS_KEPT));
}

/** Anyone can write a link, so its seats are tried last, and push out no other. */
export function saveLinkedSeats(linked: SavedSeat[]): void {
  const seats = savedSeats();
  const unknown = linked.filter((seat) => !seats.some(({ link }) => link?.key === seat.link?.key));
  if (unknown.length) save("seats", [...seats.slice(0, SEATS_KEPT), ...unknown]);
}

/** The table has let this key in, so its player needs no link any more. Returns what is kept. */
export function confirmSeat(seat: SavedSeat): SavedSeat {
  for (const other of savedSeats()) {
    if (other.link && other.table === seat.table && other.sharer === seat.sharer) forgetSeat(other);
  }
  const confirmed = { ...seat, claim: undefined, link: undefined };
  saveSeat(confirmed);
  return confirmed;
}

export function forgetSeat(seat: SavedSeat): void {
  save("seats", allBut(seat));
}

export function isSeat(stored: unknown): stored is SavedSeat {
  const seat = stored as Partial<SavedSeat> | null;
  return typeof seat?.name === "string" && /^[0-9a-f]{64}$/.test(seat.privateKey ?? "");
}

function allBut({ privateKey }: SavedSeat): SavedSeat[] {
  return savedSeats().filter((other) => other.privateKey !== privateKey);
}
