"""What happens in a round. An event is public, unless it is `Private` to one seat."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from lanplay.games.cards import Card, Count, Rank, Seat, Suit


class _Event(Struct, frozen=True, array_like=True, gc=False):
    pass


class Private(_Event, frozen=True):
    """Only `seat` is told."""

    seat: Seat
    cards: tuple[Card, ...]


class Received(Private, frozen=True, tag="received"):
    """These cards came into the hand."""


class Gave(Private, frozen=True, tag="gave"):
    """These cards were taken, unseen by the others."""


class TurnedUp(_Event, frozen=True, tag="turned-up"):
    card: Card


class Played(_Event, frozen=True, tag="played"):
    seat: Seat
    cards: tuple[Card, ...]
    called_last: bool = False


class Named(_Event, frozen=True, tag="named"):
    seat: Seat
    suit: Suit


DrawReason = Literal["turn", "penalty", "no-call", "power-finish", "empty-hand"]


class Drew(_Event, frozen=True, tag="drew"):
    """`count` is what there was to draw, which may be less than was owed, or nothing."""

    seat: Seat
    count: Count
    reason: DrawReason = "turn"


class Passed(_Event, frozen=True, tag="passed"):
    seat: Seat


class Faces(_Event, frozen=True, tag="faces"):
    seat: Seat
    penalty: Count


class Cancelled(_Event, frozen=True, tag="cancelled"):
    seat: Seat
    count: Count


class Skipped(_Event, frozen=True, tag="skipped"):
    seats: tuple[Seat, ...]


class Reversed(_Event, frozen=True, tag="reversed"):
    pass


class GoesAgain(_Event, frozen=True, tag="again"):
    seat: Seat


class Restocked(_Event, frozen=True, tag="restocked"):
    """The pile, less its top card, became the stock."""

    count: Count


class CalledOff(_Event, frozen=True, tag="called-off"):
    """The round ends because it could otherwise go on for ever."""


class WentOut(_Event, frozen=True, tag="out"):
    seat: Seat


class Leads(_Event, frozen=True, tag="leads"):
    """All the others passed, so any card may be laid."""

    seat: Seat


class Stuck(_Event, frozen=True, tag="stuck"):
    seat: Seat


class Bust(_Event, frozen=True, tag="bust"):
    seat: Seat


class Took(_Event, frozen=True, tag="took"):
    seat: Seat
    giver: Seat


class Laid(_Event, frozen=True, tag="laid"):
    """A pair or a set of four left the hand, face up."""

    seat: Seat
    cards: tuple[Card, ...]


class Asked(_Event, frozen=True, tag="asked"):
    """`cards` were handed over; none means "go fish"."""

    seat: Seat
    giver: Seat
    rank: Rank
    cards: tuple[Card, ...]


class Caught(_Event, frozen=True, tag="caught"):
    """The card just drawn was of the rank asked for, and is shown."""

    seat: Seat
    card: Card


Event = (
    Received
    | Gave
    | TurnedUp
    | Played
    | Named
    | Drew
    | Passed
    | Faces
    | Cancelled
    | Skipped
    | Reversed
    | GoesAgain
    | Restocked
    | CalledOff
    | WentOut
    | Leads
    | Stuck
    | Bust
    | Took
    | Laid
    | Asked
    | Caught
)


def seen_by(seat: Seat | None, events: Iterable[Event]) -> list[Event]:
    """The events that `seat` may be told. With no seat, those are the public ones."""
    return [event for event in events if not isinstance(event, Private) or event.seat == seat]
