"""The `normal` and `hard` levels of Go Fish."""

from collections import Counter
from collections.abc import Iterable, Sequence
from copy import copy
from typing import Self

from lanplay.engine import events
from lanplay.engine.cards import DECK, Card, Rank, Seat, card_of, rank_of
from lanplay.engine.dice import Dice
from lanplay.engine.moves import Move
from lanplay.engine.search.bits import OF_RANK, Bits
from lanplay.engine.search.hidden import MEMORY, HiddenHand, deal_hidden
from lanplay.engine.search.playouts import THINKING, WIN, Budget, Trial, play_out, search, share
from lanplay.games.go_fish.asking import Ask, Asked, Caught
from lanplay.games.go_fish.rules import GoFish, GoFishRound, GoFishView

_HORIZON = 80
_ENDING, _PROOF = 8, 20
"""The stock at which searching begins, and its bar. Earlier, luck drowns the few long playouts
that there is time for, and following them plays worse than `normal`."""


class Memory:
    """What the whole table knows about each hand, from who asked for what."""

    def __init__(self, view: GoFishView, history: Sequence[events.Event]) -> None:
        recent = history[-MEMORY:]
        counts = list(view.counts)
        for event in recent:
            if isinstance(event, events.Drew):
                counts[event.seat] -= event.count
            elif isinstance(event, events.Laid):
                counts[event.seat] += len(event.cards)
            elif isinstance(event, Asked):
                counts[event.seat] -= len(event.cards)
                counts[event.giver] += len(event.cards)
        self.known = [[0] * 13 for _ in counts]
        """How many of each rank each seat is sure to hold."""
        self.hidden = [HiddenHand(count) for count in counts]
        """The rest of each hand."""
        self.note(recent)

    def copy(self) -> Self:
        other = copy(self)
        other.known = [ranks[:] for ranks in self.known]
        other.hidden = [hand.copy() for hand in self.hidden]
        return other

    def note(self, news: Iterable[events.Event]) -> None:
        for event in news:
            if isinstance(event, Asked):
                known = self.known[event.seat]
                if not known[event.rank]:
                    self.hidden[event.seat].showed(card_of(event.rank, 0))
                known[event.rank] = max(known[event.rank], 1) + len(event.cards)
                self._gave_up(event.giver, event.rank, len(event.cards))
            elif isinstance(event, events.Drew):
                self.hidden[event.seat].drew(event.count)
            elif isinstance(event, Caught):
                self.hidden[event.seat].showed(event.card, newest=True)
                self.known[event.seat][rank_of(event.card)] += 1
            elif isinstance(event, events.Laid):
                self._gave_up(event.seat, rank_of(event.cards[0]), len(event.cards))

    def _gave_up(self, seat: Seat, rank: Rank, count: int) -> None:
        for _ in range(count - self.known[seat][rank]):
            self.hidden[seat].showed(card_of(rank, 0))
        self.known[seat][rank] = 0
        self.hidden[seat].lacks(OF_RANK[rank])

    def deal(
        self, view: GoFishView, dice: Dice, budget: Budget
    ) -> tuple[list[list[Card]], list[Card]] | None:
        """Hands and a stock that agree with all this, unless a hand came out with a whole set."""
        laid = {rank for ranks in view.sets for rank in ranks}
        unseen = [card for card in DECK if rank_of(card) not in laid and card not in view.hand]
        places = [[] if s == view.seat else self.places(s) for s in range(len(view.counts))]
        hands, spare = deal_hidden(unseen, places, dice, budget)
        budget.left -= 30
        if any(4 in Counter(map(rank_of, hand)).values() for hand in hands):
            return None
        assert view.seat is not None
        hands[view.seat] = list(view.hand)
        return hands, spare[: view.stock]

    def places(self, seat: Seat) -> list[Bits]:
        known = [OF_RANK[rank] for rank, n in enumerate(self.known[seat]) for _ in range(n)]
        return known + self.hidden[seat].places


def normal(game: GoFish, view: GoFishView, history: Sequence[events.Event], dice: Dice) -> Move:
    return dice.best(*_rated(game, view, Memory(view, history)))


def hard(game: GoFish, view: GoFishView, history: Sequence[events.Event], dice: Dice) -> Move:
    if view.stock > _ENDING:
        return normal(game, view, history, dice)
    budget, memory = Budget(THINKING // 2), Memory(view, history)
    rated = list(zip(*_rated(game, view, memory), strict=True))
    dice.shuffle(rated)
    rated.sort(key=lambda pair: -pair[1])

    def imagine() -> Trial | None:
        if (dealt := memory.deal(view, dice, budget)) is None:
            return None
        hands, stock = dealt

        def trial(move: Move) -> int:
            round = GoFishRound.supposing(game, view, [hand[:] for hand in hands], stock)
            learnt = memory.copy()

            def policy(now: GoFishView) -> Move:
                learnt.note(round.events)
                asks, ratings = _rated(game, now, learnt)
                budget.left -= 14 + len(asks)
                return dice.best(asks, ratings)

            worth = play_out(round, move, policy, _HORIZON, budget)
            return _standing(round, view) if worth is None else worth

        return trial

    return search([ask for ask, _ in rated], imagine, budget, _PROOF)


def _rated(game: GoFish, view: GoFishView, memory: Memory) -> tuple[list[Move], list[int]]:
    first_out = game.rules.ends == "first-out"
    # In a race for two, a card taken brings the rival nearer to an empty hand and us further away.
    sure, possible = (5, 0) if first_out and len(view.counts) == 2 else (100, 5)
    held = Counter(map(rank_of, view.hand))
    asks: list[Move] = []
    ratings = []
    for seat, count in enumerate(view.counts):
        if not count or seat == view.seat:
            continue
        for rank, mine in held.items():
            known, places = memory.known[seat][rank], memory.hidden[seat].could_be(card_of(rank, 0))
            # With nothing to fish for, asking in vain changes nothing, and could go on for ever.
            if view.stock or known or places:
                rating = 10 * mine + sure * bool(known) + possible * places
                rating += 100 * (mine + known == 4) - 1000 * (first_out and known == count)
                asks.append(Ask(seat, rank))
                ratings.append(rating)
    if not asks:  # a position typed in may lack the other cards of a rank
        asks = game.moves(view)
        ratings = [0] * len(asks)
    return asks, ratings


def _standing(round: GoFishRound, view: GoFishView) -> int:
    """What an unfinished round is worth to the seat with this view."""
    assert view.seat is not None
    if round.game.rules.ends == "most-sets":
        sets = [len(ranks) + 1 for ranks in round.sets]
        return WIN - share(sets.pop(view.seat), max(sets))
    ranks = [len(set(map(rank_of, hand))) for hand in round.hands]
    return share(ranks.pop(view.seat), min(ranks))
