"""Text measured in terminal columns."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

import wcwidth

PIECES_CACHED = 512
"""Enough for a screenful. Every round brings new sentences, so a bigger cache only fills up."""

# Terminals disagree on how wide flags, skin tones and a character's variants are.
_STAND_INS: dict[int, int | None] = {
    **{0x1F1E6 + letter: ord("A") + letter for letter in range(26)},
    **dict.fromkeys((*range(0x1F3FB, 0x1F400), 0xFE0E, 0xFE0F)),
}
_NON_JOINER = "\u200c"
"""Persian needs it. Its opposite is left out, since some terminals then merge two cells."""
# Latin, Greek and Cyrillic, punctuation, the shapes that we draw with, and Chinese.
_AGREED = (
    *(("\0", "\u02ff"), ("\u0370", "\u0482"), ("\u2010", "\u209f")),
    *(("←", "↙"), ("─", "◼"), ("★", "★"), ("♠", "♦"), ("✓", "✓"), ("\u4e00", "\u9fff")),
)


def _drawable(text: str) -> str:
    """Without whatever could steer a terminal, or a mark that has no letter to sit on."""
    kept = " "
    for char in text.translate(_STAND_INS):
        if char.isspace():
            kept += " "
        elif char == _NON_JOINER or unicodedata.category(char)[0] == "M":
            kept += "" if kept[-1] == " " else char
        elif char.isprintable():
            kept += char
    return kept[1:]


@lru_cache(maxsize=PIECES_CACHED)
def glyphs(text: str) -> tuple[tuple[str, int], ...]:
    """Each character with its accents, and its width."""
    each = wcwidth.iter_graphemes(_drawable(text))
    return tuple((glyph, columns) for glyph in each if (columns := wcwidth.width(glyph)))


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
    return _cut(text, room - 1).rstrip() + "…" if room > 0 else ""


def fit_name(name: str, room: int, company: Iterable[str]) -> str:
    """As `fit`, but the ellipsis moves up to keep what tells it from the names in its `company`."""
    cut = fit(name, room)
    alike = [name, *(other for other in company if other != name and fit(other, room) == cut)]
    if cut == name or len(alike) == 1 or room < 2:
        return cut
    shared = next(n for n in range(len(name) + 1) if len({each[: n + 1] for each in alike}) > 1)
    ends = [each[shared:].lstrip() for each in alike]
    kept = min(max(map(width, ends)), room // 2)
    end = fit_name(ends[0], kept, ends) if kept > 2 else _cut(ends[0], kept)
    return f"{_cut(name[:shared], room - 1 - kept).rstrip()}…{end}"


@lru_cache(maxsize=PIECES_CACHED // 4)
def wrap(text: str, room: int, indent: str = "") -> tuple[str, ...]:
    """Between words where it can: Unicode's own rules would split a link at each slash."""
    lines = wcwidth.wrap(
        " ".join(_drawable(text).split()),
        max(room, 2 + len(indent)),
        subsequent_indent=indent,
        line_break="ascii",
        break_on_hyphens=False,
    )
    return tuple(lines)


def _cut(text: str, room: int) -> str:
    return wcwidth.clip(_drawable(text), 0, max(room, 0), fillchar="")


def hanging(text: str, room: int) -> list[str]:
    """Wrapped, with the later lines set in a little."""
    return list(wrap(text, room, " ")) or [""]
