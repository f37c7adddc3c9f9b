"""The top line, which says where you are, and the bottom line, which says what you can press."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from lanplay.ui.screen.drawing.canvas import Action, Area
from lanplay.ui.screen.drawing.text import fit, width

_SHORTEST_TITLE = 20
_CAPS = {"escape": "Esc", "left": "←", "right": "→", "up": "↑", "down": "↓"}


@dataclass(frozen=True, slots=True)
class Key:
    """One declaration serves the keyboard, the key's label on screen, and a click on that label."""

    names: str
    """Separated by spaces. The first is the one shown."""
    label: str
    """Empty for a key that is not shown."""
    action: Action
    place: Literal["bottom", "spare", "top"] = "bottom"
    """A `spare` key is the first to be left off a full bottom line."""
    cap: str = ""

    @property
    def shown_as(self) -> str:
        name = self.names.split()[0]
        return self.cap or _CAPS.get(name, name.capitalize())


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
