"""Twenty-One: your total, and two buttons."""

from collections.abc import Sequence
from functools import partial

from lanplay.games.cards import Card, Seat
from lanplay.games.moves import STICK, TAKE, Move
from lanplay.games.twenty_one import TARGET, TwentyOne, TwentyOneView, total
from lanplay.ui.screen.boards.board import Board
from lanplay.ui.screen.drawing.big_print import big
from lanplay.ui.screen.drawing.canvas import Area
from lanplay.ui.screen.drawing.cards import draw_stock, sizes
from lanplay.ui.screen.page import Key
from lanplay.ui.screen.widgets.buttons import Button, ButtonRow, draw_button

_LABELS: dict[Move, str] = {TAKE: "Take a card", STICK: "Stick"}


class TwentyOneBoard(Board[TwentyOne, TwentyOneView]):
    names_loser = False

    def prepare(self) -> None:
        self._row = ButtonRow()

    def ordered(self) -> Sequence[Card]:
        return self.view.hand

    def note(self, seat: Seat) -> str:
        return "bust" if seat in self.view.bust else "stuck" if seat in self.view.stuck else ""

    def draw_middle(self, area: Area) -> None:
        view, fitting, buttons = self.view, sizes(area.look, area.height), self._buttons()
        points = total(view.hand)
        said = f"Your total is {points}{': bust' * (points > TARGET)}" if view.hand else self.demand
        if not fitting or area.width < 50:
            area = area.centred(height=2)
            area.line(0, said, "gold", "centre")
            self._row.draw(area.part(y=1), buttons)
            return
        size = fitting[0]
        area = area.centred(size.width + 42, size.height)
        draw_stock(area, 0, 0, view.stock, size)
        if self.stay.my_turn:
            area.part(0, 0, size.width).on_click(partial(self.make, TAKE))
        score = area.part(size.width + 1, 0, 24).centred(height=5)
        if view.hand and not area.look.plain:
            for y, line in enumerate(big(str(points)), 2):
                score.line(y, line, "gold", "centre")
        score.line(0 if view.hand and not area.look.plain else 2, said, "strong", "centre")
        column = area.part(size.width + 26).centred(height=3)
        for y, button in enumerate(buttons):
            draw_button(column, 0, 2 * y, button, button is self._row.chosen(buttons))

    def advice(self) -> str:
        if TAKE not in self.game.moves(self.view):
            return "You can take no more, so stick."
        return f"Take another card, or stick on {total(self.view.hand)}. Over {TARGET} is bust."

    @staticmethod
    def ending(view: TwentyOneView, seat: Seat) -> tuple[str, Sequence[Card]]:
        points = total(view.shown[seat])
        return f"{points:2} {'bust' if points > TARGET else '    '}", view.shown[seat]

    def keys(self) -> list[Key]:
        keys = self._row.keys(self._buttons())
        if self.stay.my_turn:
            keys.append(Key("d", "", partial(self.make, TAKE)))
            keys.append(Key("s", "stick" * (len(self._buttons()) > 1), partial(self.make, STICK)))
        return keys + self.hint_keys()

    def suggest(self, move: Move) -> None:
        self._row.index = self.game.moves(self.view).index(move)

    def _buttons(self) -> list[Button]:
        moves = self.game.moves(self.view) if self.stay.my_turn else []
        return [Button(_LABELS[move], partial(self.make, move)) for move in moves]
