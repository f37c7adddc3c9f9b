"""One line of text being typed."""

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.document import Document

from lanplay.ui.screen.drawing.canvas import Area
from lanplay.ui.screen.drawing.text import width


class Field:
    def __init__(self, limit: int, text: str = "") -> None:
        self._limit = limit
        self._buffer = Buffer(document=Document(text))
        self._offered = bool(text)
        """The text is a suggestion, which typing replaces."""

    @property
    def text(self) -> str:
        return self._buffer.text

    def clear(self) -> None:
        self._buffer.reset()

    def insert(self, text: str) -> None:
        if self._offered:
            self.clear()
            self._offered = False
        typed = "".join(" " if c.isspace() else c for c in text if c.isprintable() or c.isspace())
        self._buffer.insert_text(typed[: self._limit - len(self.text)], fire_event=False)

    def press(self, name: str) -> bool:
        """Returns whether the key was one for editing."""
        buffer = self._buffer
        match name:
            case "backspace":
                buffer.delete_before_cursor()
            case "delete":
                buffer.delete()
            case "left" | "right":
                buffer.cursor_position += 1 if name == "right" else -1
            case "home" | "c-a":
                buffer.cursor_position = 0
            case "end" | "c-e":
                buffer.cursor_position = len(buffer.text)
            case "c-u":
                buffer.delete_before_cursor(buffer.cursor_position)
            case "c-w":
                buffer.delete_before_cursor(-(buffer.document.find_start_of_previous_word() or 0))
            case _ if len(name) == 1:
                self.insert(name)
            case _:
                return False
        self._offered = False
        return True

    def draw(self, area: Area) -> None:
        caret = width(self._buffer.document.text_before_cursor)
        shift = max(0, caret - area.width + 1)
        area.put(-shift, 0, self.text, "chosen" if self._offered else "strong")
        area.show_caret(caret - shift, 0)
