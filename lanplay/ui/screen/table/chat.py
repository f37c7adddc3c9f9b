"""Typing a message while the table goes on behind."""

from lanplay.ui.screen.drawing.canvas import Area
from lanplay.ui.screen.page import Key, Page
from lanplay.ui.screen.table import frame
from lanplay.ui.screen.table.stay import Stay


class ChatLine(Page):
    floats = True

    def __init__(self, stay: Stay) -> None:
        super().__init__(stay.shell)
        self._stay = stay

    def keys(self) -> list[Key]:
        return [Key("enter", "send", self._send), self.back_key("back to the table")]

    def press(self, name: str) -> None:
        if not self._stay.draft.press(name):
            super().press(name)

    def paste(self, text: str) -> None:
        self._stay.draft.insert(text)

    def draw(self, area: Area) -> None:
        above, line = area.split(-1)
        if not frame.has_log(area):
            frame.draw_log(above.filled("").inset(1), self._stay)
        line = line.filled("").inset(1)
        self._stay.draft.draw(line.part(line.put(0, 0, "Say: ", "accent")))

    def _send(self) -> None:
        self.close()
        text = self._stay.draft.text
        self._stay.draft.clear()
        if text.strip():
            self.shell.spawn(self._say(text))

    async def _say(self, text: str) -> None:
        draft = self._stay.draft
        if refusal := await self._stay.session.say(text):
            self._stay.warn(refusal.text)
            if not draft.text:
                draft.insert(text)
