"""Getting to a table: opening one here, or joining one, and asking for whatever that needs."""

import asyncio
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from lanplay.net.network import read_endpoint
from lanplay.ui.destinations import CarryingOn, Joining, OwnTable
from lanplay.ui.screen.field import Field
from lanplay.ui.screen.shell import Shell
from lanplay.ui.screen.widgets.dialogs import (
    Busy,
    TextDialog,
    ask_name,
    ask_yes_or_no,
    choose,
    confirm,
    dismiss,
)
from lanplay.ui.screen.widgets.menu import Row
from lanplay_protocol.room_code import MAX_TYPED

if TYPE_CHECKING:
    from lanplay.runtime.guest.session import Session

_CODE_QUESTION = "Type the eight digits shown on the host's screen."


def show_table(shell: Shell, session: "Session") -> None:
    from lanplay.ui.screen.table.page import TablePage  # the first screen has no need of it

    shell.session = session
    shell.start_over(TablePage(shell, session))


def open_table(shell: Shell, place: OwnTable) -> None:
    async def sit() -> None:
        show_table(shell, await shell.user.sit(place))

    caution = place.caution if isinstance(place, CarryingOn) else None
    confirm(shell, caution, lambda: shell.open(Busy(shell, "Setting the table…", sit)))


@dataclass(frozen=True, kw_only=True)
class Joiner(Joining):
    """What is known so far of the table to join. Each answer leads to another try."""

    shell: Shell
    name: str | None = None

    def knock(self) -> None:
        busy: Busy = Busy(self.shell, "Joining the table…", lambda: self._join(busy))
        self.shell.open(busy)

    def ask_code(self, text: str = _CODE_QUESTION) -> None:
        number = self.nearby.listing.number if self.nearby else ""

        def answer(typed: str) -> None:
            from lanplay.runtime.guest.joining import read_code

            replace(self, code=read_code(typed, number)).knock()

        title = f"Join {self.nearby.listing.title}" if self.nearby else "Join with a code"
        text += f" They start with {number}." if number and text == _CODE_QUESTION else ""
        field = Field(MAX_TYPED, str(self.code or ""))
        self.shell.open(TextDialog(self.shell, title, text, field, answer))

    def ask_address(self) -> None:
        def answer(typed: str) -> None:
            replace(self, address=read_endpoint(typed), nearby=None).knock()

        text = "Type the address shown on the host's screen, such as 192.168.1.20."
        field = Field(255, str(self.address or ""))
        self.shell.open(TextDialog(self.shell, "Join by address", text, field, answer))

    async def _join(self, busy: Busy) -> None:
        from lanplay.runtime.guest.joining import JoinError

        try:
            show_table(self.shell, await self._session(busy))
        except JoinError as error:
            if not self._recover(error.reason, str(error)):
                raise

    async def _session(self, busy: Busy) -> "Session":
        async def ask(question: str, background: str) -> bool:
            yes, no = "Yes, take my seat back", "No, I am someone else"
            answer = await ask_yes_or_no(self.shell, question, background, yes, no)
            if answer is None:
                busy.close()
                raise asyncio.CancelledError
            return answer

        def tell(sentence: str) -> None:
            busy.text = sentence
            self.shell.repaint()

        user = self.shell.user
        reclaiming = replace(user.reclaiming, ask=ask, tell=tell)
        user = replace(user, given_name=self.name or user.given_name, reclaiming=reclaiming)
        return await user.sit(self)

    def _recover(self, reason: str, text: str) -> bool:
        """Offer a way on, if there is one."""
        shell = self.shell
        match reason:
            case "need-code":
                self.ask_code()
            case "wrong-code":
                self.ask_code(text)
            case "name-taken":
                ask_name(shell, "That name is taken", text, lambda n: replace(self, name=n).knock())
            case "full":
                watch = Row("Watch instead", replace(self, watch=True).knock)
                choose(shell, "The table is full", "Every seat is taken.", watch, dismiss("Back"))
            case "not-found" if shell.home:
                rows = [Row("Try again", self.knock), Row("Type its address", self.ask_address)]
                if self.code:
                    rows.append(Row("Type the code again", self.ask_code))
                # What follows a line break is a command, for those who came by one.
                text = text.partition("\n")[0].rstrip(":.") + "."
                choose(shell, "No table found", text, *rows, dismiss("Back"))
            case _:
                return False
        return True
