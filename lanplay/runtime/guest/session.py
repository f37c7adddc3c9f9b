"""Runs a client: one player's stay at one table, however often the connection drops."""

import asyncio
import contextlib
import itertools
import secrets
import time
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from msgspec.structs import replace

from lanplay.client import effects
from lanplay.client.client import Client
from lanplay.client.news import News, Noticed, Shown, Status, StatusChanged
from lanplay.engine.errors import BadRules
from lanplay.engine.moves import Move
from lanplay.errors import LanplayError
from lanplay.net.connection import Link
from lanplay.net.tasks import Changes, stop
from lanplay.net.web.invitation import browser_link
from lanplay.present.waiting import waiting_for
from lanplay.runtime.guest.outbox import OFFLINE, UNANSWERED, Outbox, Refusal
from lanplay.runtime.migration import last_contact
from lanplay.runtime.migration.table_location import HOST_LOST_SECONDS, TableLocation
from lanplay.store.files import StoreError
from lanplay.store.seats import SeatFile
from lanplay.table.actions import Caution, warning_for
from lanplay.table.limits import CLAIM_PATIENCE
from lanplay.table.refusals import read_reason
from lanplay_protocol.from_guest import (
    AnswerOffer,
    Habits,
    HandOver,
    Leave,
    Request,
    Say,
    SetHabits,
)
from lanplay_protocol.from_host import (
    Answer,
    Bye,
    Claiming,
    HostMessage,
    Room,
    Update,
    WebPage,
    Welcome,
)
from lanplay_protocol.text import MAX_CHAT, MAX_NAME, MAX_SENTENCE, clean

if TYPE_CHECKING:
    from lanplay.runtime.hosting.running import Host

_MOVING_SECONDS = 5.0
_ANSWER_SECONDS = 60.0
_FAREWELLS = {
    "ended": "The table has ended.",
    "saved": "The host has saved the table for later. Join again when it reopens.",
    "left": "You have left the table.",
}
_DISMISSALS = {
    "removed": "You were removed from the table. To come back, ask for its new code.",
    "replaced": "Your seat was taken up in another window, so this one has closed. Play there.",
    "flooding": "The table hung up because too many messages were sent. Join again, more slowly.",
}
_FORGOTTEN = (
    "The table no longer knows your seat. Either you were removed, or it has gone back to an"
    " older copy from before you joined. Ask the host, and join again with its code."
)
_ALREADY_HOSTING = Refusal("The table is on this laptop already.")
_HOST_IS_THERE = Refusal(
    "The host is still there, so the table can't be taken over. They can hand it over to you."
)
_NO_CHARTER = Refusal(
    "The host left this laptop nothing to carry on from. Wait for them, or host a new table."
)
_CLOSED = Refusal("The table has closed.", "closed")


