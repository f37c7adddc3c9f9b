"""The boxes that ask about a change of hosts."""

from collections.abc import Callable
from functools import partial

from lanplay.client import news
from lanplay.present import changing_hosts as asks
from lanplay.ui.screen.bars import Key
from lanplay.ui.screen.table.shown_table import ShownTable
from lanplay.ui.screen.widgets.dialogs import Dialog, choose, dismiss, tell
from lanplay.ui.screen.widgets.menu import Row
from lanplay_protocol.from_guest import AnswerOffer, End, HandOver
from lanplay_protocol.from_host import Member


class Relocation:
    def __init__(self, table: ShownTable) -> None:
        self._table, self._session, self._shell = table, table.session, table.shell
        self._dialog: Dialog | None = None
        self._still_open: Callable[[], object] = bool
        """Whether the question that the dialog asks still needs an answer."""

    def hear(self, item: news.News) -> None:
        table, session = self._table, self._session
        if not self._still_open():
            self._close()
        match item:
            case news.Noticed(offer, "offer"):
                question, text, yes, _ = asks.before_hosting(offer)
                self._ask(
                    question,
                    text,
                    lambda: session.is_offered_the_table,
                    Row(yes, partial(table.ask, AnswerOffer(True)), key="y"),
                    Row("No", partial(table.ask, AnswerOffer(False)), key="n"),
                )
            case news.Noticed(_, "host_lost" | "stalled"):
                self._offer_to_take_over()

    def keys(self) -> list[Key]:
        offered = self._session.should_take_over
        return [Key("c", "carry on here", self._offer_to_take_over)] if offered else []

    def ask_the_host(self, leave: Callable[[], None]) -> None:
        """What is to become of the table, now that they want to go."""
        text, heirs, question = asks.before_the_host_leaves(self._table.client)
        choose(
            self._shell,
            question,
            text,
            *(Row(way, partial(self._hand_over, heir, leave)) for way, heir in heirs.items()),
            dismiss(asks.STAY),
            Row(asks.SAVE, leave, key="s"),
            Row(asks.END, partial(self._table.ask, End()), key="e"),
        )

    def _hand_over(self, heir: Member, leave: Callable[[], None]) -> None:
        async def ask() -> None:
            refusal = await self._session.ask(HandOver(heir.id))
            self._close()
            if refusal:
                tell(self._shell, asks.NOT_MOVED, refusal.text)
            else:
                leave()

        text = asks.while_handing_over(heir)
        self._ask("Handing over", text, lambda: True, dismiss("Back to the table"))
        self._shell.spawn(ask())

    def _offer_to_take_over(self) -> None:
        async def take_over() -> None:
            if refusal := await session.take_over(alone):
                self._table.warn(refusal.text)

        session, alone = self._session, bool(self._session.stalled)
        caution = session.before_taking_over(alone)
        question, text, yes, _ = asks.now_the_host_has_gone(caution, session.stalled)
        self._ask(
            question,
            text,
            lambda: session.may_take_over,
            dismiss(asks.KEEP_WAITING),
            Row(yes, lambda: self._shell.spawn(take_over()), key="s" if alone else "c"),
        )

    def _ask(self, title: str, text: str, still_open: Callable[[], object], *rows: Row) -> None:
        self._close()
        self._dialog = choose(self._shell, title, text, *rows, insistent=True)
        self._still_open = still_open

    def _close(self) -> None:
        if self._dialog:
            self._dialog.close()
