"""What the public events of a shedding game give away about the hidden cards."""

from collections import Counter
from collections.abc import Sequence

from lanplay.engine import events
from lanplay.engine.cards import Card, rank_of
from lanplay.engine.dice import Dice
from lanplay.engine.search.bits import MATCHING, OF_RANK, OF_SUIT, ONE_DECK, STRIDE, Bits
from lanplay.engine.search.hidden import MEMORY, HiddenHand, deal_hidden
from lanplay.engine.search.playouts import Budget
from lanplay.games.shedding.events import Named, Restocked, TurnedUp
from lanplay.games.shedding.rules import Shedding
from lanplay.games.shedding.tactics import tactics_for
from lanplay.games.shedding.view import ShedView

_RECYCLED = STRIDE
"""Added to a card that went from the pile into the stock, and so is in no hand from before then."""


class Clues:
    def __init__(self, game: Shedding, view: ShedView, history: Sequence[events.Event]) -> None:
        self.view = view
        recent = history[-MEMORY:]
        counts = list(view.counts)
        for event in recent:
            if isinstance(event, events.Drew):
                counts[event.seat] -= event.count
            elif isinstance(event, events.Played):
                counts[event.seat] += len(event.cards)
        self.hands = [HiddenHand(count) for count in counts]
        pile, recycled = self._read(game, recent)
        self.pile = [*pile[-view.pile : -1], view.top]
        """The top of the pile, as far down as it was seen."""
        seen = Counter([*view.hand, *self.pile])
        recycled.subtract(seen)
        self.unseen = [
            card + _RECYCLED * (copy < recycled[card])
            for card, copies in Counter(game.deck(len(counts))).items()
            for copy in range(copies - seen[card])
        ]

    def _read(
        self, game: Shedding, recent: Sequence[events.Event]
    ) -> tuple[list[Card], Counter[Card]]:
        """Note what each hand lacks. Returns the pile, and the pile before it."""
        wild = tactics_for(game.rules, game.powers).wild
        pile: list[Card] = []
        recycled: list[Card] = []
        playable: Bits = 0
        for event in recent:
            if isinstance(event, events.Played):
                for card in event.cards:
                    self.hands[event.seat].showed(1 << card)
                pile += event.cards
                playable = MATCHING[pile[-1]] | wild
            elif isinstance(event, events.Drew):
                if event.reason == "turn" and game.rules.must_play:
                    self.hands[event.seat].lacks(playable)
                self.hands[event.seat].drew(event.count)
            elif isinstance(event, events.Passed) and game.rules.must_play:
                self.hands[event.seat].lacks(playable)
            elif isinstance(event, Named) and pile:
                playable = OF_RANK[rank_of(pile[-1])] | OF_SUIT[event.suit] | wild
            elif isinstance(event, TurnedUp):
                pile, playable = [event.card], MATCHING[event.card] | wild
            elif isinstance(event, Restocked):
                recycled, pile = pile[:-1], pile[-1:]
                for hand in self.hands:
                    hand.lacks(~ONE_DECK)
        return pile, Counter(recycled)

    def deal(self, dice: Dice, budget: Budget) -> tuple[list[list[Card]], list[Card], list[Card]]:
        """Hands, a stock and a pile that agree with every clue."""
        view = self.view
        places = [[] if seat == view.seat else hand.places for seat, hand in enumerate(self.hands)]
        dealt, spare = deal_hidden(self.unseen, places, dice, budget)
        hands = [
            list(view.hand) if seat == view.seat else [card % _RECYCLED for card in hand]
            for seat, hand in enumerate(dealt)
        ]
        spare = [card % _RECYCLED for card in spare]
        buried = spare[view.stock :][: view.pile - len(self.pile)]
        return hands, spare[: view.stock], buried + self.pile
