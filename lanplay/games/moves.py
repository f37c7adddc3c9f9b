"""Every move of every game. `str(move)` is its notation; `notation.py` reads that back."""

from typing import Annotated

from msgspec import Meta, Struct

from lanplay.games.cards import RANKS, SUITS, Card, Rank, Seat, Suit, codes


class _Move(Struct, frozen=True, array_like=True, gc=False):
    def __str__(self) -> str:
        return str(self.__struct_config__.tag)


class Play(_Move, frozen=True, tag="play"):
    cards: Annotated[tuple[Card, ...], Meta(min_length=1)]
    suit: Suit | None = None
    last: bool = False
    """Whether the player calls "Last Card"."""

    def __str__(self) -> str:
        named = [] if self.suit is None else ["suit", SUITS[self.suit]]
        return " ".join(["play", *codes(self.cards), *named, *["last"] * self.last])


class NameSuit(_Move, frozen=True, tag="suit"):
    suit: Suit

    def __str__(self) -> str:
        return f"suit {SUITS[self.suit]}"


class Draw(_Move, frozen=True, tag="draw"):
    pass


class Pass(_Move, frozen=True, tag="pass"):
    pass


class Take(_Move, frozen=True, tag="take"):
    position: Annotated[int, Meta(ge=0)] | None = None
    """Which hidden card, from 0, in Old Maid. Twenty-One takes from the stock."""

    def __str__(self) -> str:
        return "take" if self.position is None else f"take {self.position + 1}"


class Stick(_Move, frozen=True, tag="stick"):
    pass


class Ask(_Move, frozen=True, tag="ask"):
    seat: Seat
    rank: Rank

    def __str__(self) -> str:
        return f"ask {self.seat + 1} {RANKS[self.rank]}"


Move = Play | NameSuit | Draw | Pass | Take | Stick | Ask

DRAW, PASS, TAKE, STICK = Draw(), Pass(), Take(), Stick()
