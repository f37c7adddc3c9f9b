"""A game's own part of a scene."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Generic

from lanplay.engine.cards import Card, Seat
from lanplay.engine.events import Drew, Event, Received, WentOut
from lanplay.engine.picks import Pick, PickKind, Picks
from lanplay.engine.showing.scene import HandOrder, Offer, Part, Question
from lanplay.engine.showing.wording import G
from lanplay.engine.text.spelling import counted
from lanplay.engine.text.voice import Voice
from lanplay.engine.variants.powers import Power
from lanplay.engine.view import V


@dataclass
class Story:
    """What one seat has been told of a round so far."""

    events: list[Event] = field(default_factory=list)
    new_cards: list[Card] = field(default_factory=list)
    """Those received in or since the seat's latest move."""
    latest: Sequence[Event] = ()
    """The events of the last move, or of the deal."""

    def add(self, events: Sequence[Event], own_move: bool = False) -> None:
        if own_move:
            self.new_cards.clear()
        self.events += events
        self.latest = events
        self.new_cards += (card for e in events if isinstance(e, Received) for card in e.cards)


@dataclass
class Staging(ABC, Generic[G, V]):
    """Made afresh for each scene, from nothing that the seat may not see."""

    game: G
    view: V
    events: Sequence[Event]
    picks: Picks
    voice: Voice

    hand_order: ClassVar[HandOrder] = "any"
    any_order: ClassVar[bool] = False
    """Whether the cards of a move can be picked, and put back, in any order."""
    shouts_last_card: ClassVar[bool] = True
    """Whether it is a big moment when a play leaves someone with one card."""

    @property
    def hand_picks(self) -> PickKind | None:
        """Whether a card in the hand stands for itself, for its rank, or for nothing."""
        return "card"

    @property
    def verb(self) -> str:
        """What `DONE` does."""
        return "Play"

    @property
    def one_card_only(self) -> bool:
        """Whether the move now due has one card, in a game where others have several."""
        return False

    @staticmethod
    def arranged(hand: Sequence[Card]) -> Sequence[Card]:
        """The game's own order, which stands where `hand_order` is `dealt`."""
        return hand

    @abstractmethod
    def middle(self) -> list[Part]: ...

    @abstractmethod
    def prompt(self) -> str:
        """What the player must do next, on their own turn."""

    def waiting(self) -> str:
        """What to say instead to a player whom nobody is waiting for."""
        awaited = self.view.awaited
        return f"{self.voice.subject(awaited, 'is', 'are')} playing…" if awaited else ""

    def preview(self) -> str:
        return ""

    def question(self, next_picks: Sequence[Pick]) -> Question | None:
        return None

    def calls(self) -> list[Offer]:
        return []

    def direction(self) -> int:
        return 1

    def aim(self) -> Seat | None:
        """The seat that the move being made is aimed at."""
        return None

    @staticmethod
    def badge(power: Power) -> str:
        return str(power)

    def shout(self, event: Event) -> str:
        """A word for an event that is a big moment."""
        if isinstance(event, Drew) and event.count and event.reason not in ("turn", "empty-hand"):
            return "OUCH"
        return "OUT" if isinstance(event, WentOut) else ""

    def ranking(self) -> str:
        """Why the result has the order that it has."""
        return "First out wins, then fewest cards left."

    def note(self, seat: Seat) -> str:
        """What to say under a seat."""
        return "" if self.view.counts[seat] else "out"

    def ending(self, seat: Seat) -> tuple[str, Sequence[Card]]:
        """How a seat finished the round, and any cards to show beside that."""
        left = self.view.counts[seat]
        return f"{counted(left)} left" if left else "out", ()
