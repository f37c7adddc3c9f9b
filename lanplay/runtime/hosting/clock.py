"""Table time, which stands still while the laptop sleeps."""

import time
from collections.abc import Callable

TICK = 1.0
"""A running table reads the clock at least this often, so a longer gap was sleep."""


class AwakeClock:
    def __init__(self, source: Callable[[], float] = time.monotonic) -> None:
        self._source = source
        self._last = source()
        self._awake = 0.0

    def __call__(self) -> float:
        now = self._source()
        gap, self._last = now - self._last, now
        if gap < 2 * TICK:
            self._awake += gap
        return self._awake
