import { bytesToHex } from "@noble/hashes/utils.js";
import type { Greeting } from "../wire/messages";
import { load, save } from "./storage";

/** One address serves one table after another, and any of them may be reopened. */
const SEATS_KEPT = 8;

export interface SavedSeat {
  /** The table's id and public key, so that a table with another key is another table. */
  table: string;
  privateKey: string;
  name: string;
  /** The tab that last took the seat. No other comes back to it unasked. */
  tab: string;
  /** The player left, and keeps the key only so as to have their name and score again. */
  left?: boolean;
}

export function tableOf(greeting: Greeting): string {
  return bytesToHex(greeting.table) + bytesToHex(greeting.key);
}

export function savedSeats(): SavedSeat[] {
  const seats = load("seats");
  return Array.isArray(seats) ? seats.filter(isSeat) : [];
}

export function seatAt(table: string): SavedSeat | undefined {
  return savedSeats().find((seat) => seat.table === table);
}

/** Without a seat, forgets the one at that table. */
export function saveSeat(table: string, seat?: SavedSeat): void {
  const others = savedSeats().filter((other) => other.table !== table);
  save("seats", seat ? [seat, ...others].slice(0, SEATS_KEPT) : others);
}

export function isSeat(stored: unknown): stored is SavedSeat {
  const seat = stored as Partial<SavedSeat> | null;
  return typeof seat?.name === "string" && /^[0-9a-f]{64}$/.test(seat.privateKey ?? "");
}
