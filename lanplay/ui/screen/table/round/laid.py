"""Sets and pairs that have been laid down, always as cards, so that 5s never read as five."""

from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter

from lanplay.engine.cards import Card, symbol
from lanplay.engine.showing.scene import Sets
from lanplay.engine.text.voice import Voice
from lanplay.ui.screen.drawing.canvas import Area
from lanplay.ui.screen.drawing.cards import draw_small_fan, small_fan_width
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


def _run(cards: Sequence[Card], in_full: bool) -> Run:
    """`5♣♦♥♠`, or `5s`."""
    suits = "".join(symbol(card)[-1] for card in cards)
    return symbol(cards[0])[:-1] + (suits if in_full else "s"), "card face"


def _width(runs: Sequence[Run]) -> int:
    return sum(width(text) + 1 for text, _ in runs) - 1
