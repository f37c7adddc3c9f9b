"""What this laptop kept of the tables that it sat at, and how that compares with its journals."""

import contextlib
from dataclasses import dataclass
from pathlib import Path

import msgspec

from lanplay.scoring.copies import fullness, marks_of, only_in
from lanplay.store.files import StoreError
from lanplay.store.journal import saved_tables
from lanplay.store.seats import SavedSeat, read_charter, saved_seats, scored_in
from lanplay.table.state import SharedState
from lanplay_protocol.identity import Identity
from lanplay_protocol.parcels import Charter
from lanplay_protocol.succession import FAMILY_BYTES


@dataclass(frozen=True)
class Backup:
    """Enough to start a table with the same players, scores and match."""

    seat_path: Path
    seat: SavedSeat
    charter: Charter
    state: SharedState
    player: int
    saved_at: float


def latest_backup(home: Path, name: str | None = None) -> Backup | None:
    """The fullest copy of the latest table at which this laptop was a guest, `name`'s first."""
    hosted: set[bytes] = set()
    seats = sorted(saved_seats(home).items(), key=lambda each: each[1].name != name)
    for path, seat in seats:
        if copies := _backups(path, seat):
            latest, family = copies[0], copies[0].state.id[:FAMILY_BYTES]
            if latest.player == latest.state.owner and not copies[1:]:
                hosted.add(family)
            elif family not in hosted:
                return max(copies, key=lambda copy: fullness(marks_of(copy.state.scored)))
    return None


def needed_backup(home: Path, name: str | None) -> Backup:
    if backup := latest_backup(home, name):
        return backup
    raise StoreError(
        "This laptop has kept no table from being a guest. Try on another guest's laptop,"
        " or start a table with `lanplay host`."
    )


def rounds_missing_from(home: Path, state: SharedState) -> list[int]:
    """Those that this laptop has seen scored elsewhere, and that a saved table lacks."""
    seats = saved_seats(home, state.id[:FAMILY_BYTES])
    copies = (copy for path, seat in seats.items() for copy in _backups(path, seat))
    ours = marks_of(state.scored)
    return max((only_in(marks_of(c.state.scored), ours) for c in copies), key=len, default=[])


def give_up_older_journals(home: Path, live: Charter) -> None:
    """The table is open elsewhere. A journal of it stays only if it has a round that that lacks."""
    roll = live.roll
    for saved in saved_tables(home, roll.table.id[:FAMILY_BYTES]):
        state = saved.state
        if state is None or (state.id == roll.table.id and state.handovers > roll.handovers):
            continue  # it was handed to this laptop, whose answer never arrived
        with contextlib.suppress(StoreError):
            if state.given_to:
                if state.id != roll.table.id or state.handovers < roll.handovers:
                    saved.delete()
            elif not only_in(marks_of(state.scored), scored_in(live)):
                saved.put_away()


def _backups(path: Path, seat: SavedSeat) -> list[Backup]:
    """The latest, and then any earlier one that has rounds which the latest lacks."""
    copies, key = [], Identity(seat.player_key).public
    for file in (path.with_suffix(".charter"), path.with_suffix(".fuller")):
        if charter := read_charter(file):
            with contextlib.suppress(OSError, msgspec.DecodeError):
                state = msgspec.msgpack.decode(charter.state, type=SharedState)
                ids = (id for id, theirs in charter.roll.keys if theirs == key)
                if player := next(ids, 0):
                    copies.append(Backup(path, seat, charter, state, player, file.stat().st_mtime))
    return copies
