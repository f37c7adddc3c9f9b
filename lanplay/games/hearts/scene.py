"""The table for Hearts: the cards chosen to pass, and then each trick."""

from collections.abc import Sequence

from lanplay.engine.cards import Card, Seat
from lanplay.engine.events import Event, Parted
from lanplay.engine.picks import picked
from lanplay.engine.showing.scene import Caption, Part, Pile
from lanplay.engine.text.spelling import counted
from lanplay.engine.tricks.rules import TookTrick
from lanplay.engine.tricks.showing import TrickStaging
from lanplay.games.hearts.rules import (
    JACKS_WORTH,
    MOON,
    PASSED,
    QUEEN,
    Hearts,
    HeartsView,
    ShotTheMoon,
)


class HeartsStaging(TrickStaging[Hearts, HeartsView]):
    @property
    def verb(self) -> str:
        return "Pass" if self.view.to_pass else "Play"

    @property
    def one_card_only(self) -> bool:
        return not self.view.to_pass

    def middle(self) -> list[Part]:
        if not self.view.to_pass:
            return super().middle()
        passed = next((event.cards for event in self.events if isinstance(event, Parted)), ())
        cards = passed or picked(self.picks, "card")
        return [Pile(cards, PASSED, spread=True), Caption(self.caption())]

    def prompt(self) -> str:
        view = self.view
        if not view.to_pass:
            return super().prompt() if view.trick else "You have the lowest club, so lead it."
        to = self.voice.whom(view.passes_to(view.seat or 0))
        more = PASSED - len(picked(self.picks, "card"))
        if not more:
            return f"Pass these three to {to}."
        return f"Choose {counted(more, 'card' if more == PASSED else 'more card')} to pass to {to}."

    def waiting(self) -> str:
        if self.view.to_pass:
            return f"Waiting for {self.voice.whom(*self.view.to_pass)} to pass…"
        return super().waiting()

    def preview(self) -> str:
        return "" if self.view.to_pass else super().preview()

    def aim(self) -> Seat | None:
        return self.view.passes_to(self.view.seat or 0) if self.view.to_pass else None

    def shout(self, event: Event) -> str:
        if isinstance(event, TookTrick) and QUEEN in event.cards:
            return "OUCH"
        return "MOON" if isinstance(event, ShotTheMoon) else ""

    def ranking(self) -> str:
        if MOON in self.view.taken:
            return "Whoever takes all 26 points gives them to everyone else."
        return "The fewest points win."

    def note(self, seat: Seat) -> str:
        view = self.view
        if view.to_pass:
            return "choosing" if seat in view.to_pass else "passed"
        points = view.taken[seat] + JACKS_WORTH * (seat == view.jack)
        return f"{points} {'point' if points == 1 else 'points'}"

    def ending(self, seat: Seat) -> tuple[str, Sequence[Card]]:
        view = self.view
        said = "shot the moon" if view.taken[seat] == MOON else counted(view.tricks[seat], "trick")
        return said, ()
