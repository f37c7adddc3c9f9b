/**
 * Following a table to another laptop. A browser keeps its storage by address, so the seat and the
 * profile travel in the link's fragment, which is never sent.
 */

import { bytesToHex } from "@noble/hashes/utils.js";
import type { Moved } from "../wire/messages";
import { isSeat, saveSeat, seatAt, type SavedSeat } from "./saved-seats";
import { load, save } from "./storage";

/** Nothing, if the new host serves no page. */
export function linkAfter({ ips, port, page }: Moved, code: string, seat: SavedSeat) {
  const ip = ips?.find(({ length }) => length === 4) ?? ips?.[0];
  if (!ip || !port || !page) return undefined;
  const host = ip.length === 4 ? ip.join(".") : `[${bytesToHex(ip).replace(/(.{4})\B/g, "$1:")}]`;
  const luggage = encodeURIComponent(JSON.stringify({ seat, profile: load("profile") }));
  return `http://${host}:${port}/#${code.replaceAll("-", "")}/${luggage}`;
}

/** Stores what the link carries, and takes it out of the address. */
export function unpackLink(): void {
  const [code = "", luggage] = location.hash.split("/");
  if (!luggage) return;
  history.replaceState(null, "", code);
  try {
    const { seat, profile } = JSON.parse(decodeURIComponent(luggage)) as Record<string, unknown>;
    // Anyone can write a link, so it never displaces a seat that this browser has.
    if (!isSeat(seat) || (seatAt(seat.table) ?? seat).privateKey !== seat.privateKey) return;
    saveSeat(seat.table, seat);
    save("profile", profile);
  } catch {
    // The link was cut short. Its code still lets the player join.
  }
}
