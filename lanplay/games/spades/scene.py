"""The table for Spades: each bid beside the tricks taken towards it."""

from collections.abc import Sequence

from lanplay.engine.cards import Card, Seat
from lanplay.engine.events import Event
from lanplay.engine.picks import Pick
from lanplay.engine.showing.scene import Caption, Offer, Part, Question
from lanplay.engine.text.spelling import counted
from lanplay.engine.tricks.showing import TrickStaging
from lanplay.games.spades.rules import SIDES, LostNil, MadeBid, Spades, SpadesView


class SpadesStaging(TrickStaging[Spades, SpadesView]):
    def middle(self) -> list[Part]:
        return [Caption(self.caption())] if self.view.bidding else super().middle()

    def caption(self) -> str:
        view = self.view
        mine = (view.seat or 0) % 2
        names = ("Us", "Them") if view.seat is not None else map(self._side_name, SIDES)
        return " · ".join(map(self._standing, names, (mine, 1 - mine)))

    def _side_name(self, seats: Sequence[Seat]) -> str:
        return self.voice.whom(*seats)

    def _standing(self, name: str, side: int) -> str:
        view = self.view
        bags = f", {counted(view.bags[side], 'bag')}" if view.bags[side] else ""
        made = "bid" if view.bidding else f"{view.won(side)} of"
        return f"{name}: {made} {view.contract(side)}{bags}"

    def prompt(self) -> str:
        return "Bid how many tricks you will take." if self.view.bidding else super().prompt()

    def waiting(self) -> str:
        if self.view.bidding and self.view.turn is not None:
            return f"{self.voice.name(self.view.turn)} is bidding…"
        return super().waiting()

    def question(self, next_picks: Sequence[Pick]) -> Question | None:
        if not self.view.bidding:
            return None
        offers = tuple(
            Offer(pick, str(pick.value or "Nil"), answers=(str(pick.value),)) for pick in next_picks
        )
        asked = "How many tricks will you take?"
        return Question(asked, asked, offers, likely=min(3, len(offers) - 1))

    def shout(self, event: Event) -> str:
        if isinstance(event, MadeBid) and not event.count:
            return "NIL"
        return "OUCH" if isinstance(event, LostNil) else ""

    def ranking(self) -> str:
        return "A side scores 10 for each trick that it bid, or loses as much if it falls short."

    def note(self, seat: Seat) -> str:
        bid, taken = self.view.bids[seat], self.view.tricks[seat]
        if bid is None:
            return ""
        if self.view.bidding:
            return f"bid {counted(bid, 'trick') if bid else 'nil'}"
        return f"{taken} of {bid or 'nil'}"

    def ending(self, seat: Seat) -> tuple[str, Sequence[Card]]:
        return f"bid {self.view.bids[seat] or 'nil'}, took {self.view.tricks[seat]}", ()
