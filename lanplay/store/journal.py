"""The host's journal: one SQLite file for each table, unfinished or lately ended."""

import contextlib
import math
import shutil
import sqlite3
import tempfile
import time
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self, TypeVar

import msgspec
from msgspec.structs import asdict

from lanplay.store.files import (
    StoreError,
    diagnose,
    make_folder,
    move_into_place,
    too_new,
    unwritable,
)
from lanplay.store.locks import Lock, is_free, try_lock
from lanplay.table.state import HostSecrets, MachineSettings, SavedMove, SharedState, TableState

VERSION = 1
ENDED_KEPT = 7 * 24 * 3600.0
"""Seconds."""

_SCHEMA = f"""
    PRAGMA page_size = 1024; -- a move is tiny, and each commit writes whole pages
    BEGIN;
    PRAGMA user_version = {VERSION};
    CREATE TABLE state (id INTEGER PRIMARY KEY CHECK (id = 1), saved_at REAL, body BLOB);
    CREATE TABLE moves (seq INTEGER PRIMARY KEY, body BLOB);
"""
# On macOS a plain fsync leaves the data in the drive's cache.
_DURABLY = "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON;"
_NOT_THE_FILES_FAULT = ("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_CANTOPEN", "SQLITE_BUSY")
_IN_USE = "The table is open in another window. Play there, or quit it first."
_T = TypeVar("_T")


class _Rank(msgspec.Struct):
    rank: float = 0
    """Orders a folder's journals. It follows the wall clock, but never backwards."""


class Journal:
    def __init__(self, path: Path, lock: Lock) -> None:
        self.path, self._lock = path, lock
        self._checkpointed = self._latest = b""
        """The state, less its count of chat, as it is in the main file and as last saved."""
        self._rank = max((other.rank for other in map(_look_at, _journals(path.parent))), default=0)
        try:
            self._db = sqlite3.connect(path, isolation_level=None)
            self._db.execute("PRAGMA locking_mode = EXCLUSIVE")
            self._db.execute("PRAGMA journal_mode = WAL")
            self._db.executescript(_DURABLY)
        except sqlite3.Error as error:
            raise unwritable(path, error) from error

    @classmethod
    def create(cls, home: Path, state: TableState, moves: Sequence[SavedMove] = ()) -> Self:
        path = journal_path(home, state.shared.id, state.shared.handovers)
        lock = _hold(path)
        # Built under another name, so that a journal that exists is always a whole one.
        draft = path.with_suffix(".draft")
        try:
            make_folder(path.parent)
            draft.unlink(missing_ok=True)
            draft.touch(mode=0o600)
            with contextlib.closing(sqlite3.connect(draft)) as db, db:
                db.executescript(_DURABLY + _SCHEMA)
                _write_state(db, state, time.time())
                db.executemany(
                    "REPLACE INTO moves VALUES (?, ?)", [(m.seq, _pack(m)) for m in moves]
                )
            move_into_place(draft, path)
        except (OSError, sqlite3.Error) as error:
            with contextlib.suppress(OSError):
                draft.unlink(missing_ok=True)
            _delete(path, lock)
            raise unwritable(path, error) from error
        return cls(path, lock)

    def save(self, state: TableState | None, move: SavedMove | None) -> None:
        """Commit both or neither."""
        try:
            with self._db as db:
                if state:
                    db.execute("BEGIN")
                    self._rank = max(time.time(), math.nextafter(self._rank, math.inf))
                    _write_state(db, state, self._rank)
                if move:
                    db.execute("INSERT INTO moves VALUES (?, ?)", (move.seq, _pack(move)))
        except sqlite3.Error as error:
            cause, remedy = diagnose(error)
            raise StoreError(
                f"The table has stopped, because {self.path} could not be written: {cause}."
                f" Nothing played is lost: {remedy}, then run `lanplay resume`."
            ) from error
        if state:
            self._latest = _pack(_flatten(state) | {"chat": None})

    def checkpoint(self) -> None:
        """Copy a changed state from the log into the main file.

        SQLite takes a log that has been cut short for a whole one. After this, that can cost
        only moves of the round in progress, and never a key or a score.
        """
        if self._latest != self._checkpointed:
            with contextlib.suppress(sqlite3.Error):  # it is saved either way
                self._db.execute("PRAGMA wal_checkpoint")
                # Any write starts the log afresh. Until then, its older pages would hide the
                # main file's if it were cut. Truncating it instead would slow the next moves.
                self._db.execute(f"PRAGMA user_version = {VERSION}")
                self._checkpointed = self._latest

    def close(self) -> None:
        self._db.close()
        self._lock.release()

    def delete(self) -> None:
        self._db.close()
        _delete(self.path, self._lock)

    def put_away(self) -> None:
        """Keep it among the ended tables. If it can't be moved, it stays as an unfinished one."""
        self._db.close()  # which copies the log into the file
        folder = self.path.parent / "ended"
        number = 1 + max((int(path.name[:6]) for path in _ended(folder)), default=0)
        try:
            make_folder(folder)
            self.path.touch()
            move_into_place(self.path, folder / f"{number:06}-{self.path.name}")
        except OSError:
            self._lock.release()
        else:
            _delete(self.path, self._lock)


