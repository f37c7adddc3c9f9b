"""A grid of cells to draw on, and what a click on each part of it does."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from prompt_toolkit.layout.screen import Char

from lanplay.engine.cards import SUIT_SYMBOLS
from lanplay.ui.screen.drawing.look import Alphabet, Look, style_string
from lanplay.ui.screen.drawing.text import PIECES_CACHED, fit, glyphs, is_doubtful, width, wrap

Action = Callable[[], object]
Align = Literal["left", "centre", "right"]

ROUNDED, HEAVY, DASHED = "╭╮╰╯─│", "┏┓┗┛━┃", "╭╮╰╯╌╎"

# One column for one, so that a layout is the same in ASCII.
_PLAIN = dict(
    zip(
        "╭╮╰╯─│┏┓┗┛━┃╌╎♣♦♥♠▸▲▼←→↑↓‹›·…★░▮¹²³⁴⁵⁶⁷⁸⁹►◄●✓",
        "++++-|####=#.:CDHS>^v<>^v<>-.*/#123456789><o+",
        strict=True,
    )
)
_CARD = re.compile("((?:10|[2-9AJQK])?[♣♦♥♠])")


@lru_cache(maxsize=PIECES_CACHED)
def _cells(text: str, style: str, alphabet: Alphabet) -> tuple[Char, ...]:
    """A wide character is followed by empty cells."""
    style, cells = style_string(style), []
    for glyph, columns in glyphs(text):
        if alphabet != "any":
            glyph = _PLAIN.get(glyph, glyph)
        if alphabet == "ascii" and not glyph.isascii():
            bare = unicodedata.normalize("NFD", glyph)[0]
            cells += [Char(bare if bare.isascii() else "?", style)] * columns
        else:
            cells += [Char(glyph, style)] + [Char("", style)] * (columns - 1)
    return tuple(cells)


@lru_cache(maxsize=1024)
def _faded(char: str) -> Char:
    """A picture's blocks mean nothing without their colours."""
    return Char(" " if char in ("▀", "▄", "█", "▌", "▏") else char, style_string("muted"))


@lru_cache(maxsize=1024)
def _over(char: str, colour: str, beneath: str) -> Char:
    return Char(char, f"{beneath} fg:{colour}")


def outline(width: int, height: int, corners: str = ROUNDED, inside: str = " ") -> list[str]:
    """The rows of a box."""
    across, side = corners[4] * (width - 2), corners[5]
    middle = [side + inside * (width - 2) + side] * (height - 2)
    return [across.join(corners[:2]), *middle, across.join(corners[2:4])]


def _blank(row: list[Char], x: int, backwards: bool = True) -> None:
    """Wipe out the wide character of which this cell is a part."""
    while backwards and x > 0 and not row[x].char:
        x -= 1
    row[x] = Char(" ", row[x].style)
    while (x := x + 1) < len(row) and not row[x].char:
        row[x] = Char(" ", row[x].style)


class Canvas:
    def __init__(self, columns: int, rows: int, look: Look) -> None:
        self.look, self.alphabet = look, look.alphabet
        self.rows = [[Char()] * columns for _ in range(rows)]
        self.whole = Area(self, 0, 0, columns, rows)
        self.doubtful_rows: set[int] = set()
        """Those with text whose width terminals may differ on."""
        self.caret: tuple[int, int] | None = None
        self.targets: list[tuple[Area, Action]] = []

    def action_at(self, x: int, y: int) -> Action | None:
        for area, action in reversed(self.targets):
            if area.x <= x < area.x + area.width and area.y <= y < area.y + area.height:
                return action
        return None

    def fade(self) -> None:
        """Push all that is drawn so far into the background."""
        self.rows = [[_faded(cell.char) for cell in row] for row in self.rows]


