"""The move and the events that only a shedding game has."""

from collections.abc import Sequence
from typing import Self

from lanplay.engine.cards import SUIT_WORDS, SUITS, Card, Count, Seat, Suit
from lanplay.engine.events import Event
from lanplay.engine.moves import Move
from lanplay.engine.picks import Pick, Picks, picked
from lanplay.engine.text.notation import TYPED_SUITS, read_suit
from lanplay.engine.text.spelling import counted
from lanplay.engine.text.voice import Voice


class NameSuit(Move, frozen=True, tag="suit"):
    """The dealer's, for a starting card. A play carries its own suit."""

    example = "suit hearts"

    suit: Suit

    def __str__(self) -> str:
        return f"suit {SUITS[self.suit]}"

    def advice(self, voice: Voice) -> str:
        return f"suit {voice.suit(self.suit)}"

    def picks(self) -> Picks:
        return (Pick("suit", self.suit),)

    @classmethod
    def from_picks(cls, picks: Picks) -> Self | None:
        return next(map(cls, picked(picks, "suit")), None)

    @classmethod
    def from_words(cls, words: list[str], names: Sequence[str]) -> Self | None:
        match words:
            case ["suit", *rest]:
                return cls(read_suit(" ".join(rest)))
            # A lone letter is more likely short for "draw", "hit" or "stick".
            case [word] if word in TYPED_SUITS and word.upper() not in SUITS:
                return cls(TYPED_SUITS[word])
        return None


class TurnedUp(Event, frozen=True, tag="turned-up"):
    card: Card

    def told(self, voice: Voice, cards: Sequence[Card]) -> str:
        return f"The starting card is {voice.the(self.card)}"


class Named(Event, frozen=True, tag="named"):
    seat: Seat
    suit: Suit

    def told(self, voice: Voice, cards: Sequence[Card]) -> str:
        why = voice.either("", " as the suit to follow")
        return f"{voice.name(self.seat)} named {SUIT_WORDS[self.suit]}{why}"


class Faces(Event, frozen=True, tag="faces"):
    seat: Seat
    penalty: Count

    def told(self, voice: Voice, cards: Sequence[Card]) -> str:
        size = voice.either(str(self.penalty), f"a penalty of {counted(self.penalty)}")
        return f"{voice.subject(self.seat, 'faces', 'face')} {size}"


class Cancelled(Event, frozen=True, tag="cancelled"):
    seat: Seat
    count: Count

    def told(self, voice: Voice, cards: Sequence[Card]) -> str:
        size = voice.either(str(self.count), counted(self.count, "penalty card"))
        return f"{voice.name(self.seat)} cancelled {size}"


class Skipped(Event, frozen=True, tag="skipped"):
    seats: tuple[Seat, ...]

    def told(self, voice: Voice, cards: Sequence[Card]) -> str:
        if not self.seats:
            return "Nobody misses"
        return f"{voice.subject(self.seats, 'misses', 'miss')} a turn"


class Reversed(Event, frozen=True, tag="reversed"):
    def told(self, voice: Voice, cards: Sequence[Card]) -> str:
        return voice.either("Play turned round", "The direction of play turned round")


class GoesAgain(Event, frozen=True, tag="again"):
    seat: Seat

    def told(self, voice: Voice, cards: Sequence[Card]) -> str:
        return f"{voice.subject(self.seat, 'goes', 'go')} again"


class Restocked(Event, frozen=True, tag="restocked"):
    """The pile, less its top card, became the stock."""

    count: Count

    def told(self, voice: Voice, cards: Sequence[Card]) -> str:
        return "The pile became a new stock" + voice.either("", f" of {counted(self.count)}")


EVENTS = (TurnedUp, Named, Faces, Cancelled, Skipped, Reversed, GoesAgain, Restocked)
