"""Moves, events and views as plain lists, for a protocol that knows no game to carry.

Reading raises `msgspec.ValidationError` for anything that this release's game could not make.
"""

from typing import Any

import msgspec

from lanplay.engine.events import Event
from lanplay.engine.game import AnyGame, Game
from lanplay.engine.moves import Move
from lanplay.engine.view import V

write = msgspec.to_builtins


def read_move(game: AnyGame, data: Any) -> Move:
    kind = game.moves_by_name.get(_tag(data))
    if kind is None:
        raise msgspec.ValidationError("unknown move")
    return msgspec.convert(data, kind)


def read_events(game: AnyGame, data: Any) -> list[Event]:
    """Events of kinds that a later release added are passed over."""
    kinds = game.events_by_name
    return [msgspec.convert(item, kind) for item in data if (kind := kinds.get(_tag(item)))]


def read_view(game: Game[V], seats: int, data: Any) -> V:
    view: V = msgspec.convert(data, game.view_type)
    if not view.fits(seats):
        raise msgspec.ValidationError(f"not a view of a table of {seats}")
    return view


def _tag(data: Any) -> str:
    if not (isinstance(data, (list, tuple)) and data and isinstance(data[0], str)):
        raise msgspec.ValidationError("expected a list that starts with a name")
    return data[0]
