"""What every game's board does: it draws the middle of the table, and turns keys into a move."""

from abc import ABC, abstractmethod
from collections.abc import Container, Sequence
from functools import partial
from typing import Any, Generic, TypeVar, cast

from lanplay.client.news import Shown
from lanplay.games.base import AnyGame, IllegalMove, V
from lanplay.games.cards import Card, Seat
from lanplay.games.events import Event, Received
from lanplay.games.moves import Move
from lanplay.games.narration import Voice, demand, describe_move
from lanplay.games.spelling import counted
from lanplay.runtime.session import Refusal
from lanplay.ui.screen.drawing.canvas import Action, Area
from lanplay.ui.screen.page import Key
from lanplay.ui.screen.table.hand import Hand, HandPicture, in_order
from lanplay.ui.screen.table.stay import Stay
from lanplay.ui.screen.widgets.buttons import Button
from lanplay.ui.screen.widgets.sheets import Passage

G = TypeVar("G", bound=AnyGame)


class Board(ABC, Generic[G, V]):
    """Lasts for one round, and so holds any move that is half made."""

    names_loser = True
    """Whether the second sentence of the game's result is about who lost."""
    rows_under_cards = 0
    """What the middle of the table needs beyond the height of a card."""

    def __init__(self, stay: Stay, shown: Shown) -> None:
        self.stay, self.shown = stay, shown
        self.game = cast(G, shown.round.game)
        self.hand = Hand()
        self.events: list[Event] = []
        """Those that have been shown, which the round's own history may be ahead of."""
        self._seq: int | None = None
        self.prepare()

    def prepare(self) -> None:
        """Set up whatever else the board keeps."""

    @property
    def view(self) -> V:
        return cast(V, self.shown.view)

    @property
    def voice(self) -> Voice:
        return self.stay.voice(self.shown)

    @property
    def demand(self) -> str:
        return demand(self.game, self.view, self.voice)

    def show(self, shown: Shown) -> None:
        moved_on, self._seq, self.shown = shown.seq != self._seq, shown.seq, shown
        if shown.cause != "return":
            self.events += shown.events
        elif shown.round.seq == shown.seq:
            self.events = list(shown.round.history)
        if moved_on:
            self.hand.picked = []
        if shown.mover is not None and shown.mover == shown.view.seat:
            self.hand.fresh = []
        received = [card for e in shown.events if isinstance(e, Received) for card in e.cards]
        self.hand.arrange(self.ordered(), received)
        if moved_on:
            self.begin_move()

    def ordered(self) -> Sequence[Card]:
        return in_order(self.view.hand, self.stay.shell.profile.sort)

    def begin_move(self) -> None:
        """Forget any half-made move, since the table has moved on."""

    # Drawing

    @abstractmethod
    def draw_middle(self, area: Area) -> None:
        """The felt below the seats, which may be as little as two rows."""

    @abstractmethod
    def advice(self) -> str:
        """On the player's turn, what Enter would do, or what to press instead."""

    def button(self) -> Button | None:
        """On the player's turn, the click that makes the move."""
        return None

    @property
    def direction(self) -> int:
        return 1

    @property
    def aim(self) -> Seat | None:
        """The seat that the move being made is aimed at."""
        return None

    def note(self, seat: Seat) -> str:
        return "" if self.view.counts[seat] else "out"

    def seat_action(self, seat: Seat) -> Action | None:
        return None

    def bright(self) -> Container[Card] | None:
        """The cards that can be played next. None when that is not the question."""
        return None

    def focus(self) -> Container[int]:
        return ()

    def draw_hand(self, area: Area) -> None:
        self.hand.arrange(self.ordered())  # the profile's order can change at any time
        HandPicture(self.hand, self.bright(), self.focus(), self.click).draw(area)

    @staticmethod
    def ending(view: V, seat: Seat) -> tuple[str, Sequence[Card]]:
        """How a seat finished the round, and any cards to show beside that."""
        return f"{counted(view.counts[seat])} left" if view.counts[seat] else "", ()

    # Acting

    @abstractmethod
    def keys(self) -> list[Key]: ...

    def click(self, index: int) -> None:
        self.hand.go_to(index)

    @abstractmethod
    def suggest(self, move: Move) -> None:
        """Set things up so that Enter makes `move`."""

    def allows(self, move: Move) -> bool:
        """If not, the player is told why."""
        try:
            self.game.check(self.view, move)
        except IllegalMove as illegal:
            self.stay.warn(str(illegal))
            return False
        return True

    def make(self, move: Move) -> None:
        if self.allows(move):
            self.stay.play(move, self.shown.seq)

    def cursor_keys(self) -> list[Key]:
        hand = self.hand
        keys = [
            Key("right", "choose" if hand.cards else "", partial(hand.move, 1), "spare", "←→"),
            Key("left", "", partial(hand.move, -1)),
            Key("home", "", partial(hand.go_to, 0)),
            Key("end", "", partial(hand.go_to, len(hand.cards))),
            Key("tab", "", lambda: hand.seek(self.bright() or (), skip=1)),
        ]
        for names, by in (("up wheel-up", -hand.per_row), ("down wheel-down", hand.per_row)):
            keys += [Key(names, "", partial(hand.go_to, hand.cursor + by))] * bool(by)
        return keys

    def sort_keys(self) -> list[Key]:
        shell = self.stay.shell
        other = "rank" if shell.profile.sort == "suit" else "suit"
        return [Key("s", "sort", lambda: shell.remember(sort=other), "spare")] * bool(
            self.view.hand
        )

    def hint_keys(self) -> list[Key]:
        label = "hint" if self.stay.my_turn and self.stay.room.hints else ""
        return [Key("h", label, self._hint, "spare")]

    def _hint(self) -> None:
        hint = self.stay.session.hint()
        if isinstance(hint, Refusal):
            self.stay.warn(hint.text)
        elif self.stay.my_turn:
            self.suggest(hint)
            self.stay.notice = Passage(f"Hint: {describe_move(hint, self.voice)}.", "strong")


AnyBoard = Board[Any, Any]
