"""A row of buttons, for the arrow keys and the mouse."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from lanplay.ui.screen.bars import Key
from lanplay.ui.screen.drawing.canvas import Action, Area
from lanplay.ui.screen.drawing.text import width


class Button(NamedTuple):
    label: str
    action: Action


def draw_button(area: Area, x: int, y: int, button: Button, chosen: bool) -> int:
    """Returns the column after it."""
    text = f"▸ {button.label}  " if chosen else f"[ {button.label} ]"
    end = area.put(x, y, text, "chosen" if chosen else "button")
    area.part(x, y, end - x, 1).on_click(button.action)
    return end


def _span(buttons: Sequence[Button]) -> int:
    return sum(width(button.label) + 5 for button in buttons) - 1


class ButtonRow:
    """Remembers which is chosen. The buttons themselves are given afresh each time."""

    def __init__(self) -> None:
        self.index = 0

    def chosen(self, buttons: Sequence[Button]) -> Button:
        return buttons[min(self.index, len(buttons) - 1)]

    def keys(self, buttons: Sequence[Button]) -> list[Key]:
        if not buttons:
            return []
        label, action = self.chosen(buttons)
        step = partial(self._step, len(buttons))
        choose = "choose" if len(buttons) > 1 else ""
        return [
            Key("right down tab", choose, partial(step, 1), "spare", "←→"),
            Key("left up s-tab", "", partial(step, -1)),
            Key("enter space", label[0].lower() + label[1:], action),
        ]

    def draw(self, area: Area, buttons: Sequence[Button]) -> None:
        if not buttons:
            return
        chosen = self.chosen(buttons)
        if _span(buttons) > area.width:
            area.put(0, 0, "‹ ", "accent")
            area.put(area.width - 2, 0, " ›", "accent")
            area.part(0, 0, 3, 1).on_click(partial(self._step, len(buttons), -1))
            area.part(area.width - 3, 0, 3, 1).on_click(partial(self._step, len(buttons), 1))
            buttons = buttons[buttons.index(chosen) :]
            while len(buttons) > 1 and _span(buttons) > area.width - 6:
                buttons = buttons[:-1]
        x = (area.width - _span(buttons)) // 2
        for button in buttons:
            x = 1 + draw_button(area, x, 0, button, button is chosen)

    def _step(self, count: int, by: int) -> None:
        self.index = (min(self.index, count - 1) + by) % count
