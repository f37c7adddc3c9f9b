"""Go Fish's one move, and what comes of it."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Self

from lanplay.engine.cards import RANKS, Card, Rank, Seat, plural
from lanplay.engine.errors import UnreadableMove
from lanplay.engine.events import CardsMoved, Event, Motion, Received
from lanplay.engine.moves import Move
from lanplay.engine.notation import read_rank, read_seat, typed_words
from lanplay.engine.picks import DONE, Pick, Picks, picked
from lanplay.engine.voice import Voice


class Ask(Move, frozen=True, tag="ask"):
    example = "ask 2 for kings"

    seat: Seat
    rank: Rank

    def __str__(self) -> str:
        return f"ask {self.seat + 1} {RANKS[self.rank]}"

    def advice(self, voice: Voice) -> str:
        by_name = f"ask {voice.name(self.seat)} for {plural(self.rank)}"
        with suppress(UnreadableMove):
            if self.from_words(typed_words(by_name), voice.names) == self:
                return by_name
        return f"ask seat {self.seat + 1} for {plural(self.rank)}"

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
        words, spoken = words[1:], [" ".join(typed_words(name)) for name in names]
        # With "Sam" and "Sam 2" at the table, "ask Sam 2" may be a question that is not finished.
        if (
            len(words) < 2
            or words[-1] == "for"
            or (" ".join(words) in spoken and not words[0].isdigit())
        ):
            raise UnreadableMove(
                f'That question is not complete. Give a player and a rank, as in "{cls.example}".'
            )
        *who, rank = words
        while len(who) > 1 and who[-1] in ("for", "a", "an", "any") and " ".join(who) not in spoken:
            if who.pop() == "for":
                break
        return cls(read_seat(" ".join(who), names, "ask {} for kings"), read_rank(rank))


class Asked(Event, frozen=True, tag="asked"):
    """`cards` were handed over; none means "go fish"."""

    seat: Seat
    giver: Seat
    rank: Rank
    cards: tuple[Card, ...]

    def takes_in(self, later: CardsMoved) -> bool:
        return isinstance(later, Received) and later.seat == self.seat

    def told(self, voice: Voice, cards: Sequence[Card]) -> str:
        asked = f"{voice.name(self.seat)} asked {voice.whom(self.giver)} for {plural(self.rank)}"
        got = voice.either(str(len(self.cards)), voice.the(*self.cards))
        return f"{asked} and got {got}" if self.cards else f"{asked}: go fish"

    def motion(self) -> Motion | None:
        return Motion(self.giver, self.seat, len(self.cards), self.cards) if self.cards else None


class Caught(Event, frozen=True, tag="caught"):
    """The card just drawn was of the rank asked for, and is shown."""

    seat: Seat
    card: Card

    def told(self, voice: Voice, cards: Sequence[Card]) -> str:
        why = voice.either("", ", the rank asked for")
        return f"{voice.name(self.seat)} caught {voice.the(self.card)}{why}"
