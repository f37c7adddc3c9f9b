"""The table itself: felt inside a wooden rail."""

import math
from functools import lru_cache

from prompt_toolkit.layout.screen import Char
from prompt_toolkit.output import ColorDepth

from lanplay.ui.screen.drawing.canvas import Area, Canvas
from lanplay.ui.screen.drawing.look import TONES, Look
from lanplay.ui.screen.drawing.pixels import Colour, mixed, paint

_WOOD, _DARK_WOOD, _LEATHER = "#7a4a26", "#4a2a14", "#3a3a3a"
_SHADES = 4
"""Between one band and the next, to smooth a curve."""


def draw_table(area: Area) -> Area:
    """Returns the felt."""
    if not area.look.rich or min(area.width, area.height) < 8:
        area.boxed("felt")
    else:
        for y, cells in enumerate(_picture(area.width, area.height, area.look)):
            area.place(0, y, cells)
    return felt_of(area)


def felt_of(area: Area) -> Area:
    rail = _rail(area.height)
    return area.on("felt").inset(rail, (rail + 1) // 2)


def _rail(rows: int) -> int:
    """Its breadth in dots."""
    return 4 if rows >= 40 else 2 if rows >= 24 else 1


def draw_direction(table: Area, clockwise: bool) -> None:
    """Arrows along the rail."""
    right, bottom, inset = table.width - 1, table.height - 1, int(table.look.rich)
    top, down, under, up = "►▼◄▲" if clockwise else "◄▲►▼"
    marks = [(right * share // 8, 0, " ".join(top * 3)) for share in (2, 4, 6)]
    marks += [(right * share // 8, bottom, " ".join(under * 3)) for share in (2, 6)]
    for y in range(bottom // 2 - 1, bottom // 2 + 2):
        marks += (inset, y, up), (right - inset, y, down)
    for x, y, arrows in marks:
        table.overlay(x - len(arrows) // 2, y, arrows, "felt gold")


@lru_cache(maxsize=4)
def _picture(columns: int, rows: int, look: Look) -> list[list[Char]]:
    """Only a corner is worked out. The straight sides repeat its last row and column."""
    radius = min(columns // 2, rows, max(2, rows * rows // 110 + rows // 8)) // 2 * 2
    bands = _bands(look, _rail(rows))
    smooth = look.depth == ColorDepth.TRUE_COLOR

    def colour(x: int, y: int) -> Colour:
        depth = radius - math.hypot(max(0, radius - x - 0.5), max(0, radius - y - 0.5))
        if depth < 0:
            return ""
        steps = _SHADES if smooth else 1
        band, step = divmod(round(max(0, depth - 0.5) * steps), steps)
        outer, inner = (bands[min(each, len(bands) - 1)] for each in (band, band + 1))
        return mixed(outer, inner, step / steps)

    corner = [[colour(x, y) for x in range(radius + 1)] for y in range(radius + 1)]
    half = [[*row, *row[-2::-1]] for row in corner]
    small = Canvas(2 * radius + 1, radius + 1, look)
    paint(small.whole, 0, 0, half + half[::-1])
    wide = [
        [*row[:radius], *[row[radius]] * (columns - 2 * radius), *row[radius + 1 :]]
        for row in small.rows
    ]
    middle = radius // 2
    return [*wide[:middle], *[wide[middle]] * (rows - radius), *wide[middle + 1 :]]


def _bands(look: Look, rail: int) -> list[Colour]:
    """From the edge inwards, a dot at a time. Of 256 colours, none is a good brown."""
    felt = TONES[look.accent].felt
    if look.depth != ColorDepth.TRUE_COLOR:
        return [*[_LEATHER] * min(rail, 3), felt]
    return [*[_WOOD, _WOOD, _DARK_WOOD, mixed(felt, "#000000", 0.3)][:rail], felt]
