"""The middle of the table: a scene's parts side by side, or in two lines where cards do not fit."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from lanplay.engine.cards import (
    RANKS,
    SUIT_SYMBOLS,
    SUIT_WORDS,
    Card,
    card_of,
    symbol,
)
from lanplay.engine.events import Place
from lanplay.engine.picks import Pick
from lanplay.engine.showing.scene import (
    Caption,
    CardRow,
    Fan,
    Grid,
    Melds,
    Part,
    Pile,
    Recent,
    Sets,
    Stock,
    Total,
    Trick,
)
from lanplay.engine.text.voice import Voice
from lanplay.ui.screen.drawing.big_print import big
from lanplay.ui.screen.drawing.canvas import Action, Area
from lanplay.ui.screen.drawing.cards import (
    SMALL,
    Marks,
    Size,
    draw_card,
    draw_fan,
    draw_gap,
    draw_stock,
    face_style,
    sizes,
)
from lanplay.ui.screen.drawing.text import hanging, width, wrap
from lanplay.ui.screen.table.flights import Flights
from lanplay.ui.screen.table.round.laid import (
    SET_ROWS,
    Run,
    draw_melds,
    draw_sets,
    draw_trick,
    meld_rows,
    set_runs,
    trick_runs,
)
from lanplay.ui.screen.widgets.buttons import Button, ButtonRow, draw_button

_GAP = 2
_GRID, _BUTTONS, _FAN_LABEL = 29, 13, 9
_STRETCH = {Caption: (11, 28), Total: (17, 24), Recent: (20, 51)}
"""The least and the most width of the parts that are words."""


@dataclass(frozen=True)
class Controls:
    """What the player can do in the middle just now."""

    pick: Callable[[Pick], None] | None
    enter: Action
    hidden: int
    """The cursor's place in a fan."""
    fits: Sequence[int]
    """The melds that the card being pointed at could be added to."""
    question: str
    buttons: Sequence[Button]
    row: ButtonRow


def foot_rows(parts: Sequence[Part]) -> int:
    """The least that they need under the cards."""
    return int(any(isinstance(part, (Sets, CardRow, Trick, Melds)) for part in parts))


