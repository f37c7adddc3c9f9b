"""What can befall a terminal that lanplay is using: being closed, or taken back by the shell."""

import asyncio
import contextlib
import os
import signal
import sys
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NoReturn

if TYPE_CHECKING:
    from prompt_toolkit.input import Input


def hang_up() -> NoReturn:
    """End as a closed terminal's SIGHUP would have ended us, had it not been ignored.

    Everything is saved already. Tidying up would send away the guests, who should wait for
    `lanplay resume`, or tell the host that this guest had quit.
    """
    os._exit(129)


@contextlib.contextmanager
def surviving_suspension(
    keys: "Input", put_away: Callable[[], None], redraw: Callable[[], None]
) -> Iterator[None]:
    """Lend the shell a usable terminal while we are stopped, and take it back after `fg`."""
    if sys.platform == "win32":
        yield
        return

    def suspend() -> None:
        put_away()
        with keys.cooked_mode():
            signal.raise_signal(signal.SIGSTOP)

    def carry_on() -> None:
        # After a SIGSTOP, which gives no warning, the shell has put back its own modes.
        keys.raw_mode().__enter__()
        redraw()

    loop = asyncio.get_running_loop()
    loop.add_signal_handler(signal.SIGTSTP, suspend)
    loop.add_signal_handler(signal.SIGCONT, carry_on)
    try:
        yield
    finally:
        loop.remove_signal_handler(signal.SIGTSTP)
        loop.remove_signal_handler(signal.SIGCONT)
