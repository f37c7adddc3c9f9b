"""What happens in a round, and how it is told. A game declares any other events itself."""

from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct

from lanplay.engine.cards import Card, Count, Seat, plural, rank_of
from lanplay.engine.text.spelling import counted, listed
from lanplay.engine.text.voice import Voice

Place = Seat | Literal["stock", "middle"]


class Motion(Struct, frozen=True, omit_defaults=True):
    """Cards that travel across the table."""

    source: Place
    target: Place
    count: int
    cards: tuple[Card, ...] = ()
    """Their faces, if everyone sees them."""


class Event(Struct, frozen=True, array_like=True, gc=False):
    """It is public, unless it is `Private` to one seat."""

    def told(self, voice: Voice, cards: Sequence[Card]) -> str:
        """One line, with no full stop. `cards` are those of the events that this one takes in."""
        raise NotImplementedError

    def takes_in(self, later: "CardsMoved") -> bool:
        """Whether the cards of the event after this one belong in the same line."""
        return False

    def motion(self) -> Motion | None:
        return None


class CardsMoved(Event, frozen=True):
    seat: Seat
    cards: tuple[Card, ...]


class Private(CardsMoved, frozen=True):
    """Only `seat` is told."""


class Received(Private, frozen=True, tag="received"):
    """These cards came into the hand."""

    def told(self, voice: Voice, cards: Sequence[Card]) -> str:
        return f"{voice.name(self.seat)} got {voice.the(*self.cards) or 'nothing'}"


class Parted(Private, frozen=True, tag="parted"):
    """These cards left the hand, face down."""

    def told(self, voice: Voice, cards: Sequence[Card]) -> str:
        return f"{voice.name(self.seat)} parted with {voice.the(*self.cards) or 'nothing'}"


class Handed(Event, frozen=True, tag="handed"):
    """Cards went from one player towards another, face down."""

    giver: Seat
    seat: Seat
    count: Count

    def takes_in(self, later: CardsMoved) -> bool:
        return (type(later), later.seat) in ((Parted, self.giver), (Received, self.seat))

    def told(self, voice: Voice, cards: Sequence[Card]) -> str:
        # A replay hears of them from both players.
        what = voice.the(*cards[: self.count]) or counted(self.count)
        return f"{voice.name(self.giver)} passed {what} to {voice.whom(self.seat)}"

    def motion(self) -> Motion:
        return Motion(self.giver, self.seat, self.count)


class Played(CardsMoved, frozen=True, tag="played"):
    called_last: bool = False

    def told(self, voice: Voice, cards: Sequence[Card]) -> str:
        call = voice.either(": Last Card!", ' and called "Last Card"') if self.called_last else ""
        return f"{voice.name(self.seat)} played {voice.the(*self.cards)}{call}"

    def motion(self) -> Motion:
        return Motion(self.seat, "middle", len(self.cards), self.cards)


class Laid(CardsMoved, frozen=True, tag="laid"):
    """A pair or a set of four left the hand, face up."""

    def takes_in(self, later: CardsMoved) -> bool:
        return isinstance(later, Laid) and later.seat == self.seat

    def told(self, voice: Voice, cards: Sequence[Card]) -> str:
        who, kind = voice.name(self.seat), "pair" if len(self.cards) == 2 else "set"
        ranks = listed(dict.fromkeys(plural(rank_of(card)) for card in (*self.cards, *cards)))
        if not cards:
            return f"{who} laid a {kind} of {ranks}"
        laid = counted(1 + len(cards) // max(len(self.cards), 1), kind)
        return f"{who} laid {laid}{voice.either('', f', of {ranks}')}"

    def motion(self) -> Motion:
        return Motion(self.seat, "middle", len(self.cards), self.cards)


DrawReason = Literal["turn", "penalty", "no-call", "power-finish", "empty-hand"]
_WHY_DRAWN: dict[DrawReason, tuple[str, str]] = {
    "turn": ("", ""),
    "penalty": ("", " as a penalty"),
    "no-call": (" (no call)", ' for not calling "Last Card"'),
    "power-finish": (" (power card)", " for finishing on a power card"),
    "empty-hand": (" (empty hand)", " to fill an empty hand"),
}


class Drew(Event, frozen=True, tag="drew"):
    """`count` is what there was to draw, which may be less than was owed, or nothing."""

    seat: Seat
    count: Count
    reason: DrawReason = "turn"

    def takes_in(self, later: CardsMoved) -> bool:
        return isinstance(later, Received) and later.seat == self.seat

    def told(self, voice: Voice, cards: Sequence[Card]) -> str:
        who, why = voice.name(self.seat), voice.either(*_WHY_DRAWN[self.reason])
        if not self.count:
            return f"{who} found nothing left to draw"
        if not voice.spoken:
            return f"{who} drew {voice.cards(cards) if 0 < len(cards) <= 4 else self.count}{why}"
        if len(cards) == 1:
            return f"{who} drew {voice.the(*cards)}{why}"
        return f"{who} drew {counted(self.count)}{why}{f': {voice.the(*cards)}' if cards else ''}"

    def motion(self) -> Motion | None:
        return Motion("stock", self.seat, self.count) if self.count else None


class Passed(Event, frozen=True, tag="passed"):
    seat: Seat

    def told(self, voice: Voice, cards: Sequence[Card]) -> str:
        return f"{voice.name(self.seat)} passed"


class WentOut(Event, frozen=True, tag="out"):
    seat: Seat

    def told(self, voice: Voice, cards: Sequence[Card]) -> str:
        return f"{voice.subject(self.seat, 'is', 'are')} out{voice.either('', ' of cards')}"


class CalledOff(Event, frozen=True, tag="called-off"):
    """The round ends because it could otherwise go on for ever."""

    def told(self, voice: Voice, cards: Sequence[Card]) -> str:
        return f"The round was stopped{voice.either('', ', as it could go on for ever')}"


COMMON_EVENTS: tuple[type[Event], ...] = (Received, Played, Laid, Drew, Passed, WentOut, CalledOff)


def seen_by(seat: Seat | None, events: Iterable[Event]) -> list[Event]:
    """The events that `seat` may be told. With no seat, those are the public ones."""
    return [event for event in events if not isinstance(event, Private) or event.seat == seat]


def narrate(events: Iterable[Event], voice: Voice) -> list[str]:
    """The events of one move or deal: short lines for a log or, in words, whole sentences."""
    lines: list[tuple[Event, list[Card]]] = []
    for event in events:
        if lines and isinstance(event, CardsMoved) and lines[-1][0].takes_in(event):
            lines[-1][1].extend(event.cards)
        else:
            lines.append((event, []))
    return [event.told(voice, cards) + voice.either("", ".") for event, cards in lines]
