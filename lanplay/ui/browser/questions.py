"""What the program asks of the person at the page. A question outlasts the tab that showed it."""

import asyncio
import itertools
from collections.abc import Callable

from lanplay.ui.browser.messages import Question, Reply


class Questions:
    """Cancelling the task that asked one takes it off the page."""

    def __init__(self, changed: Callable[[], None]) -> None:
        self._changed, self._ids = changed, itertools.count(1)
        self._open: dict[int, tuple[Question, asyncio.Future[str | None]]] = {}

    @property
    def latest(self) -> Question | None:
        return self._open[max(self._open)][0] if self._open else None

    async def ask(
        self, title: str, text: str, *answers: str, field: str = "", typed: str = ""
    ) -> str | None:
        """None if it is waved away, or is on the page already."""
        if any(question.title == title for question, _ in self._open.values()):
            return None
        question = Question(next(self._ids), title, text, answers or ("OK",), field, typed)
        answer: asyncio.Future[str | None] = asyncio.Future()
        self._open[question.id] = question, answer
        self._changed()
        try:
            return await answer
        finally:
            del self._open[question.id]
            self._changed()

    async def confirm(self, title: str, text: str, yes: str, no: str = "No") -> bool:
        return await self.ask(title, text, yes, no) == yes

    def take(self, reply: Reply) -> None:
        if (asked := self._open.get(reply.question)) and not asked[1].done():
            asked[1].set_result(reply.text)
