"""Which card goes on which, by one set of rules."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import takewhile

from lanplay.engine.cards import DECK, EVERY_CARD, JACK, JOKER_RANK, Card, rank_of, suit_of
from lanplay.engine.variants.powers import Powers
from lanplay.games.shedding.options import ShedOptions, names_suit
from lanplay.games.shedding.view import ShedView


class Matching:
    def __init__(self, rules: ShedOptions, powers: Powers) -> None:
        self.rules, self.powers = rules, powers
        self.cards = EVERY_CARD if rules.jokers else DECK
        """Each different card that is in use."""

    def names_suit(self, card: Card) -> bool:
        return names_suit(self.powers[card])

    def stacks(self, card: Card, on: Card) -> bool:
        """Whether `card` adds its penalty to that of `on`."""
        if self.powers[card].kind != "draw" or self.powers[on].kind != "draw":
            return False
        stacking = self.rules.stacking
        if stacking == "suited-jacks" and rank_of(card) == JACK:
            return suit_of(card) == suit_of(on)
        return stacking == "any" or (stacking != "none" and rank_of(card) == rank_of(on))

    def cancels(self, card: Card, top: Card) -> bool:
        return self.powers[card].kind == "cancel" and (
            self.rules.cancels == "all" or rank_of(card) == rank_of(top)
        )

    def can_cancel(self, card: Card) -> bool:
        return any(self.cancels(card, top) for top in self.cards if self.powers[top].kind == "draw")

    def chains(self, card: Card, after: Card) -> bool:
        chain = self.rules.chain
        if rank_of(card) == rank_of(after):
            return chain != "none"
        if suit_of(card) != suit_of(after):
            return False
        return chain == "match" or (
            chain == "run" and (rank_of(card) - rank_of(after)) % 13 in (1, 12)
        )

    def penalty_cards(self, cards: Sequence[Card]) -> Sequence[Card]:
        """The cards at the end of a play whose penalties add up."""
        if self.powers[cards[-1]].kind != "draw":
            return ()
        start = len(cards) - 1
        while start and self.stacks(cards[start], cards[start - 1]):
            start -= 1
        return cards[start:]

    def penalty_of(self, cards: Sequence[Card]) -> int:
        return sum(self.powers[card].amount for card in cards)

    def skips_of(self, cards: Sequence[Card]) -> int:
        """How many players a play skips."""
        acting = reversed(cards if self.rules.skips_add_up else cards[-1:])
        powers = takewhile(lambda power: power.kind == "skip", (self.powers[c] for c in acting))
        return sum(power.amount for power in powers)

    def left_by_cancel(self, card: Card, penalty_cards: Sequence[Card]) -> int:
        """How much of a penalty its canceller must still draw."""
        if self.rules.cancels == "all":
            return 0
        return self.penalty_of([c for c in penalty_cards if rank_of(c) != rank_of(card)])

    def openers(self, view: ShedView) -> frozenset[Card]:
        """Every card in the deck that could start a play now."""
        if view.suit is None:
            return frozenset()
        if view.penalty:
            return self._answers[view.top]
        return self._matches[rank_of(view.top)][view.suit]

    @cached_property
    def _matches(self) -> list[list[frozenset[Card]]]:
        """By the top card's rank, and then the suit to follow."""
        wild = [card for card in self.cards if self.powers[card].has("wild")]
        return [
            [
                frozenset(c for c in DECK if rank_of(c) == rank or suit_of(c) == suit).union(wild)
                for suit in range(4)
            ]
            for rank in range(JOKER_RANK + 1)
        ]

    @cached_property
    def _answers(self) -> list[frozenset[Card]]:
        return [
            frozenset(c for c in self.cards if self.stacks(c, top) or self.cancels(c, top))
            for top in self.cards
        ]


matching_for = lru_cache(maxsize=8)(Matching)
"""Its tables take a while to make, and a game is built afresh whenever it travels."""
