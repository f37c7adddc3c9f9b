"""What is known of the cards that a seat cannot see, and deals of them that agree with it."""

from collections.abc import Sequence

from lanplay.engine.cards import Card
from lanplay.engine.dice import Dice
from lanplay.engine.search.bits import Bits
from lanplay.engine.search.playouts import Budget

ANYTHING: Bits = -1

MEMORY = 1500
"""How many of the latest events a bot reads: all of any usual round, and a bound on the rest."""


class HiddenHand:
    """For each face-down card of one hand, the longest held first, the cards that it could be."""

    def __init__(self, count: int) -> None:
        self.places: list[Bits] = [ANYTHING] * count

    def drew(self, count: int) -> None:
        self.places += [ANYTHING] * count

    def lacks(self, cards: Bits) -> None:
        self.places = [place & ~cards for place in self.places]

    def showed(self, one_of: Bits, newest: bool = False) -> None:
        """One of these cards is face down no longer. `newest` says that it was just drawn."""
        # Whatever is ruled out for a place is ruled out for the older ones too. So giving up the
        # oldest that fits forgets the most, and what is left holds whichever card it really was.
        for index, place in enumerate(() if newest else self.places):
            if place & one_of:
                del self.places[index]
                return
        del self.places[-1:]

    def could_be(self, one_of: Bits) -> int:
        """How many of the places could hold one of these cards."""
        return len([place for place in self.places if place & one_of])


def deal_hidden(
    cards: Sequence[Card], hands: Sequence[Sequence[Bits]], dice: Dice, budget: Budget
) -> tuple[list[list[Card]], list[Card]]:
    """Deal `cards` at random to places that allow them. Returns the hands, and what is left.

    Where the clues contradict one another, a place gets a card that it does not allow.
    """
    spare = list(cards)
    dice.shuffle(spare)
    places = [place for hand in hands for place in hand]
    dealt: dict[int, Card] = {}
    tried: set[Card] = set()

    def fill(index: int) -> bool:
        """Find a place a card, if need be from another place that can then be filled again."""
        allowed = places[index]
        for position, card in enumerate(spare):
            if allowed >> card & 1:
                budget.left -= 1 + position // 16
                dealt[index] = spare.pop(position)
                return True
        budget.left -= 1 + len(cards) // 12
        fits = [other for other, card in dealt.items() if allowed >> card & 1]
        for other in fits:
            if other not in tried and budget.left > 0:
                tried.add(other)
                card = dealt[other]
                if fill(other):
                    dealt[index] = card
                    return True
        return False

    budget.left -= 5 + len(cards) // 6
    # Choosy places go first, which makes taking a card back rare.
    for index in sorted(range(len(places)), key=lambda index: places[index] == ANYTHING):
        tried.clear()
        if not fill(index):
            dealt[index] = spare.pop()
    # The cards that places passed over have gathered at the front.
    dice.shuffle(spare)
    budget.left -= len(spare) // 6
    in_order = (dealt[index] for index in range(len(places)))
    return [[next(in_order) for _ in hand] for hand in hands], spare
