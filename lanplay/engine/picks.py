"""A pick is one step towards a move. Keys, clicks, taps, typed words and hints all make them."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

PickKind = Literal["card", "hidden", "player", "rank", "suit", "number", "meld", "call", "done"]


class Pick(NamedTuple):
    """Pointing at a card, a hidden card, a player or a rank never makes a move without `DONE`."""

    kind: PickKind
    value: int | str = 0
    """A card, a place among backs or melds, a seat, a rank, a suit, a number or a call's name."""


Picks = tuple[Pick, ...]
"""A move as far as it has been made."""

DONE = Pick("done")


def picked(picks: Picks, kind: PickKind) -> tuple[int, ...]:
    """The cards, seats, ranks or suits among `picks`, in order."""
    return tuple(int(pick.value) for pick in picks if pick.kind == kind)


def card_picks(cards: Iterable[int]) -> list[Pick]:
    """One for each card, twins counted once."""
    return [Pick("card", card) for card in dict.fromkeys(cards)]
