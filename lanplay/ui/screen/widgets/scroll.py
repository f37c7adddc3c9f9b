"""More lines than there is room for."""

from collections.abc import Callable
from functools import partial

from lanplay.ui.screen.bars import Key
from lanplay.ui.screen.drawing.canvas import Area


def draw_arrows(area: Area, above: bool, below: bool, move: Callable[[int], None], by: int) -> None:
    """In the last column, towards whatever is out of sight. A click moves `by` that way."""
    for more, y, arrow, step in ((above, 0, "▲", -by), (below, area.height - 1, "▼", by)):
        if more:
            area.put(area.width - 1, y, arrow, "accent")
            area.part(area.width - 2, y, 2, 1).on_click(partial(move, step))


class Scroll:
    def __init__(self, top: int = 0) -> None:
        self.top = top
        self._page = self._hidden = 0

    def window(self, area: Area, lines: int) -> range:
        """The lines to draw now. Arrows in the area's last column lead to the others."""
        self._page, self._hidden = max(1, area.height - 1), max(0, lines - area.height)
        self.top = max(0, min(self.top, self._hidden))
        draw_arrows(area, self.top > 0, self.top < self._hidden, self._move, self._page)
        return range(self.top, min(lines, self.top + area.height))

    def keys(self) -> list[Key]:
        if not self._hidden:
            return []
        steps = {"up": -1, "wheel-up": -3, "wheel-down": 3, "home": -self._hidden}
        steps |= {"pageup": -self._page, "pagedown": self._page, "end": self._hidden}
        down = Key("down", "scroll", partial(self._move, 1), "spare", "↑↓")
        return [down, *(Key(name, "", partial(self._move, by)) for name, by in steps.items())]

    def _move(self, by: int) -> None:
        self.top = max(0, min(self.top + by, self._hidden))
