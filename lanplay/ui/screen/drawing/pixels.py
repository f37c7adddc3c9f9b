"""Pictures in square dots, two to a cell. They need a `Look` that is rich."""

from collections.abc import Sequence

from lanplay.ui.screen.drawing.canvas import Area

Colour = str
"""`#rrggbb`, or empty for a dot that lets what is beneath show."""


def paint(area: Area, x: int, y: int, dots: Sequence[Sequence[Colour]]) -> None:
    """`dots` has an even number of rows."""
    for row, pair in enumerate(zip(dots[::2], dots[1::2], strict=True), y):
        for column, (upper, lower) in enumerate(zip(*pair, strict=True), x):
            if upper and lower:
                # Some terminals leave a gap above a block, so a plain cell is all background.
                area.put(column, row, " " if upper == lower else "▄", f"fg:{lower} bg:{upper}")
            elif upper or lower:
                area.overlay(column, row, "▀" if upper else "▄", f"fg:{upper or lower}")


def mixed(one: Colour, other: Colour, share: float) -> Colour:
    """`one`, with that share of `other` in it."""
    pairs = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()
