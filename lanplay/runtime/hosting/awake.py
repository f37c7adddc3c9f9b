"""Keeps a laptop that hosts other people from falling asleep because nobody is touching it."""

import asyncio
import contextlib
import threading
from collections.abc import Callable, Iterator
from typing import NoReturn

POLL_SECONDS = 3.0


@contextlib.contextmanager
def _awake() -> Iterator[bool]:
    """Gives whether that could be arranged. Each step may wait on the desktop."""
    from wakepy import keep  # slow to load, and most laptops never host

    with keep.running(on_fail="pass") as mode:
        yield bool(mode.active)


def can_stay_awake() -> bool:
    with contextlib.suppress(Exception), _awake() as arranged:
        return arranged
    return False


async def stay_awake_while(wanted: Callable[[], bool]) -> NoReturn:
    def hold(release: threading.Event) -> None:
        with contextlib.suppress(Exception), _awake():  # play goes on, and `doctor` says so
            release.wait()

    while True:
        await asyncio.sleep(POLL_SECONDS)
        if wanted():
            threading.Thread(target=hold, args=[release := threading.Event()], daemon=True).start()
            try:
                while wanted():
                    await asyncio.sleep(POLL_SECONDS)
            finally:
                release.set()
