"""Bots for Rummy: take what melds, lay all that can be laid, and discard what is furthest off."""

from collections.abc import Sequence
from functools import cache
from itertools import permutations

from msgspec.structs import replace

from lanplay.engine.cards import DECK, Card
from lanplay.engine.dice import Dice
from lanplay.engine.events import Event
from lanplay.engine.moves import DRAW, TAKE, Move
from lanplay.engine.points import face_value
from lanplay.engine.search.hidden import MEMORY
from lanplay.games.rummy.melds import SHORTEST, Cards, MeldBook
from lanplay.games.rummy.rules import NEW_STOCKS, Rummy, RummyView
from lanplay.games.rummy.turns import Add, Discard, Discarded, Meld, NewStock, TookDiscard

_WAYS_TRIED = 12


def normal(game: Rummy, view: RummyView, history: Sequence[Event], dice: Dice) -> Move:
    if not view.drawn:
        return _draw_or_take(game, view)
    if laying := _best_laying(game, view):
        return laying[0]
    cards = game.discards(view)
    worths = [face_value(card) - 20 * len(_completions(game, view.hand, card)) for card in cards]
    return Discard((dice.best(cards, worths),))


def hard(game: Rummy, view: RummyView, history: Sequence[Event], dice: Dice) -> Move:
    """It counts the cards that are gone, and keeps melds back so that nobody can add to them."""
    if not view.drawn:
        return _draw_or_take(game, view)
    laying = _best_laying(game, view)
    laid = [card for move in laying for card in _cards_of(move)]
    loose = [card for card in view.hand if card not in laid]
    rival = min(count for seat, count in enumerate(view.counts) if seat != view.seat)
    cards = [card for card in loose if card != view.taken]
    hurried = rival <= 3 or (view.new_stocks == NEW_STOCKS and view.stock < 6)
    if laying and (len(loose) <= 1 or hurried or not cards):
        return laying[0]
    dead, theirs = _seen(view, history)
    melds = [*view.melds, *(move.cards for move in laying if isinstance(move, Meld))]

    def worth(card: Card) -> int:
        kept = [other for other in loose if other != card]
        outs = {out for each in kept for out in _completions(game, kept, each)} - dead - theirs
        near = sum(len(_partners(game.book, each).keys() - dead) for each in kept)
        # One card short of a meld that it can add to, a card is nearly as good as laid.
        links = sum(
            any(game.book.laid_out((*meld, each, link)) for meld in melds)
            for each in kept
            for link in _partners(game.book, each).keys() - dead
        )
        feeds = bool(_completions(game, [*theirs, card], card) & theirs)
        hopes = 20 * len(outs) * (len(kept) > 1) + near + 10 * links
        return hopes - 30 * feeds + face_value(card)

    cards = cards or list(game.discards(view))
    return Discard((dice.best(cards, [worth(card) for card in cards]),))


def is_useful(game: Rummy, view: RummyView, card: Card) -> bool:
    """Whether more could be laid with this card in the hand."""
    with_it = replace(view, hand=(*view.hand, card))
    now, then = (sum(map(len, map(_cards_of, _best_laying(game, v)))) for v in (view, with_it))
    return then > now


def _draw_or_take(game: Rummy, view: RummyView) -> Move:
    assert view.top is not None
    return TAKE if is_useful(game, view, view.top) or DRAW not in game.moves(view) else DRAW


def _cards_of(move: Meld | Add) -> Cards:
    return move.cards if isinstance(move, Meld) else (move.card,)


def _best_laying(game: Rummy, view: RummyView) -> list[Meld | Add]:
    """The moves that lay the most cards. After each first meld, the longest is always next."""
    book = game.book
    melds = sorted(book.within(view.hand), key=len, reverse=True)
    ways = []
    for first in [*melds[:_WAYS_TRIED], ()]:
        left, table = set(view.hand), list(view.melds)
        moves: list[Meld | Add] = []
        for meld in (first, *melds) if first else ():
            if left.issuperset(meld):
                left -= set(meld)
                table.append(meld)
                moves.append(Meld(meld))
        while moves or game.may_add(view):
            fits = (
                Add(c, n) for c in sorted(left) for n, m in enumerate(table) if book.takes(m, c)
            )
            if (add := next(fits, None)) is None:
                break
            left.remove(add.card)
            table[add.meld] += (add.card,)
            moves.append(add)
        ways.append((len(left), sum(map(face_value, left)), moves))
    return min(ways, key=lambda way: way[:2])[2]


@cache
def _partners(book: MeldBook, card: Card) -> dict[Card, set[Card]]:
    """Each card that shares a meld of three with this one, and the possible third cards."""
    partners: dict[Card, set[Card]] = {}
    for meld in book.within(DECK):
        if len(meld) == SHORTEST and card in meld:
            for one, other in permutations(set(meld) - {card}):
                partners.setdefault(one, set()).add(other)
    return partners


def _completions(game: Rummy, hand: Sequence[Card], card: Card) -> set[Card]:
    """The cards that would make a meld with this one and another of the hand."""
    partners = _partners(game.book, card)
    return {third for other in hand for third in partners.get(other, ())}


def _seen(view: RummyView, history: Sequence[Event]) -> tuple[set[Card], set[Card]]:
    """The cards that can't be drawn, and those that others are known to hold."""
    pile: set[Card] = set()
    theirs: set[Card] = set()
    for event in history[-MEMORY:]:
        if isinstance(event, NewStock):
            pile.clear()
        elif isinstance(event, Discarded):
            pile.update(event.cards)
            theirs.difference_update(event.cards)
        elif isinstance(event, TookDiscard) and event.seat != view.seat:
            theirs.update(event.cards)
    melded = {card for meld in view.melds for card in meld}
    return pile | melded | set(view.hand), theirs - melded
