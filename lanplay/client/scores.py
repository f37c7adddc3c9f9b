"""The scores that a table has shown, kept so that none can fall unsaid."""

from collections.abc import Iterable
from typing import Self

from msgspec import Struct

from lanplay_protocol.codec import Message
from lanplay_protocol.from_host import Member, Sheet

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

    def after(self, members: Iterable[Member], sheet: Sheet) -> tuple[Self, list[str]]:
        """These brought up to date and, for each member whose score has fallen, what it was."""
        latest, fallen = {score.player: score for score in self.each}, []
        shown = {e.id: Score(e.id, e.played, e.won, e.lost) for e in sheet.entrants}
        for member in members:
            was, now = latest.get(member.id), shown.get(member.id, Score(member.id, 0, 0, 0))
            if was and (now.played < was.played or now.won < was.won or now.lost < was.lost):
                fallen.append(
                    f"{member.name} had won {was.won} and lost {was.lost} of {was.played}"
                )
            latest[member.id] = now
        return type(self)(tuple(s for s in latest.values() if s.played)[-_REMEMBERED:]), fallen
