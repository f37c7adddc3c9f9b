"""Old Maid: the next player's cards are fanned face down, to pick from."""

from collections.abc import Sequence
from functools import partial

from lanplay.games.cards import RANKS, Card, Seat, rank_of
from lanplay.games.events import Laid
from lanplay.games.moves import Move, Take
from lanplay.games.old_maid import OLD_MAID, OldMaid, OldMaidView
from lanplay.games.spelling import counted
from lanplay.ui.screen.boards.board import Board
from lanplay.ui.screen.drawing.canvas import Area
from lanplay.ui.screen.drawing.cards import SMALL, Marks, chips_width, draw_card, draw_chips, sizes
from lanplay.ui.screen.page import Key
from lanplay.ui.screen.widgets.buttons import Button


class OldMaidBoard(Board[OldMaid, OldMaidView]):
    rows_under_cards = 1

    def begin_move(self) -> None:
        self._position = 0

    @property
    def _choices(self) -> int:
        return 0 if self.view.giver is None else self.view.counts[self.view.giver]

    @property
    def aim(self) -> Seat | None:
        return self.view.giver if self.stay.my_turn else None

    def note(self, seat: Seat) -> str:
        pairs = len(self.view.laid[seat]) // 2
        return super().note(seat) or (counted(pairs, "pair") if pairs else "")

    def draw_middle(self, area: Area) -> None:
        fan, foot = area.split(-1)
        self._draw_pairs(foot)
        count, mine = self._choices, self.stay.my_turn
        if not count:
            return
        fitting = sizes(area.look, fan.height)
        size = fitting[0] if fitting else SMALL._replace(width=2, height=1)
        step = max(1, min(size.width + 1, (fan.width - size.width) // max(1, count - 1)))
        fan = fan.centred((count - 1) * step + size.width, size.height)
        for position in range(count):
            x, focus = position * step, mine and position == self._position
            if fitting:
                draw_card(fan, x, 0, None, size, Marks(focus=focus))
            else:
                fan.put(x, 0, "▲▲" if focus else "░░", "card focus" if focus else "card back")
            if mine:
                fan.part(x, 0, size.width).on_click(partial(self.make, Take(position)))

    def _draw_pairs(self, area: Area) -> None:
        """The newest pair as cards, and the earlier ones by rank."""
        pairs = [event.cards for event in self.events if isinstance(event, Laid)]
        if not pairs:
            return
        label, latest = "Pairs laid ", pairs[-1]
        room = area.width - len(label) - chips_width(latest)
        ranks = " ".join(RANKS[rank_of(pair[0])] for pair in pairs[:-1])
        if len(ranks) >= room:
            ranks = "… " + ranks[len(ranks) - max(0, room - 3) :].partition(" ")[2]
        x = max(0, (room - len(ranks)) // 2)
        x = area.put(area.put(x, 0, label, "muted"), 0, f"{ranks} ".lstrip())
        draw_chips(area, x, 0, latest)

    def advice(self) -> str:
        return f"{self.demand}: number {self._position + 1} of {self._choices}."

    def button(self) -> Button:
        return Button("Take", partial(self.make, Take(self._position)))

    @staticmethod
    def ending(view: OldMaidView, seat: Seat) -> tuple[str, Sequence[Card]]:
        if view.counts[seat]:
            return "left with", (OLD_MAID,)
        return counted(len(view.laid[seat]) // 2, "pair"), ()

    def keys(self) -> list[Key]:
        keys = []
        if self.stay.my_turn:
            keys = [
                Key("right tab", "choose", partial(self._step, 1), "spare", "←→"),
                Key("left s-tab", "", partial(self._step, -1)),
                Key("enter space", "take", self.button().action),
            ]
        return keys + self.sort_keys() + self.hint_keys()

    def suggest(self, move: Move) -> None:
        if isinstance(move, Take):
            self._position = move.position or 0

    def _step(self, by: int) -> None:
        self._position = (self._position + by) % self._choices
