"""A QR code in a terminal's cells."""

from functools import lru_cache
from itertools import groupby, zip_longest

from lanplay.net.web.invitation import QrCode

QUIET_ZONE = 4
"""The light margin that a scanner needs, in modules."""

Run = tuple[str, str]
"""Text, and its style."""


def with_margin(code: QrCode) -> QrCode:
    blank = ("0" * (len(code) + 2 * QUIET_ZONE),) * QUIET_ZONE
    return (*blank, *(row.center(len(blank[0]), "0") for row in code), *blank)


def size_of(code: QrCode, large: bool) -> tuple[int, int]:
    """Columns and rows."""
    side = len(code) + 2 * QUIET_ZONE
    return (2 * side, side) if large else (side, -(-side // 2))


def halves(code: QrCode) -> list[list[str]]:
    """For each cell, the module in its upper half and that in its lower, such as "01"."""
    rows = with_margin(code)
    pairs = zip_longest(rows[::2], rows[1::2], fillvalue=rows[0])
    return [[upper + lower for upper, lower in zip(*pair, strict=True)] for pair in pairs]


@lru_cache(maxsize=4)
def runs(code: QrCode, large: bool, swapped: bool = False) -> list[list[Run]]:
    """`large` is all spaces, so it needs no half blocks.

    A cell's background is its upper module, since a font may leave a gap above a block.
    """
    styles = {"0": "qr-dark", "1": "qr-light"} if swapped else {"0": "qr-light", "1": "qr-dark"}
    if large:
        cells = [[("  ", styles[module]) for module in row] for row in with_margin(code)]
    else:
        cells = [
            [(" " if half[0] == half[1] else "▄", styles[half[0]]) for half in row]
            for row in halves(code)
        ]
    return [
        [(text * len(list(alike)), style) for (text, style), alike in groupby(row)] for row in cells
    ]
