"""Keeps a row straight when terminals disagree on how wide some of its text is.

prompt_toolkit moves the cursor by steps, so one wrong width would shift all that it draws
afterwards. Such a row is instead repainted whole. Each doubtful stretch is written in one piece,
so that the terminal can shape it, and then the cursor is sent to where the next cell belongs.
"""

from collections.abc import Sequence

from prompt_toolkit.layout.screen import Char

from lanplay.ui.screen.drawing.text import is_doubtful


class Anchoring:
    def __init__(self) -> None:
        self._last: dict[int, tuple[Sequence[Char], bool]] = {}
        """For each row, what it held and which of two tags it had."""

    def row(self, y: int, cells: Sequence[Char]) -> tuple[list[Char], dict[int, str]]:
        """The cells to write, and by column the escapes to write before them."""
        before, tag = self._last.get(y, ((), False))
        tag ^= cells != before
        self._last[y] = cells, tag
        # A new tag makes every cell differ, and a colour keeps blank ones from being skipped.
        row = [Char(cell.char, f"fg:ansidefault class:lp-{tag} {cell.style}") for cell in cells]
        escapes = {}
        x = 0
        while x < len(row):
            start, x = x, x + 1
            if is_doubtful(row[start].char):
                while x < len(row) and _continues(row, start, x):
                    x += 1
                # The spaces wipe what a narrow rendering leaves. Any excess is painted over.
                text = "".join(cell.char for cell in row[start:x]) + " " * (x - start)
                row[start] = Char(text, row[start].style)
                row[start].width = x - start
                escapes[x] = f"\x1b[{x + 1}G"
        return row, escapes


def _continues(row: Sequence[Char], start: int, x: int) -> bool:
    """To the end of the phrase and the gap after it, where a wider rendering has room to spill."""
    begins_another = row[x].char != " " and [cell.char for cell in row[x - 2 : x]] == [" ", " "]
    return row[x].style == row[start].style and not begins_another
