"""Playing cards, face up and face down, in each design and size."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from prompt_toolkit.layout.screen import Char

from lanplay.engine.cards import JOKER, RANKS, SUIT_SYMBOLS, Card, rank_of, suit_of, symbol
from lanplay.ui.screen.drawing.big_print import big
from lanplay.ui.screen.drawing.canvas import DASHED, HEAVY, ROUNDED, Area, Canvas, outline
from lanplay.ui.screen.drawing.faces import draw_face
from lanplay.ui.screen.drawing.look import Look
from lanplay.ui.screen.drawing.pixels import mixed, paint


class Size(NamedTuple):
    width: int
    height: int
    peek: int
    """The columns that must show for a covered card to be read."""


SMALL, ROOMY, LARGE_PRINT = Size(7, 5, 3), Size(9, 7, 3), Size(9, 6, 7)
WITH_PIPS, GRAND = Size(13, 9, 3), Size(15, 11, 4)


def sizes(look: Look, rows: int) -> list[Size]:
    """Those that fit in `rows`, the best first."""
    large_print = look.design == "large-print" and look.unicode
    best = [LARGE_PRINT] if large_print else [GRAND, WITH_PIPS, ROOMY] if look.rich else [ROOMY]
    return [size for size in (*best, SMALL) if size.height <= rows]


def face_style(look: Look, card: Card, marks: str = "card") -> str:
    return f"{marks} face {look.suit_style(suit_of(card))}"


class Marks(NamedTuple):
    """Without colour, dimming and focus show in a card's frame."""

    covered: bool = False
    dim: bool = False
    focus: bool = False
    picked: bool = False
    tag: str = ""
    """On the top edge."""
    badge: str = ""
    """On the bottom edge: the card's power."""
    instead: bool = False
    """It cannot follow the cards that are picked, but could be played in their place."""

    @property
    def style(self) -> str:
        moods = ("dim", "instead", "picked", "focus")
        return " ".join(["card", *(mood for mood in moods if getattr(self, mood))])


UNMARKED = Marks()


def draw_card(
    area: Area, x: int, y: int, card: Card | None, size: Size, marks: Marks = UNMARKED
) -> None:
    """No `card` means face down."""
    for row, cells in enumerate(_picture(card, size, marks, area.look), y):
        area.place(x, row, cells)


