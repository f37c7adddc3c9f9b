"""Text measured in terminal columns."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from prompt_toolkit.utils import get_cwidth

PIECES_CACHED = 512
"""Enough for a screenful. Every round brings new sentences, so a bigger cache only fills up."""

_FLAG_LETTERS = range(0x1F1E6, 0x1F200)
_SKIN_TONES = range(0x1F3FB, 0x1F400)
_NON_JOINER = "\u200c"
"""Persian needs it. Its opposite is left out, since some terminals then merge two cells."""
# Latin, Greek and Cyrillic, punctuation, the shapes that we draw with, and Chinese.
_AGREED = (
    *(("\0", "\u02ff"), ("\u0370", "\u0482"), ("\u2010", "\u209f")),
    *(("←", "↙"), ("─", "◼"), ("★", "★"), ("♠", "♦"), ("✓", "✓"), ("\u4e00", "\u9fff")),
)


@lru_cache(maxsize=PIECES_CACHED)
def glyphs(text: str) -> tuple[tuple[str, int], ...]:
    """Each character with its accents, and its width. Whatever could steer a terminal is gone."""
    found: list[tuple[str, int]] = []
    for char in text:
        # Terminals disagree on how wide flags and skin tones are.
        if ord(char) in _FLAG_LETTERS:
            char = chr(ord("A") + ord(char) - _FLAG_LETTERS.start)
        elif char.isspace():
            char = " "
        elif ord(char) in _SKIN_TONES or not (char.isprintable() or char == _NON_JOINER):
            continue
        # Some terminals give a column to a vowel sign, and some give none.
        spacing = unicodedata.category(char) == "Mc"
        if (columns := get_cwidth(char)) and not spacing:
            found.append((char, columns))
        elif found:
            found[-1] = found[-1][0] + char, found[-1][1] + spacing
    return tuple(found)


@lru_cache(maxsize=PIECES_CACHED)
def is_doubtful(text: str) -> bool:
    """Whether terminals may differ on its width, as with marks, shaped scripts and emoji."""
    return not all(any(first <= char <= last for first, last in _AGREED) for char in text)


@lru_cache(maxsize=PIECES_CACHED)
def width(text: str) -> int:
    return sum(columns for _, columns in glyphs(text))


def fit(text: str, room: int) -> str:
    """`text`, cut short with an ellipsis if it is wider than `room`."""
    if width(text) <= room:
        return text
    return _cut(text, room - 1)[0].rstrip() + "…" if room > 0 else ""


def fit_name(name: str, room: int, company: Iterable[str]) -> str:
    """As `fit`, but the ellipsis moves up to keep what tells it from the names in its `company`."""
    cut = fit(name, room)
    alike = [name, *(other for other in company if other != name and fit(other, room) == cut)]
    if cut == name or len(alike) == 1 or room < 2:
        return cut
    shared = next(n for n in range(len(name) + 1) if len({each[: n + 1] for each in alike}) > 1)
    ends = [each[shared:].lstrip() for each in alike]
    kept = min(max(map(width, ends)), room // 2)
    end = fit_name(ends[0], kept, ends) if kept > 2 else _cut(ends[0], kept)[0]
    return f"{_cut(name[:shared], room - 1 - kept)[0].rstrip()}…{end}"


@lru_cache(maxsize=PIECES_CACHED // 4)
def wrap(text: str, room: int) -> tuple[str, ...]:
    room = max(room, 2)
    lines: list[str] = []
    for word in text.split():
        if lines and width(lines[-1]) + 1 + width(word) <= room:
            lines[-1] += f" {word}"
            continue
        while width(word) > room:
            start, word = _cut(word, room)
            lines.append(start)
        lines.append(word)
    return tuple(lines)


def _cut(text: str, room: int) -> tuple[str, str]:
    start = rest = ""
    for glyph, columns in glyphs(text):
        room -= columns
        if room >= 0:
            start += glyph
        else:
            rest += glyph
    return start, rest


def hanging(text: str, room: int) -> list[str]:
    """Wrapped, with the later lines set in a little."""
    first, *rest = wrap(text, room) or [""]
    return [first, *(f" {line}" for line in wrap(" ".join(rest), room - 1))]
