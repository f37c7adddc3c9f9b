"""The top line, which says where you are, and the bottom line, which says what you can press."""

from collections.abc import Sequence

from lanplay.ui.screen.drawing.canvas import Area
from lanplay.ui.screen.drawing.text import fit, width
from lanplay.ui.screen.layer import Key

_SHORTEST_TITLE = 20


def draw_top(area: Area, title: str, detail: str, keys: Sequence[Key]) -> None:
    bar = area.filled("bar").inset(1)
    shown = _fitting([k for k in keys if k.place == "top"], bar.width - _SHORTEST_TITLE)
    room = bar.width - _span(shown, 2)
    _draw_keys(bar.part(room), shown, 2)
    room -= 2 * bool(shown)
    if detail and room - width(detail) - 2 >= min(width(title), _SHORTEST_TITLE):
        room -= width(detail) + 2
        bar.put(room + 1, 0, detail, "muted")
    while width(title) > room and " · " in title:
        title = title.rpartition(" · ")[0]
    bar.put(0, 0, fit(title, room), "strong")


def draw_bottom(area: Area, keys: Sequence[Key]) -> None:
    bar = area.filled("bar").part(1)
    shown = _fitting([key for key in keys if key.label and key.place != "top"], bar.width)
    _draw_keys(bar, shown, 3 if _span(shown, 3) < bar.width else 2)


def _fitting(keys: list[Key], room: int) -> list[Key]:
    while keys and _span(keys, 2) > room:
        keys.remove(next((key for key in reversed(keys) if key.place == "spare"), keys[-1]))
    return keys


def _span(keys: Sequence[Key], gap: int) -> int:
    return max(0, sum(width(f"{key.shown_as} {key.label}") + gap for key in keys) - gap)


def _draw_keys(area: Area, keys: Sequence[Key], gap: int) -> None:
    x = 0
    for key in keys:
        end = area.put(area.put(x, 0, key.shown_as, "accent"), 0, f" {key.label}")
        area.part(x, 0, end - x).on_click(key.action)
        x = end + gap
