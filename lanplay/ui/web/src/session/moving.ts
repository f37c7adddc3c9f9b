/**
 * Following a table to another laptop. A browser keeps its storage by address, so the seats and
 * profiles travel in the link's fragment, which is never sent. A browser's history may keep the
 * link, so its key is used once, to have the table take a fresh one in its place.
 */

import { bytesToHex } from "@noble/hashes/utils.js";
import type { Moved } from "../wire/messages";
import { storedProfile } from "./profile";
import { freshKey, isSeat, savedSeats, saveLinkedSeats, type SavedSeat } from "./saved-seats";

/** Each holds one connection open, which leaves two of a browser's six for their requests. */
export const MOST_ON_A_DEVICE = 4;

/** Nothing, if the new host serves no page. */
export function linkAfter({ ips, port, page }: Moved, code: string, seat: SavedSeat) {
  const ip = ips?.find(({ length }) => length === 4) ?? ips?.[0];
  if (!ip || !port || !page) return undefined;
  const host = ip.length === 4 ? ip.join(".") : `[${bytesToHex(ip).replace(/(.{4})\B/g, "$1:")}]`;
  const party = savedSeats()
    .filter(({ table, tab, left }) => table === seat.table && tab === seat.tab && !left)
    .map((seat) => ({ seat, profile: storedProfile(seat.sharer) }));
  const luggage = encodeURIComponent(JSON.stringify(party));
  return `http://${host}:${port}/${location.search}#${code.replaceAll("-", "")}/${luggage}`;
}

/** Stores what the link carries, and takes it out of the address. */
export function unpackLink(): void {
  const [code = "", luggage] = location.hash.split("/");
  if (!luggage) return;
  history.replaceState(null, "", code);
  try {
    const party = JSON.parse(decodeURIComponent(luggage)) as Record<string, unknown>[];
    const seats = party.slice(0, MOST_ON_A_DEVICE).flatMap(({ seat, profile }) => {
      if (!isSeat(seat)) return [];
      const { table, name, sharer, watcher, privateKey: key } = seat;
      return { table, name, sharer, watcher, privateKey: freshKey(), link: { key, profile } };
    });
    saveLinkedSeats(seats);
  } catch {
    // The link was cut short. Its code still lets the player join.
  }
}
