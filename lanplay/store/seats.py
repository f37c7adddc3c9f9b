"""A player's way back to a table: their key, their notes of its round, and their backup of it."""

import contextlib
import hashlib
import io
import os
import shutil
import time
from pathlib import Path
from typing import Self

import msgspec
from msgspec import Struct

from lanplay.client.effects import NoteEntry
from lanplay.client.own_secrets import Promise
from lanplay.scoring.copies import fullness, marks_of, only_in
from lanplay.store.files import StoreError, too_new, unwritable, write_file
from lanplay.store.journal import ENDED_KEPT
from lanplay.store.locks import Lock, is_free, try_lock
from lanplay_protocol.codec import Fault, Reader, encode
from lanplay_protocol.fields import Bytes32
from lanplay_protocol.frames import MAX_HOST_FRAME, Splitter, frame
from lanplay_protocol.from_host import ScoredRound
from lanplay_protocol.parcels import Charter, Marks
from lanplay_protocol.succession import FAMILY_BYTES, TableName
from lanplay_protocol.text import MAX_NAME, clean, name_key

VERSION = 1

_TAG_DIGITS = 16
_NOTES: Reader[NoteEntry] = Reader(NoteEntry)
_UNREADABLE = (OSError, msgspec.DecodeError, UnicodeError, RecursionError)


class SavedSeat(Struct, frozen=True):
    host_key: Bytes32
    player_key: Bytes32
    """The private half."""
    code: str = ""
    """The latest. It tells this table from another with the same number."""
    promise: Promise | None = None
    reveals: int = 0
    """Secrets revealed that no disclosed round has accounted for."""
    version: int = VERSION
    name: str = ""
    """The latest at the table. The file is called after the one that was joined by."""
    order: int = 0
    """Higher for the seat that was taken up later."""
    ended_at: float = 0
    second_choice: bool = False
    """The table had two hosts, and the other was the one to keep."""


class NotesHeading(Struct, frozen=True):
    player: int
    promise: Promise | None
    went_back: bool = False
    version: int = VERSION


class _Versioned(Struct):
    version: int


class _Scored(Struct):
    scored: tuple[ScoredRound, ...] = ()


def saved_seats(home: Path, id_begins: bytes = b"") -> dict[Path, SavedSeat]:
    """The latest first."""
    pattern = f"{id_begins.hex().ljust(32, '?')}-{'?' * _TAG_DIGITS}.json"
    seats = []
    for path in (home / "seats").glob(pattern):
        with contextlib.suppress(*_UNREADABLE):
            seat = msgspec.json.decode(path.read_bytes(), type=SavedSeat)
            seats.append((seat.order, path.stat().st_mtime, path, seat))
    return {path: seat for _, _, path, seat in sorted(seats, reverse=True)}


def family_seats(home: Path, table: bytes, name: str) -> dict[bytes, SavedSeat]:
    """By table, the seats that `name` has at this one and at others that share its past."""
    saved = saved_seats(home, table[:FAMILY_BYTES])
    tables = (bytes.fromhex(path.name.partition("-")[0]) for path in saved)
    return {each: seat for each in tables if (seat := saved.get(_path_of(home, each, name)))}


def other_names(home: Path, table: bytes, name: str) -> list[str]:
    """Who else has a seat at this table from this folder, not in use, if `name` has none."""
    if family_seats(home, table, name):
        return []
    seats = saved_seats(home, table[:FAMILY_BYTES]).items()
    names = (clean(seat.name, MAX_NAME) for path, seat in seats if seat.name and is_free(path))
    return list(dict.fromkeys(names))


def take_next_place(home: Path) -> int:
    """The `order` for a seat that is taken up now. Seats at tables long ended are cleared away."""
    seats = saved_seats(home)
    for path, seat in seats.items():
        if seat.ended_at and time.time() - seat.ended_at > ENDED_KEPT:
            with contextlib.suppress(StoreError):
                if file := SeatFile.at(path):
                    file.forget()
                    file.release()
    return 1 + max((seat.order for seat in seats.values()), default=0)


def read_charter(path: Path) -> Charter | None:
    """A damaged one is as good as none: the host sends another, or a fellow guest has it."""
    with contextlib.suppress(*_UNREADABLE):
        charter = msgspec.msgpack.decode(path.read_bytes(), type=Charter)
        if charter.roll.is_of(charter.roll.table) and charter.roll.describes(charter.state):
            return charter
    return None


def scored_in(charter: Charter | None) -> Marks:
    with contextlib.suppress(*_UNREADABLE):
        if charter:
            return marks_of(msgspec.msgpack.decode(charter.state, type=_Scored).scored)
    return ()


def _path_of(home: Path, table: bytes, name: str) -> Path:
    """A seat answers to its latest name, and to the one that it was joined by."""
    saved = saved_seats(home, table)
    renamed = (path for path, seat in saved.items() if name_key(seat.name) == name_key(name))
    tag = hashlib.sha256(name_key(name).encode()).hexdigest()[:_TAG_DIGITS]
    return next(renamed, home / "seats" / f"{table.hex()}-{tag}.json")


