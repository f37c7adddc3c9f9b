"""A list of things to choose or to adjust."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from lanplay.ui.screen.bars import Key
from lanplay.ui.screen.drawing.canvas import Action, Area
from lanplay.ui.screen.drawing.text import fit, width
from lanplay.ui.screen.widgets.scroll import draw_arrows

_T = TypeVar("_T")


@dataclass(frozen=True, slots=True)
class Row:
    """With nothing to do or adjust, it is a heading or, with no label either, a gap."""

    label: str = ""
    action: Action | None = None
    value: str = ""
    adjust: Callable[[int], object] | None = None
    key: str = ""
    under: str = ""
    """A second line."""
    help: str = ""
    id: Hashable = None
    """Keeps the choice on this row while rows come and go. Left out, the label does."""

    @property
    def identity(self) -> Hashable:
        return self.label if self.id is None else self.id

    @property
    def live(self) -> bool:
        return bool(self.action or self.adjust)


def dial(
    label: str,
    value: _T,
    choices: Sequence[_T],
    change: Callable[[_T], object],
    say: Callable[[_T], str] = str,
    help: str = "",
) -> Row:
    """A row whose value goes round its choices."""

    def adjust(by: int) -> None:
        change(choices[(choices.index(value) + by) % len(choices) if value in choices else 0])

    return Row(label, value=say(value), adjust=adjust, help=help)


def height_of(rows: Sequence[Row]) -> int:
    return sum(1 + bool(row.under) for row in rows)


class Menu:
    """Remembers which row is chosen. The rows themselves are given afresh each time."""

    def __init__(self, chosen: Hashable = None) -> None:
        self.identity = chosen
        self._top = 0

    def chosen(self, rows: Sequence[Row]) -> Row:
        live = [row for row in rows if row.live] or [Row()]
        return next((row for row in live if row.identity == self.identity), live[0])

    def keys(self, rows: Sequence[Row]) -> list[Key]:
        row, move = self.chosen(rows), partial(self._move, rows)
        keys = [
            Key("down tab", "move", partial(move, 1, around=True), "spare", "↑↓"),
            Key("up s-tab", "", partial(move, -1, around=True)),
            *(Key(name, "", partial(move, by)) for name, by in _JUMPS.items()),
        ]
        if row.adjust:
            names = "right" if row.action else "right enter space"
            keys.append(Key(names, "change", partial(row.adjust, 1), cap="←→"))
            keys.append(Key("left", "", partial(row.adjust, -1)))
        if row.action:
            keys.append(Key("enter space", "choose", row.action))
        return keys + [Key(r.key, "", partial(self._use, r)) for r in rows if r.key and r.live]

    def draw(self, area: Area, rows: Sequence[Row], among: Sequence[Row] = ()) -> None:
        """`among` is the whole menu, when `rows` are just one column of it."""
        chosen = self.chosen(among or rows)
        total, top = height_of(rows), 0
        if total > area.height:
            top = self._scroll(area, rows, chosen)
            move = partial(self._move, among or rows)
            draw_arrows(area, top > 0, top + area.height < total, move, 4)
            area = area.part(width=area.width - 2)
        labels = max((width(row.label) for row in rows if row.value), default=0)
        indent = 5 if any(row.key for row in rows) else 2
        y = -top
        for row in rows:
            if 0 <= y < area.height:
                self._draw_row(area.part(0, y), row, row is chosen, indent, labels)
            y += height_of([row])

    def _scroll(self, area: Area, rows: Sequence[Row], chosen: Row) -> int:
        index = next((index for index, row in enumerate(rows) if row is chosen), None)
        if index is None:
            return 0
        start, end = height_of(rows[:index]), height_of(rows[: index + 1])
        if not any(row.live for row in rows[:index]):
            start = 0
        self._top = max(min(self._top, start, height_of(rows) - area.height), end - area.height)
        return self._top

    def _draw_row(self, area: Area, row: Row, chosen: bool, indent: int, labels: int) -> None:
        area.part(indent, 1, height=1).line(0, row.under, "muted")
        if not (row.live or row.value):
            area.line(0, row.label, "accent")
            return
        if row.live:
            area.part(height=height_of([row])).on_click(partial(self._use, row))
        line = area.part(height=1).filled("chosen") if chosen else area
        line.put(0, 0, "▸" if chosen else "")
        line.put(2, 0, row.key.capitalize(), "" if chosen else "accent")
        value = f"‹ {row.value} ›" if row.adjust else row.value
        room = area.width - indent - 1
        column = max(min(labels + 2, room - width(value)), room // 3) if value else room + 1
        line.put(indent, 0, fit(row.label, column - 1), "strong" if row.under else "")
        if row.adjust:
            value = f"‹ {fit(row.value, room - column - 4)} ›"
            for x, by in ((0, -1), (width(value) - 2, 1)):
                area.part(indent + column + x, 0, 2, 1).on_click(partial(self._use, row, by))
        style = "" if chosen or row.adjust else "muted"
        line.put(indent + column, 0, fit(value, room - column), style)

    def _use(self, row: Row, by: int = 0) -> None:
        """Do what it does, or else turn it one way or the other."""
        self.identity = row.identity
        if row.action and not by:
            row.action()
        elif row.adjust:
            row.adjust(by or 1)

    def _move(self, rows: Sequence[Row], by: int, around: bool = False) -> None:
        live = [row.identity for row in rows if row.live]
        if live:
            index = live.index(self.chosen(rows).identity) + by
            self.identity = live[index % len(live) if around else max(0, min(index, len(live) - 1))]


_JUMPS = {"wheel-up": -1, "wheel-down": 1, "pageup": -8, "pagedown": 8, "home": -9999, "end": 9999}
