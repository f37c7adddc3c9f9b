"""Setting house rules: the options, and what each card does."""

import itertools
from collections.abc import Callable
from functools import partial

from lanplay.engine.game import AnyGame
from lanplay.present.rule_dials import Dial, Editing, Focus
from lanplay.ui.screen.bars import Key
from lanplay.ui.screen.forms.rules import offer_to_save
from lanplay.ui.screen.shell import Shell
from lanplay.ui.screen.widgets.dialogs import Choice, choose, dismiss
from lanplay.ui.screen.widgets.menu import Row, dial
from lanplay.ui.screen.widgets.panels import MenuPage


class RulesEditor(MenuPage):
    def __init__(self, shell: Shell, game: AnyGame, edited: Callable[[AnyGame], None]) -> None:
        super().__init__(shell)
        self.game, self._edited = game, edited
        self._focus: Focus | None = None

    def heading(self) -> tuple[str, str]:
        return f"House rules for {self.game.title}", "* differs from the usual"

    def keys(self) -> list[Key]:
        save, reset = Key("s", "save as…", self._save), Key("r", "reset", self._reset, "spare")
        return [*self.menu.keys(self.rows()), self.back_key("done"), save, reset]

    def rows(self) -> list[Row]:
        editing, rows = Editing(self.game), list[Row]()
        for group, dials in itertools.groupby(editing.dials, lambda each: each.group):
            rows += Row(group), *(self._row(editing, each) for each in dials), Row()
        return [*rows, Row("Save under a name…", self._save), Row("Done", self.close)]

    def _row(self, editing: Editing, each: Dial) -> Row:
        def say(choice: int) -> str:
            return each.choices[choice] + " *" * each.unusual

        def turn(choice: int) -> None:
            game, self._focus = editing.turned(each.key, choice)
            self._use(game)

        if each.opens:
            return Row(
                each.label, partial(self._open_rank, each), say(0), help=each.help, id=each.opens
            )
        return dial(each.label, each.chosen, range(len(each.choices)), turn, say, each.help)

    def _open_rank(self, summary: Dial) -> None:
        def rows() -> list[Row]:
            editing = Editing(self.game, self._focus)
            dials = (self._row(editing, each) for each in editing.dials)
            return [*dials, Row(under=editing.effect), dismiss("Done")]

        self._focus = summary.opens
        self.shell.open(Choice(self.shell, summary.label, "", rows))

    def _reset(self) -> None:
        if self.game.options:
            text = f"These house rules give way to the usual {self.game.standard.title}."
            reset = Row("Reset them", partial(self._use, self.game.standard))
            choose(self.shell, "Reset the rules?", text, dismiss("Keep them"), reset)

    def _save(self) -> None:
        game = self.game
        offer_to_save(self.shell, game, lambda name: self._use(game.with_rules(game.options, name)))

    def _use(self, game: AnyGame) -> None:
        self.game = game
        self._edited(game)
