"""A round complete: who won, the order, the scores, and whether the deal checked out."""

from collections.abc import Sequence

from lanplay.client.news import Shown
from lanplay.engine.compose import compose
from lanplay.engine.staging import Story
from lanplay.ui.screen.drawing.big_print import big
from lanplay.ui.screen.drawing.canvas import Area
from lanplay.ui.screen.drawing.cards import draw_chips
from lanplay.ui.screen.drawing.text import fit, width, wrap
from lanplay.ui.screen.layer import Key
from lanplay.ui.screen.page import Page
from lanplay.ui.screen.table import frame
from lanplay.ui.screen.table.shown_table import ShownTable
from lanplay.ui.screen.widgets.buttons import Button, ButtonRow
from lanplay.ui.screen.widgets.scroll import Scroll
from lanplay.ui.screen.widgets.sheets import Passage

_SCORES = 10
"""The width of the columns for rounds won and lost."""


class Scoreboard:
    def __init__(self, table: ShownTable, shown: Shown) -> None:
        self.table, self.shown, self.scroll = table, shown, Scroll()
        result = compose(shown.round.game, shown.view, Story(), (), table.voice(shown)).result
        assert result is not None
        self.result = result

    def draw_page(self, area: Area, chooser: ButtonRow, buttons: Sequence[Button]) -> None:
        table = self.table
        airy = not frame.is_cramped(area) and len(self.result.order) + 13 <= area.height
        upper, lower = area.centred(height=32).split(-5 if airy else -2)
        felt = frame.beside_log(upper, table)
        tight = len(self.result.order) + 5 > felt.height or frame.is_cramped(area)
        self.draw(felt.filled("felt") if tight else felt.boxed("felt"))
        row, foot = lower.part(y=airy).split(1 + airy)
        chooser.draw(row, buttons)
        advice = Passage(why, "warning") if (why := frame.banner(table)) else Passage()
        if table.behind and not why:
            advice = Passage("The next round has been dealt.")
        elif not (why or table.client.leads) or table.room.rounds_left:
            advice = Passage(table.session.waiting_for())
        frame.draw_advice(foot, table, advice, not frame.has_log(area) and not table.session.solo)

    def draw(self, felt: Area) -> None:
        felt = felt.centred(min(felt.width - 2, 64))
        headline, verdict = self.result.headline, self._verdict()
        heads, feet = len(wrap(headline, felt.width)), len(wrap(verdict[0], felt.width))
        # Spare rows go first to margins, then to a cheer, then to spacing out the players.
        rows = heads + feet + len(self.result.order) + 1
        airy = rows + 2 <= felt.height
        rows += 2 * airy
        won = any(each.won and each.seat == self.shown.view.seat for each in self.result.order)
        cheer = big("YOU WIN") if won and rows + 3 <= felt.height and not felt.look.plain else ()
        rows += len(cheer)
        spaced = rows + len(self.result.order) + 1 <= felt.height
        felt = felt.centred(height=rows + (len(self.result.order) - 1) * spaced)
        for y, line in enumerate(cheer):
            felt.line(y, line, "gold", "centre")
        y = felt.paragraph(len(cheer), headline, "gold", "centre") + airy
        scores, foot = felt.part(y=y).split(-feet)
        self._draw_scores(scores.part(height=scores.height - airy), 1 + spaced)
        foot.paragraph(0, *verdict, "centre")

    def _verdict(self) -> tuple[str, str]:
        round = self.shown.round
        if round.verdict is None:
            return "Checking the deal…", "muted"
        said = round.verdict.sentence(round.redeals)
        if round.verdict.ok is False:
            return said, "alarm"
        return said, "gold" if round.redeals or round.verdict.made_for_you else "muted"

    def _draw_scores(self, area: Area, pitch: int) -> None:
        if area.height > min(3, len(self.result.order)):
            area.part(width=area.width - 1).line(0, "So far:  Won Lost", "muted", "right")
            area = area.part(y=1)
        names = min(max(map(width, self.shown.round.names)), area.width // 4)
        for y, place in enumerate(self.scroll.window(area, len(self.result.order))):
            self._draw_row(area.part(0, y * pitch, area.width - 1, 1), place, max(names, 3))

    def _draw_row(self, row: Area, place: int, names: int) -> None:
        shown, finisher = self.shown, self.result.order[place]
        seat, won, cards = finisher.seat, finisher.won, finisher.cards
        style = "gold" if won else "strong" if seat == shown.view.seat else ""
        row.put(0, 0, " ★" if won else f"{place + 1:2}", "gold" if won else "muted")
        row.put(3, 0, fit(self.table.voice(shown).name(seat), names), style)
        middle = row.part(names + 5, 0, row.width - names - 5 - _SCORES + 1)
        x = middle.line(0, finisher.words, style) + 1
        x = max([x, *(width(each.words) + 1 for each in self.result.order if each.cards)])
        if x + 4 * len(cards) - 1 <= middle.width:
            draw_chips(middle, x, 0, cards, pad=3)
        else:
            middle.part(x).line(0, self.table.voice(shown).cards(cards).replace(" ", ""))
        if member := self.table.sitter(shown, seat):
            row.line(0, f"{member.won:3} {member.lost:4}", style, "right")


class LastResultPage(Page):
    """For looking back, once the table has moved on."""

    def __init__(self, table: ShownTable, shown: Shown) -> None:
        super().__init__(table.shell)
        self.title = f"{shown.round.game.own_title} · round {shown.round.number} complete"
        self._scoreboard = Scoreboard(table, shown)

    def keys(self) -> list[Key]:
        return [*self._scoreboard.scroll.keys(), Key("escape enter", "back", self.close)]

    def draw(self, area: Area) -> None:
        self._scoreboard.draw(area.centred(80, 24).boxed("felt"))
