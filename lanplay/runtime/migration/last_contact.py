"""How old this laptop's copy of a table is, and what to say of that before it carries one on."""

import time
from collections.abc import Sequence

from lanplay.engine.text.spelling import counted
from lanplay.net.connection import SILENCE
from lanplay.scoring.copies import say_as_of
from lanplay.table.actions import Caution
from lanplay_protocol.from_host import ScoredRound

_BACKLOG_SECONDS = 1.0


class LastContact:
    """By the wall clock, since no other runs while a laptop sleeps. It puts nothing in order."""

    def __init__(self) -> None:
        self._at = self._last_message = time.time()
        self._backlog_until = 0.0

    @property
    def age(self) -> float:
        return max(0, time.time() - self._at)

    def joined(self) -> None:
        self._at, self._backlog_until = time.time(), 0

    def heard(self) -> None:
        """What a laptop reads on waking was sent as it fell asleep, so that does not count."""
        now = time.time()
        if now - self._last_message > SILENCE:
            self._backlog_until = now + _BACKLOG_SECONDS
        self._last_message = now
        if now > self._backlog_until:
            self._at = now


def about_the_copy(age: float, scored: Sequence[ScoredRound]) -> str:
    return (
        f"This laptop last heard from the host {say_age(age)} ago. {say_as_of(scored)}"
        " Any later round is missing, unless another laptop here has it."
    )


def before_taking_over(age: float, scored: Sequence[ScoredRound], alone: bool) -> Caution:
    label = "Start a new table with these scores" if alone else "Carry on here"
    afresh = "" if alone else " A round in progress is dealt afresh."
    return Caution(f"{label}?", about_the_copy(age, scored) + afresh, label)


def say_age(seconds: float) -> str:
    for unit, length in (("day", 86400), ("hour", 3600), ("minute", 60)):
        if seconds >= 2 * length:
            return counted(round(seconds / length), unit)
    return counted(round(seconds), "second")