class Session:
    """Front ends read `client`, `listen` for news, and act through the coroutines here."""

    def __init__(
        self,
        client: Client,
        seat: SeatFile,
        location: TableLocation,
    ) -> None:
        self.client = client
        self.status: Status = "reconnecting"
        self.closed = asyncio.Event()
        self.farewell = ""
        """Once closed, a sentence on why."""
        self.failure: Exception | None = None
        """Set when it closed other than as the player or the host meant it to."""
        self.taught = False
        """Whether the table was opened in order to learn its game."""
        self._host_lost = False
        self._seat, self._location = seat, location
        self._host_lost_timer: asyncio.TimerHandle | None = None
        self._link: Link | None = None
        self._page: WebPage | None = None
        self._advice = ""
        self.stalled = ""
        """Why this laptop's takeover is waiting, while it is."""
        self._on_claiming: Callable[[str], None] | None = None
        self._ids = itertools.count(1)
        self._pending: dict[int, asyncio.Future[Refusal | None]] = {}
        self._outbox = Outbox(client, self._ask_if_connected, lambda news: self._listener(news))
        self._heard = Changes()
        self._backlog: list[News] = []
        self._listener: Callable[[News], None] = self._backlog.append
        self._reconnecting: asyncio.Task[None] | None = None

    @property
    def host(self) -> "Host | None":
        """The table, while it runs on this laptop."""
        return self._location.host

    @property
    def solo(self) -> bool:
        return self.host is not None and self.host.network is None

    def browser_links(self) -> list[str]:
        """What opens this table in a browser, the likeliest first."""
        if self.host:
            return self.host.browser_links()
        code = self.client.code
        return [browser_link(self._page, code)] if self._page and code else []

    def warning_for(self, request: Request) -> Caution | None:
        """What a person should be asked before this is sent."""
        room, me = self.client.room, self.client.me
        return warning_for(request, room, self.client.sheet, me, self.solo) if room and me else None

    def listen(self, listener: Callable[[News], None]) -> None:
        """Pass on all news from now, starting with whatever has come since joining."""
        self._listener = listener
        for news in self._backlog:
            listener(news)
        self._backlog.clear()

    def tell_afresh(self) -> None:
        """For a front end that takes another's place: its news starts with how things stand."""
        self._backlog[:] = self.client.as_it_stands()
        self._listener = self._backlog.append

    async def dealt(self) -> None:
        """Wait for any deal that is under way, which takes a few seconds at most."""
        await self._heard.until(lambda: self.status != "connected" or not self.client.dealing)

    def waiting_for(self) -> str:
        if self.status == "connected":
            return waiting_for(self.client).text
        return self.farewell or self._advice or self._location.why_lost

    async def ask(self, request: Request) -> Refusal | None:
        """Send a request, and wait for all that it changes. None means that it was granted."""
        if isinstance(request, Say):
            return await self.say(request.text)
        if isinstance(request, AnswerOffer):
            self._location.table_copy.willing = request.on and self.is_offered_the_table
        refusal = await self._ask_if_connected(request)
        if isinstance(request, HandOver) and not refusal:
            await self._wait_until(lambda: self.host is None and self.status == "connected")
        elif refusal in (OFFLINE, UNANSWERED) and self._location.moving:
            # A table that has moved answered all that it granted, so this is safe to repeat.
            await self._wait_until(lambda: self.status == "connected")
            return None if isinstance(request, HandOver) else await self._ask_if_connected(request)
        return refusal

    @property
    def is_offered_the_table(self) -> bool:
        room = self.client.room
        return self.status == "connected" and room is not None and room.heir == self.client.player

    @property
    def should_take_over(self) -> bool:
        """Whether to suggest it. A host who has lost the heir has waited long enough already."""
        return self.may_take_over and bool(self._host_lost or self.host)

    @property
    def may_take_over(self) -> bool:
        room = self.client.room
        in_doubt = bool(self.host and room and room.given and room.awaited)
        return (in_doubt or self.status == "reconnecting") and self._location.can_take_over

    def before_taking_over(self, alone: bool) -> Caution:
        age, scored = self._location.contact.age, self.client.sheet.rounds
        return last_contact.before_taking_over(age, scored, alone)

    async def take_over(self, alone: bool = False) -> Refusal | None:
        """Carry the table on from this laptop. Unless `alone`, that waits for the others."""
        if not self.may_take_over:
            if self.status == "connected":
                return _ALREADY_HOSTING if self.host else _HOST_IS_THERE
            return _CLOSED if self.closed.is_set() else _NO_CHARTER
        link = self._link
        try:
            self._location.take_over(alone)
        except LanplayError as error:
            return Refusal(str(error))
        await self._wait_until(lambda: self.status == "connected" and self._link is not link)
        return None

    async def _wait_until(self, condition: Callable[[], bool]) -> None:
        """For as long as a table should take to move."""
        await self._heard.until(lambda: condition() or self.closed.is_set(), _MOVING_SECONDS)

    async def say(self, text: str) -> Refusal | None:
        """If the connection drops, the line is sent when that is back."""
        return await self._outbox.say(clean(text, MAX_CHAT))

    async def play(self, move: Move) -> Refusal | None:
        """Make a move on the latest view. If the connection drops, it is sent when that is back."""
        return await self._outbox.play(move)

    def take_up(self, habits: Habits) -> None:
        """The table is told at once, or else when the connection is back."""
        habits, before = replace(habits, teach=self.taught), self.client.habits
        self.client.habits = habits
        if habits != before and self._link and self.status == "connected":
            self._link.send(SetHabits(habits))

    def hint(self) -> Move:
        """Raises `IllegalMove` when there is none to give."""
        return self.client.hint(secrets.randbits(64))

    async def leave(self) -> None:
        """Quit. A guest gives up their seat; the host leaves the table saved, for `resume`."""
        if self.host is None:
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self.ask(Leave()), 2)
        await self.close()

    async def close(self) -> None:
        """Let go of everything. A guest who has not left is then away, and keeps the seat."""
        if self.host:
            await self.host.close("left" if self.solo else "saved")
        self._finish(_FAREWELLS["left"])
        await stop(self._reconnecting)
        await self._location.close()
        self._seat.release()

    async def enter(
        self, link: Link, watch: bool | None, on_claiming: Callable[[str], None] | None = None
    ) -> Refusal | None:
        """Join the table over a new link.

        With `on_claiming` it claims the name's seat, and that is told who has to answer.
        """
        self._link, self._page, self._on_claiming = link, None, on_claiming
        link.start(lambda message: self._receive(link, message), lambda: self._lose(link))
        claim = on_claiming is not None
        join = replace(self.client.join_request(watch), can_host=not self.solo, claim=claim)
        if refusal := await self._ask(join, CLAIM_PATIENCE if claim else 0):
            self._lose(link)
        return refusal

    async def _ask_if_connected(self, request: Request) -> Refusal | None:
        if self.status != "connected":
            return _CLOSED if self.closed.is_set() else OFFLINE
        room, round = self.client.room, self.client.round
        held_for = room.pace * round.game.pause(round.view) if room and round else 0
        return await self._ask(request, held_for)

    async def _ask(self, request: Request, extra_seconds: float = 0) -> Refusal | None:
        assert self._link is not None
        id = next(self._ids)
        answer: asyncio.Future[Refusal | None] = asyncio.Future()
        self._pending[id] = answer
        self._link.send(replace(request, id=id))
        try:
            async with asyncio.timeout(_ANSWER_SECONDS + extra_seconds):
                return await answer
        except TimeoutError:
            return Refusal("The table did not answer. Try again.", "silent")
        finally:
            del self._pending[id]

    def _receive(self, link: Link, message: HostMessage) -> None:
        if link is not self._link:
            return
        self._heard.set()
        try:
            self._perform(self.client.receive(message))
        except BadRules as error:
            self._finish(
                f"{error} Update lanplay on the older laptop to join this table.", failed=True
            )
        if noticed := self._location.receive(link, message):
            self._listener(noticed)
        if isinstance(message, Answer) and message.refusal is not None:
            text, absent = clean(message.refusal, MAX_SENTENCE), clean(message.absent, MAX_NAME)
            self._settle([message.id], Refusal(text, read_reason(message.reason), absent))
        elif isinstance(message, (Answer, Update)):
            self._settle([message.id], None)
        elif isinstance(message, Welcome):
            self._set_status("connected")
            if relocation := self._location.relocation():
                self._listener(relocation)
        elif isinstance(message, Room):
            self._seat.change(name=self.client.name, code=message.code)
        elif isinstance(message, Claiming) and self._on_claiming:
            self._on_claiming(clean(message.answerer, MAX_NAME))
        elif isinstance(message, WebPage):
            self._page = message
        elif isinstance(message, Bye):
            self._bye(message.reason)

    def _perform(self, todo: Iterable[effects.Effect]) -> None:
        for effect in todo:
            if isinstance(effect, effects.Send):
                if self._link:
                    self._link.send(effect.message)
            elif isinstance(effect, effects.Keep):
                try:
                    self._seat.keep(effect)
                except StoreError as error:
                    self._listener(Noticed(f"{error} Play goes on."))
            elif isinstance(effect, Noticed) and effect.about == "two_hosts":
                self._seat.change(second_choice=effect.leave)
                self._listener(effect)
            elif not (isinstance(effect, Shown) and self._outbox.withholds(effect)):
                self._listener(effect)

    def _bye(self, reason: str) -> None:
        if reason == "removed":
            self._seat.forget()
        elif reason == "ended":
            self._seat.change(ended_at=time.time())
        if reason == "ended" and self.host and self.host.can_reopen:
            self._finish("The table has ended. For a week, `lanplay resume --ended` reopens it.")
        elif reason == "saved" and self.host:
            self._finish("The table is saved. `lanplay resume` opens it again.")
        elif reason in _DISMISSALS:
            self._finish(_DISMISSALS[reason], failed=True)
        else:
            self._finish(_FAREWELLS.get(reason, "The table has closed."))

    def _lose(self, link: Link) -> None:
        if link is not self._link:
            return
        self._link = None
        link.abort()
        self._settle(self._pending, UNANSWERED)
        if self.host and self.host.failure:
            self.failure = self.host.failure
            self._finish(str(self.failure))
            return
        self._location.link_lost()
        if self.status == "connected" and not self.solo:
            self._set_status("reconnecting")
            if self._reconnecting is None or self._reconnecting.done():
                self._reconnecting = asyncio.create_task(self._reconnect())

    async def _reconnect(self) -> None:
        while self.status == "reconnecting":
            refusal = await self.enter(await self._location.find(self._advise), None)
            if refusal and refusal.reason == "unknown":
                self._finish(_FORGOTTEN, failed=True)  # the key is kept, for the newer copy
            elif refusal and refusal.reason == "seat-moved":
                self._seat.forget()
                self._finish(refusal.text, failed=True)
            elif not refusal:
                await self._outbox.resend()
            await asyncio.sleep(0.25)  # a table that hangs up at once is not hammered

    def _suggest_taking_over(self) -> None:
        self._host_lost = self.may_take_over
        if self._host_lost and not self._location.being_taken_over:
            age, scored = self._location.contact.age, self.client.sheet.rounds
            text = f"The host has gone. {last_contact.about_the_copy(age, scored)}"
            self._listener(Noticed(text, "host_lost"))

    def _advise(self, advice: Noticed) -> None:
        self._advice = advice.text
        self.stalled = advice.text if advice.about == "stalled" else self.stalled
        self._listener(advice)

    def _finish(self, farewell: str, failed: bool = False) -> None:
        if self.closed.is_set():
            return
        self.farewell = farewell
        if failed:
            self.failure = LanplayError(farewell)
        link, self._link = self._link, None
        if link:
            link.close()
        self._settle(self._pending, _CLOSED)
        self._outbox.give_up()
        self._perform([] if self.solo else self.client.part())
        self.closed.set()
        self._set_status("closed")

    def _settle(self, requests: Iterable[int], refusal: Refusal | None) -> None:
        for id in requests:
            if (waiting := self._pending.get(id)) and not waiting.done():
                waiting.set_result(refusal)

    def _set_status(self, status: Status) -> None:
        self.status, self._advice, self.stalled, self._host_lost = status, "", "", False
        if self._host_lost_timer:
            self._host_lost_timer.cancel()
        if status == "reconnecting":
            # Never at once, or a laptop that had been asleep would blame the host.
            silent = min(self._location.contact.age, HOST_LOST_SECONDS / 2)
            self._host_lost_timer = asyncio.get_running_loop().call_later(
                HOST_LOST_SECONDS - silent, self._suggest_taking_over
            )
        self._heard.set()
        self._listener(StatusChanged(status))