class SeatFile:
    """One name's seat at one table, locked for as long as a program uses it."""

    def __init__(self, path: Path, lock: Lock, replace_damaged: bool) -> None:
        self._path, self._lock = path, lock
        self._notes_path = path.with_suffix(".notes")
        self._charter_path = path.with_suffix(".charter")
        self._fuller_path = path.with_suffix(".fuller")
        self._notes: io.FileIO | None = None
        self.saved = self._read(replace_damaged)

    @classmethod
    def claim(
        cls, home: Path, table: bytes, name: str, replace_damaged: bool = False
    ) -> Self | None:
        """None if a running program holds the seat.

        The host's own player needs no key to sit down, so theirs can be replaced.
        """
        return cls.at(_path_of(home, table, name), replace_damaged)

    def copy_to(self, table: TableName) -> Self | None:
        """The same seat at a successor. None if a running program holds that one."""
        assert self.saved is not None
        name = f"{table.id.hex()}-{self._path.name.partition('-')[2]}"
        if copy := self.at(self._path.with_name(name), replace_damaged=True):
            try:
                copy.save(msgspec.structs.replace(self.saved, host_key=table.key))
            except StoreError:
                copy.release()
                raise
            with contextlib.suppress(OSError, StoreError):  # there is then less to check
                copy._open_notes(keeping=0)
                shutil.copyfile(self._notes_path, copy._notes_path)
            for suffix in (".charter", ".fuller"):
                with contextlib.suppress(OSError, StoreError):
                    kept = self._path.with_suffix(suffix).read_bytes()
                    write_file(copy._path.with_suffix(suffix), kept)
        return copy

    def read_charter(self) -> Charter | None:
        return read_charter(self._charter_path)

    def save_charter(self, charter: Charter) -> None:
        write_file(self._charter_path, encode(charter))

    def keep_if_fuller(self, older: Charter, newer: Charter) -> list[int]:
        """The rounds that only `older` has, which is then kept unless a still fuller one is."""
        ours = scored_in(older)
        lacking = only_in(ours, scored_in(newer))
        if not lacking or fullness(ours) < fullness(scored_in(read_charter(self._fuller_path))):
            return []
        write_file(self._fuller_path, encode(older))
        return lacking

    @classmethod
    def at(cls, path: Path, replace_damaged: bool = False) -> Self | None:
        lock = try_lock(path)
        try:
            return cls(path, lock, replace_damaged) if lock else None
        except StoreError:
            assert lock is not None
            lock.release()
            raise

    def _read(self, replace_damaged: bool) -> SavedSeat | None:
        try:
            data = self._path.read_bytes()
            if msgspec.json.decode(data, type=_Versioned).version > VERSION:
                raise too_new(self._path)
            return msgspec.json.decode(data, type=SavedSeat)
        except FileNotFoundError:
            return None
        except _UNREADABLE as error:
            if replace_damaged:
                with contextlib.suppress(OSError):
                    self._path.replace(self._path.with_suffix(".damaged"))
                    return None
            raise StoreError(
                f"The saved seat in {self._path} cannot be read ({error}), and has been left as"
                " it is. Join under another name with --name."
            ) from error

    def save(self, seat: SavedSeat) -> None:
        write_file(self._path, msgspec.json.encode(seat))
        self.saved = seat

    def change(self, **changes: object) -> None:
        if self.saved and (seat := msgspec.structs.replace(self.saved, **changes)) != self.saved:
            self.save(seat)

    def read_notes(self) -> tuple[NotesHeading, list[NoteEntry]] | None:
        """The notes as far as they are whole. The host can show the rest again."""
        splitter, whole = Splitter(), 0
        splitter.limit = MAX_HOST_FRAME
        heading, notes = None, []
        with contextlib.suppress(Fault, *_UNREADABLE):
            splitter.feed(self._notes_path.read_bytes())
            while body := splitter.next_frame():
                if heading is None:
                    heading = msgspec.msgpack.decode(body, type=NotesHeading)
                else:
                    notes.append(_NOTES.read(body))
                whole += len(frame(body))
        if heading is None:
            return None
        if heading.version > VERSION:
            raise too_new(self._notes_path)
        self._open_notes(keeping=whole)
        return heading, notes

    def begin_notes(self, heading: NotesHeading) -> None:
        self._open_notes(keeping=0)
        self.note(heading)

    def note(self, *entries: Struct) -> None:
        # Not flushed to disk: a lost note only leaves less to check, never something wrong.
        if self._notes:
            try:
                self._notes.write(b"".join(frame(encode(entry)) for entry in entries))
            except OSError as error:
                self._close_notes()
                raise unwritable(self._notes_path, error) from error

    def release(self) -> None:
        self._close_notes()
        self._lock.release()
        if self.saved is None:
            with contextlib.suppress(OSError):
                self._path.with_suffix(".lock").unlink(missing_ok=True)

    def forget(self) -> None:
        self.forget_notes()
        self.saved = None
        with contextlib.suppress(OSError):
            for path in (self._path, self._charter_path, self._fuller_path):
                path.unlink(missing_ok=True)

    def forget_notes(self) -> None:
        self._close_notes()
        with contextlib.suppress(OSError):
            self._notes_path.unlink(missing_ok=True)

    def _open_notes(self, keeping: int) -> None:
        self._close_notes()
        try:
            self._notes = io.FileIO(self._notes_path, "a", opener=lambda p, f: os.open(p, f, 0o600))
            self._notes.truncate(keeping)
        except OSError as error:
            raise unwritable(self._notes_path, error) from error

    def _close_notes(self) -> None:
        if self._notes:
            self._notes.close()
            self._notes = None
