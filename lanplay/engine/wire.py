"""Moves, events and views as plain lists, for a protocol that knows no game to carry.

Reading raises `msgspec.ValidationError` for anything that this release's game could not make.
"""

from collections import Counter
from functools import cache
from itertools import chain
from typing import Any, TypeVar, get_args

import msgspec

from lanplay.engine.cards import JOKER, Card
from lanplay.engine.events import Event
from lanplay.engine.game import AnyGame, Game
from lanplay.engine.moves import Move
from lanplay.engine.points import LeftOver
from lanplay.engine.view import V, View

_S = TypeVar("_S", bound=msgspec.Struct)

write = msgspec.to_builtins


def read_move(game: AnyGame, data: Any) -> Move:
    kind = game.moves_by_name.get(_tag(data))
    if kind is None:
        raise msgspec.ValidationError("unknown move")
    return _read(game, data, kind)


def read_events(game: AnyGame, data: Any) -> list[Event]:
    """Events of kinds that a later release added are passed over."""
    kinds = game.events_by_name
    return [_read(game, item, kind) for item in data if (kind := kinds.get(_tag(item)))]


def read_view(game: Game[V], seats: int, data: Any) -> V:
    view: V = _read(game, data, game.view_type)
    if not view.fits(seats):
        raise msgspec.ValidationError(f"not a view of a table of {seats}")
    return view


def read_left_over(game: AnyGame, view: View, data: Any) -> LeftOver:
    """Of the round that ended in `view`."""
    left: LeftOver = msgspec.convert(data, LeftOver)
    if view.outcome is None or not game.shows_left_over:
        raise msgspec.ValidationError("this round has left no cards to show")
    winners, deck = view.outcome.winners, game.deck(len(view.counts))
    sizes = [0 if seat in winners else count for seat, count in enumerate(view.counts)]
    if list(map(len, left)) != sizes or Counter(chain(*left)) - Counter(deck):
        raise msgspec.ValidationError("not the cards that this round left over")
    return left


def _read(game: AnyGame, data: Any, kind: type[_S]) -> _S:
    made = msgspec.convert(data, kind)
    # A joker is written as the one byte, so most messages plainly have none.
    suspect = not game.has_jokers and JOKER in msgspec.msgpack.encode(made)
    if suspect and any(_has_joker(getattr(made, field)) for field in _card_fields(kind)):
        raise msgspec.ValidationError("this game has no jokers")
    return made


@cache
def _card_fields(kind: type[msgspec.Struct]) -> list[str]:
    def holds_cards(declared: object) -> bool:
        return declared is Card or any(map(holds_cards, get_args(declared)))

    return [field.name for field in msgspec.structs.fields(kind) if holds_cards(field.type)]


def _has_joker(cards: object) -> bool:
    return any(map(_has_joker, cards)) if isinstance(cards, tuple) else cards == JOKER


def _tag(data: Any) -> str:
    if not (isinstance(data, (list, tuple)) and data and isinstance(data[0], str)):
        raise msgspec.ValidationError("expected a list that starts with a name")
    return data[0]
