"""The real pages and sessions without a terminal, for tests that draw thousands of screens."""

import asyncio
import contextlib

from prompt_toolkit.output import ColorDepth

from lanplay.net.network import Network
from lanplay.runtime.laptop import Laptop
from lanplay.store.profile import ProfileFile
from lanplay.ui.destinations import LocalUser
from lanplay.ui.screen.drawing.look import Look
from lanplay.ui.screen.pages.arriving import show_table
from lanplay.ui.screen.shell import Shell
from lanplay.ui.screen.widgets import dialogs


class Desk:
    def __init__(self, home, name, unicode):
        user = LocalUser(Laptop(home, Network(["127.0.0.1"])), ProfileFile(home), name)
        self.shell = Shell(user, Look(ColorDepth.TRUE_COLOR, unicode), self)
        self.outcome = None
        self.rings = 0

    def repaint(self):
        pass

    def ring(self):
        self.rings += 1

    def tell(self, title, text, insistent=False):
        dialogs.tell(self.shell, title, text, insistent)

    def finish(self, outcome):
        self.outcome = outcome if self.outcome is None else self.outcome

    def lines(self, columns=80, rows=24):
        if isinstance(self.outcome, BaseException):
            raise self.outcome
        return ["".join(cell.char for cell in row) for row in self.shell.draw(columns, rows).rows]

    def text(self, columns=80, rows=24):
        return "\n".join(self.lines(columns, rows))

    def press(self, *names):
        for name in names:
            self.lines()
            self.shell.press(name)

    async def sit(self, place):
        show_table(self.shell, await self.shell.user.sit(place))
        return self.shell.pages[0]

    async def shows(self, text, size=(80, 24)):
        for _ in range(6000):
            if text in self.text(*size):
                return
            await asyncio.sleep(0.01)
        raise AssertionError(f"Waited in vain for {text!r}. The screen:\n{self.text()}")


@contextlib.asynccontextmanager
async def desk(home, name="Sam", unicode=True):
    made = Desk(home, name, unicode)
    try:
        yield made
    finally:
        await made.shell.close()
