"""Boxes that float over a page to tell or ask something."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from lanplay.errors import LanplayError
from lanplay.runtime.laptop import read_name
from lanplay.ui.screen.bars import Key
from lanplay.ui.screen.drawing.canvas import Action, Area
from lanplay.ui.screen.drawing.text import fit, wrap
from lanplay.ui.screen.field import Field
from lanplay.ui.screen.shell import Page, Shell
from lanplay.ui.screen.widgets.menu import Menu, Row, height_of
from lanplay_protocol.text import MAX_NAME

_WIDTH = 58


class Dialog(Page):
    floats = True

    def __init__(self, shell: Shell, title: str, text: str) -> None:
        super().__init__(shell)
        self.title, self.text = title, text

    def draw_box(self, area: Area, rows: int) -> Area:
        """Draw the title and the text. Returns up to `rows` rows beneath them."""
        area.canvas.fade()
        across = min(_WIDTH, area.width)
        margin = 2 if across == _WIDTH else 1
        lines = len(wrap(self.text, across - 2 - 2 * margin))
        airy = lines + rows + 5 <= area.height
        gap = bool(lines and rows) and lines + rows + 3 <= area.height
        box = area.centred(across, lines + gap + rows + 2 + 2 * airy)
        inside = box.boxed().inset(margin, airy)
        box.put(margin, 0, f" {fit(self.title, across - 6)} ", "accent")
        words, rest = inside.split(min(lines + gap, inside.height - min(rows, 3)))
        words.paragraph(0, self.text)
        return rest


class Choice(Dialog):
    """Closes when something is chosen. Rows that are adjusted leave it open."""

    def __init__(
        self, shell: Shell, title: str, text: str, rows: Callable[[], Sequence[Row]]
    ) -> None:
        super().__init__(shell, title, text)
        self._given, self._menu = rows, Menu()
        self._opened_from: Choice | None = None

    def keys(self) -> list[Key]:
        return [*self._menu.keys(self._rows()), Key("escape", "back", self._go_back)]

    def _go_back(self) -> None:
        self.close()
        if self._opened_from:
            self.shell.open(self._opened_from)

    def draw(self, area: Area) -> None:
        rows = self._rows()
        self._menu.draw(self.draw_box(area, height_of(rows)), rows)

    def _rows(self) -> list[Row]:
        return [
            replace(row, action=partial(self._choose, row.action)) if row.action else row
            for row in self._given()
        ]

    def _choose(self, action: Action) -> None:
        self.close()
        before = list(self.shell.pages)
        action()
        for page in self.shell.pages:
            if (
                page not in before
                and isinstance(page, Choice)
                and not (page.insistent or self.insistent)
            ):
                page._opened_from = self


def choose(shell: Shell, title: str, text: str, *rows: Row, insistent: bool = False) -> Dialog:
    dialog = Choice(shell, title, text, lambda: rows)
    dialog.insistent = insistent
    shell.open(dialog)
    return dialog


def confirm(shell: Shell, caution: Sequence[Any] | None, act: Action, *other_ways: Row) -> None:
    """Enter says no, so that a key pressed twice loses nothing."""
    if caution is None:
        act()
    else:
        question, text, yes = caution[:3]
        choose(shell, question, text, dismiss("No, go back"), *other_ways, Row(yes, act, key="y"))


def dismiss(label: str) -> Row:
    return Row(label, lambda: None)


async def ask_yes_or_no(shell: Shell, title: str, text: str, yes: str, no: str) -> bool | None:
    """None if the box is closed without an answer."""
    answer: bool | None = None

    def say(given: bool) -> None:
        nonlocal answer
        answer = given

    rows = Row(yes, partial(say, True), key="y"), Row(no, partial(say, False), key="n")
    box = choose(shell, title, text, *rows)
    await asyncio.wait([shell.spawn(asyncio.Event().wait(), box)])  # closing it cancels its tasks
    return answer


def tell(shell: Shell, title: str, text: str, insistent: bool = False) -> None:
    choose(shell, title, text, dismiss("OK"), insistent=insistent)


class TextDialog(Dialog):
    """Stays open, saying why, for as long as `answer` raises a `LanplayError`."""

    field: Field

    def __init__(
        self, shell: Shell, title: str, text: str, field: Field, answer: Callable[[str], object]
    ) -> None:
        super().__init__(shell, title, text)
        self.field, self._answer = field, answer

    def keys(self) -> list[Key]:
        leaving = "quit" if self.shell.pages == [self] else "back"
        return [Key("enter", "done", self._submit), self.back_key(leaving)]

    def draw(self, area: Area) -> None:
        self.field.draw(self.draw_box(area, 3).boxed().inset(1))

    def _submit(self) -> None:
        try:
            self._answer(self.field.text)
        except LanplayError as error:
            self.text = str(error)
        else:
            self.close()


def ask_name(
    shell: Shell, title: str, text: str, answer: Callable[[str], object], name: str = ""
) -> None:
    field = Field(MAX_NAME, name or shell.user.name.text)
    shell.open(TextDialog(shell, title, text, field, lambda typed: answer(read_name(typed))))


class Busy(Dialog):
    """Shows while something slow is done, which Esc calls off."""

    def __init__(self, shell: Shell, text: str, work: Callable[[], Awaitable[object]]) -> None:
        super().__init__(shell, "One moment", text)
        self.spawn(self._do(work))

    def keys(self) -> list[Key]:
        return [self.back_key("cancel")]

    def draw(self, area: Area) -> None:
        self.draw_box(area, 0)

    async def _do(self, work: Callable[[], Awaitable[object]]) -> None:
        """`work` is begun only here, since Esc may come before this has run at all."""
        try:
            await work()
        finally:
            self.close()
