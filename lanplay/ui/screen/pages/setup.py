"""Setting up a table: its game, bots and door."""

from dataclasses import replace
from functools import partial
from typing import Any

from lanplay.engine.bots import LEVELS
from lanplay.engine.game import AnyGame
from lanplay.runtime.table_choices import TableChoices
from lanplay.ui.destinations import Hosting, Solo
from lanplay.ui.screen.forms.choosing import GamePicker, GameSetup, timer_row
from lanplay.ui.screen.forms.match import match_row
from lanplay.ui.screen.forms.rules import shelf_of
from lanplay.ui.screen.pages.arriving import open_table
from lanplay.ui.screen.shell import Shell
from lanplay.ui.screen.widgets.menu import Row, dial


def set_up_table(shell: Shell, choices: TableChoices, solo: bool) -> None:
    def picked(game: AnyGame) -> None:
        game = shelf_of(shell).as_last_played(game)
        shell.open(TableSetup(shell, replace(choices, game=game), solo))

    shell.open(GamePicker(shell, "Choose a game", picked))


class TableSetup(GameSetup):
    def __init__(self, shell: Shell, choices: TableChoices, solo: bool) -> None:
        super().__init__(shell, choices.game)
        self.title = "Play against bots" if solo else "Host a table"
        self._choices, self._solo = choices, solo

    def rows(self) -> list[Row]:
        choices, counts = self._choices, self._bot_counts()
        help = "Bots fill empty seats." + (
            " They make way for people who join." if not self._solo else ""
        )
        rows = [
            Row("Deal" if self._solo else "Open the table", self._open),
            Row(),
            *self.rules_rows(),
            match_row(self.shell, self.game, choices.match, partial(self._set, "match")),
            dial("Bots", self._bots(), counts, partial(self._set, "bots"), help=help),
            dial("Bot level", choices.bot_level, LEVELS, partial(self._set, "bot_level")),
        ]
        if self._solo:
            return rows
        doors = {False: "anyone with the code", True: "anyone nearby"}
        help = "An open table needs no code, so anyone on this network can sit down."
        set_open = partial(self._set, "open")
        return [
            *rows,
            dial("Who can join", choices.open, (False, True), set_open, doors.__getitem__, help),
            timer_row(choices.turn_seconds, partial(self._set, "turn_seconds")),
        ]

    def _bot_counts(self) -> range:
        return range(self.game.min_seats - 1 if self._solo else 0, self.game.max_seats)

    def _bots(self) -> int:
        counts, bots = self._bot_counts(), self._choices.bots
        if bots is None:
            bots = self.game.solo_seats - 1 if self._solo else 0
        return max(counts[0], min(bots, counts[-1]))

    def _set(self, key: str, value: Any) -> None:
        self._choices = replace(self._choices, **{key: value})

    def _open(self) -> None:
        choices = replace(self._choices, game=self.game, bots=self._bots())
        self.remember_rules()
        open_table(self.shell, Solo(choices) if self._solo else Hosting(choices))
