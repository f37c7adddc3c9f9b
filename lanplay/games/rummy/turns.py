"""The moves of Rummy, and what the table is told of them."""

from collections.abc import Sequence
from typing import Annotated, Self

from msgspec import Meta

from lanplay.engine.cards import Card, code
from lanplay.engine.errors import UnreadableMove
from lanplay.engine.events import CardsMoved, Event, Motion, Received
from lanplay.engine.moves import CardsMove, Move
from lanplay.engine.picks import Pick, Picks, picked
from lanplay.engine.text.notation import read_card, read_number
from lanplay.engine.text.voice import Voice

MeldNumber = Annotated[int, Meta(ge=0, le=9999)]
"""From 0, in the order laid."""


class Meld(CardsMove, frozen=True, tag="meld"):
    word = "meld"
    example = "meld 4H 5H 6H"


class Discard(CardsMove, frozen=True, tag="discard"):
    word = "discard"
    example = "discard KS"


class Add(Move, frozen=True, tag="add"):
    example = "add 7H to 2"

    card: Card
    meld: MeldNumber

    def __str__(self) -> str:
        return f"add {code(self.card)} to {self.meld + 1}"

    def advice(self, voice: Voice) -> str:
        return f"add {voice.the(self.card)} to meld {self.meld + 1}"

    def picks(self) -> Picks:
        return Pick("card", self.card), Pick("meld", self.meld)

    @classmethod
    def from_picks(cls, picks: Picks) -> Self | None:
        cards, melds = picked(picks, "card"), picked(picks, "meld")
        return cls(cards[0], melds[0]) if len(cards) == 1 and melds else None

    @classmethod
    def from_words(cls, words: list[str], names: Sequence[str]) -> Self | None:
        if words[:1] != ["add"]:
            return None
        card, _, meld = " ".join(words[1:]).partition(" to ")
        if not (number := read_number(meld.removeprefix("meld "))):
            raise UnreadableMove(f'Give a card and the number of a meld, as in "{cls.example}".')
        return cls(read_card(card), number - 1)


class TookDiscard(CardsMoved, frozen=True, tag="took-discard"):
    def takes_in(self, later: CardsMoved) -> bool:
        return isinstance(later, Received) and later.seat == self.seat

    def told(self, voice: Voice, cards: Sequence[Card]) -> str:
        return f"{voice.name(self.seat)} took {voice.the(*self.cards)} from the pile"

    def motion(self) -> Motion:
        return Motion("middle", self.seat, len(self.cards), self.cards)


class Melded(CardsMoved, frozen=True, tag="melded"):
    def told(self, voice: Voice, cards: Sequence[Card]) -> str:
        return f"{voice.name(self.seat)} melded {voice.the(*self.cards)}"


class Added(CardsMoved, frozen=True, tag="added"):
    meld: MeldNumber

    def told(self, voice: Voice, cards: Sequence[Card]) -> str:
        return f"{voice.name(self.seat)} added {voice.the(*self.cards)} to meld {self.meld + 1}"


class Discarded(CardsMoved, frozen=True, tag="discarded"):
    def told(self, voice: Voice, cards: Sequence[Card]) -> str:
        return f"{voice.name(self.seat)} discarded {voice.the(*self.cards)}"

    def motion(self) -> Motion:
        return Motion(self.seat, "middle", len(self.cards), self.cards)


class NewStock(Event, frozen=True, tag="new-stock"):
    def told(self, voice: Voice, cards: Sequence[Card]) -> str:
        return "The pile became a new stock"


class StockRanOut(Event, frozen=True, tag="ran-out"):
    def told(self, voice: Voice, cards: Sequence[Card]) -> str:
        return f"The stock ran out a third time{voice.either('', ', which ends the round')}"
