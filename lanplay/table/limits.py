"""How much a table puts up with."""

import math
from collections import deque

AWAY_PATIENCE = 60.0
"""Seconds that an away player may hold up the table."""

FOLLOWING_PATIENCE = 5.0
"""Seconds that a deal waits for players who are following the table to another laptop."""

CLAIM_PATIENCE = 300.0
"""Seconds that a claim to a seat waits for its answer."""
REVOKED_KEYS_KEPT = 2
"""For each player, so that the devices that they have moved from can be told."""

OTHER_VERSIONS_TOLD = 16
"""Laptops with another wire version, each of which is spoken of once."""

MAX_WATCHERS = 16
MAX_REMEMBERED = 64
"""Players, present or not. Beyond it, the one who has been gone longest is forgotten."""
ABANDONED_ROUNDS_KEPT = 100
ROUNDS_KEPT_FOR_THE_ABSENT = 20
FORMER_PLAYERS = 32
"""With those that a table remembers, as many players as fit a sheet into one frame."""
CHAT_LINES_KEPT = 100
CHAT_TOKENS_KEPT = 32
"""For each player. It is more lines than they may say while a dead link goes unnoticed."""

MESSAGES = (20.0, 60)
CHAT = (2.0, 5)
KNOCKS = (10.0, 40)
CLAIMS = (0.2, 16)
"""Each is so many a second, after a first burst of so many."""

GUESSES_PER_ADDRESS = (5, 60.0)
GUESSES_PER_TABLE = (20, 600.0)
"""Each is so many wrong codes in so many seconds."""


class Allowance:
    """A token bucket."""

    def __init__(self, per_second: float, burst: int) -> None:
        self._per_second, self._burst = per_second, burst
        self._left, self._at = float(burst), -math.inf

    def spend(self, now: float) -> bool:
        self._left = min(self._burst, self._left + (now - self._at) * self._per_second)
        self._at = now
        if self._left < 1:
            return False
        self._left -= 1
        return True


class Guesses:
    """The wrong codes tried at one table."""

    def __init__(self) -> None:
        self.total = 0
        self._recent: deque[tuple[float, str]] = deque(maxlen=GUESSES_PER_TABLE[0])

    def reset(self) -> None:
        self.total = 0
        self._recent.clear()

    def charge(self, address: str, now: float) -> None:
        self.total += 1
        self._recent.append((now, address))

    def wait(self, address: str, now: float) -> int:
        """Seconds until `address` may try a code; 0 if it may now."""
        everyone = [at for at, _ in self._recent]
        theirs = [at for at, source in self._recent if source == address]
        limits = (everyone, *GUESSES_PER_TABLE), (theirs, *GUESSES_PER_ADDRESS)
        ends = [times[-count] + seconds for times, count, seconds in limits if len(times) >= count]
        return math.ceil(max([now, *ends]) - now)
