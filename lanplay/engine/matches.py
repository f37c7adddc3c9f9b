"""What a game says about the rounds around one: how a match goes, and what is carried over."""

from collections.abc import Sequence
from typing import NamedTuple

from lanplay.engine.cards import Seat

Carry = tuple[int, ...]
"""What one round leaves to the next. It is public, and only its game knows what it means."""


class LastRound(NamedTuple):
    """The last round that a table played out, as the next one finds it."""

    carry: Carry
    moved_to: tuple[Seat | None, ...]
    """For each of its seats, where that player now sits, if they do."""
    seats: int
    """How many are being dealt in now."""
    match_goes_on: bool = False
    """Both rounds are of one match."""
    match_begins: bool = False


class MatchRules(NamedTuple):
    own_points: str = ""
    """How its points come about, unless winners score the cards left over.

    A match to such points can't change to or from another game.
    """
    targets: tuple[int, ...] = (100, 200, 500)
    """The points that a menu offers to play to."""
    usual: tuple[str, int] | None = None
    """What a match is usually to, such as `("points", 100)`."""
    lowest_wins: bool = False
    """Points are bad: reaching the target ends the match, and the fewest then win it."""
    floor: int | None = None
    """Whoever leads a rival with no more than this has won, whatever the target."""

    def champion(self, totals: Sequence[int], target: int) -> int | None:
        """Which of these players or sides has won a match to points, if one has."""
        best = min(totals) if self.lowest_wins else max(totals)
        ended = max(totals) >= target or (self.floor is not None and min(totals) <= self.floor)
        return totals.index(best) if ended and totals.count(best) == 1 else None
