"""A player's way back to a table: their key, their notes of its round, and their backup of it."""

import asyncio
import contextlib
import hashlib
import io
import os
import time
from pathlib import Path
from typing import Self

import msgspec
from msgspec import Struct

from lanplay.client import effects
from lanplay.client.client import Client
from lanplay.client.effects import NoteEntry
from lanplay.client.own_secrets import Promise
from lanplay.engine.errors import BadRules
from lanplay.scoring.copies import fullness, marks_of, only_in
from lanplay.store.files import StoreError, too_new, unwritable, write_file
from lanplay.store.journal import ENDED_KEPT
from lanplay.store.locks import Lock, is_free, try_lock
from lanplay_protocol.codec import Fault, Reader, encode
from lanplay_protocol.fields import Bytes32
from lanplay_protocol.frames import MAX_HOST_FRAME, Splitter, frame
from lanplay_protocol.from_host import ScoredRound, Update
from lanplay_protocol.identity import Identity
from lanplay_protocol.parcels import Charter, Marks
from lanplay_protocol.succession import FAMILY_BYTES, TableName
from lanplay_protocol.text import MAX_NAME, clean, name_key

VERSION = 1

_TAG_DIGITS = 16
_NOTE_DELAY = 0.05
_CHARTER_DELAY = 1.0
"""A deal brings several. Only one with a new score needs to be on disk at once."""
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


