/** Who this browser is at a table, and how it shows that. */

import { freshKey, savedSeats, type SavedSeat } from "./saved-seats";

/** In the address of a tab that only watches, so that a reload never puts a hand on it. */
export const WATCHING = "?watch";
/** In the address of a window that a laptop has opened for a television, which asks nothing. */
export const TELEVISION = "?television";

export interface WayIn {
  /** The table knows the player by this seat's key from then on, whichever was proved. */
  seat: SavedSeat;
  /** A private key, or the room code as it was typed. */
  proof: { key: string } | { code: string };
  /** Missing, it leaves a returning player as they were. */
  watch?: boolean;
}

/** What to try at the table that answers. Each is for when it does not know the key before. */
export type Plan = (table: string, sharer?: string) => WayIn[];

/** Those that this tab takes up unasked. */
export function openSeats(): SavedSeat[] {
  const watching = [WATCHING, TELEVISION].includes(location.search);
  return savedSeats().filter(({ left, watcher }) => !left && Boolean(watcher) === watching);
}

export function noteInAddress({ watcher }: SavedSeat): void {
  history.replaceState(history.state, "", `/${watcher ? WATCHING : ""}${location.hash}`);
}

/** The name of the player whom Join would bring back. */
export function playerAt(table: string, sharer?: string): string | undefined {
  return seatsAt(table, sharer).find(({ left, watcher }) => left && !watcher)?.name;
}

export function toReturn(seats: SavedSeat[]): Plan {
  return (table) => seats.filter((seat) => seat.table === table).flatMap(waysTo);
}

/** A name only chooses among the keys that this browser has, if it has any. */
export function toPlay(name: string, code: string): Plan {
  return (table, sharer) => {
    const own = seatsAt(table, sharer);
    const named = own.filter((seat) => seat.name.toLowerCase() === name.toLowerCase());
    const seats = new Set([...named, ...own.filter(({ watcher }) => !watcher)]);
    const ways = [...seats].flatMap((seat) => waysTo({ ...seat, claim: undefined }));
    const known = ways.map((way) => ({ ...way, watch: false }));
    return [...known, { seat: { table, name, privateKey: freshKey() }, proof: { code } }];
  };
}

export function toWatch(name: string, code: string): Plan {
  return (table) => {
    const known = seatsAt(table).filter(({ watcher }) => watcher);
    const seat = { table, name, privateKey: freshKey(), watcher: true };
    return [...known.flatMap(waysTo), { seat, proof: { code }, watch: true }];
  };
}

export function toClaim(name: string, code: string): Plan {
  const privateKey = freshKey();
  return (table) => waysTo({ table, name, privateKey, claim: code });
}

function seatsAt(table: string, sharer?: string): SavedSeat[] {
  return savedSeats().filter((seat) => seat.table === table && seat.sharer === sharer);
}

/** The seat's own key is always among them, since only the answer may have been lost last time. */
function waysTo(seat: SavedSeat): WayIn[] {
  const proofs = [
    ...(seat.link ? [{ key: seat.link.key }] : []),
    { key: seat.privateKey },
    ...(seat.claim === undefined ? [] : [{ code: seat.claim }]),
  ];
  return proofs.map((proof) => ({ seat, proof, watch: seat.watcher }));
}
