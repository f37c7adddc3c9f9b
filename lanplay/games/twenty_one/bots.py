"""The `normal` and `hard` levels of Twenty-One."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from math import fsum, prod
from typing import NamedTuple

from lanplay.engine.cards import DECK, Card
from lanplay.engine.dice import Dice
from lanplay.engine.events import Event
from lanplay.engine.moves import TAKE, Move
from lanplay.engine.points import face_value
from lanplay.games.twenty_one.rules import (
    STICK,
    TARGET,
    TRICK_CARDS,
    Strength,
    TwentyOne,
    TwentyOneView,
)

_STICK_AT = ((10, 20), (6, 19), (4, 18), (1, 17), (0, 0))
"""From how much danger on, a total is good enough. Only the best hand wins, so crowds need more."""


class _Holding(NamedTuple):
    """All that matters about a hand."""

    low: int = 0
    """Its total with every Ace as 1."""
    has_ace: bool = False
    cards: int = 0

    @classmethod
    def of(cls, hand: Sequence[Card]) -> "_Holding":
        values = [face_value(card) for card in hand]
        return cls(sum(values), 1 in values, len(values))

    def plus(self, value: int) -> "_Holding":
        return _Holding(self.low + value, self.has_ace or value == 1, self.cards + 1)

    @property
    def total(self) -> int:
        return self.low + 10 if self.has_ace and self.low + 10 <= TARGET else self.low


def normal(game: TwentyOne, view: TwentyOneView, history: Sequence[Event], dice: Dice) -> Move:
    enough = _enough(len(view.counts), len(view.stuck), len(view.bust))
    wants = _wants_card(_Holding.of(view.hand), enough, game.rules.five_card_trick)
    return TAKE if view.stock and wants else STICK


def hard(game: TwentyOne, view: TwentyOneView, history: Sequence[Event], dice: Dice) -> Move:
    """Whichever move wins more often, supposing that the others play as `normal` does."""
    if TAKE not in game.moves(view):
        return STICK
    rivals = list(_rivals(game, view))
    unseen = Counter(game.deck(len(view.counts))) - Counter(view.hand)
    odds = _odds(list(unseen.elements()))

    def by_sticking(held: _Holding) -> float:
        mine = game.strength(held.total, held.cards)
        return prod(1 - fsum(p for theirs, p in rival if theirs > mine) for rival in rivals)

    def by_taking(held: _Holding) -> float:
        return fsum(chance * at_best(held.plus(value)) for value, chance in odds.items())

    @cache
    def at_best(held: _Holding) -> float:
        if held.total > TARGET:
            return 0
        return max(by_sticking(held), by_taking(held) if held.total < TARGET else 0)

    held = _Holding.of(view.hand)
    return TAKE if by_taking(held) > by_sticking(held) + 1e-9 else STICK


def _enough(seats: int, stuck: int, bust: int) -> int:
    """The total to stick on. A rival who has stuck counts for more than one who may yet bust."""
    danger = 3 * stuck + 2 * (seats - 1 - stuck - bust)
    return next(points for least, points in _STICK_AT if danger >= least)


def _wants_card(held: _Holding, enough: int, trick: bool) -> bool:
    if not enough or (trick and held.cards >= TRICK_CARDS):
        return False
    if held.total > held.low:  # an Ace counts 11, so one more card cannot bust it
        enough = TARGET if trick and held.cards == TRICK_CARDS - 1 else min(enough + 2, 20)
    return held.total < enough


def _odds(cards: Sequence[Card]) -> dict[int, float]:
    return {value: count / len(cards) for value, count in Counter(map(face_value, cards)).items()}


def _rivals(game: TwentyOne, view: TwentyOneView) -> Iterator[list[tuple[Strength, float]]]:
    """For each rival who is not bust, the chance of every hand that they may end up sticking on."""
    assert view.seat is not None
    seats, stuck, bust = len(view.counts), 0, 0
    first = view.seat - len(view.stuck) - len(view.bust)
    for seat in ((first + step) % seats for step in range(seats)):
        if seat in view.bust:
            bust += 1
        elif seat == view.seat:
            stuck += 1
        else:
            endings = _endings(_enough(seats, stuck, bust), game.rules.five_card_trick)
            if seat in view.stuck:
                stuck += 1
                endings = {key: p for key, p in endings.items() if key[1] == view.counts[seat]}
                whole = fsum(endings.values())
                endings = {key: p / whole for key, p in endings.items()}
            yield [(game.strength(*key), chance) for key, chance in endings.items()]


@cache
def _endings(enough: int, trick: bool) -> dict[tuple[int, int], float]:
    """The chance that `normal` sticks on each total and number of cards, from an endless deck."""
    odds = _odds(DECK)
    endings: dict[tuple[int, int], float] = defaultdict(float)
    playing = {_Holding(): 1.0}
    while playing:
        after: dict[_Holding, float] = defaultdict(float)
        for held, reached in playing.items():
            if held.cards < 2 or _wants_card(held, enough, trick):
                for value, chance in odds.items():
                    after[held.plus(value)] += reached * chance
            else:
                endings[held.total, held.cards] += reached
        playing = {held: reached for held, reached in after.items() if held.total <= TARGET}
    return dict(endings)
