"""The two commonest kinds of page: a menu, and something to read."""

from abc import abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from lanplay.ui.screen.bars import Key
from lanplay.ui.screen.drawing.canvas import Area
from lanplay.ui.screen.drawing.text import wrap
from lanplay.ui.screen.shell import Page, Shell
from lanplay.ui.screen.widgets.menu import Menu, Row, height_of
from lanplay.ui.screen.widgets.scroll import Scroll

MEASURE = 76
"""Longer lines than this are hard to read."""


def panel(area: Area) -> Area:
    """A column of comfortable width, with margins if there is room for them."""
    return area.centred(min(MEASURE, area.width - 2)).inset(0, area.height // 16)


class MenuPage(Page):
    def __init__(self, shell: Shell, chosen: Hashable = None) -> None:
        super().__init__(shell)
        self.menu = Menu(chosen)

    @abstractmethod
    def rows(self) -> list[Row]: ...

    def keys(self) -> list[Key]:
        return [*self.menu.keys(self.rows()), self.back_key()]

    def draw(self, area: Area) -> None:
        self.draw_menu(panel(area))

    def draw_menu(self, area: Area) -> None:
        rows = self.rows()
        roomy = area.height > 9 and area.width > 50
        foot = (3 if roomy else 2) if any(row.help for row in rows) else 0
        above, below = area.split(min(height_of(rows), area.height - foot))
        self.menu.draw(above, rows)
        below.inset(2 * (foot > 2)).paragraph(foot > 2, self.menu.chosen(rows).help, "muted")


class Passage(NamedTuple):
    text: str = ""
    style: str = ""
    lead: str = ""
    """Stands before the first line, and the others are indented to match."""


def bullets(points: Iterable[str]) -> list[Passage]:
    return [Passage(point, lead="· ") for point in points]


class ReadingPage(Page):
    def __init__(
        self,
        shell: Shell,
        title: str,
        passages: Sequence[Passage],
        keys: Iterable[Key] = (),
        from_end: bool = False,
    ) -> None:
        super().__init__(shell)
        self.title, self._passages, self._keys = title, passages, list(keys)
        self._scroll = Scroll(10**6 if from_end else 0)

    def keys(self) -> list[Key]:
        return [*self._scroll.keys(), Key("escape enter q ?", "back", self.close), *self._keys]

    def draw(self, area: Area) -> None:
        area = panel(area)
        lines = [
            Passage(line, style, " " * len(lead) if number else lead)
            for text, style, lead in self._passages
            for number, line in enumerate(wrap(text, area.width - 2 - len(lead)) or [""])
        ]
        for y, index in enumerate(self._scroll.window(area, len(lines))):
            text, style, lead = lines[index]
            area.part(area.put(0, y, lead, "accent")).line(y, text, style)
