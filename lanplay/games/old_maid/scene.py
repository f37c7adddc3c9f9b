"""Old Maid's table: the next player's cards are fanned face down, to pick from."""

from collections.abc import Sequence

from lanplay.engine.cards import Card, Seat
from lanplay.engine.events import Laid
from lanplay.engine.picks import picked
from lanplay.engine.showing.scene import Fan, Part, Sets
from lanplay.engine.showing.staging import Staging
from lanplay.engine.text.spelling import counted
from lanplay.games.old_maid.rules import OldMaid, OldMaidView


class OldMaidStaging(Staging[OldMaid, OldMaidView]):
    verb = "Take"
    hand_picks = None

    def middle(self) -> list[Part]:
        laid = tuple((event.seat, event.cards) for event in self.events if isinstance(event, Laid))
        giver, pairs = self.view.giver, Sets("Pairs laid", laid)
        if giver is None:
            return [pairs]
        whose = "Your" if giver == self.view.seat else f"{self.voice.name(giver)}'s"
        return [Fan(giver, self.view.counts[giver], f"{whose} cards"), pairs]

    def prompt(self) -> str:
        giver, demand = self.view.giver, self.game.words.demand(self.view, self.voice)
        assert giver is not None
        for place in picked(self.picks, "hidden"):
            return f"{demand}: number {place + 1} of {self.view.counts[giver]}."
        return f"{demand}."

    def aim(self) -> Seat | None:
        return self.view.giver

    def ranking(self) -> str:
        return "Places go by who ran out of cards first."

    def note(self, seat: Seat) -> str:
        return super().note(seat) or (self._pairs(seat) if self.view.laid[seat] else "")

    def ending(self, seat: Seat) -> tuple[str, Sequence[Card]]:
        if not self.view.counts[seat]:
            return self._pairs(seat), ()
        cards = self.game.left_with(self.view)
        return ("left with", cards) if cards else super().ending(seat)

    def _pairs(self, seat: Seat) -> str:
        return counted(len(self.view.laid[seat]) // 2, "pair")
