"""The scores that a table has shown, kept so that none can fall unsaid."""

from collections.abc import Iterable
from typing import Self

from msgspec import Struct

from lanplay_protocol.codec import Message
from lanplay_protocol.from_host import Member

_REMEMBERED = 128
"""Twice as many players as a table remembers."""


class Score(Struct, frozen=True, array_like=True):
    player: int
    played: int
    won: int
    lost: int


class Scores(Message, frozen=True, tag="scores"):
    """It is never sent, but it is kept in a seat's notes among the messages."""

    each: tuple[Score, ...] = ()

    def updated(self, members: Iterable[Member]) -> Self:
        latest = {score.player: score for score in self.each}
        latest |= {m.id: Score(m.id, m.played, m.won, m.lost) for m in members}
        return type(self)(tuple(score for score in latest.values() if score.played)[-_REMEMBERED:])

    def fallen(self, members: Iterable[Member]) -> list[str]:
        """For each member whose score is lower than it was, what it was."""
        before = {score.player: score for score in self.each}
        return [
            f"{now.name} had won {was.won} and lost {was.lost} of {was.played}"
            for now in members
            if (was := before.get(now.id))
            and (now.played < was.played or now.won < was.won or now.lost < was.lost)
        ]
