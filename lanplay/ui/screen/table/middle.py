"""The middle of the table: a scene's parts side by side, or in two lines where cards do not fit."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from operator import itemgetter

from lanplay.engine.cards import (
    RANKS,
    SUIT_SYMBOLS,
    SUIT_WORDS,
    Card,
    card_of,
    code,
    suit_of,
    symbol,
)
from lanplay.engine.picks import DONE, Pick
from lanplay.engine.scene import Caption, CardRow, Fan, Grid, Part, Pile, Recent, Sets, Stock, Total
from lanplay.engine.voice import Voice
from lanplay.ui.screen.drawing.big_print import big
from lanplay.ui.screen.drawing.canvas import Action, Area
from lanplay.ui.screen.drawing.cards import (
    Marks,
    Size,
    draw_card,
    draw_fan,
    draw_gap,
    draw_stock,
    ink,
    sizes,
)
from lanplay.ui.screen.drawing.text import fit, width, wrap
from lanplay.ui.screen.widgets.buttons import Button, ButtonRow, draw_button

_GAP = 2
_GRID, _BUTTONS = 29, 13
_STRETCH = {Caption: (11, 28), Total: (20, 24), Recent: (20, 51)}
"""The least and the most width of the parts that are words."""

Run = tuple[str, str]
"""Text and its style."""


@dataclass(frozen=True)
class Controls:
    """What the player can do in the middle just now."""

    pick: Callable[..., None] | None
    enter: Action
    hidden: int
    """The cursor's place in a fan."""
    question: str
    buttons: Sequence[Button]
    row: ButtonRow


def has_foot(parts: Sequence[Part]) -> bool:
    """Whether they need a line under the cards."""
    return any(isinstance(part, (Sets, CardRow)) for part in parts)


