"""Choosing a game and its rules."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from lanplay.engine.game import AnyGame
from lanplay.engine.house_rules import differences
from lanplay.games.catalog import GAMES
from lanplay.store.files import StoreError
from lanplay.table.actions import TURN_SECONDS, say_seconds
from lanplay.ui.screen.bars import Key
from lanplay.ui.screen.drawing.canvas import Area
from lanplay.ui.screen.forms.rules import rules_page, shelf_of
from lanplay.ui.screen.shell import Shell
from lanplay.ui.screen.widgets.dialogs import tell
from lanplay.ui.screen.widgets.menu import Row, dial
from lanplay.ui.screen.widgets.panels import MenuPage, panel

_KEYS = "123456789abcdefg"


def timer_row(seconds: int, change: Callable[[int], object]) -> Row:
    help = "When the time is up, a move is made for the slow player."
    return dial("Turn timer", seconds, TURN_SECONDS, change, say_seconds, help)


def change_game(
    shell: Shell, current: AnyGame, kept: dict[str, AnyGame], change: Callable[[AnyGame], None]
) -> None:
    """`kept` has the house rules that games were last played by at this table."""

    def settled(game: AnyGame) -> None:
        picker.close()
        change(game)

    def picked(game: AnyGame) -> None:
        here = None if game.house_name else (kept | {current.id: current}).get(game.id)
        if game.listed_options():
            shell.open(GameChange(shell, here or shelf_of(shell).as_last_played(game), settled))
        else:
            settled(game)

    picker = GamePicker(shell, "Change game", picked, current.id)
    shell.open(picker)


class GamePicker(MenuPage):
    def __init__(
        self, shell: Shell, title: str, picked: Callable[[AnyGame], object], current: str = ""
    ) -> None:
        super().__init__(shell, current)
        self.title, self._picked = title, picked
        shelf = shelf_of(shell)
        self._house, self._problems = shelf.all(), shelf.problems()

    def rows(self) -> list[Row]:
        rows = [
            Row(g.title, partial(self._picked, g), g.players, key=key, under=g.blurb, id=g.id)
            for g, key in zip(GAMES.values(), _KEYS, strict=False)
        ]
        rows += Row(), Row("House rules")
        rows += (
            Row(game.house_name, partial(self._picked, game), f"{game.title}, {game.players}", id=n)
            for n, game in enumerate(self._house)
        )
        if self._problems:
            explain = partial(
                tell, self.shell, "Rules that can't be used", " ".join(self._problems)
            )
            rows.append(Row("Some saved rules can't be used. Why?", explain))
        return rows


class GameSetup(MenuPage):
    """The rows about house rules, under a description of the game."""

    def __init__(self, shell: Shell, game: AnyGame) -> None:
        super().__init__(shell)
        self.game = game
        self._known = self._rules_on_offer()

    def keys(self) -> list[Key]:
        rules = Key("?", "rules", lambda: self.shell.open(rules_page(self.shell, self.game)))
        return [*super().keys(), rules]

    def draw(self, area: Area) -> None:
        area, game = panel(area), self.game
        if area.height >= 18:
            felt, area = area.split(5)
            felt = felt.boxed("felt").inset(1)
            felt.line(0, game.full_title, "gold", "centre")
            felt.line(1, game.blurb, align="centre")
            felt.line(2, game.players, "muted", "centre")
        self.draw_menu(area.part(y=area.height > 11))

    def rules_rows(self) -> list[Row]:
        if not self.game.listed_options():
            return []
        known, help = self._known, " ".join(differences(self.game)) or "The usual rules."
        edits = "Set options, and what the cards do." if self.game.powers else "Set its options."
        return [
            dial("Rules", self.game, known, self._use, _rules_name, help),
            Row("Change the house rules…", self._edit, help=edits),
        ]

    def remember_rules(self) -> None:
        with suppress(StoreError):  # play matters more, and the profile warns of a full disk
            shelf_of(self.shell).remember(self.game)

    def _rules_on_offer(self) -> list[AnyGame]:
        game = self.game
        known = [game.standard, *(g for g in shelf_of(self.shell).all() if g.id == game.id)]
        same = [g for g in known if (g.house_name, g.options) == (game.house_name, game.options)]
        return [game if g in same else g for g in known] + ([] if same else [game])

    def _use(self, game: AnyGame) -> None:
        self.game = game

    def _edit(self) -> None:
        from lanplay.ui.screen.forms.rules_editor import RulesEditor

        def edited(game: AnyGame) -> None:
            self.game = game
            self._known = self._rules_on_offer()

        self.shell.open(RulesEditor(self.shell, self.game, edited))


def _rules_name(game: AnyGame) -> str:
    return game.house_name or ("your own" if game.options else "standard")


class GameChange(GameSetup):
    title = "Change game"

    def __init__(self, shell: Shell, game: AnyGame, settled: Callable[[AnyGame], None]) -> None:
        super().__init__(shell, game)
        self._settled = settled

    def rows(self) -> list[Row]:
        return [Row("Play this game", self._confirm), Row(), *self.rules_rows()]

    def _confirm(self) -> None:
        self.close()
        self._settled(self.game)
        self.remember_rules()
