"""Where lanplay keeps things, and how a file is written so that a crash cannot damage it."""

import os
import tempfile
from pathlib import Path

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
                os.fsync(descriptor)
            Path(draft).replace(path)
        finally:
            Path(draft).unlink(missing_ok=True)
    except OSError as error:
        raise unwritable(path, error) from error


def unwritable(path: Path, error: Exception) -> StoreError:
    cause = getattr(error, "strerror", None) or error
    return StoreError(
        f"Could not write {path}: {cause}. Free some disk space,"
        " or set LANPLAY_HOME to a folder that you can write to."
    )


def too_new(path: Path) -> StoreError:
    return StoreError(
        f"{path} was written by a newer lanplay, and has been left as it is."
        " Update lanplay to open it."
    )
