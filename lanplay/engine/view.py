"""What one seat may see of a round."""

from collections.abc import Iterable, Sequence
from typing import Annotated, TypeVar

from msgspec import Meta, Struct

from lanplay.engine.cards import EVERY_CARD, Card, Seat

PileSize = Annotated[int, Meta(ge=0, le=4 * len(EVERY_CARD))]


class Outcome(Struct, frozen=True, array_like=True):
    winners: tuple[Seat, ...]
    losers: tuple[Seat, ...] = ()
    order: tuple[Seat, ...] = ()
    """The finishing order, as far as the game has one."""


class View(Struct, frozen=True, array_like=True, gc=False):
    """All that one seat may see. A watcher has no seat and no hand."""

    seat: Seat | None
    turn: Seat | None
    hand: tuple[Card, ...]
    counts: tuple[PileSize, ...]
    outcome: Outcome | None

    @property
    def awaited(self) -> tuple[Seat, ...]:
        """The seats that play is waiting for. `turn` is the first."""
        return () if self.turn is None else (self.turn,)

    @property
    def may_interrupt(self) -> tuple[Seat, ...]:
        """The seats that have a move that nobody waits for."""
        return ()

    @property
    def my_turn(self) -> bool:
        return self.seat in self.awaited

    @property
    def may_move(self) -> bool:
        seat = self.seat
        return seat is not None and (
            seat == self.turn or seat in self.awaited or seat in self.may_interrupt
        )

    def facts(self) -> dict[str, object]:
        """The game's public facts as scripts read them: cards in notation, seats from 1."""
        return {}

    def fits(self, seats: int) -> bool:
        """Whether a view from elsewhere makes sense at a table of this size."""
        ended = self.outcome
        named = (*ended.winners, *ended.losers, *ended.order) if ended else ()
        return (
            len(self.counts) == seats
            and (self.turn is None) != (ended is None)
            and max(self.seat or 0, self.turn or 0, *named) < seats
        )


def from_one(seats: Iterable[Seat]) -> list[int]:
    """Seats as scripts read them."""
    return [seat + 1 for seat in seats]


def all_seated(seats: int, *named: Seat | None) -> bool:
    return all(seat is None or seat < seats for seat in named)


def next_holder(counts: Sequence[int], seat: Seat, direction: int = 1) -> Seat:
    """The next player after `seat` who holds cards; `seat` itself if there is none."""
    around = ((seat + step * direction) % len(counts) for step in range(1, len(counts)))
    return next((other for other in around if counts[other]), seat)


V = TypeVar("V", bound=View)
