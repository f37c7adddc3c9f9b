"""What Ctrl-C and SIGTERM do: the first asks lanplay to stop, and more cannot spoil the tidying."""

import os
import signal
import time
from collections.abc import Callable

INTERRUPTED = 130
"""The exit status."""
_SECONDS_TO_TIDY = 3.0
_SIGNALS = signal.SIGINT, signal.SIGTERM


def on_interrupt(stop: Callable[[], object]) -> None:
    """Have the next one call `stop`. Once that has had its time, another ends the program."""
    first: float | None = None

    def handle(*_: object) -> None:
        nonlocal first
        if first is None:
            first = time.monotonic()
            stop()
        elif time.monotonic() - first > _SECONDS_TO_TIDY:
            os._exit(INTERRUPTED)

    for number in _SIGNALS:
        if signal.getsignal(number) != signal.SIG_IGN:  # as a shell sets for a background job
            signal.signal(number, handle)


def ignore_interrupts() -> None:
    for number in _SIGNALS:
        signal.signal(number, signal.SIG_IGN)