@dataclass(frozen=True)
class SavedTable:
    """A table that no program is running."""

    path: Path
    saved_at: float
    state: SharedState | None
    problem: StoreError | None = None
    """Why there is no `state`."""
    rank: float = 0

    @property
    def is_ended(self) -> bool:
        return self.path.parent.name == "ended"

    @property
    def was_only_served(self) -> bool:
        """Then it has no seat for a front end."""
        return self.state is not None and not self.state.owner_name

    def restored(self) -> Self:
        """Among the unfinished tables again."""
        if not self.is_ended:
            return self
        back = replace(self, path=self.path.parent.parent / self.path.name.partition("-")[2])
        lock = _hold(back.path)
        try:
            if back.path.exists():
                raise StoreError("That table is unfinished already. `lanplay resume` reopens it.")
            move_into_place(self.path, back.path)
        except OSError as error:
            raise unwritable(back.path, error) from error
        finally:
            lock.release()
        return back

    def load(self) -> tuple[TableState, list[SavedMove], Lock]:
        """Read it all, and hold it against other programs. Nothing is written."""
        lock = _hold(self.path)
        try:
            with _reading(self.path) as db:
                if db.execute("PRAGMA quick_check").fetchone() != ("ok",):
                    raise damaged(self.path, "its pages are inconsistent")
                rows = db.execute("SELECT body FROM moves ORDER BY seq")
                return _read_state(db)[2], [_unpack(body, SavedMove) for (body,) in rows], lock
        except StoreError:
            lock.release()
            raise

    def put_away(self) -> None:
        Journal(self.path, _hold(self.path)).put_away()

    def delete(self) -> None:
        _delete(self.path, _hold(self.path))


def _hold(path: Path) -> Lock:
    if lock := try_lock(path):
        return lock
    raise StoreError(_IN_USE)


def journal_path(home: Path, table: bytes, handovers: int) -> Path:
    """Each hand-over has a file of its own, since both ends of one may share a folder."""
    return home / "tables" / f"{int.from_bytes(table) ^ handovers:032x}.sqlite"


def saved_tables(home: Path, id_begins: bytes = b"") -> list[SavedTable]:
    """Those that are unfinished, the newest first."""
    found = []
    for path in _journals(home / "tables", id_begins.hex()):
        if lock := try_lock(path):
            found.append(_look_at(path))
            lock.release()
    return sorted(found, key=lambda table: table.rank, reverse=True)


def ended_tables(home: Path) -> list[SavedTable]:
    """Those that were ended or given up in the last week, the newest first."""
    return [_look_at(path) for path in reversed(_ended(home / "tables" / "ended"))]


def needed_ended(home: Path) -> list[SavedTable]:
    if tables := ended_tables(home):
        return tables
    raise StoreError("No table was ended or given up on this laptop in the last week.")


def nothing_to_reopen(home: Path, how_to_host: str) -> StoreError:
    """Why `saved_tables` offered none."""
    if not all(map(is_free, _journals(home / "tables"))):
        return StoreError(_IN_USE)
    return StoreError(f"There is no unfinished table to reopen. {how_to_host}")


def damaged(path: Path, cause: object) -> StoreError:
    return StoreError(
        f"The saved table in {path} is damaged ({cause}), and has been left as it is."
        " Move that file away to resume an older table, or host a new one."
    )