def is_covered(size: Size, step: int) -> bool:
    """Whether the next card, so many columns on, leaves only this one's corner worth drawing."""
    return step < (size.width // 2 if _is_big(size) else size.width)


def _is_big(size: Size) -> bool:
    """Such a card is a picture, with no frame."""
    return size.height >= WITH_PIPS.height


@lru_cache(maxsize=512)
def _picture(card: Card | None, size: Size, marks: Marks, look: Look) -> list[list[Char]]:
    area, mood = Canvas(size.width, size.height, look).whole, marks.style
    if _is_big(size):
        _draw_paper(area.filled(mood), marks, face_down=card is None)
    else:
        corners = HEAVY if marks.focus else DASHED if marks.dim else ROUNDED
        rim = "card back" if card is None and not marks.focus else f"{mood} rim"
        area.stack(0, 0, outline(*size[:2], corners, "░" if card is None else " "), rim)
    if card is not None and _is_big(size):
        _draw_big_face(area.inset(1), card, face_style(look, card, mood), marks.covered)
    elif card is not None:
        area.stack(1, 1, _face(card, size, marks.covered), face_style(look, card, mood))
    area.put(1, 3 if _is_big(size) else 0, marks.tag, "tag" if marks.picked else f"{mood} strong")
    area.put(1, size.height - 1, marks.badge, "badge")
    return area.canvas.rows


def _draw_paper(area: Area, marks: Marks, face_down: bool) -> None:
    """A big card needs no frame: only a hairline, where it lies over its neighbour."""
    if face_down:
        colour = area.look.ground_of("chosen" if marks.focus else "card back")
        weave, across = (colour, mixed(colour, "#000000", 0.3)), area.width - 2
        dots = [[weave[(x + y) % 2] for x in range(across)] for y in range(2 * area.height - 2)]
        paint(area, 1, 0, [[""] * across, *dots, [""] * across])
    area.stack(0, 0, "▏" * area.height, "rim")


def _draw_big_face(area: Area, card: Card, style: str, covered: bool) -> None:
    if not covered:
        draw_face(area, card, style)
    for y, text in enumerate(_index(card)):
        area.put(0, y, text, style)
        area.put(area.width - len(text), area.height - 1 - y, text, style)


def _index(card: Card) -> tuple[str, str]:
    """What is in its corner."""
    if card == JOKER:
        return symbol(card), "★"
    return RANKS[rank_of(card)], SUIT_SYMBOLS[suit_of(card)]


def _face(card: Card, size: Size, covered: bool) -> list[str]:
    (rank, suit), inner = _index(card), size.width - 2
    if size == LARGE_PRINT and card == JOKER:  # a big J would be taken for a Jack
        rows = [" ★ ★ ★", " JOKER", "", " ★ ★ ★"]
    elif size == LARGE_PRINT:
        rows = [f" {row}" for row in (*big(rank.replace("1", "I")), f"{suit} " * 3)]
    elif covered:
        rows = [rank, suit, *[""] * (size.height - 4)]
    elif size == ROOMY:
        middle = "JOKER" if card == JOKER else suit
        rows = [rank, suit, middle.center(inner), suit.rjust(inner), rank.rjust(inner)]
    else:
        rows = [rank, suit.center(inner), rank.rjust(inner)]
    return [row.ljust(inner) for row in rows]


def draw_fan(area: Area, x: int, y: int, cards: Sequence[Card], size: Size, step: int = 0) -> int:
    """Overlapping cards, the last on top. Returns the column after them."""
    step = step or size.peek
    for index, card in enumerate(cards):
        covered = index < len(cards) - 1 and is_covered(size, step)
        draw_card(area, x + index * step, y, card, size, Marks(covered))
    return x + (len(cards) - 1) * step + size.width


def draw_gap(area: Area, x: int, y: int, size: Size) -> None:
    """Where a pile would be."""
    area.stack(x, y, outline(size.width, size.height, DASHED), "muted")


def draw_stock(area: Area, x: int, y: int, count: int, size: Size) -> None:
    if count:
        draw_card(area, x, y, None, size)
    else:
        draw_gap(area, x, y, size)
    style = "card back strong" if count else "muted"
    number = str(count).center(SMALL.width - 2)
    area.put(x + (size.width - len(number)) // 2, y + (size.height - 1) // 2, number, style)


def draw_backs(area: Area, count: int) -> None:
    """The tops of a fan of cards, as many as there is room for, in the middle of `area`."""
    size = Size(5 if area.height < 3 else 7, area.height + 1, 1)
    count = min(count, area.width - size.width + 1)
    step = max(1, min(2 + (area.height > 3), (area.width - size.width) // max(1, count - 1)))
    left = (area.width - (count - 1) * step - size.width) // 2
    for place in range(count if area.height else 0):
        off_centre = abs(2 * place - count + 1) * step
        draw_card(area, left + place * step, area.height > 2 and off_centre > 8, None, size)


def draw_small_fan(area: Area, x: int, y: int, cards: Sequence[Card]) -> None:
    """Cards as one small fan, four rows tall."""
    for card in cards:
        area.stack(x, y, outline(5, 4), "card rim")
        area.stack(x + 1, y + 1, _index(card), face_style(area.look, card))
        x += 1 + len(_index(card)[0])


def small_fan_width(cards: Sequence[Card]) -> int:
    return 5 + sum(1 + len(_index(card)[0]) for card in cards[:-1])


def draw_chips(area: Area, x: int, y: int, cards: Iterable[Card], pad: int = 0) -> int:
    """Cards one row tall, with gaps between. Returns the column after the last gap."""
    for card in cards:
        x = 1 + area.put(x, y, symbol(card).rjust(pad), face_style(area.look, card))
    return x


def chips_width(cards: Iterable[Card]) -> int:
    return sum(len(symbol(card)) + 1 for card in cards)
