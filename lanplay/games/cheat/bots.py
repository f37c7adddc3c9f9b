"""Bots for Cheat. They never see a face-down card but their own."""

from collections import Counter
from collections.abc import Sequence

from lanplay.engine.cards import RANKS, Card, Rank, Seat, rank_of
from lanplay.engine.dice import Dice
from lanplay.engine.events import Event, Parted
from lanplay.engine.moves import Move
from lanplay.engine.search.hidden import MEMORY
from lanplay.games.cheat.claims import DOUBT, Claim, Claimed, TookPile, TurnedUp
from lanplay.games.cheat.rules import MOST_LAID, Cheat, CheatView

NEARLY_OUT = 2


class Memory:
    """Where one seat knows cards to be, by rank."""

    def __init__(self, game: Cheat, view: CheatView, history: Sequence[Event]) -> None:
        self.view, seats = view, len(view.counts)
        self.copies = len(game.deck(seats)) // len(RANKS)
        self.held = Counter(map(rank_of, view.hand))
        self.in_pile: Counter[Rank] = Counter()
        """Its own cards there."""
        self.seen_with: list[Counter[Rank]] = [Counter() for _ in range(seats)]
        """What each took with a pile, and has not claimed since."""
        self.expected = 0
        """How many of the last claim's rank its player was known to have."""
        for event in history[-MEMORY:]:
            if isinstance(event, Parted):
                self.in_pile.update(map(rank_of, event.cards))
            elif isinstance(event, Claimed):
                self.expected = self.seen_with[event.seat].pop(event.rank, 0)
            elif isinstance(event, TurnedUp) and event.seat != view.seat:
                self.in_pile.update(map(rank_of, event.cards))
            elif isinstance(event, TookPile):
                self.seen_with[event.seat] += self.in_pile
                self.in_pile = Counter()

    def spare(self, rank: Rank) -> int:
        """How many of a rank the others could have."""
        return self.copies - self.held[rank] - self.in_pile[rank]

    def with_others(self, rank: Rank, *but: Seat | None) -> list[int]:
        return [seen[rank] for seat, seen in enumerate(self.seen_with) if seat not in but]


def easy(game: Cheat, view: CheatView, history: Sequence[Event], dice: Dice) -> Move:
    """Cards laid wholly at random would nearly all be lies, and the round would never end."""
    ranks = game.ranks(view)
    true = [card for card in view.hand if rank_of(card) in ranks]
    if true and dice.fraction() < 0.75:
        return _truth(view, rank_of(dice.pick(true)))
    return Claim((dice.pick(view.hand),), dice.pick(ranks))


def easy_doubt(game: Cheat, view: CheatView, history: Sequence[Event], dice: Dice) -> Move | None:
    return DOUBT if dice.fraction() * len(view.counts) < 0.4 else None


def normal(game: Cheat, view: CheatView, history: Sequence[Event], dice: Dice) -> Claim:
    held, ranks = Counter(map(rank_of, view.hand)), game.ranks(view)
    rank = dice.best(ranks, [held[rank] for rank in ranks])
    return _truth(view, rank) if held[rank] else Claim((_spare_cards(game, view, rank)[0],), rank)


def normal_doubt(game: Cheat, view: CheatView, history: Sequence[Event], dice: Dice) -> Move | None:
    assert view.rank is not None and view.claimant is not None
    room = Memory(game, view, history).spare(view.rank) - view.claimed
    if room < 0:
        return DOUBT
    if view.counts[view.claimant] <= NEARLY_OUT:
        return DOUBT if dice.fraction() * len(view.counts) < 1 else None
    return DOUBT if room == 0 and view.pile <= 6 and dice.fraction() < 0.25 else None


def hard(game: Cheat, view: CheatView, history: Sequence[Event], dice: Dice) -> Move:
    """As `normal`, but it slips a second card under a lone true one, which few can disprove."""
    claim, memory = normal(game, view, history, dice), Memory(game, view, history)
    spare = [card for card in _spare_cards(game, view, claim.rank) if card not in claim.cards]
    provable = max(memory.with_others(claim.rank, view.seat)) > memory.copies - 2
    if len(claim.cards) > 1 or not claim.is_true or provable or len(spare) < 4 or view.pile > 12:
        return claim
    return Claim(tuple(sorted((*claim.cards, spare[0]))), claim.rank)


def hard_doubt(game: Cheat, view: CheatView, history: Sequence[Event], dice: Dice) -> Move | None:
    """It leaves a mere hunch to others, since whoever is wrong pays for it alone."""
    assert view.rank is not None and view.claimant is not None
    memory = Memory(game, view, history)
    room = memory.spare(view.rank) - view.claimed
    elsewhere = sum(memory.with_others(view.rank, view.seat, view.claimant))
    if room < 0 or (room < elsewhere and not memory.expected):
        return DOUBT
    return None


def _truth(view: CheatView, rank: Rank) -> Claim:
    return Claim(tuple(sorted(c for c in view.hand if rank_of(c) == rank))[:MOST_LAID], rank)


def _spare_cards(game: Cheat, view: CheatView, claimed: Rank) -> list[Card]:
    """The hand, beginning with the cards that will be hardest to lay truthfully."""
    held, ranks = Counter(map(rank_of, view.hand)), len(RANKS)
    if game.rules.claims == "rising":
        turns = [(claimed + len(view.counts) * turn) % ranks for turn in range(ranks, 0, -1)]
        return sorted(sorted(view.hand), key=lambda card: turns.index(rank_of(card)))
    return sorted(sorted(view.hand), key=lambda card: held[rank_of(card)])
