"""A session, as the page is shown it: a phone's documents, and what only a laptop has."""

import asyncio
import itertools
from collections import deque
from collections.abc import Callable, Coroutine
from typing import Any

from lanplay.client import news
from lanplay.engine.moves import Move
from lanplay.net.web.invitation import QrCode, qr_code
from lanplay.present import changing_hosts as asks
from lanplay.present.menus import Offered
from lanplay.present.story import news_told
from lanplay.relay.scenes import Scenes
from lanplay.runtime.guest.outbox import Refusal
from lanplay.runtime.guest.session import Session
from lanplay.store.house_rules import RuleShelf
from lanplay.ui.browser import messages
from lanplay.ui.browser.door import Tab
from lanplay.ui.browser.questions import Questions
from lanplay_protocol import from_guest as guest
from lanplay_protocol import from_host as host
from lanplay_protocol.codec import Message

_LINES_KEPT = 100
_VISITS, _CHAT_NUMBERS = itertools.count(1), itertools.count(1)
_MAY_BE_REOPENED = "For a week, it can be reopened from the home page."

Spawn = Callable[[Coroutine[Any, Any, object]], "asyncio.Task[Any]"]


class Seat:
    def __init__(
        self,
        session: Session,
        shelf: RuleShelf,
        ways_out: list[Offered],
        questions: Questions,
        spawn: Spawn,
        changed: Callable[[], None],
    ) -> None:
        self.session, self._client = session, session.client
        self._shelf, self._ways_out = shelf, ways_out
        self._questions, self._spawn, self._changed = questions, spawn, changed
        self._visit = next(_VISITS)
        self._tab: Tab | None = None
        self._scenes = self._new_scenes()
        self._said: deque[Message] = deque(maxlen=_LINES_KEPT)
        self._asking: asyncio.Task[Any] | None = None
        """A question about changing hosts, which is withdrawn once `_still_open` says so."""
        self._still_open: Callable[[], object] = bool
        self._unchecked = ""
        self._checked: tuple[int, str, bool | None] | None = None
        self._stepped_out = self._leaving = False
        self._closing: asyncio.Task[Any] | None = None
        self._links, self._addresses_tried = self._find_links(), 0
        session.listen(self._hear)

    def shown(self) -> messages.AtTable:
        session, farewell = self.session, ""
        if self._closing:
            kept = session.host and session.host.can_reopen
            farewell = f"{_MAY_BE_REOPENED if kept else session.farewell} {self._unchecked}".strip()
        return messages.AtTable(
            self._visit,
            list(self._client.seal),
            session.solo,
            len(self._links) if session.host and session.host.web and not session.solo else None,
            session.waiting_for() if session.status == "reconnecting" else "",
            session.should_take_over,
            self._checked,
            farewell,
        )

    def show_on(self, tab: Tab | None) -> None:
        """A tab that has just opened is told everything."""
        self._tab, self._scenes, self._visit = tab, self._new_scenes(), next(_VISITS)
        if tab:
            self._changed()
            tab.send(host.Welcome(self._client.player), *self._said)
            for item in self._client.as_it_stands():
                self._draw(item)
            if self._stepped_out:
                self._stepped_out = False
                self._spawn(self.session.ask(guest.Sit()))

    def review_address(self, skip: int = 0) -> None:
        """The laptop may have joined another network, or phones be unable to reach this one."""
        self._addresses_tried += skip
        if (room := self._client.room) and (skip or self._find_links() != self._links):
            self._links = self._find_links()
            self._draw(news.RoomChanged(room, room, self._client.sheet))
            self._changed()

    async def step_out(self) -> None:
        """With no page, this player is as good as away, and must not hold the others up."""
        me, room = self._client.me, self._client.room
        company = room and any(not (m.bot or m.watching or m == me) for m in room.members)
        if company and me and me.seat is not None and not (me.on_break or self._stepped_out):
            self._stepped_out = True
            if await self.session.ask(guest.TakeBreak()):
                self._stepped_out = False

    async def ask(self, request: guest.Request) -> None:
        tab, outcome = self._tab, self._scenes.answer(request)
        if not isinstance(outcome, list):
            if isinstance(outcome, Move):
                if tab and (meanwhile := self._scenes.while_held(outcome)):
                    tab.send(*meanwhile)
                refusal = await self.session.play(outcome)
            else:
                refusal = await self.session.ask(outcome)
            outcome = [host.Answer(request.id, *(refusal[:2] if refusal else ()))]
        if tab:
            tab.send(*outcome)

    async def take_over(self) -> None:
        alone = bool(stalled := self.session.stalled)
        caution = asks.now_the_host_has_gone(self.session.before_taking_over(alone), stalled)
        if await self._questions.confirm(*caution[:3], asks.KEEP_WAITING):
            self._spawn(self._tell_if_refused(self.session.take_over(alone)))

    async def leave(self) -> bool:
        """Returns whether the player did, once told what it would mean."""
        session, unused = self.session, asks.is_unused(self._client)
        if not session.closed.is_set():
            matters = session.host and not (session.solo or unused)
            if not await (self._settle_the_table() if matters else self._is_sure(guest.Leave())):
                return False
        if self._leaving:
            return False
        self._leaving = True
        if unused and session.host and not self._closing:
            await session.host.discard()
        await (self._closing or session.leave())
        return True

    def close(self) -> None:
        self._tab, self._still_open = None, bool
        self._withdraw()
        self.session.listen(lambda item: None)

    async def _settle_the_table(self) -> bool:
        text, heirs, question = asks.before_the_host_leaves(self._client)
        answer = await self._questions.ask(question, text, *heirs, asks.SAVE, asks.END, asks.STAY)
        if answer in heirs:
            self._say(asks.while_handing_over(heirs[answer]))
            return await self._tell_if_refused(self.session.ask(guest.HandOver(heirs[answer].id)))
        if answer == asks.END and await self._is_sure(guest.End()):
            await self.session.ask(guest.End())
        return answer == asks.SAVE or self.session.closed.is_set()

    async def _is_sure(self, request: guest.Request) -> bool:
        caution = self.session.warning_for(request)
        return caution is None or await self._questions.confirm(*caution[:3])

    async def _tell_if_refused(self, asking: Coroutine[Any, Any, Refusal | None]) -> bool:
        """Returns whether it was granted."""
        if refusal := await asking:
            self._spawn(self._questions.ask(asks.NOT_MOVED, refusal.text))
        return refusal is None

    def _new_scenes(self) -> Scenes:
        session = self.session
        return Scenes(
            self._client, self._invitation, self._shelf.all, {}, session.solo, self._ways_out
        )

    def _invitation(self, code: str) -> tuple[str, QrCode]:
        links = self._links = self._find_links()
        link = links[self._addresses_tried % len(links)] if links else ""
        return link, qr_code(link) if link else ()

    def _find_links(self) -> list[str]:
        network = self.session.host and self.session.host.network
        return [] if network and network.offline() else self.session.browser_links()

    def _hear(self, item: news.News) -> None:
        session, client = self.session, self._client
        self._withdraw()
        self._draw(item)
        match item:
            case news.Chatted(name, text):
                self._keep(host.Chat(name, text, next(_CHAT_NUMBERS)))
            case news.Audited(number, verdict, redeals):
                self._checked = number, verdict.sentence(redeals), verdict.ok
            case news.Noticed(text, "unchecked"):
                self._unchecked = text
            case news.Noticed(text, "offer"):
                self._put(self._answer_offer(text), lambda: session.is_offered_the_table)
            case news.Noticed(_, "host_lost" | "stalled"):
                self._put(self.take_over(), lambda: session.may_take_over)
            case news.StatusChanged("closed") if not self._leaving:
                self._closing = self._spawn(session.close())
        for line in news_told(item, client):
            if line.alert:
                self._spawn(self._questions.ask(line.alert, line.text))
            if line.tone in ("notice", "warning", "alarm"):
                self._say(line.text)
        self._changed()

    def _draw(self, item: news.News) -> None:
        if not self._tab:
            return
        if isinstance(item, news.Seated):
            self._tab.send(host.Welcome(self._client.player))
        elif isinstance(item, news.Recorded):
            self._tab.send(host.FamilyRecord(tuple(item.lines)))
        elif isinstance(item, news.RoomChanged):
            self._tab.send(*self._scenes.room(item.room))
        elif document := self._scenes.draw(item):
            self._tab.send(document)

    def _say(self, text: str) -> None:
        self._keep(host.Notice(text))

    def _keep(self, line: Message) -> None:
        self._said.append(line)
        if self._tab:
            self._tab.send(line)

    def _put(self, asking: Coroutine[Any, Any, None], still_open: Callable[[], object]) -> None:
        if self._asking:
            self._asking.cancel()
        self._asking, self._still_open = self._spawn(asking), still_open

    def _withdraw(self) -> None:
        if self._asking and not self._still_open():
            self._asking.cancel()

    async def _answer_offer(self, offer: str) -> None:
        yes = await self._questions.confirm(*asks.before_hosting(offer)[:3])
        self._spawn(self._tell_if_refused(self.session.ask(guest.AnswerOffer(yes))))
