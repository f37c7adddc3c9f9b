"""A player's way back to a table: their key, and their notes of the round in progress."""

import contextlib
import hashlib
import io
import os
import shutil
from pathlib import Path
from typing import Self

import msgspec
from msgspec import Struct

from lanplay.client.effects import NoteEntry
from lanplay.client.own_secrets import Promise
from lanplay.store.files import StoreError, too_new, unwritable, write_file
from lanplay.store.locks import Lock, try_lock
from lanplay_protocol.codec import Fault, Reader, Unknown, encode
from lanplay_protocol.fields import Bytes32
from lanplay_protocol.frames import MAX_HOST_FRAME, Splitter, frame
from lanplay_protocol.parcels import Charter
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
    """The one joined by. It tells this table from another with the same number."""
    promise: Promise | None = None
    reveals: int = 0
    """Secrets revealed that no disclosed round has accounted for."""
    version: int = VERSION
    name: str = ""
    """The latest at the table. The file is called after the one that was joined by."""


class NotesHeading(Struct, frozen=True):
    player: int
    promise: Promise | None
    went_back: bool = False
    version: int = VERSION


class _Versioned(Struct):
    version: int


def saved_codes(home: Path, table: bytes) -> set[str]:
    """The codes that seats at this table were taken with, from this folder."""
    return {seat.code for seat in _saved_at(home, table).values()}


def other_names(home: Path, table: bytes, name: str) -> list[str]:
    """Who else has a seat at this table from this folder, not in use, if `name` has none."""
    if _path_of(home, table, name).exists():
        return []
    names = []
    for path, seat in _saved_at(home, table).items():
        if seat.name and (lock := try_lock(path)):
            lock.release()
            names.append(clean(seat.name, MAX_NAME))
    return names


def _saved_at(home: Path, table: bytes) -> dict[Path, SavedSeat]:
    seats = {}
    for path in sorted((home / "seats").glob(f"{table.hex()}-{'?' * _TAG_DIGITS}.json")):
        with contextlib.suppress(*_UNREADABLE):
            seats[path] = msgspec.json.decode(path.read_bytes(), type=SavedSeat)
    return seats


def _path_of(home: Path, table: bytes, name: str) -> Path:
    """A seat answers to its latest name, and to the one that it was joined by."""
    saved = _saved_at(home, table)
    renamed = (path for path, seat in saved.items() if name_key(seat.name) == name_key(name))
    return next(renamed, home / "seats" / f"{table.hex()}-{_tag(name)}.json")


def _tag(name: str) -> str:
    return hashlib.sha256(name_key(name).encode()).hexdigest()[:_TAG_DIGITS]


class SeatFile:
    """One name's seat at one table, locked for as long as a program uses it."""

    def __init__(self, path: Path, lock: Lock, replace_damaged: bool) -> None:
        self._path, self._lock = path, lock
        self._notes_path = path.with_suffix(".notes")
        self._charter_path = path.with_suffix(".charter")
        self._notes: io.FileIO | None = None
        self.saved = self._read(replace_damaged)

    @classmethod
    def claim(
        cls, home: Path, table: bytes, name: str, replace_damaged: bool = False
    ) -> Self | None:
        """None if a running program holds the seat.

        The host's own player needs no key to sit down, so theirs can be replaced.
        """
        return cls._claim(_path_of(home, table, name), replace_damaged)

    @staticmethod
    def of_family(home: Path, table: bytes, name: str) -> list[bytes]:
        """The tables that `table` may have succeeded, at which `name` has a seat and not at it."""
        pattern = table[:FAMILY_BYTES].hex() + "[0-9a-f]" * 2 * (len(table) - FAMILY_BYTES)
        paths = (home / "seats").glob(f"{pattern}-*.json")
        family = sorted({bytes.fromhex(path.name.partition("-")[0]) for path in paths})
        tables = [each for each in family if _path_of(home, each, name).exists()]
        return [] if table in tables else tables

    def copy_to(self, table: TableName) -> Self | None:
        """The same seat at a successor. None if a running program holds that one."""
        assert self.saved is not None
        name = f"{table.id.hex()}-{self._path.name.partition('-')[2]}"
        if copy := self._claim(self._path.with_name(name), replace_damaged=True):
            try:
                copy.save(msgspec.structs.replace(self.saved, host_key=table.key))
            except StoreError:
                copy.release()
                raise
            with contextlib.suppress(OSError, StoreError):  # there is then less to check
                copy._open_notes(keeping=0)
                shutil.copyfile(self._notes_path, copy._notes_path)
        return copy

    def read_charter(self) -> Charter | None:
        """A damaged one is as good as none: the host sends another, or a fellow guest has it."""
        with contextlib.suppress(*_UNREADABLE):
            charter = msgspec.msgpack.decode(self._charter_path.read_bytes(), type=Charter)
            if charter.roll.is_of(charter.roll.table) and charter.roll.describes(charter.state):
                return charter
        return None

    def save_charter(self, charter: Charter) -> None:
        write_file(self._charter_path, encode(charter))

    @classmethod
    def _claim(cls, path: Path, replace_damaged: bool) -> Self | None:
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
                elif not isinstance(entry := _NOTES.read(body), Unknown):
                    notes.append(entry)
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
        self._close_notes()
        self.saved = None
        with contextlib.suppress(OSError):
            self._path.unlink(missing_ok=True)
            self._notes_path.unlink(missing_ok=True)
            self._charter_path.unlink(missing_ok=True)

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
