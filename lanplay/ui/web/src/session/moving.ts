/**
 * Following a table to another laptop. A browser keeps its storage by address, so the seat and the
 * profile travel in the link's fragment, which is never sent. A browser's history may keep the
 * link, so its key is used once, to have the table take a fresh one in its place.
 */

import { bytesToHex } from "@noble/hashes/utils.js";
import type { Moved } from "../wire/messages";
import { freshKey, isSeat, saveLinkedSeat, type SavedSeat } from "./saved-seats";
import { load } from "./storage";

/** Nothing, if the new host serves no page. */
export function linkAfter({ ips, port, page }: Moved, code: string, seat: SavedSeat) {
  const ip = ips?.find(({ length }) => length === 4) ?? ips?.[0];
  if (!ip || !port || !page) return undefined;
  const host = ip.length === 4 ? ip.join(".") : `[${bytesToHex(ip).replace(/(.{4})\B/g, "$1:")}]`;
  const luggage = encodeURIComponent(JSON.stringify({ seat, profile: load("profile") }));
  return `http://${host}:${port}/${location.search}#${code.replaceAll("-", "")}/${luggage}`;
}

/** Stores what the link carries, and takes it out of the address. */
export function unpackLink(): void {
  const [code = "", luggage] = location.hash.split("/");
  if (!luggage) return;
  history.replaceState(null, "", code);
  try {
    const { seat, profile } = JSON.parse(decodeURIComponent(luggage)) as Record<string, unknown>;
    if (!isSeat(seat)) return;
    const { table, name, watcher, privateKey: key } = seat;
    saveLinkedSeat({ table, name, watcher, privateKey: freshKey(), link: { key, profile } });
  } catch {
    // The link was cut short. Its code still lets the player join.
  }
}
