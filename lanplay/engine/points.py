"""The cards that a finished round leaves over and, in a game that has points, their worth."""

from msgspec import Struct

from lanplay.engine.cards import Card, rank_of
from lanplay.engine.text.spelling import counted
from lanplay.engine.text.voice import Voice

LeftOver = tuple[tuple[Card, ...], ...]
"""By seat, the hand of each player who did not win."""


class Points(Struct, frozen=True):
    by_seat: tuple[int, ...]
    """They may be negative. The game's `MatchRules` say whether more is better."""
    left_over: LeftOver = ()

    def told(self, voice: Voice) -> list[str]:
        """Whole sentences: who was left with what, and who scores it."""
        lines = tell_left_over(self.left_over, voice)
        for amount in dict.fromkeys(filter(None, self.by_seat)):
            scorers = [seat for seat, points in enumerate(self.by_seat) if points == amount]
            who = voice.subject(scorers, "scores", "each score" if scorers[1:] else "score")
            lines.append(f"{who} {say_points(amount)}.")
        return lines


def say_points(amount: int) -> str:
    """A screen reader may pass over a minus sign."""
    return f"{'minus ' if amount < 0 else ''}{counted(abs(amount), 'point')}"


def tell_left_over(left_over: LeftOver, voice: Voice) -> list[str]:
    return [
        f"{voice.subject(seat, 'was', 'were')} left with {voice.the(*sorted(cards))}."
        for seat, cards in enumerate(left_over)
        if cards
    ]


def face_value(card: Card) -> int:
    """An Ace is 1, a picture card 10, and the rest their number."""
    return min(rank_of(card) + 1, 10)
