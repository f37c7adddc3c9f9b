"""Tables of scores: a round's finishing order, and the standing between rounds."""

from collections.abc import Sequence
from typing import NamedTuple

from lanplay.engine.showing.scene import Finisher, Result
from lanplay.engine.text.voice import Voice
from lanplay.present.results import places_of
from lanplay.present.standings import Place, Standings
from lanplay.ui.screen.drawing.canvas import Area
from lanplay.ui.screen.drawing.cards import (
    chips_width,
    draw_chips,
    draw_small_fan,
    small_fan_width,
)
from lanplay.ui.screen.drawing.look import player_style
from lanplay.ui.screen.drawing.text import fit_name, width
from lanplay.ui.screen.widgets.scroll import Scroll

_FAN_ROWS, _CHIP = 5, 4
_LEAST_WIDTH = 44


class Column(NamedTuple):
    heading: str
    cells: list[str]

    @property
    def width(self) -> int:
        """With the gap before it."""
        return max(map(len, (self.heading, *self.cells))) + 2


def score_columns(sheet: Standings, places: Sequence[Place | None]) -> list[Column]:
    """The totals of these players. A column that would be all zeros is left out."""
    if sheet.match:
        totals = {"Match": [place and place.score for place in places]}
    else:
        totals = {
            "Won": [place and place.won for place in places],
            "Lost": [place and place.lost for place in places],
        }
    return [
        Column(heading, ["" if number is None else str(number) for number in numbers])
        for heading, numbers in totals.items()
        if any(numbers)
    ]


def draw_columns(row: Area, columns: Sequence[Column], index: int | None, style: str) -> int:
    """One row of them or, with no `index`, their headings. Returns the width that they leave."""
    room = row.width
    for column in reversed(columns):
        text = column.heading if index is None else column.cells[index]
        row.part(width=room).line(0, text, style, "right")
        room -= column.width
    return room


def draw_standing(area: Area, sheet: Standings) -> None:
    """Everyone's totals, the leader first. Whoever does not fit is counted."""
    if area.height >= len(sheet.places) + 2:
        area.line(0, sheet.headline, "gold", "centre")
        area = area.part(y=area.height - len(sheet.places) - 1)
    area = area.centred(min(area.width - 2, _LEAST_WIDTH))
    columns = score_columns(sheet, sheet.places)
    area.part(width=draw_columns(area, columns, None, "muted")).line(0, sheet.title, "muted")
    fitting = len(sheet.places) if len(sheet.places) < area.height else max(0, area.height - 2)
    for index, place in enumerate(sheet.places[:fitting]):
        row = area.part(y=index + 1)
        style = "gold" if place.rank == 1 and any(each.score for each in sheet.places) else ""
        room = draw_columns(row, columns, index, style)
        row.part(width=room).line(0, f"{place.rank:2} {place.name}", style)
    if hidden := len(sheet.places) - fitting:
        area.line(area.height - 1, f"   +{hidden} more", "muted")


class FinishingOrder:
    def __init__(self, result: Result, voice: Voice, totals: Sequence[Column]) -> None:
        order, self._places = result.order, places_of(result)
        self.order, self._voice, self._columns = order, voice, list(totals)
        points = [_points(each) for each in order]
        if any(points):
            self._columns.insert(0, Column("Points", points))
        self._names = max(width(voice.name(each.seat)) for each in order)
        self._words = max((width(each.words) + 2 for each in order if each.cards), default=0)

    @property
    def width(self) -> int:
        """What it would like."""
        middle = max(
            self._words + max(_CHIP * len(each.cards), small_fan_width(each.cards))
            if each.cards
            else width(each.words)
            for each in self.order
        )
        columns = sum(column.width for column in self._columns)
        return max(_LEAST_WIDTH, self._names + middle + columns + 9)

    def height(self, most: int) -> int:
        """With its heading, at its airiest within `most` rows."""
        return 1 + sum(self._heights(most - 1))

    def _heights(self, rows: int) -> list[int]:
        """Of each row. Only one that has cards to show is given room for real ones."""
        choices = (
            [_FAN_ROWS if each.cards else 2 for each in self.order],
            [2] * len(self.order),
        )
        return next((each for each in choices if sum(each) <= rows), [1] * len(self.order))

    def draw(self, area: Area, scroll: Scroll) -> None:
        if area.height > min(3, len(self.order)):
            draw_columns(area.part(width=area.width - 1), self._columns, None, "muted")
            area = area.part(y=1)
        heights, y = self._heights(area.height), 0
        for index in scroll.window(area, len(self.order)):
            self._draw_row(area.part(0, y, area.width - 1, heights[index]), index)
            y += heights[index]

    def _draw_row(self, area: Area, index: int) -> None:
        each, row = self.order[index], area.part(y=area.height == _FAN_ROWS, height=1)
        style = "gold" if each.won else ""
        names = min(self._names, area.width // 4)
        row.put(0, 0, " ★" if each.won else f"{self._places[index][:-2]:>2}", style or "muted")
        name = fit_name(self._voice.name(each.seat), names, self._voice.names)
        row.put(3, 0, name, f"strong {player_style(each.seat)}")
        middle = row.part(width=draw_columns(row, self._columns, index, style)).part(names + 5)
        if not each.cards or self._words + chips_width(each.cards) <= middle.width:
            middle.line(0, each.words, style)
            middle = middle.part(self._words)
        elif not each.worth:  # the words say more than the cards do, as with a total
            middle = middle.part(middle.line(0, each.words, style) + 1)
        if area.height == _FAN_ROWS and small_fan_width(each.cards) <= middle.width:
            draw_small_fan(area, middle.x - area.x, 0, each.cards)
        elif chips_width(each.cards) <= middle.width:
            aligned = _CHIP * len(each.cards) <= middle.width
            draw_chips(middle, 0, 0, each.cards, pad=_CHIP - 1 if aligned else 0)
        else:
            middle.line(0, self._voice.cards(each.cards).replace(" ", ""))


def _points(finisher: Finisher) -> str:
    if finisher.points:
        return f"{finisher.points:+}"
    return f"gives {finisher.worth}" if finisher.worth else ""
