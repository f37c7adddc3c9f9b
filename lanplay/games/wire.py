"""Moves, events and views as plain lists, for a protocol that knows no game to carry.

Reading raises `msgspec.ValidationError` for anything that this release's engines could not make.
"""

from typing import Any, get_args

import msgspec

from lanplay.games.base import Game, V
from lanplay.games.events import Event
from lanplay.games.moves import Move

_MOVES = {kind.__struct_config__.tag: kind for kind in get_args(Move)}
_EVENTS = {kind.__struct_config__.tag: kind for kind in get_args(Event)}

write = msgspec.to_builtins


def read_move(data: Any) -> Move:
    kind = _MOVES.get(_tag(data))
    if kind is None:
        raise msgspec.ValidationError("unknown move")
    move: Move = msgspec.convert(data, kind)
    return move


def read_events(data: Any) -> list[Event]:
    """Events of kinds that a later release added are passed over."""
    return [msgspec.convert(item, kind) for item in data if (kind := _EVENTS.get(_tag(item)))]


def read_view(game: Game[V], seats: int, data: Any) -> V:
    view = msgspec.convert(data, game.view_type)
    if not view.fits(seats):
        raise msgspec.ValidationError(f"not a view of a table of {seats}")
    return view


def _tag(data: Any) -> str:
    if not (isinstance(data, (list, tuple)) and data and isinstance(data[0], str)):
        raise msgspec.ValidationError("expected a list that starts with a name")
    return data[0]
