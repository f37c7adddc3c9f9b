"""Go Fish's table: pick a rank from your hand and a player from the table."""

from collections.abc import Sequence

from lanplay.engine.cards import Card, Seat, of_rank, plural
from lanplay.engine.events import Event, Laid
from lanplay.engine.picks import picked
from lanplay.engine.scene import Part, Recent, Sets, Stock
from lanplay.engine.spelling import counted
from lanplay.engine.staging import Staging
from lanplay.games.go_fish.asking import Ask, Asked, Caught
from lanplay.games.go_fish.rules import GoFish, GoFishView

_ASKS_SHOWN = 8


class GoFishStaging(Staging[GoFish, GoFishView]):
    verb = "Ask"
    hand_order = "rank"
    hand_picks = "rank"

    def middle(self) -> list[Part]:
        asks = [event for event in self.events if isinstance(event, Asked)][-_ASKS_SHOWN:]
        told = tuple(ask.told(self.voice, ()) for ask in asks)
        laid = (
            (seat, of_rank(rank)) for seat, ranks in enumerate(self.view.sets) for rank in ranks
        )
        return [
            Stock(self.view.stock),
            Recent(told or ("Nobody has asked yet.",)),
            Sets("Sets", tuple(laid), by_seat=True),
        ]

    def prompt(self) -> str:
        if ask := Ask.from_picks(self.picks):
            return f"Ask {self.voice.name(ask.seat)} for {plural(ask.rank)}?"
        if picked(self.picks, "rank"):
            return "Choose a player to ask."
        return "Choose a card to ask for its rank, and a player."

    def aim(self) -> Seat | None:
        return next(iter(picked(self.picks, "player")), None)

    def shout(self, event: Event) -> str:
        if isinstance(event, Laid):
            return "PAIR" if len(event.cards) == 2 else "SET"
        return "CAUGHT" if isinstance(event, Caught) else super().shout(event)

    def ranking(self) -> str:
        if self.game.rules.ends == "most-sets":
            return "The order is by sets laid."
        return super().ranking()

    def note(self, seat: Seat) -> str:
        sets = self.view.sets[seat]
        return counted(len(sets), "set") if sets else ""

    def ending(self, seat: Seat) -> tuple[str, Sequence[Card]]:
        sets = counted(len(self.view.sets[seat]), "set")
        if self.game.rules.ends == "most-sets":
            return sets, ()
        return f"{super().ending(seat)[0]}, {sets}", ()