@dataclass(frozen=True, slots=True)
class Area:
    """A rectangle of the canvas. Positions count from its corner, and nothing spills out of it."""

    canvas: Canvas
    x: int
    y: int
    width: int
    height: int
    ground: str = ""
    """The style that lies under everything drawn here."""

    @property
    def look(self) -> Look:
        return self.canvas.look

    def part(
        self, x: int = 0, y: int = 0, width: int | None = None, height: int | None = None
    ) -> "Area":
        x, y = min(max(x, 0), self.width), min(max(y, 0), self.height)
        across = self.width - x if width is None else max(0, min(width, self.width - x))
        down = self.height - y if height is None else max(0, min(height, self.height - y))
        return Area(self.canvas, self.x + x, self.y + y, across, down, self.ground)

    @property
    def centre(self) -> tuple[int, int]:
        """On the canvas."""
        return self.x + self.width // 2, self.y + self.height // 2

    def on(self, ground: str) -> "Area":
        return Area(self.canvas, self.x, self.y, self.width, self.height, ground)

    def inset(self, x: int, y: int = 0) -> "Area":
        return self.part(x, y, self.width - 2 * x, self.height - 2 * y)

    def centred(self, width: int | None = None, height: int | None = None) -> "Area":
        width, height = width or self.width, height or self.height
        return self.part((self.width - width) // 2, (self.height - height) // 2, width, height)

    def split(self, rows: int) -> tuple["Area", "Area"]:
        """The top `rows` rows and the rest. A negative number counts from the bottom."""
        rows = rows if rows >= 0 else max(0, self.height + rows)
        return self.part(height=rows), self.part(y=rows)

    def put(self, x: int, y: int, text: str, style: str = "") -> int:
        """Returns the column after the text."""
        if not text.isascii() and is_doubtful(text) and 0 <= y < self.height:
            self.canvas.doubtful_rows.add(self.y + y)
        return self.place(x, y, _cells(text, f"{self.ground} {style}", self.canvas.alphabet))

    def stack(self, x: int, y: int, rows: Iterable[str], style: str) -> None:
        for row, text in enumerate(rows, y):
            self.put(x, row, text, style)

    def place(self, x: int, y: int, cells: Sequence[Char]) -> int:
        first, last = max(0, -x), min(len(cells), self.width - x)
        if 0 <= y < self.height and first < last:
            row, start, end = self.canvas.rows[self.y + y], self.x + x + first, self.x + x + last
            # Part of a wide character, left behind or cut off, would push the row along.
            if not row[start].char:
                _blank(row, start)
            if end < len(row) and not row[end].char:
                _blank(row, end)
            row[start:end] = cells[first:last]
            if not cells[first].char:
                _blank(row, start, backwards=False)
            if last < len(cells) and not cells[last].char:
                _blank(row, end - 1)
        return x + len(cells)

    def overlay(self, x: int, y: int, text: str, style: str) -> None:
        """Narrow characters, keeping whatever background is there if the look is rich."""
        if not self.look.rich:
            self.put(x, y, text, style)
        elif 0 <= y < self.height and x < self.width and x + len(text) > 0:
            text, x, ink = text[max(0, -x) :], max(0, x), self.look.ink_of(f"{self.ground} {style}")
            beneath = self.canvas.rows[self.y + y][self.x + x : self.x + self.width]
            cells = zip(text, beneath, strict=False)
            self.place(x, y, [_over(char, ink, cell.style) for char, cell in cells])

    def line(self, y: int, text: str, style: str = "", align: Align = "left") -> int:
        """One line, shortened to fit, with any cards in it in their colours."""
        text = fit(text, self.width)
        spare = self.width - width(text)
        x = {"left": 0, "centre": spare // 2, "right": spare}[align]
        for index, piece in enumerate(_CARD.split(text)):
            ink = self.look.suit_style(SUIT_SYMBOLS.index(piece[-1])) if index % 2 else ""
            x = self.put(x, y, piece, f"{style} {ink}")
        return x

    def lines(self, y: int, lines: Iterable[str], style: str = "", align: Align = "left") -> None:
        for row, text in enumerate(lines, y):
            self.line(row, text, style, align)

    def paragraph(self, y: int, text: str, style: str = "", align: Align = "left") -> int:
        """Returns the row after the text."""
        lines = wrap(text, self.width)
        for row, line in enumerate(lines, y):
            cut = row == self.height - 1 and row < y + len(lines) - 1
            self.line(row, f"{line} …" if cut else line, style, align)
        return y + len(lines)

    def filled(self, ground: str) -> "Area":
        area = self.on(ground)
        area.stack(0, 0, [" " * self.width] * self.height, "")
        return area

    def boxed(self, ground: str = "") -> "Area":
        """Clear the area and frame it. Returns what is inside the frame."""
        area = self.on(ground)
        area.stack(0, 0, outline(self.width, self.height), "edge")
        return area.inset(1, 1).filled(ground)

    def on_click(self, action: Action) -> None:
        self.canvas.targets.append((self, action))

    def show_caret(self, x: int, y: int) -> None:
        if x < self.width and y < self.height:
            self.canvas.caret = self.x + x, self.y + y