class Middle:
    def __init__(
        self, parts: Sequence[Part], controls: Controls, voice: Voice, flights: Flights
    ) -> None:
        self._controls, self._voice, self._flights = controls, voice, flights
        self._melds = next((part for part in parts if isinstance(part, Melds)), None)
        self._parts = [part for part in parts if part is not self._melds]
        self.size = SMALL
        """Of the cards, once they are drawn."""
        self.places: dict[Place, tuple[int, int]] = {}
        """Where cards leave from and land, once they are drawn."""

    def draw(self, area: Area, tallest: int) -> None:
        """No card is more than `tallest` rows."""
        controls = self._controls
        if controls.question:
            area = area.centred(height=3)
            area.line(0, controls.question, "gold", "centre")
            controls.row.draw(area.part(y=area.height - 1), controls.buttons)
            return
        if self._melds:
            area = self._draw_melds(area, self._melds, tallest)
        foot = foot_rows(self._parts)
        for size in sizes(area.look, min(tallest, area.height - foot)):
            if self._draw_with_cards(area, size):
                return
        self._draw_briefly(area.centred(height=2))

    def _draw_melds(self, area: Area, melds: Melds, tallest: int) -> Area:
        """They come before the size of the cards. Returns the room that is left above them."""
        rows = max(1, min(len(meld_rows(melds, area.width)), area.height - 1))
        fitting = sizes(area.look, min(tallest, area.height - rows))
        above, below = area.centred(height=(fitting[0].height if fitting else 2) + rows).split(
            -rows
        )
        draw_melds(below, melds, self._controls.fits, self._controls.pick)
        return above

    # With room for cards

    def _draw_with_cards(self, area: Area, size: Size) -> bool:
        """False, with nothing drawn, if they do not fit at this size."""
        low = [part for part in self._parts if isinstance(part, (Sets, CardRow))]
        tall = [part for part in self._parts if part not in low]
        names = foot_rows(tall)
        spare = area.height - size.height - foot_rows(low) - names
        # Words go under the cards if there are rows for them, and beside the cards if not.
        words = self._words(tall, area.width) if spare >= 2 - names else []
        words = words if len(words) <= spare else []
        if words:
            tall = [part for part in tall if not isinstance(part, Caption)]
        if not (widths := self._widths(tall, size, area.width, labelled=bool(words))):
            return False
        self.size, spare = size, spare - len(words)
        sets = next((part for part in low if isinstance(part, Sets)), None)
        foot = SET_ROWS if sets and spare >= SET_ROWS - 1 else foot_rows(low)
        gap = int(spare - foot + foot_rows(low) > 1)
        area = area.centred(height=size.height + names + gap + len(words) + foot)
        cards, below = area.split(size.height + names)
        self._draw_side_by_side(cards, tall, widths, labelled=bool(words))
        for y, (line, style) in enumerate(words, 0 if low else gap):
            below.line(y, line, style, "centre")
        below = below.part(y=gap + len(words))
        if not (sets and foot == SET_ROWS and draw_sets(below, sets, self._voice)):
            self._draw_line(below, low)
        return True

    def _words(self, parts: Sequence[Part], room: int) -> list[Run]:
        lines: list[Run] = []
        for part in parts:
            if isinstance(part, Caption):
                said = " · ".join(filter(None, (self._named_suit(), part.text)))
                lines += (
                    (line, "gold" if part.urgent else "") for line in wrap(said, room) or [""]
                )
            elif isinstance(part, Fan):
                lines.append((part.label, "strong"))
        return lines

    def _widths(self, parts: Sequence[Part], size: Size, room: int, labelled: bool) -> list[int]:
        """Each part's, with words and fans taking up the slack. Empty if they do not fit."""
        bounds = [self._bounds(part, size, room, labelled) for part in parts]
        spare = room - sum(least + _GAP for least, _ in bounds) + _GAP
        spare -= _BUTTONS if self._has_buttons else 0
        if spare < 0:
            return []
        widths = []
        for least, most in bounds:
            widths.append(min(most, least + spare))
            spare -= widths[-1] - least
        return widths

    @property
    def _has_buttons(self) -> bool:
        """Their place is kept beside a total, so that nothing jumps when the turn comes."""
        return bool(self._controls.buttons) or any(isinstance(p, Total) for p in self._parts)

    def _bounds(self, part: Part, size: Size, room: int, labelled: bool) -> tuple[int, int]:
        match part:
            case Pile(depth=depth, spread=True):
                across = size.width + (depth - 1) * size.peek
            case Trick():
                across = len(self._voice.names) * (size.width + 1) - 1
            case Pile(depth=depth):
                most = depth if room >= 70 else 1 if size.peek > 3 else min(depth, 3)
                across = size.width + (most - 1) * size.peek
            case Stock():
                across = size.width
            case Fan(count=count):
                label = 0 if labelled else _FAN_LABEL
                return label + size.width + count - 1, label + count * (size.width + 1) - 1
            case Grid():
                across = _GRID
            case _:
                return _STRETCH[type(part)]
        return across, across

    def _draw_side_by_side(
        self, area: Area, parts: Sequence[Part], widths: Sequence[int], labelled: bool
    ) -> None:
        buttons, row = self._controls.buttons, self._controls.row
        area = area.centred(sum(widths) + _GAP * (len(widths) - 1) + _BUTTONS * self._has_buttons)
        x = 0
        for part, across in zip(parts, widths, strict=True):
            place = area.part(x, width=across)
            if isinstance(part, Fan) and not labelled:
                place.part(width=_FAN_LABEL - 1).centred(height=3).paragraph(
                    0, part.label, "strong"
                )
                place = place.part(_FAN_LABEL)
            self._draw_part(place, part, self.size)
            x += across + _GAP
        column = area.part(x).centred(height=2 * len(buttons) - 1)
        for y, button in enumerate(buttons):
            draw_button(column, 0, 2 * y, button, button is row.chosen(buttons))

    def _draw_part(self, area: Area, part: Part, size: Size) -> None:
        controls = self._controls
        match part:
            case Stock(count, pick):
                draw_stock(area, 0, 0, self._flights.count_at("stock", count), size)
                self.places["stock"] = area.centre
                if pick and controls.pick:
                    area.on_click(partial(controls.pick, pick))
            case Pile(pick=pick):
                self._draw_pile(area, part)
                if controls.pick:
                    area.on_click(partial(controls.pick, pick) if pick else controls.enter)
            case Trick():
                flying = self._flights.coming_to("middle")
                self.places["middle"] = draw_trick(area, part, size, self._voice, flying)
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
                area.centred(height=len(lines)).lines(0, lines, "gold" if urgent else "")
            case Total(number, text):
                area = area.centred(height=1 if area.look.plain else 5)
                area.line(0, text, "strong", "centre")
                area.lines(2, big(str(number)), "gold", "centre")
            case Recent(recent):
                _draw_recent(area, recent)
            case Grid():
                _draw_grid(area.centred(height=5), part)

    def _draw_pile(self, area: Area, pile: Pile) -> None:
        size = self.size
        cards = self._flights.pile(pile.cards)[-1 - (area.width - size.width) // size.peek :]
        top = area.part(max(0, len(cards) - 1) * size.peek, width=size.width)
        self.places["middle"] = top.centre
        if pile.face_down:
            draw_stock(area, 0, 0, self._flights.count_at("middle", pile.face_down), size)
        elif cards:
            draw_fan(area, 0, 0, cards, size)
        else:
            draw_gap(area, 0, 0, size)
        if pile.penalty:
            top.line(0, f" +{pile.penalty} ", "alarm", "right")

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
            area.on_click(partial(self._controls.pick, Pick("hidden", place)))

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
            x += area.part(x).line(0, text, style) + 1

    def _runs(self, area: Area, part: Part) -> list[Run]:
        match part:
            case Pile(face_down=count) if count:
                return [(f"Pile of {count}", "muted")]
            case Pile(cards):
                top = _chips(area, cards if part.spread else cards[-3:])
                return [("Pile", "muted"), *top, (self._named_suit(), "gold")]
            case Trick():
                return trick_runs(area, part, self._voice)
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
            case Sets():
                return set_runs(area, part, self._voice)
        return []


def _chips(area: Area, cards: Sequence[Card]) -> list[Run]:
    return [(symbol(card), face_style(area.look, card)) for card in cards]


def _draw_recent(area: Area, recent: Sequence[str]) -> None:
    """As many of the latest as fit whole, since how each came out is said last."""
    rows: list[Run] = []
    for text in reversed(recent):
        lines = hanging(text, area.width)
        if rows and len(rows) + len(lines) > area.height:
            break
        rows = [*((line, "" if rows else "strong") for line in lines), *rows]
    area = area.centred(height=len(rows))
    for y, (line, style) in enumerate(rows):
        area.line(y, line, style)


def _draw_grid(area: Area, grid: Grid) -> None:
    area.put(0, 0, grid.label, "muted")
    for suit, pip in enumerate(SUIT_SYMBOLS):
        x = area.part(y=suit + 1).line(0, pip, "strong") + 1
        for rank, name in enumerate(RANKS):
            marked = card_of(rank, suit) in grid.cards
            text = name if marked else "·".rjust(len(name))
            x = area.put(x, suit + 1, text, "strong" if marked else "muted") + 1
