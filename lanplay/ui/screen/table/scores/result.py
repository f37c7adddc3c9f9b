"""A round complete: who won and why, the scores, and whether the deal checked out."""

import math
import random
from collections.abc import Sequence

from lanplay.client.news import Shown
from lanplay.client.verdict import PASSED
from lanplay.present.results import result_of
from lanplay.ui.screen.bars import Key
from lanplay.ui.screen.drawing.big_print import big
from lanplay.ui.screen.drawing.canvas import Area
from lanplay.ui.screen.drawing.felt import draw_table
from lanplay.ui.screen.drawing.look import player_style
from lanplay.ui.screen.drawing.text import wrap
from lanplay.ui.screen.shell import Page
from lanplay.ui.screen.table import frame
from lanplay.ui.screen.table.scores.score_tables import FinishingOrder, score_columns
from lanplay.ui.screen.table.shown_table import ShownTable
from lanplay.ui.screen.widgets.buttons import Button, ButtonRow
from lanplay.ui.screen.widgets.panels import Passage
from lanplay.ui.screen.widgets.scroll import Scroll

_MEASURE = 72
_CONFETTI_SECONDS, _CONFETTI_FRAME = 3.0, 1 / 15
_CELLS_PER_PIECE = 30


class Scoreboard:
    def __init__(self, table: ShownTable, shown: Shown) -> None:
        self.table, self.shown, self.scroll = table, shown, Scroll()
        self._crowned_at: float | None = None

    def draw_page(self, area: Area, chooser: ButtonRow, buttons: Sequence[Button]) -> None:
        table, players = self.table, len(self.shown.view.counts)
        airy = not frame.is_cramped(area) and players + 15 <= area.height
        upper, lower = area.split(-4 if airy else -2)
        whole = frame.beside_log(upper, table)
        tight = players + 5 > whole.height or frame.is_cramped(area)
        felt = whole.filled("felt") if tight else draw_table(whole)
        if table.sheet.champion:
            self._draw_confetti(felt.inset(felt.width // 16, felt.height // 16))
        self.draw(felt)
        row, foot = lower.part(0, airy, whole.width if airy else None).split(1)
        chooser.draw(row, buttons)
        with_news = not frame.has_log(area) and not table.session.solo
        frame.draw_advice(foot, table, self._advice(), with_news)

    def _advice(self) -> Passage:
        table = self.table
        if table.behind:
            return Passage("The next round has been dealt.")
        waiting = not table.client.leads or table.room.rounds_left
        return Passage(table.session.waiting_for() if waiting else "")

    def draw(self, felt: Area, is_latest: bool = True) -> None:
        sheet, voice = self.table.sheet, self.table.voice(self.shown)
        result = result_of(self.shown, voice)  # afresh, as the left-over cards may come later
        places = {place.player: place for place in sheet.places}
        sitters = [places.get(self.shown.round.seating[each.seat].id) for each in result.order]
        order = FinishingOrder(result, voice, score_columns(sheet, sitters))
        words = felt.centred(min(felt.width - 2, _MEASURE))
        head, foot = [Passage(result.headline, "gold")], self._verdict()

        def spare() -> int:
            text = sum(len(wrap(each.text, words.width)) or 1 for each in (*head, *foot))
            return felt.height - text - len(order.order) - 1

        # Rows go first to the standing and the reason, then to a cheer, margins and real cards.
        if is_latest and sheet.match and (spare() > 0 or sheet.champion):
            foot.insert(0, Passage(sheet.headline, "gold" if sheet.champion else "strong"))
        if spare() >= len(wrap(result.reason, words.width)):
            head.append(Passage(result.reason, "muted"))
        won = any(each.won and each.seat == self.shown.view.seat for each in result.order)
        shout = "CHAMPION" if is_latest and sheet.champion else "BRAVO" if won else ""
        cheer = big(shout) if shout and spare() >= 3 and not felt.look.plain else ()
        if spare() - len(cheer) >= 2:
            head, foot = [*head, Passage()], [Passage(), *foot]
        most = spare() - len(cheer) + len(order.order) + 1
        rows = min(most, order.height(most))
        y = (most - rows) // 2
        words.lines(y, cheer, "gold", "centre")
        y = _write(words, y + len(cheer), head)
        places_area = felt.centred(min(felt.width - 2, order.width)).part(0, y, None, rows)
        order.draw(places_area.filled("felt"), self.scroll)  # a stray star would read as a win
        _write(words, y + rows, foot)

    def _verdict(self) -> list[Passage]:
        """A deal that checked out is in the menu."""
        round, verdict = self.shown.round, self.shown.round.verdict
        if verdict is None:
            return [Passage("Checking the deal…", "muted")]
        if verdict == PASSED and not round.redeals:
            return []
        odd = "gold" if round.redeals or verdict.made_for_you else "muted"
        return [Passage(verdict.sentence(round.redeals), "alarm" if verdict.ok is False else odd)]

    def _draw_confetti(self, felt: Area) -> None:
        """It falls behind the words, for a few seconds or until a key is pressed."""
        shell = self.table.shell
        began = self._crowned_at = self._crowned_at or shell.now()
        share = (shell.now() - began) / _CONFETTI_SECONDS
        if share >= 1 or self.table.stirred_at > began or not shell.profile.animate:
            return
        shell.reached(shell.now() + _CONFETTI_FRAME)
        dice = random.Random(self.shown.seq)
        for piece in range(felt.width * felt.height // _CELLS_PER_PIECE):
            x, fallen = dice.randrange(felt.width), share * dice.uniform(2, 3) - dice.random()
            felt.put(x, math.floor(fallen * felt.height), "★●▮"[piece % 3], player_style(piece))


def _write(area: Area, y: int, passages: Sequence[Passage]) -> int:
    for text, style, _ in passages:
        y = max(y + 1, area.paragraph(y, text, style, "centre"))
    return y


class LastResultPage(Page):
    """For looking back, once the table has moved on."""

    def __init__(self, table: ShownTable, shown: Shown) -> None:
        super().__init__(table.shell)
        self.title = f"{shown.round.game.own_title} · round {shown.round.number} complete"
        self._scoreboard = Scoreboard(table, shown)

    def keys(self) -> list[Key]:
        return [*self._scoreboard.scroll.keys(), Key("escape enter", "back", self.close)]

    def draw(self, area: Area) -> None:
        self._scoreboard.draw(draw_table(area.centred(100, 36)), is_latest=False)
