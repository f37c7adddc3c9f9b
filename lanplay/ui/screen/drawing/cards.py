"""Playing cards, face up and face down, in each design and size."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from prompt_toolkit.layout.screen import Char

from lanplay.engine.cards import (
    JOKER,
    NO_SUIT,
    RANKS,
    SUIT_SYMBOLS,
    Card,
    Suit,
    rank_of,
    suit_of,
    symbol,
)
from lanplay.ui.screen.drawing.big_print import big
from lanplay.ui.screen.drawing.canvas import DASHED, HEAVY, ROUNDED, Area, Canvas
from lanplay.ui.screen.drawing.look import Look


class Size(NamedTuple):
    width: int
    height: int
    peek: int
    """The columns that must show for a covered card to be read."""


SMALL, ROOMY, LARGE_PRINT = Size(7, 5, 3), Size(9, 7, 3), Size(9, 6, 7)


def sizes(look: Look, rows: int) -> list[Size]:
    """Those that fit in `rows`, the best first."""
    best = LARGE_PRINT if look.design == "large-print" and look.unicode else ROOMY
    return [size for size in (best, SMALL) if size.height <= rows]


def ink(look: Look, suit: Suit) -> str:
    if suit == NO_SUIT:
        return "blue"
    four = look.design == "four-colour"
    return (("green", "blue", "red", "") if four else ("", "red", "red", ""))[suit]


class Marks(NamedTuple):
    """Dimming and focus change a card's frame as well as its colour."""

    covered: bool = False
    dim: bool = False
    focus: bool = False
    picked: bool = False
    tag: str = ""

    @property
    def style(self) -> str:
        return "card" + " dim" * self.dim + " picked" * self.picked + " focus" * self.focus


UNMARKED = Marks()


def draw_card(
    area: Area, x: int, y: int, card: Card | None, size: Size, marks: Marks = UNMARKED
) -> None:
    """No `card` means face down."""
    for row, cells in enumerate(_picture(card, size, marks, area.look), y):
        area.place(x, row, cells)


@lru_cache(maxsize=1024)
def _picture(card: Card | None, size: Size, marks: Marks, look: Look) -> list[list[Char]]:
    area, mood = Canvas(size.width, size.height, look).whole, marks.style
    corners = HEAVY if marks.focus else DASHED if marks.dim else ROUNDED
    across, down, inner = corners[4], corners[5], size.width - 2
    rim = f"{mood} rim" if card is not None or marks.focus else "card back"
    area.put(0, 0, corners[0] + across * inner + corners[1], rim)
    area.put(1, 0, marks.tag, "tag" if marks.picked else f"{mood} strong")
    if card is None:
        face, style = ["░" * inner] * (size.height - 2), rim
    else:
        face, style = _face(card, size, marks.covered), f"{mood} face {ink(look, suit_of(card))}"
    for y, text in enumerate(face, 1):
        area.put(0, y, down + " " * inner + down, rim)
        area.put(1, y, text, style)
    area.put(0, size.height - 1, corners[2] + across * inner + corners[3], rim)
    return area.canvas.rows


def _face(card: Card, size: Size, covered: bool) -> list[str]:
    if card == JOKER:
        return _jokers_face(size, covered)
    rank, suit, inner = RANKS[rank_of(card)], SUIT_SYMBOLS[suit_of(card)], size.width - 2
    if size == LARGE_PRINT:
        return [f" {row}".ljust(inner) for row in (*big(rank.replace("1", "I")), f"{suit} " * 3)]
    if size == ROOMY:
        middle = [suit, "" if covered else suit.center(inner), "" if covered else suit.rjust(inner)]
    else:
        middle = [suit if covered else suit.center(inner)]
    return [row.ljust(inner) for row in (rank, *middle, "" if covered else rank.rjust(inner))]


def _jokers_face(size: Size, covered: bool) -> list[str]:
    """In large print it is spelled out, since a big J would be taken for a Jack."""
    inner, index = size.width - 2, symbol(JOKER)
    if size == LARGE_PRINT:
        rows = ["★ ★ ★", "JOKER", "", "★ ★ ★"]
        return [f" {row}".ljust(inner) for row in rows]
    if covered:
        rows = [index, "★", *[""] * (size.height - 4)]
    elif size == ROOMY:
        rows = [index, "★", "JOKER".center(inner), "★".rjust(inner), index.rjust(inner)]
    else:
        rows = [index, "★".center(inner), index.rjust(inner)]
    return [row.ljust(inner) for row in rows]


def draw_fan(area: Area, x: int, y: int, cards: Sequence[Card], size: Size, step: int = 0) -> int:
    """Overlapping cards, the last on top. Returns the column after them."""
    step = step or size.peek
    for index, card in enumerate(cards):
        covered = index < len(cards) - 1 and step < size.width
        draw_card(area, x + index * step, y, card, size, Marks(covered))
    return x + (len(cards) - 1) * step + size.width


def draw_gap(area: Area, x: int, y: int, size: Size) -> None:
    """Where a pile would be."""
    inner = size.width - 2
    rows = [f"╭{'╌' * inner}╮", *[f"╎{' ' * inner}╎"] * (size.height - 2), f"╰{'╌' * inner}╯"]
    for row, text in enumerate(rows, y):
        area.put(x, row, text, "muted")


def draw_stock(area: Area, x: int, y: int, count: int, size: Size) -> None:
    if count:
        draw_card(area, x, y, None, size)
    else:
        draw_gap(area, x, y, size)
    style = "card back strong" if count else "muted"
    area.put(x + 1, y + (size.height - 1) // 2, str(count).center(size.width - 2), style)


def draw_chips(area: Area, x: int, y: int, cards: Iterable[Card], pad: int = 0) -> int:
    """Cards one row tall, with gaps between. Returns the column after the last gap."""
    for card in cards:
        style = f"card face {ink(area.look, suit_of(card))}"
        x = 1 + area.put(x, y, symbol(card).rjust(pad), style)
    return x


def chips_width(cards: Iterable[Card]) -> int:
    return sum(len(symbol(card)) + 1 for card in cards)
