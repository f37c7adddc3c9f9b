"""Where lanplay keeps things, and how a file is written so that a crash cannot damage it."""

import contextlib
import errno
import os
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from lanplay.errors import LanplayError


class StoreError(LanplayError):
    """A stored file could not be read or written. Whatever was there is left as it was."""


def default_home() -> Path:
    """The one folder for all that is stored."""
    if chosen := os.environ.get("LANPLAY_HOME"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("lanplay", appauthor=False)


def make_folder(folder: Path) -> None:
    """Make `folder`, and any parents that it needs, for their owner alone."""
    if not folder.is_dir():
        if folder.parent != folder:
            make_folder(folder.parent)
        folder.mkdir(mode=0o700, exist_ok=True)


def write_file(path: Path, data: bytes) -> None:
    """Replace `path` whole or not at all, readable by its owner alone."""
    try:
        make_folder(path.parent)
        descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=".", suffix=".draft")
        try:
            with os.fdopen(descriptor, "wb") as file:
                file.write(data)
                file.flush()
                _flush_to_disk(descriptor)
            move_into_place(Path(draft), path)
        finally:
            Path(draft).unlink(missing_ok=True)
    except OSError as error:
        raise unwritable(path, error) from error


def move_into_place(draft: Path, path: Path) -> None:
    """Rename a finished file, so that it keeps its new name even if the power is cut."""
    if sys.platform == "win32":
        # Virus scanners and indexers hold each new file for a moment, and that forbids renaming.
        for pause in (0.01, 0.02, 0.05, 0.1, 0.2):
            with contextlib.suppress(PermissionError):
                draft.replace(path)
                return
            time.sleep(pause)
        draft.replace(path)
    else:
        draft.replace(path)
        with contextlib.suppress(OSError):  # not every kind of disk can flush a folder
            folder = os.open(path.parent, os.O_RDONLY)
            try:
                _flush_to_disk(folder)
            finally:
                os.close(folder)


def _flush_to_disk(descriptor: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        # A Mac's fsync stops at the drive's own cache, but is all that a shared drive offers.
        with contextlib.suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


class Diagnosis(NamedTuple):
    """Two clauses, in lower case and with no full stop, to be set in a sentence."""

    cause: str
    remedy: str


_MOVE_HOME = "set LANPLAY_HOME to a folder that you can write to"
_CLOSE_HOLDER = "close whatever has it open, such as an editor, a backup or a virus scanner"
_FULL = Diagnosis("the disk is full", "free some disk space")
_HELD = Diagnosis("another program is using it", _CLOSE_HOLDER)
_READ_ONLY = Diagnosis("it is read-only", f"make it writable, or {_MOVE_HOME}")
_FORBIDDEN = Diagnosis("permission is denied", f"check that it is yours, or {_MOVE_HOME}")
_HELD_OR_FORBIDDEN = Diagnosis(
    "another program is using it, or permission is denied", f"{_CLOSE_HOLDER}, or {_MOVE_HOME}"
)
_IN_THE_WAY = Diagnosis("a file is where a folder should be", f"move that away, or {_MOVE_HOME}")
_BY_WINDOWS_CODE = {32: _HELD, 33: _HELD, 1224: _HELD}
"""A sharing violation, a locked region, and a mapped file. Python calls them other things."""
_BY_ERRNO = {
    errno.ENOSPC: _FULL,
    errno.EDQUOT: Diagnosis("your share of the disk is full", _FULL.remedy),
    errno.EBUSY: _HELD,
    errno.EROFS: _READ_ONLY,
    errno.EACCES: _FORBIDDEN,
    errno.EPERM: _FORBIDDEN,
    errno.EEXIST: _IN_THE_WAY,
    errno.ENOTDIR: _IN_THE_WAY,
    errno.EISDIR: Diagnosis("a folder has its name", "move that folder away"),
}
_BY_SQLITE_NAME = {
    "FULL": _FULL,
    "BUSY": _HELD,
    "LOCKED": _HELD,
    "READONLY": _READ_ONLY,
    "PERM": _FORBIDDEN,
    "CANTOPEN": Diagnosis(
        "it, or its folder, is missing, forbidden or in use by another program",
        f"check that it is there and is yours, and {_CLOSE_HOLDER}",
    ),
}


def diagnose(error: Exception) -> Diagnosis:
    """Why the system or SQLite could not read or write a file, and what to do about it."""
    if isinstance(error, OSError):
        known = _BY_WINDOWS_CODE.get(getattr(error, "winerror", 0)) or _BY_ERRNO.get(
            error.errno or 0
        )
        words = error.strerror or str(error)
    else:  # its name goes on to finer detail, as in SQLITE_BUSY_RECOVERY
        name = getattr(error, "sqlite_errorname", "").removeprefix("SQLITE_").partition("_")[0]
        known, words = _BY_SQLITE_NAME.get(name), str(error)
    if known is _FORBIDDEN and sys.platform == "win32":  # which often says the one for the other
        return _HELD_OR_FORBIDDEN
    return known or Diagnosis(
        words[:1].lower() + words[1:].rstrip("."), "check that the disk is connected and has space"
    )


def unwritable(path: Path, error: Exception) -> StoreError:
    cause, remedy = diagnose(error)
    return StoreError(f"Could not write {path}: {cause}. To mend that, {remedy}.")


def too_new(path: Path) -> StoreError:
    return StoreError(
        f"{path} was written by a newer lanplay, and has been left as it is."
        " Update lanplay to open it."
    )
