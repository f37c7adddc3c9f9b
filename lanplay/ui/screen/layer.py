"""What the shell stacks: something to draw, and the keys that work on it now."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Literal

from lanplay.engine.text.spelling import plain_forms
from lanplay.ui.screen.drawing.canvas import Action, Area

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


class Layer(ABC):
    title = ""
    floats = False
    """Whether the page beneath shows round it."""
    fills = False
    """Whether it makes use of a window of any size."""
    insistent = False
    """Whether it stays on top until it is dismissed, whatever opens or closes beneath."""
    takes_text = False
    """Whether letters are being typed into it."""

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def draw(self, area: Area) -> None: ...

    @abstractmethod
    def keys(self) -> list[Key]: ...

    def heading(self) -> tuple[str, str]:
        """The top line's title, and a detail for when there is room."""
        return self.title, ""

    def reminder(self) -> str:
        """What the player must know of this page while another covers it."""
        return ""

    def key_for(self, name: str) -> Key | None:
        """`name` is a key's name, or a single character."""
        name = "space" if name == " " else plain_forms(name).lower()
        return next((key for key in self.keys() if name in key.names.split()), None)

    def press(self, name: str) -> None:
        if key := self.key_for(name):
            key.action()

    def may_begin_a_message(self, character: str) -> bool:
        """If so, and more is typed straight after it, all of that goes to `paste`."""
        return False

    def paste(self, text: str) -> None:  # noqa: B027 (pasted text must never act as keys)
        pass

    def stirred(self) -> None:  # noqa: B027
        """A key or a click is about to be handled."""
