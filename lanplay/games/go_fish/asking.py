"""Go Fish's one move, and what comes of it."""

from collections.abc import Sequence
from contextlib import suppress
from typing import ClassVar, Self

from lanplay.engine.cards import (
    JOKER,
    RANKS,
    SUITS,
    Card,
    Rank,
    Seat,
    Suit,
    card_of,
    of_rank,
    plural,
    rank_of,
    suit_of,
)
from lanplay.engine.errors import UnreadableMove
from lanplay.engine.events import CardsMoved, Event, Received
from lanplay.engine.moves import Move
from lanplay.engine.picks import DONE, Pick, Picks, picked
from lanplay.engine.text.notation import read_card, read_rank, read_seat, typed_words
from lanplay.engine.text.voice import Voice

_BEFORE_WHAT = ("for", "a", "an", "any", "the")


class Ask(Move, frozen=True, tag="ask"):
    example = "ask 2 for kings"
    asks_for: ClassVar[str] = "a rank"

    seat: Seat
    rank: Rank

    def __str__(self) -> str:
        return f"ask {self.seat + 1} {RANKS[self.rank]}"

    @property
    def wanted(self) -> tuple[Card, ...]:
        """The cards that must be handed over, and that it is a catch to draw."""
        return of_rank(self.rank)

    def wanted_in_words(self, voice: Voice) -> str:
        return plural(self.rank)

    def advice(self, voice: Voice) -> str:
        by_name = f"ask {voice.name(self.seat)} for {self.wanted_in_words(voice)}"
        with suppress(UnreadableMove):
            if self.from_words(typed_words(by_name), voice.names) == self:
                return by_name
        return f"ask seat {self.seat + 1} for {self.wanted_in_words(voice)}"

    def picks(self) -> Picks:
        return Pick("player", self.seat), Pick("rank", self.rank), DONE

    @classmethod
    def from_picks(cls, picks: Picks) -> Self | None:
        seats, ranks = picked(picks, "player"), picked(picks, "rank")
        return cls(seats[-1], ranks[-1]) if seats and ranks else None

    @classmethod
    def from_words(cls, words: list[str], names: Sequence[str]) -> Self | None:
        if words[:1] != ["ask"]:
            return None
        words = words[1:]
        # With "Sam" and "Sam 2" at the table, "ask Sam 2" may be a question that is not finished.
        if (
            len(words) < 2
            or words[-1] == "for"
            or (" ".join(words) in _spoken(names) and not words[0].isdigit())
        ):
            raise UnreadableMove(
                "That question is not complete."
                f' Give a player and {cls.asks_for}, as in "{cls.example}".'
            )
        return cls._from_question(words, names)

    @classmethod
    def _from_question(cls, words: list[str], names: Sequence[str]) -> Self:
        return cls(cls._read_whom(words[:-1], names), read_rank(words[-1]))

    @classmethod
    def _read_whom(cls, who: list[str], names: Sequence[str]) -> Seat:
        while len(who) > 1 and who[-1] in _BEFORE_WHAT and " ".join(who) not in _spoken(names):
            if who.pop() == "for":
                break
        return read_seat(" ".join(who), names, cls.example.replace("2", "{}"))


class AskCard(Ask, frozen=True, tag="ask"):
    """Under `ask_for = "card"`. It is not whole until it has a suit."""

    example = "ask 2 for KH"
    asks_for = "a card"

    suit: Suit | None = None

    def __str__(self) -> str:
        return super().__str__() + ("" if self.suit is None else SUITS[self.suit])

    @property
    def wanted(self) -> tuple[Card, ...]:
        return () if self.suit is None else (card_of(self.rank, self.suit),)

    def wanted_in_words(self, voice: Voice) -> str:
        return voice.the(*self.wanted) or voice.a_rank(self.rank)

    def picks(self) -> Picks:
        return super().picks() + (() if self.suit is None else (Pick("suit", self.suit),))

    @classmethod
    def from_picks(cls, picks: Picks) -> Self | None:
        ask = super().from_picks(picks)
        return ask and cls(ask.seat, ask.rank, next(iter(picked(picks, "suit")), None))

    @classmethod
    def _from_question(cls, words: list[str], names: Sequence[str]) -> Self:
        for start in range(len(words) - 1, max(len(words) - 4, 0), -1):  # up to "king of hearts"
            try:
                card = read_card(" ".join(words[start:]))
            except UnreadableMove:
                continue
            if card != JOKER:
                return cls(cls._read_whom(words[:start], names), rank_of(card), suit_of(card))
        return super()._from_question(words, names)


def _spoken(names: Sequence[str]) -> list[str]:
    return [" ".join(typed_words(name)) for name in names]


class Asked(Event, frozen=True, tag="asked"):
    """`cards` were handed over; none means "go fish"."""

    seat: Seat
    giver: Seat
    rank: Rank
    cards: tuple[Card, ...]

    def takes_in(self, later: CardsMoved) -> bool:
        return isinstance(later, Received) and later.seat == self.seat

    def told(self, voice: Voice, cards: Sequence[Card]) -> str:
        got = voice.either(str(len(self.cards)), voice.the(*self.cards))
        return self._line(voice, plural(self.rank), got)

    def _line(self, voice: Voice, wanted: str, got: str) -> str:
        asked = f"{voice.name(self.seat)} asked {voice.whom(self.giver)} for {wanted}"
        return f"{asked} and got {got}" if self.cards else f"{asked}: go fish"


class AskedCard(Asked, frozen=True, tag="asked-card"):
    suit: Suit

    @property
    def card(self) -> Card:
        return card_of(self.rank, self.suit)

    def told(self, voice: Voice, cards: Sequence[Card]) -> str:
        return self._line(voice, voice.the(self.card), "it")


class Caught(Event, frozen=True, tag="caught"):
    """The card just drawn was what was asked for, and is shown."""

    seat: Seat
    card: Card

    def told(self, voice: Voice, cards: Sequence[Card]) -> str:
        why = voice.either("", ", just what was asked for")
        return f"{voice.name(self.seat)} caught {voice.the(self.card)}{why}"