class Middle:
    def __init__(self, parts: Sequence[Part], controls: Controls, voice: Voice) -> None:
        self._parts, self._controls, self._voice = parts, controls, voice

    def draw(self, area: Area) -> None:
        controls = self._controls
        if controls.question:
            area = area.centred(height=3)
            area.line(0, controls.question, "gold", "centre")
            controls.row.draw(area.part(y=area.height - 1), controls.buttons)
            return
        upper, foot = area.split(-1) if has_foot(self._parts) else area.split(area.height)
        tall = [part for part in self._parts if not isinstance(part, (Sets, CardRow))]
        for size in sizes(area.look, upper.height):
            if widths := self._widths(tall, size, area.width):
                self._draw_side_by_side(upper, tall, widths, size)
                self._draw_line(foot, [part for part in self._parts if part not in tall])
                return
        self._draw_briefly(area.centred(height=2))

    # With room for cards

    def _widths(self, parts: Sequence[Part], size: Size, room: int) -> list[int]:
        """Each part's, with words and fans taking up the slack. Empty if they do not fit."""
        bounds = [self._bounds(part, size, room) for part in parts]
        spare = room - sum(least + _GAP for least, _ in bounds) + _GAP
        spare -= _BUTTONS if self._has_buttons else 0
        widths = []
        for least, most in bounds:
            widths.append(min(most, least + spare))
            spare -= widths[-1] - least
        return (
            widths if all(w >= least for w, (least, _) in zip(widths, bounds, strict=True)) else []
        )

    @property
    def _has_buttons(self) -> bool:
        """Their place is kept beside a total, so that nothing jumps when the turn comes."""
        return bool(self._controls.buttons) or any(isinstance(p, Total) for p in self._parts)

    def _bounds(self, part: Part, size: Size, room: int) -> tuple[int, int]:
        match part:
            case Pile(depth=depth):
                most = depth if room >= 70 else 1 if size.peek > 3 else min(depth, 3)
                across = size.width + (most - 1) * size.peek
            case CardRow() | Sets() | Stock():
                across = size.width
            case Fan(count=count):
                return size.width + count - 1, count * (size.width + 1) - 1
            case Grid():
                across = _GRID
            case _:
                return _STRETCH[type(part)]
        return across, across

    def _draw_side_by_side(
        self, area: Area, parts: Sequence[Part], widths: Sequence[int], size: Size
    ) -> None:
        buttons, row = self._controls.buttons, self._controls.row
        area = area.centred(sum(widths) + _GAP * (len(widths) - 1) + _BUTTONS * self._has_buttons)
        x = 0
        for part, across in zip(parts, widths, strict=True):
            rows = area.height if isinstance(part, Recent) else size.height
            self._draw_part(area.part(x, width=across).centred(height=rows), part, size)
            x += across + _GAP
        column = area.part(x).centred(height=2 * len(buttons) - 1)
        for y, button in enumerate(buttons):
            draw_button(column, 0, 2 * y, button, button is row.chosen(buttons))

    def _draw_part(self, area: Area, part: Part, size: Size) -> None:
        controls = self._controls
        match part:
            case Stock(count, pick):
                draw_stock(area, 0, 0, count, size)
                if pick and controls.pick:
                    area.on_click(partial(controls.pick, pick))
            case Pile(cards):
                if cards:
                    draw_fan(area, 0, 0, cards[-1 - (area.width - size.width) // size.peek :], size)
                else:
                    draw_gap(area, 0, 0, size)
                if controls.pick:
                    area.on_click(controls.enter)
            case Fan(count=count):
                step = (area.width - size.width) // max(1, count - 1)
                area = area.centred((count - 1) * step + size.width)
                for place in range(count):
                    draw_card(
                        area, place * step, 0, None, size, Marks(focus=self._points_at(place))
                    )
                    self._offer_hidden(area.part(place * step, width=size.width), place)
            case Caption(text, urgent):
                clauses = [self._named_suit(), *text.replace(", or ", ", or\n").splitlines()]
                lines = [line for clause in clauses for line in wrap(clause, area.width)]
                for y, line in enumerate(lines, max(0, (area.height - len(lines)) // 2)):
                    area.line(y, line, "gold" if urgent else "")
            case Total(number, text):
                area = area.centred(height=1 if area.look.plain else 5)
                area.line(0, text, "strong", "centre")
                for y, line in enumerate(big(str(number)), 2):
                    area.line(y, line, "gold", "centre")
            case Recent(recent):
                lines = list(recent[-area.height :])
                area = area.centred(height=len(lines))
                for y, line in enumerate(lines):
                    area.line(y, line, "strong" if y == len(lines) - 1 else "")
            case Grid():
                _draw_grid(area.centred(height=5), part)

    def _named_suit(self) -> str:
        for part in self._parts:
            if isinstance(part, Pile) and (suit := part.named_suit) is not None:
                pip = f"{SUIT_SYMBOLS[suit]} " if self._voice.style == "symbols" else ""
                return f"Suit: {pip}{SUIT_WORDS[suit]}"
        return ""

    def _points_at(self, place: int) -> bool:
        return self._controls.pick is not None and place == self._controls.hidden

    def _offer_hidden(self, area: Area, place: int) -> None:
        if self._controls.pick:
            area.on_click(partial(self._controls.pick, Pick("hidden", place), DONE))

    # In lines

    def _draw_briefly(self, area: Area) -> None:
        parts, controls = self._parts, self._controls
        lower: list[Part] = [part for part in parts if isinstance(part, (Sets, CardRow, Grid))]
        lower = lower or [p for p in parts if isinstance(p, Caption) and not controls.buttons]
        upper = [part for part in parts if part not in lower and not isinstance(part, Stock)]
        lines = [area.part(y=y, height=1) for y in range(2)]
        for stock in (part for part in parts if isinstance(part, Stock)):
            y, said = any(isinstance(part, Recent) for part in upper), f" Stock {stock.count}"
            lines[y].line(0, said, "muted", "right")
            lines[y] = lines[y].part(width=area.width - len(said))
        self._draw_line(lines[0], upper, centred=False)
        self._draw_line(lines[1], lower, centred=False)
        controls.row.draw(lines[1], controls.buttons)

    def _draw_line(self, area: Area, parts: Sequence[Part], centred: bool = True) -> None:
        for fan in (part for part in parts if isinstance(part, Fan)):
            step = max(1, min(3, (area.width - 2) // max(1, fan.count - 1)))
            backs = area.centred((fan.count - 1) * step + 2)
            for place in range(fan.count):
                look = ("▲▲", "card focus") if self._points_at(place) else ("░░", "card back")
                backs.put(place * step, 0, *look)
                self._offer_hidden(backs.part(place * step, width=2), place)
        runs = [run for part in parts for run in self._runs(area, part)]
        x = max(0, area.width - sum(width(text) + 1 for text, _ in runs)) // 2 if centred else 0
        for text, style in runs:
            if "card" in style:
                x = area.put(x, 0, text, style) + 1
            else:
                x += area.part(x).line(0, text, style) + 1

    def _runs(self, area: Area, part: Part) -> list[Run]:
        match part:
            case Pile(cards):
                return [("Pile", "muted"), *_chips(area, cards[-3:]), (self._named_suit(), "gold")]
            case CardRow(label, cards):
                return [(label, "muted"), *_chips(area, cards)]
            case Grid(label, cards):
                return [(f"{label} {self._voice.cards(cards[::-1]) or 'none'}", "muted")]
            case Caption(text, urgent):
                return [(text, "gold" if urgent else "")]
            case Total(text=text):
                return [(text, "gold")]
            case Recent(lines):
                return [(lines[-1], "strong")]
            case Sets(label, laid, by_seat=True):
                each = [
                    f"{fit(self._voice.name(seat), 8)} {_ranks(list(sets))}"
                    for seat, sets in groupby(laid, itemgetter(0))
                ]
                return [
                    (f"{label}:", "muted"),
                    (" · ".join(each), "gold") if each else ("none yet", "muted"),
                ]
            case Sets(label, laid) if laid:
                # The newest shows as cards, after as many earlier ones by rank as will fit.
                newest, ranks = _chips(area, laid[-1][1]), _ranks(laid[:-1])
                room = area.width - len(label) - 4 * len(newest) - 2
                if len(ranks) > room:
                    ranks = "… " + ranks[len(ranks) - max(0, room - 2) :].partition(" ")[2]
                return [(label, "muted"), *([(ranks, "")] if ranks else []), *newest]
        return []


def _ranks(sets: Sequence[tuple[int, Sequence[Card]]]) -> str:
    return " ".join(code(card)[:-1] for _, cards in sets for card in cards[:1])


def _chips(area: Area, cards: Sequence[Card]) -> list[Run]:
    return [(symbol(card), f"card face {ink(area.look, suit_of(card))}") for card in cards]


def _draw_grid(area: Area, grid: Grid) -> None:
    area.put(0, 0, grid.label, "muted")
    for suit, pip in enumerate(SUIT_SYMBOLS):
        x = area.part(y=suit + 1).line(0, pip, "strong") + 1
        for rank, name in enumerate(RANKS):
            marked = card_of(rank, suit) in grid.cards
            text = name if marked else "·".rjust(len(name))
            x = area.put(x, suit + 1, text, "strong" if marked else "muted") + 1
