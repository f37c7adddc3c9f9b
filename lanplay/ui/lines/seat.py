"""A seat driven by typed lines. Each waits for the answer to the one before."""

import asyncio
from abc import ABC, abstractmethod

from lanplay.client.news import News, Noticed, Shown
from lanplay.engine.errors import UnreadableMove
from lanplay.engine.moves import Move
from lanplay.errors import LanplayError
from lanplay.net.tasks import stop
from lanplay.present.story import voice_of
from lanplay.present.teaching import Teacher, Teaching
from lanplay.runtime.guest.outbox import Refusal
from lanplay.runtime.guest.session import Session
from lanplay.table.actions import Caution
from lanplay.ui.destinations import LocalUser
from lanplay.ui.lines.console import Console
from lanplay_protocol.from_guest import Leave, Request
from lanplay_protocol.text import MAX_SENTENCE, clean


class LineSeat(ABC):
    def __init__(self, session: Session, user: LocalUser, console: Console) -> None:
        self.session, self.user, self.console = session, user, console
        self.client, self._teacher = session.client, Teacher(session.client)

    def teaching(self, shown: Shown) -> Teaching | None:
        return self._teacher.teach(shown, voice_of(shown.round, "words"))

    @abstractmethod
    def introduce(self) -> None: ...

    @abstractmethod
    def tell(self, news: News) -> None: ...

    @abstractmethod
    def refuse(self, refusal: Refusal) -> None: ...

    @abstractmethod
    def reply(self, lines: list[str], type: str, data: dict[str, object]) -> None: ...

    async def complete(self, move: Move) -> Move | str:
        """The move with whatever must be asked about it, or else a line typed in its place."""
        return move

    async def confirm(self, caution: Caution | None) -> bool | Request:
        """Whether to go ahead, or what to send instead. A script is never asked."""
        return True

    async def confirm_leaving(self) -> bool:
        return True

    async def run(self) -> None:
        """Until the table closes or the player quits."""
        session = self.session
        obeying = asyncio.create_task(self._obey_lines())
        closed = asyncio.create_task(session.closed.wait())
        try:
            self.introduce()
            session.listen(self.tell)
            await asyncio.wait([obeying, closed], return_when=asyncio.FIRST_COMPLETED)
            if obeying.done():
                await session.leave()
        finally:
            try:
                await stop(obeying, closed)
            finally:
                await session.close()
        if session.failure:
            raise session.failure

    async def _obey_lines(self) -> None:
        # A line typed after the table has closed belongs to whatever comes next.
        while not self.session.closed.is_set() and (line := await self.console.read()) is not None:
            await self.session.dealt()
            try:
                if line and not await self._obey(line):
                    return
            except LanplayError as error:
                self.refuse(Refusal(clean(str(error), MAX_SENTENCE)))

    async def _obey(self, line: str) -> bool:
        """Returns whether to go on."""
        # Not needed to get seated.
        from lanplay.ui.lines.commands import COMMANDS, Reply, TakeOver, Typed

        word, _, rest = " ".join(line.split()).partition(" ")
        command, room = COMMANDS.get(word.lower()), self.client.room
        if command is None or room is None:
            move = await self.complete(self._read_move(line))
            if isinstance(move, str):
                return await self._obey(move)
            refusal = await self.session.play(move)
        else:
            if rest and " " not in command.usage and command.usage != "start":
                raise LanplayError(f"Type {command.usage} by itself. It means: {command.help}.")
            outcome = command.act(Typed(self.session, self.user, room, rest))
            if isinstance(outcome, Leave):
                return not await self.confirm_leaving()
            if isinstance(outcome, Reply):
                self.reply(outcome.lines, outcome.type, outcome.data)
                return True
            if isinstance(outcome, TakeOver):
                refusal = await self._take_over(outcome.alone)
            elif sure := await self.confirm(self.session.warning_for(outcome)):
                refusal = await self.session.ask(outcome if isinstance(sure, bool) else sure)
            else:
                return True
        if refusal and refusal.reason != "closed":
            self.refuse(refusal)
        return True

    async def _take_over(self, alone: bool) -> Refusal | None:
        caution = self.session.before_taking_over(alone) if self.session.may_take_over else None
        if caution and not self.console.interactive:
            self.tell(Noticed(caution.text))
        return await self.session.take_over(alone) if await self.confirm(caution) else None

    def _read_move(self, line: str) -> Move:
        round = self.client.round
        game = round.game if round and self.client.playing else self.client.game
        try:
            return game.read_move(line, round.names if round else ())
        except UnreadableMove as error:
            raise UnreadableMove(f"{error} Type help for the other things to type.") from None
