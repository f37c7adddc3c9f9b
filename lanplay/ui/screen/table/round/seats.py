"""The players in rows, in as much detail as there is room for."""

from collections.abc import Sequence
from dataclasses import dataclass

from lanplay.engine.events import Place
from lanplay.engine.text.spelling import counted
from lanplay.ui.screen.drawing.canvas import Action, Area
from lanplay.ui.screen.drawing.look import player_style
from lanplay.ui.screen.drawing.text import fit_name, width

_WIDEST = 24
_NARROWEST = {3: 10, 2: 12, 1: 10}
"""For a seat of so many lines."""


@dataclass(frozen=True, slots=True)
class SeatCard:
    number: int
    name: str
    company: Sequence[str]
    """The names of all who were dealt in."""
    role: str
    """`you`, `partner`, `bot`, or nothing."""
    cards: int
    note: str
    moving: bool
    aimed_at: bool
    click: Action | None

    @property
    def colour(self) -> str:
        return player_style(self.number)


def rows_wanted(area: Area, seats: int) -> int:
    lines, columns = _grid(area, seats)
    return min(area.height, lines * -(-seats // columns))


def draw_seats(
    area: Area, seats: Sequence[SeatCard], direction: int
) -> dict[Place, tuple[int, int]]:
    """Returns where each is."""
    centres: dict[Place, tuple[int, int]] = {}
    lines, columns = _grid(area, len(seats))
    places = columns * (area.height // lines)
    hidden = 0
    if len(seats) > places:
        # The last place says how many are left out, and the rest start from whoever is to move.
        first = next((i for i, seat in enumerate(seats) if seat.moving), 0)
        first -= (places - 2) * (direction < 0)
        showing = max(1, places - 1)
        hidden = len(seats) - showing
        seats = [seats[(first + i) % len(seats)] for i in range(showing)]
    across, arrow = min(_WIDEST, area.width // columns), "→" if direction > 0 else "←"
    area = area.centred(across * columns)
    for index, seat in enumerate(seats):
        row, column = divmod(index, columns)
        cell = area.part(column * across, row * lines, across, lines)
        centres[seat.number] = cell.centre
        if lines == 1:
            _draw_brief(cell, seat, arrow)
        else:
            _draw_full(cell.part(width=across - 1), seat)
            cell.put(across - 1, 0, arrow if index < len(seats) - 1 else "", "muted")
        if seat.click:
            cell.on_click(seat.click)
    if hidden:
        area.part((columns - 1) * across).line(area.height - 1, f" +{hidden} more", "muted")
    return centres


def draw_note(area: Area, seat: SeatCard) -> None:
    """The count of cards, and the note: `5 cards, 2 pairs`, or as much of that as fits."""
    held = counted(seat.cards) if seat.cards else ""
    if held and seat.note:
        held = f"{held}, " if width(f"{held}, {seat.note}") <= area.width else f"{seat.cards} · "
    area = area.centred(width(held + seat.note))
    area.part(area.put(0, 0, held)).line(0, seat.note, "gold")


def _grid(area: Area, seats: int) -> tuple[int, int]:
    """How many lines each seat gets, and how many seats go in a row."""
    for lines, narrowest in _NARROWEST.items():
        columns = max(1, area.width // narrowest)
        rows = -(-seats // columns)
        if rows * lines <= area.height:
            rows = min(area.height, -(-seats // max(1, area.width // 13))) if lines == 1 else rows
            return lines, -(-seats // rows)
    return 1, columns


def _marked(seat: SeatCard, name: str) -> tuple[str, str]:
    """The name, two columns wider, and its style."""
    if seat.aimed_at:
        return f"[{name}]", "button strong"
    if seat.moving:
        return f"▸{name} ", "turn"
    return f" {name} ", f"strong {seat.colour}"


def _draw_full(cell: Area, seat: SeatCard) -> None:
    note, name = seat.note, fit_name(seat.name, cell.width - 2, seat.company)
    if seat.role and width(f"{name} ({seat.role})") + 2 <= cell.width:
        name = f"{name} ({seat.role})"
    elif cell.height > 2:
        note = note or (f"({seat.role})" if seat.role else "")
    cell.line(0, *_marked(seat, name), "centre")
    if cell.height == 2 and note:
        draw_note(cell.part(y=1), seat)
        return
    if seat.cards and seat.note:
        cell.line(1, counted(seat.cards), "", "centre")
    elif seat.cards:
        backs = "▮" * min(seat.cards, cell.width - 5, 12)
        x = (cell.width - len(f"{backs} {seat.cards}")) // 2
        cell.put(cell.put(x, 1, backs, f"backs {seat.colour}") + 1, 1, str(seat.cards), "strong")
    cell.line(2 if seat.cards else 1, note, "gold" if seat.note else "muted", "centre")


def _draw_brief(cell: Area, seat: SeatCard, arrow: str) -> None:
    tail = seat.note if 0 < len(seat.note) <= 5 and not seat.cards else str(seat.cards)
    if seat.cards and 0 < len(seat.note) <= min(5, cell.width - 8):
        tail = f"{tail} {seat.note}"
    name = "You" if seat.role == "you" else seat.name
    name = fit_name(name, cell.width - len(tail) - 2, seat.company)
    x = cell.put(cell.put(0, 0, *_marked(seat, name)), 0, tail)
    cell.put(cell.width - 1, 0, arrow if x < cell.width - 1 else "", "muted")