def _journals(folder: Path, begins: str = "") -> Iterator[Path]:
    # Only by a table's own name: a sync tool's copy beside it is an older state of that table.
    return folder.glob(begins + "[0-9a-f]" * (32 - len(begins)) + ".sqlite")


def _ended(folder: Path) -> list[Path]:
    """In the order that they ended. Any whose week is up is deleted."""
    kept = []
    for path in sorted(folder.glob(f"{'[0-9]' * 6}-{'[0-9a-f]' * 32}.sqlite")):
        with contextlib.suppress(OSError):
            if time.time() - path.stat().st_mtime > ENDED_KEPT:
                path.unlink()
            else:
                kept.append(path)
    return kept


def _look_at(path: Path) -> SavedTable:
    try:
        with _reading(path) as db:
            saved_at, rank, state = _read_state(db)
        return SavedTable(path, saved_at, state.shared, rank=rank or saved_at)
    except StoreError as problem:
        changed = path.stat().st_mtime if path.exists() else 0
        return SavedTable(path, changed, None, problem, changed)


@contextlib.contextmanager
def _reading(path: Path) -> Iterator[sqlite3.Connection]:
    """A copy is read, since SQLite would mend a file in opening it, and Apple's build of it
    cannot open one that has a log without leave to write."""
    try:
        with contextlib.ExitStack() as stack:
            copy = Path(stack.enter_context(tempfile.TemporaryDirectory())) / path.name
            shutil.copyfile(path, copy)
            with contextlib.suppress(FileNotFoundError):
                shutil.copyfile(f"{path}-wal", f"{copy}-wal")
            db = stack.enter_context(contextlib.closing(sqlite3.connect(copy)))
            db.execute("PRAGMA synchronous = OFF")
            if db.execute("PRAGMA user_version").fetchone()[0] > VERSION:
                raise too_new(path)
            yield db
    except (OSError, sqlite3.Error, msgspec.DecodeError, ValueError, TypeError) as error:
        name = getattr(error, "sqlite_errorname", "")
        if isinstance(error, OSError) or name.startswith(_NOT_THE_FILES_FAULT):
            cause, remedy = diagnose(error)
            raise StoreError(
                f"The saved table in {path} could not be opened: {cause}. To mend that, {remedy}."
            ) from error
        raise damaged(path, error) from error


def _read_state(db: sqlite3.Connection) -> tuple[float, float, TableState]:
    saved_at, body = db.execute("SELECT saved_at, body FROM state").fetchone() or (0, b"")
    parts = _unpack(body, SharedState), _unpack(body, HostSecrets), _unpack(body, MachineSettings)
    return float(saved_at), _unpack(body, _Rank).rank, TableState(*parts)


def _write_state(db: sqlite3.Connection, state: TableState, rank: float) -> None:
    body = _pack(_flatten(state) | {"rank": rank})
    db.execute("REPLACE INTO state VALUES (1, ?, ?)", (time.time(), body))
    dealt = state.secrets.dealt
    oldest = dealt[0].seq if dealt else state.shared.next_seq
    db.execute("DELETE FROM moves WHERE seq < ?", (oldest,))


def _flatten(state: TableState) -> dict[str, object]:
    return asdict(state.shared) | asdict(state.secrets) | asdict(state.machine)


def _pack(value: object) -> bytes:
    body = msgspec.msgpack.encode(value)
    return zlib.crc32(body).to_bytes(4) + body


def _unpack(data: bytes, kind: type[_T]) -> _T:
    # SQLite checks its own structure, but not what is in a row.
    if len(data) <= 4 or zlib.crc32(data[4:]).to_bytes(4) != data[:4]:
        raise ValueError("a checksum is wrong")
    return msgspec.msgpack.decode(data[4:], type=kind)


def _delete(path: Path, lock: Lock) -> None:
    with contextlib.suppress(OSError):
        for suffix in (".sqlite", ".sqlite-wal", ".sqlite-shm"):
            path.with_suffix(suffix).unlink(missing_ok=True)
    lock.release()
    with contextlib.suppress(OSError):
        path.with_suffix(".lock").unlink(missing_ok=True)
