"""What a seat sees of a shedding game."""

from typing import Literal

from lanplay.engine.cards import SUITS, Card, Count, Seat, Suit, code
from lanplay.engine.view import PileSize, View


class ShedView(View, frozen=True):
    top: Card
    suit: Suit | None
    """The suit to follow. None while the dealer has yet to name one for the starting card."""
    penalty: Count
    penalty_cards: tuple[Card, ...]
    """The cards that make up the penalty."""
    stock: PileSize
    pile: PileSize
    direction: Literal[1, -1]
    drawn: Count
    """Single cards drawn so far in this turn."""
    out: tuple[Seat, ...]

    @property
    def can_draw(self) -> bool:
        return self.stock > 0 or self.pile > 1

    def facts(self) -> dict[str, object]:
        return {
            "top": code(self.top),
            "suit": None if self.suit is None else SUITS[self.suit],
            "penalty": self.penalty,
            "stock": self.stock,
            "direction": self.direction,
            "out": [seat + 1 for seat in self.out],
        }

    def fits(self, seats: int) -> bool:
        return super().fits(seats) and max(self.out, default=0) < seats
