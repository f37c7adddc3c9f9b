"""What a move is, and those that games have in common. A game declares any others itself."""

import re
from collections.abc import Sequence
from typing import Annotated, ClassVar, Self

from msgspec import Meta, Struct

from lanplay.engine.cards import DECK, RANKS, SUITS, Card, Rank, Suit, codes
from lanplay.engine.errors import UnreadableMove
from lanplay.engine.picks import DONE, Pick, Picks, picked
from lanplay.engine.text.notation import (
    TYPED_JOKERS,
    TYPED_RANKS,
    TYPED_SUITS,
    card_pieces,
    pop_card,
    read_cards,
    read_number,
    read_suit,
)
from lanplay.engine.text.spelling import counted, quoted
from lanplay.engine.text.voice import Voice

LAST_CARD = Pick("call", "last")


class Move(Struct, frozen=True, array_like=True, gc=False):
    """`str(move)` is its notation. As it stands here, a move is its tag: one word, or one call."""

    example: ClassVar[str] = ""
    """How to type one, where that is more than the tag."""
    spellings: ClassVar[str] = ""
    """A pattern for the other words that mean it."""
    interrupts: ClassVar[bool] = False
    """Nobody waits for it, and so it is never held back."""

    @classmethod
    def name(cls) -> str:
        return str(cls.__struct_config__.tag)

    @classmethod
    def call(cls) -> Pick:
        return Pick("call", cls.name())

    def __str__(self) -> str:
        return self.name()

    def advice(self, voice: Voice) -> str:
        """The move as a hint gives it, which can be typed back just as it stands."""
        return str(self)

    def public(self) -> "Move":
        """All of it that the other seats are told before the round is over."""
        return self

    def picks(self) -> Picks:
        return (self.call(),)

    @classmethod
    def from_picks(cls, picks: Picks) -> Self | None:
        """None unless they are the picks of this kind of move."""
        return cls() if cls.call() in picks else None

    @classmethod
    def from_words(cls, words: list[str], names: Sequence[str]) -> Self | None:
        """None unless this kind of move was meant. `names` are the players, in seat order."""
        return cls() if re.fullmatch(cls.spellings or cls.name(), " ".join(words)) else None


class Draw(Move, frozen=True, tag="draw"):
    spellings = "(draw|pick ?up)( a| one| [0-9]{1,3})?( cards?)?"


class Pass(Move, frozen=True, tag="pass"):
    pass


class Take(Move, frozen=True, tag="take"):
    spellings = "take( a card| another( card)?)?|hit( me)?|twist"

    position: Annotated[int, Meta(ge=0)] | None = None
    """Which hidden card, from 0. None takes from the stock."""

    def __str__(self) -> str:
        return "take" if self.position is None else f"take {self.position + 1}"

    def advice(self, voice: Voice) -> str:
        return "take" if self.position is None else f"take card {self.position + 1}"

    def picks(self) -> Picks:
        return super().picks() if self.position is None else (Pick("hidden", self.position), DONE)

    @classmethod
    def from_picks(cls, picks: Picks) -> Self | None:
        hidden = picked(picks, "hidden")
        return cls(hidden[0]) if hidden else super().from_picks(picks)

    @classmethod
    def from_words(cls, words: list[str], names: Sequence[str]) -> Self | None:
        if (from_stock := super().from_words(words, names)) or words[:1] != ["take"]:
            return from_stock
        which = " ".join(word for word in words[1:] if word not in ("the", "card", "number"))
        if number := read_number(which):
            return cls(number - 1)
        raise UnreadableMove(
            f"{quoted(' '.join(words[1:]))} does not say which card to take."
            ' Count from 1, as in "take 3".'
        )


