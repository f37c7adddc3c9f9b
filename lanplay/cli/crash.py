"""Keeps the traceback of a bug where it can be sent to us, and off the player's screen."""

import contextlib
import traceback

from lanplay import __version__
from lanplay.store.files import StoreError, default_home, write_file


def log_crash(error: BaseException) -> str:
    """Returns what to tell the player."""
    path = default_home() / "crash.log"
    # Where it happened, but not its message, which could hold somebody's cards.
    where = "".join(traceback.format_tb(error.__traceback__))
    with contextlib.suppress(StoreError):
        write_file(path, f"lanplay {__version__}\n{where}{type(error).__name__}\n".encode())
    return (
        f"lanplay stopped because of a bug ({type(error).__name__}), noted in {path}."
        " A table that was open can be joined or resumed."
    )
