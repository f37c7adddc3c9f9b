"""Spades: two partnerships bid for tricks, and spades are trumps."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple, Self

from msgspec import Meta

from lanplay.engine.cards import Card, Count, Seat
from lanplay.engine.errors import IllegalMove, UnreadableMove
from lanplay.engine.events import Event
from lanplay.engine.game import Layout
from lanplay.engine.matches import Carry, LastRound, MatchRules
from lanplay.engine.moves import Move, Play
from lanplay.engine.picks import Pick, Picks, picked
from lanplay.engine.text.notation import read_number
from lanplay.engine.text.spelling import counted
from lanplay.engine.text.voice import Voice
from lanplay.engine.tricks.rules import Broke, TookTrick, TrickGame, TrickRound, TrickView
from lanplay.engine.view import PileSize
from lanplay.games.spades.options import OPTION_WORDS, SpadesOptions

SPADES = 3
SIDES = ((0, 2), (1, 3))
BAGS_ALLOWED = 10

Tricks = Annotated[int, Meta(ge=0, le=9999)]


class Bid(Move, frozen=True, tag="bid"):
    example = "bid 3"

    tricks: Tricks

    def __str__(self) -> str:
        return f"bid {self.tricks}"

    def advice(self, voice: Voice) -> str:
        return f"bid {self.tricks or 'nil'}"

    def picks(self) -> Picks:
        return (Pick("number", self.tricks),)

    @classmethod
    def from_picks(cls, picks: Picks) -> Self | None:
        return next(map(cls, picked(picks, "number")), None)

    @classmethod
    def from_words(cls, words: list[str], names: Sequence[str]) -> Self | None:
        said = " ".join(word for word in words if word not in ("bid", "trick", "tricks"))
        number = 0 if said in ("nil", "none") else read_number(said)
        if number is None and words[:1] == ["bid"]:
            raise UnreadableMove('Say how many tricks you bid, as in "bid 3" or "bid nil".')
        return None if number is None or words[0] not in ("bid", "nil") else cls(number)


class MadeBid(Event, frozen=True, tag="bid"):
    seat: Seat
    count: Count

    def told(self, voice: Voice, cards: Sequence[Card]) -> str:
        return (
            f"{voice.name(self.seat)} bid {counted(self.count, 'trick') if self.count else 'nil'}"
        )


class LostNil(Event, frozen=True, tag="lost-nil"):
    seat: Seat

    def told(self, voice: Voice, cards: Sequence[Card]) -> str:
        return f"{voice.name(self.seat)} bid nil, but took a trick"


class SpadesView(TrickView, frozen=True):
    bids: tuple[Tricks | None, ...]
    bags: tuple[PileSize, PileSize]
    """By side, those that it began the round with."""

    @property
    def bidding(self) -> bool:
        return None in self.bids

    def contract(self, side: int) -> int:
        return sum(self.bids[seat] or 0 for seat in SIDES[side])

    def won(self, side: int) -> int:
        return sum(self.tricks[seat] for seat in SIDES[side])

    def facts(self) -> dict[str, object]:
        return super().facts() | {"bids": list(self.bids), "bags": list(self.bags)}

    def fits(self, seats: int) -> bool:
        return super().fits(seats) and len(self.bids) == seats == 4


class Reckoning(NamedTuple):
    """One side's points for a round, by where they come from."""

    contract: int
    bags: int
    nils: int
    penalty: int


class Spades(TrickGame[SpadesView]):
    view_type = SpadesView
    move_types = (Bid, Play)
    event_types = (MadeBid, TookTrick, Broke, LostNil)
    option_words = OPTION_WORDS
    match_rules = MatchRules(
        "Partners share their points, and keep their seats.",
        (200, 300, 500),
        ("points", 500),
        floor=-200,
    )
    sides = SIDES
    trump = guarded = SPADES
    min_seats = max_seats = 4
    rules: SpadesOptions

    def carry_fits(self, carry: Carry, seats: int) -> bool:
        return len(carry) == len(SIDES) and all(0 <= bags < BAGS_ALLOWED for bags in carry)

    def carry_from(self, last: LastRound) -> Carry:
        return last.carry if last.match_goes_on else ()

    def _begin(self, layout: Layout) -> "SpadesRound":
        return SpadesRound(self, layout)

    def reckon(
        self, side: int, bids: Sequence[int | None], tricks: Sequence[int], bags: int
    ) -> Reckoning:
        seats, rules = SIDES[side], self.rules
        contract = sum(bids[seat] or 0 for seat in seats)
        over = sum(tricks[seat] for seat in seats) - contract
        nils = sum(-rules.nil if tricks[seat] else rules.nil for seat in seats if bids[seat] == 0)
        if over < 0:
            return Reckoning(-10 * contract, 0, nils, 0)
        penalty = (bags + over) // BAGS_ALLOWED * rules.bag_penalty
        return Reckoning(10 * contract, over, nils, -penalty)

    def reckoning(self, view: SpadesView, side: int) -> Reckoning:
        return self.reckon(side, view.bids, view.tricks, view.bags[side])

    def scores(self, view: SpadesView) -> tuple[int, ...]:
        return tuple(sum(self.reckoning(view, side)) for side in (0, 1)) * 2

    def highest_bid(self, view: SpadesView) -> int:
        return max(0, len(view.hand) - view.contract((view.seat or 0) % 2))

    def _moves(self, view: SpadesView) -> list[Move]:
        if view.bidding:
            return list(map(Bid, range(self.highest_bid(view) + 1)))
        return super()._moves(view)

    def _check(self, view: SpadesView, move: Move) -> None:
        if not view.bidding:
            super()._check(view, move)
        elif not isinstance(move, Bid):
            raise IllegalMove("First everyone bids. Say how many tricks you will take.")
        elif not 0 <= move.tricks <= (most := self.highest_bid(view)):
            raise IllegalMove(
                f"You and your partner can't bid more than the {counted(len(view.hand), 'trick')}"
                f" in the round. The most that you can bid is {most}."
            )


class SpadesRound(TrickRound[SpadesView]):
    game: Spades

    def __init__(self, game: Spades, layout: Layout) -> None:
        super().__init__(game, layout)
        self.bids: list[int | None] = [None] * len(self.hands)
        ours, theirs = layout.carry or (0, 0)
        self.bags = ours, theirs
        self.broken = not game.rules.must_break_spades

    def view(self, seat: Seat | None) -> SpadesView:
        return SpadesView(*self._common(seat), *self._trick_fields(), tuple(self.bids), self.bags)

    def carry(self) -> Carry:
        view = self.view(None)
        gained = (self.game.reckoning(view, side).bags for side in (0, 1))
        return tuple(
            (had + more) % BAGS_ALLOWED for had, more in zip(self.bags, gained, strict=True)
        )

    def _apply(self, seat: Seat, move: Move) -> None:
        if isinstance(move, Bid):
            self.bids[seat], self.turn = move.tricks, self._after(seat)
            self.events.append(MadeBid(seat, move.tricks))
            return
        assert isinstance(move, Play)
        self._play(seat, move.cards[0])
        last = self.events[-1]
        if isinstance(last, TookTrick) and (self.bids[last.seat], self.tricks[last.seat]) == (0, 1):
            self.events.append(LostNil(last.seat))
