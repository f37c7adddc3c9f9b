"""Sets, melds and tricks on the table, always as cards, so that 5s never read as five."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby
from operator import itemgetter

from lanplay.engine.cards import Card, suit_of, symbol
from lanplay.engine.picks import Pick
from lanplay.engine.showing.scene import Melds, Sets, Trick
from lanplay.engine.text.voice import Voice
from lanplay.ui.screen.drawing.canvas import Area
from lanplay.ui.screen.drawing.cards import (
    Marks,
    Size,
    draw_card,
    draw_gap,
    draw_small_fan,
    face_style,
    small_fan_width,
)
from lanplay.ui.screen.drawing.look import player_style
from lanplay.ui.screen.drawing.text import fit_name, width

SET_ROWS = 5
"""Small cards, and a line under them."""

Run = tuple[str, str]
"""Text and its style."""


def draw_sets(area: Area, sets: Sets, voice: Voice) -> bool:
    """As small fans. False, with nothing drawn, if that would leave out somebody's."""
    laid = list(sets.laid)
    while sum(small_fan_width(cards) + 1 for _, cards in laid) > area.width:
        if sets.by_seat:
            return False
        del laid[0]
    if not laid:
        return False
    x = (area.width - sum(small_fan_width(cards) + 1 for _, cards in laid)) // 2
    for seat, cards in laid:
        draw_small_fan(area, x, 0, cards)
        label = area.part(x, SET_ROWS - 1, small_fan_width(cards))
        label.line(0, voice.name(seat), player_style(seat), "centre")
        x += small_fan_width(cards) + 1
    return True


def set_runs(area: Area, sets: Sets, voice: Voice) -> list[Run]:
    """In one line, and as fully as fits in it."""
    label = (f"{sets.label}:", "muted")
    if not sets.laid:
        return [label, ("none yet", "muted")]
    if not sets.by_seat:
        runs = [_run(cards, in_full=True) for _, cards in sets.laid]
        while len(runs) > 1 and _width([label, ("…", ""), *runs]) > area.width:
            del runs[0]
        return [label, *([("…", "muted")] if len(runs) < len(sets.laid) else []), *runs]
    for lead, in_full, name_room in (([label], True, 8), ([], False, 8), ([], False, 3)):
        runs = list(lead)
        for seat, theirs in groupby(sets.laid, itemgetter(0)):
            runs.append((fit_name(voice.name(seat), name_room, voice.names), player_style(seat)))
            runs += (_run(cards, in_full) for _, cards in theirs)
        if _width(runs) <= area.width:
            break
    return runs


def draw_trick(area: Area, trick: Trick, size: Size, voice: Voice, flying: int) -> tuple[int, int]:
    """Each card over its player's name. Returns where the latest lands."""
    slots = [area.part(n * (size.width + 1), width=size.width) for n in range(len(voice.names))]
    landed = trick.plays[: max(0, len(trick.plays) - flying)]
    for slot in slots[len(landed) :]:
        draw_gap(slot, 0, 0, size)
    for slot, (seat, card) in zip(slots, landed, strict=False):
        best = seat == trick.best and not flying
        draw_card(slot, 0, 0, card, size, Marks(dim=trick.taken and not (best or flying)))
        name = fit_name(voice.name(seat), size.width - best, voice.names)
        style = "gold strong" if best else player_style(seat)
        slot.line(size.height, f"{'★' * best}{name}", style, "centre")
    return slots[max(0, len(trick.plays) - 1)].centre


def trick_runs(area: Area, trick: Trick, voice: Voice) -> list[Run]:
    room = max(1, area.width // len(voice.names) - 5)
    runs: list[Run] = []
    for seat, card in trick.plays:
        style = "gold strong" if seat == trick.best else player_style(seat)
        runs.append((fit_name(voice.name(seat), room, voice.names), style))
        runs.append((symbol(card), face_style(area.look, card)))
    return runs


def meld_rows(melds: Melds, room: int) -> list[list[tuple[int, str]]]:
    """Each meld's place and its cards in brief, in as few rows as hold them."""
    rows: list[list[tuple[int, str]]] = []
    left = 0
    for place, cards in enumerate(melds.melds):
        ends = symbol(cards[0]), symbol(cards[-1])
        text = _run(cards, in_full=True)[0]
        if ends[0][-1] == ends[1][-1]:
            text = " ".join(map(symbol, cards)) if len(cards) < 5 and room > 50 else "-".join(ends)
        needs = width(f"{place + 1} {text}  ")
        if needs > left:
            rows.append([])
            left = room + 2
        rows[-1].append((place, text))
        left -= needs
    return rows


def draw_melds(
    area: Area, melds: Melds, fits: Sequence[int], pick: Callable[[Pick], None] | None
) -> None:
    for y, row in enumerate(meld_rows(melds, area.width)):
        x = (area.width - sum(width(f"{place + 1} {text}  ") for place, text in row) + 2) // 2
        for place, text in row:
            cards = melds.melds[place]
            one_suit = suit_of(cards[0]) == suit_of(cards[-1])
            face = face_style(area.look, cards[0]) if one_suit else "card face"
            number = f"{place + 1}{'▸' if place in fits else ' '}"
            end = area.put(area.put(x, y, number, "gold" if place in fits else ""), y, text, face)
            if pick:
                area.part(x, y, end - x, 1).on_click(partial(pick, Pick("meld", place)))
            x = end + 2


def _run(cards: Sequence[Card], in_full: bool) -> Run:
    """`5♣♦♥♠`, or `5s`."""
    suits = "".join(symbol(card)[-1] for card in cards)
    return symbol(cards[0])[:-1] + (suits if in_full else "s"), "card face"


def _width(runs: Sequence[Run]) -> int:
    return sum(width(text) + 1 for text, _ in runs) - 1
