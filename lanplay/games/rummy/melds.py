"""Which cards make a meld."""

from collections.abc import Collection, Iterable
from functools import cache
from itertools import combinations

from lanplay.engine.cards import ACE, Card, card_of, of_rank

Cards = tuple[Card, ...]
SHORTEST = 3


class MeldBook:
    """Every meld that there is. They are only a few hundred, so all else is looking one up."""

    def __init__(self, aces_high_too: bool) -> None:
        sets = [
            cards for rank in range(13) for n in (3, 4) for cards in combinations(of_rank(rank), n)
        ]
        ranks = [*range(13), *[ACE] * aces_high_too]
        runs = [
            tuple(card_of(rank, suit) for rank in ranks[start : start + length])
            for suit in range(4)
            for length in range(SHORTEST, 14)
            for start in reversed(range(len(ranks) - length + 1))
        ]
        self._in_order = {frozenset(meld): meld for meld in (*sets, *runs)}

    def laid_out(self, cards: Collection[Card]) -> Cards | None:
        """The meld that these cards make, in the order that it lies."""
        meld = self._in_order.get(frozenset(cards))
        return meld if meld and len(meld) == len(cards) else None

    def within(self, hand: Iterable[Card]) -> list[Cards]:
        held = frozenset(hand)
        return [tuple(sorted(cards)) for cards in self._in_order if cards <= held]

    def takes(self, meld: Cards, card: Card) -> bool:
        return self.laid_out((*meld, card)) is not None


@cache
def meld_book(aces_high_too: bool) -> MeldBook:
    return MeldBook(aces_high_too)
