"""What the screen asks when the table is to change laptops."""

from collections.abc import Callable
from functools import partial

from lanplay.client import news
from lanplay.client.table_copy import possible_heirs
from lanplay.ui.screen.bars import Key
from lanplay.ui.screen.table.shown_table import ShownTable
from lanplay.ui.screen.widgets.dialogs import Dialog, choose, dismiss, tell
from lanplay.ui.screen.widgets.menu import Row
from lanplay_protocol.from_guest import AnswerOffer, HandOver
from lanplay_protocol.from_host import Member


class Relocation:
    def __init__(self, table: ShownTable) -> None:
        self._table, self._session, self._shell = table, table.session, table.shell
        self._dialog: Dialog | None = None
        self._stalled = ""
        """Why this laptop's takeover is waiting, while it is."""
        self._still_open: Callable[[], object] = bool
        """Whether the question that the dialog asks still needs an answer."""

    def hear(self, item: news.News) -> None:
        table, session = self._table, self._session
        if not self._still_open():
            self._close()
        match item:
            case news.Noticed(question, "offer"):
                self._ask(
                    "Host the table?",
                    f"{question} Leave it open while you all play.",
                    lambda: (
                        session.status == "connected" and table.room.heir == table.client.player
                    ),
                    Row("Yes, host it here", partial(table.ask, AnswerOffer(True)), key="y"),
                    Row("No", partial(table.ask, AnswerOffer(False)), key="n"),
                )
            case news.Noticed(why, "host_lost" | "stalled" as about):
                self._stalled = why if about == "stalled" else self._stalled
                self._offer_to_take_over()
            case news.StatusChanged():
                self._stalled = ""

    def keys(self) -> list[Key]:
        session = self._session
        offered = session.may_take_over and (session.host_lost or session.host)
        return [Key("c", "carry on here", self._offer_to_take_over)] if offered else []

    def ways_to_leave_it_running(self, leave: Callable[[], None]) -> list[Row]:
        return [
            Row(f"Let {heir.name}'s laptop carry on", partial(self._hand_over, heir, leave))
            for heir in possible_heirs(self._table.client)
        ]

    def _hand_over(self, heir: Member, leave: Callable[[], None]) -> None:
        async def ask() -> None:
            refusal = await self._session.ask(HandOver(heir.id))
            self._close()
            if refusal:
                tell(self._shell, "The table has not moved", refusal.text)
            else:
                leave()

        text = f"Waiting for {heir.name} to say yes. You leave once the table has moved."
        self._ask("Handing over", text, lambda: True, dismiss("Back to the table"))
        self._shell.spawn(ask())

    def _offer_to_take_over(self) -> None:
        async def take_over() -> None:
            if refusal := await session.take_over(alone):
                self._table.warn(refusal.text)

        session, alone = self._session, bool(self._stalled)
        _, text, yes, _ = session.before_taking_over(alone)
        self._ask(
            "The host has gone",
            f"{self._stalled or 'Any one of you can carry the table on.'} {text}",
            lambda: session.may_take_over,
            dismiss("Keep waiting"),
            Row(yes, lambda: self._shell.spawn(take_over()), key="s" if alone else "c"),
        )

    def _ask(self, title: str, text: str, still_open: Callable[[], object], *rows: Row) -> None:
        self._close()
        self._dialog = choose(self._shell, title, text, *rows, insistent=True)
        self._still_open = still_open

    def _close(self) -> None:
        if self._dialog:
            self._dialog.close()