class NotesHeading(effects.BeginNotes, frozen=True):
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
    """One name's seat at one table, locked for as long as a program uses it.

    Without the lock, as in solo play, only finished rounds are kept.
    """

    def __init__(self, home: Path, path: Path = Path("solo"), lock: Lock | None = None) -> None:
        self._home, self._path, self._lock = home, path, lock
        self.saved: SavedSeat | None = None
        self._notes: io.FileIO | None = None
        self._unwritten: list[NoteEntry] = []
        self._unwritten_charter: Charter | None = None

    @classmethod
    def claim(
        cls, home: Path, table: bytes, name: str, replace_damaged: bool = False
    ) -> Self | None:
        """None if a running program holds the seat.

        The host's own player needs no key to sit down, so theirs can be replaced.
        """
        return cls.at(_path_of(home, table, name), replace_damaged)

    @classmethod
    def at(cls, path: Path, replace_damaged: bool = False) -> Self | None:
        if (lock := try_lock(path)) is None:
            return None
        seat = cls(path.parent.parent, path, lock)
        try:
            seat.saved = _read(path, replace_damaged)
        except StoreError:
            lock.release()
            raise
        return seat

    def client(
        self, table: bytes, host_key: bytes, name: str, code: str = "", key: bytes = b""
    ) -> Client:
        """The client of the saved seat, or else of a new one, whose `key` is saved before use."""
        order = take_next_place(self._home) if self._lock else 0
        if self.saved is None:
            identity = Identity(key) if key else Identity.random()
            if self._lock:
                self._delete(".notes")  # made under a lost key, its moves would look forged
                self.save(SavedSeat(host_key, identity.private, code, name=name, order=order))
            return Client(table, host_key, identity, name)
        self.change(order=order, ended_at=0, second_choice=False)
        client = Client(table, host_key, Identity(self.saved.player_key), name)
        heading, notes = self.read_notes() or (NotesHeading(0, None), [])
        kept = effects.KeepPromise(self.saved.promise, self.saved.reveals)
        with contextlib.suppress(Fault, BadRules, msgspec.ValidationError):
            client.recall(kept, heading, notes)
        return client

    def keep(self, effect: effects.Keep) -> None:
        match effect:
            case effects.Note(Update() as update) if self._notes:
                # Showing the move comes first, so its note is written a moment later.
                if not self._unwritten:
                    asyncio.get_running_loop().call_later(_NOTE_DELAY, self._write_notes)
                self._unwritten.append(update)
            case effects.Note(entry):
                self.note(entry)
            case effects.BeginNotes(player, promise, went_back) if self._lock:
                self._open_notes(keeping=0)
                self.note(NotesHeading(player, promise, went_back))
            case effects.KeepPromise(promise, reveals):
                self._change(promise=promise, reveals=reveals)
            case effects.KeepRecord(record):
                from lanplay.store.records import save_record  # not needed to get seated

                save_record(self._home, record)

    def save(self, seat: SavedSeat) -> None:
        write_file(self._path, msgspec.json.encode(seat))
        self.saved = seat

    def change(self, **changes: object) -> None:
        """For what the seat can do without, if the disk is full."""
        with contextlib.suppress(StoreError):
            self._change(**changes)

    def charter(self) -> Charter | None:
        return read_charter(self._path.with_suffix(".charter")) if self._lock else None

    def keep_charter(self, charter: Charter, before: Charter | None) -> list[int]:
        """Returns the rounds that only `before` has, which is kept too, unless a fuller one is."""
        if self._unwritten_charter is None:
            asyncio.get_running_loop().call_later(_CHARTER_DELAY, self._write_charter)
        self._unwritten_charter, lacking = charter, []
        if self._lock and (ours := scored_in(before)) != (theirs := scored_in(charter)):
            fuller, only_ours = self._path.with_suffix(".fuller"), only_in(ours, theirs)
            if before and only_ours and fullness(ours) >= fullness(scored_in(read_charter(fuller))):
                with contextlib.suppress(StoreError):
                    write_file(fuller, encode(before))
                    lacking = only_ours
            self._write_charter()
        return lacking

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
            copy._delete(".notes")
            for suffix in (".notes", ".charter", ".fuller"):
                with contextlib.suppress(OSError, StoreError):  # there is then less to check
                    kept = self._path.with_suffix(suffix).read_bytes()
                    write_file(copy._path.with_suffix(suffix), kept)
            with contextlib.suppress(StoreError):
                copy._open_notes(keeping=None)
        return copy

    def move_to(self, table: TableName) -> None:
        """The table has moved, perhaps under a new name. On a full disk, the seat stays put."""
        self._write_notes()
        self._write_charter()
        with contextlib.suppress(StoreError):
            if self.saved and self.saved.host_key != table.key:
                copy = self.copy_to(table)
                self.forget()
                self.release()
                if copy:
                    self._path, self._lock = copy._path, copy._lock
                    self.saved, self._notes = copy.saved, copy._notes

    def read_notes(self) -> tuple[NotesHeading, list[NoteEntry]] | None:
        """The notes as far as they are whole. The host can show the rest again."""
        path, splitter, whole = self._path.with_suffix(".notes"), Splitter(), 0
        splitter.limit = MAX_HOST_FRAME
        heading, notes = None, []
        with contextlib.suppress(Fault, *_UNREADABLE):
            splitter.feed(path.read_bytes())
            while body := splitter.next_frame():
                if heading is None:
                    heading = msgspec.msgpack.decode(body, type=NotesHeading)
                else:
                    notes.append(_NOTES.read(body))
                whole += len(frame(body))
        if heading is None:
            return None
        if heading.version > VERSION:
            raise too_new(path)
        self._open_notes(keeping=whole)
        return heading, notes

    def note(self, *entries: Struct) -> None:
        # Not flushed to disk: a lost note only leaves less to check, never something wrong.
        entries, self._unwritten = (*self._unwritten, *entries), []
        if self._notes and entries:
            try:
                self._notes.write(b"".join(frame(encode(entry)) for entry in entries))
            except OSError as error:
                self._close_notes()
                raise unwritable(self._path.with_suffix(".notes"), error) from error

    def forget_round(self) -> None:
        self._delete(".notes")
        self.change(promise=None, reveals=0)

    def forget(self) -> None:
        self.saved = None
        self._delete(".notes", ".json", ".charter", ".fuller")

    def release(self) -> None:
        self._write_notes()
        self._write_charter()
        self._close_notes()
        if self._lock:
            self._lock.release()
        if self.saved is None:
            self._delete(".lock")
        self._lock = self.saved = None

    def _change(self, **changes: object) -> None:
        if self.saved and (seat := msgspec.structs.replace(self.saved, **changes)) != self.saved:
            self.save(seat)

    def _delete(self, *suffixes: str) -> None:
        self._close_notes()
        for suffix in suffixes if self._lock else ():
            with contextlib.suppress(OSError):
                self._path.with_suffix(suffix).unlink()

    def _write_charter(self) -> None:
        charter, self._unwritten_charter = self._unwritten_charter, None
        if charter and self.saved:
            with contextlib.suppress(StoreError):
                write_file(self._path.with_suffix(".charter"), encode(charter))

    def _write_notes(self) -> None:
        with contextlib.suppress(StoreError):  # the round's record will report a full disk
            self.note()

    def _open_notes(self, keeping: int | None) -> None:
        self._close_notes()
        path = self._path.with_suffix(".notes")
        try:
            self._notes = io.FileIO(path, "a", opener=lambda p, f: os.open(p, f, 0o600))
            self._notes.truncate(keeping)
        except OSError as error:
            raise unwritable(path, error) from error

    def _close_notes(self) -> None:
        self._unwritten.clear()
        if self._notes:
            self._notes.close()
            self._notes = None


def _read(path: Path, replace_damaged: bool) -> SavedSeat | None:
    try:
        data = path.read_bytes()
        if msgspec.json.decode(data, type=_Versioned).version > VERSION:
            raise too_new(path)
        return msgspec.json.decode(data, type=SavedSeat)
    except FileNotFoundError:
        return None
    except _UNREADABLE as error:
        if replace_damaged:
            with contextlib.suppress(OSError):
                path.replace(path.with_suffix(".damaged"))
                return None
        raise StoreError(
            f"The saved seat in {path} cannot be read ({error}), and has been left as"
            " it is. Join under another name with --name."
        ) from error