class Play(Move, frozen=True, tag="play"):
    example = "play 5H"

    cards: Annotated[tuple[Card, ...], Meta(min_length=1)]
    suit: Suit | None = None
    last: bool = False
    """Whether the player calls "Last Card"."""

    def __str__(self) -> str:
        named = [] if self.suit is None else ["suit", SUITS[self.suit]]
        return " ".join(["play", *codes(self.cards), *named, *(["last"] if self.last else [])])

    def advice(self, voice: Voice) -> str:
        named = "" if self.suit is None else f", suit {voice.suit(self.suit)}"
        return f"play {voice.the(*self.cards)}{named}{', last card' if self.last else ''}"

    def picks(self) -> Picks:
        call = [LAST_CARD] if self.last else []
        named = [] if self.suit is None else [Pick("suit", self.suit)]
        return (*call, *(Pick("card", card) for card in self.cards), DONE, *named)

    @classmethod
    def from_picks(cls, picks: Picks) -> Self | None:
        cards, suits = picked(picks, "card"), picked(picks, "suit")
        return cls(cards, suits[0] if suits else None, LAST_CARD in picks) if cards else None

    @classmethod
    def from_words(cls, words: list[str], names: Sequence[str]) -> Self | None:
        if words in (["last"], ["last", "card"]):
            raise UnreadableMove('Call "Last Card" along with your play, as in "play 5D last".')
        announced = words[:1] in (["play"], ["lay"])
        pieces = card_pieces(words[1:] if announced else words)
        if not (announced or (pieces and pieces[0] in (*TYPED_RANKS, *TYPED_JOKERS))):
            return None
        cards: list[Card] = []
        suits: list[Suit] = []
        last = False
        while pieces:
            if pieces[0] == "last":
                last = True
                pieces.popleft()
                if pieces and pieces[0] == "card":
                    pieces.popleft()
            elif pieces[0] == "suit":
                pieces.popleft()
                suits.append(read_suit(pieces.popleft() if pieces else ""))
            elif cards and pieces[0] in TYPED_SUITS:
                suits.append(TYPED_SUITS[pieces.popleft()])
            else:
                cards.append(pop_card(pieces))
                if suits:
                    raise UnreadableMove(
                        'Name the suit after all the cards, as in "play AH suit S".'
                    )
        if not cards:
            raise UnreadableMove(
                'Say which card to play, as in "play 5H" or "play five of hearts".'
            )
        if len(suits) > 1:
            raise UnreadableMove('Name only one suit, as in "play AH suit S".')
        return cls(tuple(cards), suits[0] if suits else None, last)


class FaceDown(Move, frozen=True, tag="face-down"):
    """The public part of a move whose cards are secret. It is never a move by itself."""

    count: Annotated[int, Meta(ge=0, le=len(DECK))]
    claimed: Rank | None = None

    def __str__(self) -> str:
        claim = "" if self.claimed is None else f" as {RANKS[self.claimed]}"
        return f"{counted(self.count)} face down{claim}"

    @classmethod
    def from_words(cls, words: list[str], names: Sequence[str]) -> None:
        return None


class CardsMove(Move, frozen=True):
    """A word and some cards, in any order."""

    cards: Annotated[tuple[Card, ...], Meta(min_length=1, max_length=len(DECK))]

    word: ClassVar[str]

    def __str__(self) -> str:
        return " ".join([self.word, *codes(self.cards)])

    def advice(self, voice: Voice) -> str:
        return f"{self.word} {voice.the(*self.cards)}"

    def picks(self) -> Picks:
        return (*(Pick("card", card) for card in self.cards), DONE)

    @classmethod
    def from_picks(cls, picks: Picks) -> Self | None:
        cards = picked(picks, "card")
        return cls(tuple(sorted(cards))) if cards else None

    @classmethod
    def from_words(cls, words: list[str], names: Sequence[str]) -> Self | None:
        if words[:1] != [cls.word]:
            return None
        cards = read_cards(" ".join(words[1:]))
        if not 0 < len(cards) <= len(DECK):
            raise UnreadableMove(f'Say what to {cls.word}, as in "{cls.example}".')
        return cls(tuple(sorted(cards)))


class Give(CardsMove, frozen=True, tag="give"):
    """Cards go to another player, unseen by the rest."""

    word = "pass"
    example = "pass QS"

    def public(self) -> Move:
        return FaceDown(len(self.cards))

    @classmethod
    def from_words(cls, words: list[str], names: Sequence[str]) -> Self | None:
        return super().from_words(words, names) if words[1:] else None


COMMON_MOVES: tuple[type[Move], ...] = (Draw, Pass, Take, Play, FaceDown)
"""Every game reads these, if only to say that it has no such move."""

DRAW, PASS, TAKE = Draw(), Pass(), Take()
