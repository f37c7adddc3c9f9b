"""Who is being spoken to, and how cards are written for them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from lanplay.engine.cards import (
    ACE,
    BY_CODE,
    JACK,
    RANKS,
    SUIT_SYMBOLS,
    SUIT_WORDS,
    Card,
    Rank,
    Seat,
    Suit,
    code,
    rank_word,
    symbol,
    words,
)
from lanplay.engine.text.spelling import capital, listed

Style = Literal["symbols", "ascii", "words"]

_NOTATION = re.compile(r"\b(?:(?:10|[2-9AJQK])[CDHS]|JK)\b")


@dataclass(frozen=True)
class Voice:
    names: Sequence[str]
    """The players, in seat order."""
    me: Seat | None
    style: Style

    @property
    def spoken(self) -> bool:
        return self.style == "words"

    def either(self, brief: str, spoken: str) -> str:
        """What a log says, or what a whole sentence does."""
        return spoken if self.spoken else brief

    def card(self, card: Card) -> str:
        """`5♥`, `5H` or `five of hearts`."""
        return {"symbols": symbol, "ascii": code, "words": words}[self.style](card)

    def cards(self, cards: Iterable[Card]) -> str:
        return (", " if self.spoken else " ").join(map(self.card, cards))

    def the(self, *cards: Card, joint: str = "and") -> str:
        """Cards inside a sentence: `5♥ 6♥`, or `the five of hearts and the six of hearts`."""
        if self.spoken:
            return listed((f"the {words(card)}" for card in cards), joint)
        return self.cards(cards) if joint == "and" else listed(map(self.card, cards), joint)

    def suit(self, suit: Suit) -> str:
        """`♥` or `hearts`: a lone `H` would puzzle people."""
        return (SUIT_SYMBOLS if self.style == "symbols" else SUIT_WORDS)[suit]

    def a_rank(self, rank: Rank) -> str:
        """`a 9`, `an 8`, `a king`."""
        word = rank_word(rank)
        shown = RANKS[rank] if ACE < rank < JACK and not self.spoken else word
        return f"{'an' if word[0] in 'ae' else 'a'} {shown}"

    def name(self, seat: Seat) -> str:
        if seat == self.me:
            return "You"
        return self.names[seat] if 0 <= seat < len(self.names) else f"Seat {seat + 1}"

    def whom(self, *seats: Seat) -> str:
        """Players in the middle of a sentence."""
        return listed("you" if seat == self.me else self.name(seat) for seat in seats)

    def subject(self, seats: Seat | Sequence[Seat], one: str, many: str) -> str:
        """Players and the verb that agrees with them: `Mum wins`, `You win`, `You and Mum win`."""
        if isinstance(seats, int):
            seats = [seats]
        names = listed(map(self.name, sorted(seats, key=lambda seat: seat != self.me)))
        return f"{names} {one if len(seats) == 1 and seats[0] != self.me else many}"

    def restyle(self, text: str) -> str:
        """`text`, with any cards in notation written this voice's way."""

        def rewritten(found: re.Match[str]) -> str:
            card = self.the(BY_CODE[found[0]])
            opens = found.start() == 0 or text.endswith(". ", 0, found.start())
            return capital(card) if opens else card

        return _NOTATION.sub(rewritten, text)
