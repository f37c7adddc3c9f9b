"""The moves of Cheat, and what the table is told of them."""

from collections.abc import Sequence
from typing import Annotated, Self

from msgspec import Meta

from lanplay.engine.cards import RANKS, Card, Count, Rank, Seat, codes, plural, rank_of, rank_word
from lanplay.engine.events import CardsMoved, Event, Motion, Parted, Received
from lanplay.engine.moves import FaceDown, Move
from lanplay.engine.picks import DONE, Pick, Picks, picked
from lanplay.engine.text.notation import read_cards, read_rank
from lanplay.engine.text.spelling import counted
from lanplay.engine.text.voice import Voice


def so_many(count: int, rank: Rank) -> str:
    """`1 five`, `3 sixes`."""
    return f"{count} {rank_word(rank) if count == 1 else plural(rank)}"


class Claim(Move, frozen=True, tag="claim"):
    example = "play 5H 9D as 5"

    cards: Annotated[tuple[Card, ...], Meta(min_length=1)]
    rank: Rank

    @property
    def is_true(self) -> bool:
        return all(rank_of(card) == self.rank for card in self.cards)

    def __str__(self) -> str:
        return " ".join(["play", *codes(self.cards), "as", RANKS[self.rank]])

    def advice(self, voice: Voice) -> str:
        return f"play {voice.the(*self.cards)} as {plural(self.rank)}"

    def public(self) -> Move:
        return FaceDown(len(self.cards), self.rank)

    def picks(self) -> Picks:
        return (*(Pick("card", card) for card in self.cards), DONE, Pick("rank", self.rank))

    @classmethod
    def from_picks(cls, picks: Picks) -> Self | None:
        cards, ranks = picked(picks, "card"), picked(picks, "rank")
        return cls(tuple(sorted(cards)), ranks[0]) if cards and ranks else None

    @classmethod
    def from_words(cls, words: list[str], names: Sequence[str]) -> Self | None:
        laid = words[1:-2] if words[:1] in (["play"], ["lay"]) else words[:-2]
        if not laid or words[-2] != "as":
            return None
        cards = read_cards(" ".join(laid))
        return cls(tuple(sorted(cards)), read_rank(words[-1])) if cards else None


class Doubt(Move, frozen=True, tag="cheat"):
    spellings = "cheat|bluff|(i )?doubt( it)?"
    interrupts = True


DOUBT = Doubt()


class Claimed(Event, frozen=True, tag="claimed"):
    seat: Seat
    count: Count
    rank: Rank

    def takes_in(self, later: CardsMoved) -> bool:
        return isinstance(later, Parted) and later.seat == self.seat

    def told(self, voice: Voice, cards: Sequence[Card]) -> str:
        laid = f", laying {voice.the(*cards)}" if cards else ""
        return f"{voice.name(self.seat)} claimed {so_many(self.count, self.rank)}{laid}"

    def motion(self) -> Motion:
        return Motion(self.seat, "middle", self.count)


class Doubted(Event, frozen=True, tag="doubted"):
    seat: Seat

    def told(self, voice: Voice, cards: Sequence[Card]) -> str:
        return f'{voice.name(self.seat)} called "Cheat"'


class TurnedUp(CardsMoved, frozen=True, tag="shown"):
    rank: Rank
    """What they were claimed to be."""

    @property
    def was_true(self) -> bool:
        return all(rank_of(card) == self.rank for card in self.cards)

    def told(self, voice: Voice, cards: Sequence[Card]) -> str:
        verdict = "told the truth" if self.was_true else "cheated"
        return f"{voice.name(self.seat)} {verdict}, with {voice.the(*self.cards) or 'nothing'}"


class TookPile(Event, frozen=True, tag="took-pile"):
    seat: Seat
    count: Count

    def takes_in(self, later: CardsMoved) -> bool:
        return isinstance(later, Received) and later.seat == self.seat

    def told(self, voice: Voice, cards: Sequence[Card]) -> str:
        return f"{voice.name(self.seat)} took the pile of {counted(self.count)}"

    def motion(self) -> Motion:
        return Motion("middle", self.seat, self.count)
