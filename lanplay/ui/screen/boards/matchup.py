"""Matchup: one card a turn, beside a chart of the cards that are gone."""

from collections.abc import Container

from lanplay.games.cards import RANKS, SUIT_SYMBOLS, Card, card_of
from lanplay.games.matchup import Matchup, MatchupView
from lanplay.games.moves import PASS, Move, Play
from lanplay.ui.screen.boards.board import Board
from lanplay.ui.screen.drawing.canvas import Area
from lanplay.ui.screen.drawing.cards import draw_card, draw_chips, draw_gap, sizes
from lanplay.ui.screen.page import Key
from lanplay.ui.screen.widgets.buttons import Button

_CHART = 29


class MatchupBoard(Board[Matchup, MatchupView]):
    def begin_move(self) -> None:
        self._clicked: int | None = None
        if self.view.my_turn:
            self.hand.seek(self.game.playable(self.view))

    def bright(self) -> Container[Card] | None:
        return self.game.playable(self.view) if self.stay.my_turn else None

    def focus(self) -> Container[int]:
        return (self.hand.cursor,)

    def draw_middle(self, area: Area) -> None:
        view, fitting = self.view, sizes(area.look, area.height)
        style = "gold" if self.stay.my_turn else ""
        if not fitting or area.width < _CHART + 20:
            area = area.centred(height=2)
            x = draw_chips(area, area.put(0, 0, "Pile ", "muted"), 0, view.pile[-1:])
            area.part(x).line(0, self.demand, style)
            aside = f"Aside {self.voice.cards(view.aside)} · " * bool(view.aside)
            area.line(1, f"{aside}Gone {self.voice.cards(view.pile[::-1]) or 'none'}", "muted")
            return
        size = fitting[0]
        area = area.centred(size.width + _CHART + 26, size.height)
        if view.top is None:
            draw_gap(area, 0, 0, size)
        else:
            draw_card(area, 0, 0, view.top, size)
        words = area.part(size.width + 1, 1, area.width - size.width - _CHART - 3)
        words.paragraph(0, self.demand, style)
        self._draw_chart(area.part(area.width - _CHART).centred(height=5))

    def _draw_chart(self, area: Area) -> None:
        view = self.view
        x = area.put(0, 0, "Gone", "muted")
        if view.aside:
            draw_chips(area, area.put(x, 0, ", and aside ", "muted"), 0, view.aside)
        for suit, symbol in enumerate(SUIT_SYMBOLS):
            x = area.part(y=suit + 1).line(0, symbol, "strong") + 1
            for rank, name in enumerate(RANKS):
                gone = card_of(rank, suit) in view.pile + view.aside
                text = name if gone else "·".rjust(len(name))
                x = area.put(x, suit + 1, text, "strong" if gone else "muted") + 1

    def advice(self) -> str:
        playable = self.game.playable(self.view)
        if not playable:
            return "You have no card that matches, so pass."
        if self.hand.current not in playable:
            return "Choose one of the bright cards."
        return f"Enter plays {self.voice.card(self.hand.current)}."

    def button(self) -> Button:
        return Button("Play" if self.game.playable(self.view) else "Pass", self._enter)

    def keys(self) -> list[Key]:
        keys = self.cursor_keys()
        if self.stay.my_turn:
            keys.append(Key("enter space", self.button().label.lower(), self._enter))
            keys.append(Key("p", "", lambda: self.make(PASS)))
        return keys + self.sort_keys() + self.hint_keys()

    def click(self, index: int) -> None:
        again = index == self._clicked == self.hand.cursor
        self._clicked = self.hand.cursor = index
        play = Play((self.hand.current,))
        if self.stay.my_turn and self.allows(play) and again:
            self.make(play)

    def suggest(self, move: Move) -> None:
        if isinstance(move, Play):
            self.hand.seek(move.cards)

    def _enter(self) -> None:
        self.make(Play((self.hand.current,)) if self.game.playable(self.view) else PASS)
