"""Typing a message while the table goes on behind."""

from functools import partial

from lanplay.ui.screen.bars import Key
from lanplay.ui.screen.drawing.canvas import Area
from lanplay.ui.screen.shell import Page
from lanplay.ui.screen.table import frame
from lanplay.ui.screen.table.shown_table import ShownTable
from lanplay.ui.screen.table.side import draw_log
from lanplay_protocol.from_guest import Say

REACTIONS = {"1": "Well played!", "2": "Oh no!", "3": "Ha ha!", "4": "Your go!"}


def reaction_keys(table: ShownTable) -> list[Key]:
    return [
        Key(key, words, partial(table.ask, Say(words)), "spare") for key, words in REACTIONS.items()
    ]


class ChatLine(Page):
    floats = fills = True

    def __init__(self, table: ShownTable) -> None:
        super().__init__(table.shell)
        self._table, self.field = table, table.draft

    def keys(self) -> list[Key]:
        return [Key("enter", "send", self._send), self.back_key("back to the table")]

    def draw(self, area: Area) -> None:
        above, line = area.split(-1)
        if not frame.has_log(area):
            draw_log(above.filled("").inset(1), self._table)
        line = line.filled("").inset(1)
        self._table.draft.draw(line.part(line.put(0, 0, "Say: ", "accent")))

    def _send(self) -> None:
        self.close()
        text = self._table.draft.text
        self._table.draft.clear()
        if text.strip():
            self.shell.spawn(self._say(text))

    async def _say(self, text: str) -> None:
        draft = self._table.draft
        if refusal := await self._table.session.say(text):
            self._table.warn(refusal.text)
            if not draft.text:
                draft.insert(text)
