/** The keys that this browser holds. One is dropped only when its table has disowned it. */

import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import type { Greeting } from "../wire/messages";
import { load, save } from "./storage";

/** One address serves one table after another, and any of them may be reopened. */
const SEATS_KEPT = 16;

export interface SavedSeat {
  /** The table's id and public key, so that a table with another key is another table. */
  table: string;
  privateKey: string;
  name: string;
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

/** Anyone can write a link, so its seat is tried last, and pushes out no other. */
export function saveLinkedSeat(seat: SavedSeat): void {
  const seats = savedSeats();
  if (seats.some(({ link }) => link?.key === seat.link?.key)) return;
  save("seats", [...seats.slice(0, SEATS_KEPT), seat]);
}

/** The table has let this key in, so no link is needed there any more. Returns what is kept. */
export function confirmSeat(seat: SavedSeat): SavedSeat {
  for (const other of savedSeats()) if (other.link && other.table === seat.table) forgetSeat(other);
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
