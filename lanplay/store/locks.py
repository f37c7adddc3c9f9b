"""Locks that the system lets go of when a program dies."""

from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from lanplay.store.files import make_folder, unwritable

Lock = BaseFileLock


def try_lock(path: Path) -> Lock | None:
    """The lock on `path`, or None if a running program has it."""
    lock = FileLock(path.with_suffix(".lock"), mode=0o600)
    try:
        make_folder(path.parent)
        lock.acquire(blocking=False)
    except Timeout:
        return None
    except OSError as error:
        raise unwritable(path, error) from error
    return lock


def is_free(path: Path) -> bool:
    if lock := try_lock(path):
        lock.release()
    return lock is not None
