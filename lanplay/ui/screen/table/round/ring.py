"""The players round the rail, each with a fan of backs behind a name plate."""

from lanplay.engine.text.spelling import counted
from lanplay.ui.screen.drawing.canvas import Area
from lanplay.ui.screen.drawing.cards import draw_backs
from lanplay.ui.screen.drawing.text import fit, fit_name, width
from lanplay.ui.screen.table.round.seats import SeatCard, draw_note

_NARROWEST, _WIDEST = 12, 26
_PLATE = 21
_LEAST_ROWS = 2
"""A plate and a note."""
_MOST_ROWS = 6
_CENTRE = 40
"""The least width that the seats at the sides leave between them."""


def ring(felt: Area, seats: int, top_rows: int) -> tuple[list[Area], Area] | None:
    """A place for each seat, clockwise from the bottom left, and the space that they surround.

    None if they do not fit.
    """
    margin = felt.width // 16
    across = felt.width - 2 * margin
    side = max((seats + 1) // 4, -(-(seats - across // _NARROWEST) // 2))
    top = seats - 2 * side
    wide = min(_WIDEST, felt.width // 5, (felt.width - _CENTRE) // 2) if side else 0
    tall = min(top_rows, (felt.height - top_rows) // side) if side else _LEAST_ROWS
    if (side and wide < _NARROWEST) or top < 1:
        return None
    if tall < _LEAST_ROWS:
        return ring(felt, seats, top_rows - 1) if top_rows > _LEAST_ROWS else None
    pitch = across // top
    places = [
        felt.part(margin + pitch * place, 0, pitch, top_rows).centred(_WIDEST)
        for place in range(top)
    ]
    below = felt.part(y=top_rows)
    for place in range(side):
        band = below.part(0, below.height * place // side, height=below.height // side)
        band = band.centred(height=tall)
        places = [band.part(width=wide), *places, band.part(band.width - wide)]
    return places, below.inset(wide)


def rows_for_a_seat(spare: int) -> int:
    return max(_LEAST_ROWS, min(_MOST_ROWS, spare))


def draw_seat(area: Area, seat: SeatCard) -> None:
    fan, rest = area.inset(area.width > _NARROWEST).split(-_LEAST_ROWS)
    rest = rest.part(width=area.width - 1)  # so that plates never touch
    draw_backs(fan.centred(_PLATE), seat.cards)
    draw_plate(rest.part(height=1), seat)
    note = rest.part(y=1)
    if fan.height and seat.cards and width(f"{counted(seat.cards)}, {seat.note}") > note.width:
        fan.line(fan.height - 1, f" {counted(seat.cards)} ", "card", "centre")
        note.line(0, seat.note, "gold", "centre")
    else:
        draw_note(note, seat)
    if seat.click:
        area.on_click(seat.click)


def draw_plate(area: Area, seat: SeatCard) -> None:
    name = fit_name(seat.name, area.width - 3, seat.company)
    role = f" ({seat.role})" if seat.role else ""
    role = role if width(name + role) + 4 <= area.width else ""
    ground = "turn" if seat.moving else "button strong" if seat.aimed_at else "plate"
    plate = area.centred(max(width(name + role) + 4, min(area.width, _PLATE))).filled(ground)
    ink, quiet = (seat.colour, "muted") if ground == "plate" else ("", "")
    text = plate.centred(width(name + role) + 2)
    before, after = "[]" if seat.aimed_at else "▸ " if seat.moving else "  "
    x = text.put(text.put(0, 0, before), 0, name, ink)
    text.put(text.put(x, 0, role, quiet), 0, after)


def draw_bubble(felt: Area, seat: Area, said: str) -> None:
    """What a player has just said, under their plate."""
    text = fit(said, min(felt.width, _WIDEST + 6) - 2)
    across = width(text) + 2
    x = min(max(0, seat.centre[0] - felt.x - across // 2), felt.width - across)
    bubble = felt.part(x, seat.y + seat.height - felt.y, across, 1)
    bubble.filled("bubble").line(0, text, align="centre")
