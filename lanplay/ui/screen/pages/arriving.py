"""Getting to a table: opening one here, or joining one, and asking for whatever that needs."""

import asyncio
from functools import partial
from typing import TYPE_CHECKING

from lanplay.ui import joining_steps as steps
from lanplay.ui.destinations import CarryingOn, Joining, OwnTable
from lanplay.ui.screen.field import Field
from lanplay.ui.screen.shell import Shell
from lanplay.ui.screen.widgets.dialogs import (
    Busy,
    TextDialog,
    ask_yes_or_no,
    choose,
    confirm,
    dismiss,
)
from lanplay.ui.screen.widgets.menu import Row

if TYPE_CHECKING:
    from lanplay.runtime.guest.session import Session


def show_table(shell: Shell, session: "Session") -> None:
    from lanplay.ui.screen.table.page import TablePage  # the first screen has no need of it

    shell.session = session
    shell.start_over(TablePage(shell, session))


def open_table(shell: Shell, place: OwnTable) -> None:
    async def sit() -> None:
        show_table(shell, await shell.user.sit(place))

    caution = place.caution if isinstance(place, CarryingOn) else None
    confirm(shell, caution, lambda: shell.open(Busy(shell, "Setting the table…", sit)))


def join(shell: Shell, step: steps.Step) -> None:
    match step:
        case steps.Typing(title, text, _, offered, limit, read):
            field = Field(limit, offered)
            shell.open(TextDialog(shell, title, text, field, lambda t: join(shell, read(t))))
        case steps.Choosing(title, text, ways):
            rows = (Row(label, partial(join, shell, way)) for label, way in ways.items())
            choose(shell, title, text, *rows, dismiss("Back"))
        case Joining() as place:
            busy: Busy = Busy(shell, steps.TRYING, lambda: _knock(shell, place, busy))
            shell.open(busy)


async def _knock(shell: Shell, place: Joining, busy: Busy) -> None:
    from lanplay.runtime.guest.joining import JoinError

    async def ask(question: str, background: str) -> bool:
        answer = await ask_yes_or_no(shell, question, background, steps.MY_SEAT, steps.NOT_MY_SEAT)
        if answer is None:
            busy.close()
            raise asyncio.CancelledError
        return answer

    def tell(sentence: str) -> None:
        busy.text = sentence
        shell.repaint()

    try:
        show_table(shell, await shell.user.asked_by(ask, tell).sit(place))
    except JoinError as error:
        step = steps.after_failing(place, error.reason, str(error))
        if step is None or (error.reason == "not-found" and not shell.home):
            raise  # someone who came by a command is told the one to try next
        join(shell, step)
