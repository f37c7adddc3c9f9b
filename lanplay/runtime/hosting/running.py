"""Runs a table: feeds it what happens, and performs its effects in order."""

import asyncio
import contextlib
import itertools
import secrets
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from lanplay.net.connection import Link
from lanplay.net.listener import Listener
from lanplay.net.network import Endpoint, Network, worth_sharing
from lanplay.net.tasks import Changes, stop
from lanplay.net.web.invitation import browser_link
from lanplay.runtime.hosting.awake import stay_awake_while
from lanplay.runtime.hosting.bot_worker import BotWorker
from lanplay.runtime.hosting.clock import TICK, AwakeClock
from lanplay.scoring.record import Record
from lanplay.store.files import StoreError
from lanplay.store.house_rules import RuleShelf
from lanplay.store.journal import Journal
from lanplay.table import limits
from lanplay.table.effects import (
    AskBot,
    Deliver,
    Departed,
    Effect,
    Ended,
    Hangup,
    KeepRound,
    ReadRecord,
    Report,
    Save,
)
from lanplay.table.peers import ByeReason, Credentials
from lanplay.table.state import MachineSettings, SavedMove, TableState
from lanplay.table.table import Table
from lanplay_protocol import fair
from lanplay_protocol.codec import Message
from lanplay_protocol.from_guest import Join
from lanplay_protocol.from_host import FamilyRecord, Notice, Room, Sheet, WebPage
from lanplay_protocol.handshake import Door, HostHandshake, Reject
from lanplay_protocol.succession import TableName

_BOT_MOVES_AT_A_STRETCH = 32


class Host:
    def __init__(
        self, table: Table, journal: Journal | None, shelf: RuleShelf | None = None
    ) -> None:
        """`shelf` has the rules that a browser may choose from, and keeps those that are set."""
        self._shelf, self._setup = shelf, table.shared.setup
        self._table, self._clock, self._journal = table, AwakeClock(), journal
        self._identity, shared = table.identity, table.shared
        self.table_id, self.public_key = shared.id, self._identity.public
        self.seal = fair.seal(self.table_id, self.public_key)
        self.pace, self.web = shared.settings.pace, shared.settings.web
        self.network: Network | None = None
        """None for solo play."""
        self.finished = asyncio.Event()
        self.ended = self.can_reopen = False
        self.successor: TableName | None = None
        """Where the table went, if it now runs on another laptop."""
        self.failure: Exception | None = None
        self._report: Callable[[Room | Sheet | Notice], None] = lambda news: None
        self._knocks = limits.Allowance(*limits.KNOCKS)
        self._loop = asyncio.get_running_loop()
        self._links: dict[int, Link] = {}
        self._public: dict[object, Any] = {}
        """What its browsers' relays share."""
        self._reading: set[int] = set()
        """The links for which the history is being read."""
        self._link_lost = Changes()
        self._link_ids = itertools.count(1)
        self._listener = Listener(
            self._handshake,
            lambda link, key, joined, page: self.admit(link, Credentials(key), joined, page),
        )
        self._worker = BotWorker()
        self._tasks: set[asyncio.Task[Any]] = set()
        self._wake_at = self._clock() + TICK
        self._timer = self._loop.call_later(TICK, self._wake)

    @property
    def port(self) -> int:
        return self._listener.port

    @property
    def code(self) -> str:
        return str(self._table.code)

    def addresses(self) -> list[Endpoint]:
        """What a guest can give `--address`, the likeliest first."""
        local = worth_sharing(self.network.addresses()) if self.network else []
        return [Endpoint(str(address.ip), self.port) for address in local]

    def browser_links(self) -> list[str]:
        """What opens this table in a browser, the likeliest first. It lists the adapters."""
        return [browser_link(page, self.code) for page in self._listener.pages()]

    @property
    def browser_has_called(self) -> bool:
        return self._listener.browser_has_called

    async def listen(self, network: Network, port: int, insist: bool) -> None:
        self.network = network
        await self._listener.open(network, port, insist, self.web)
        self._perform(self._table.listen_on(MachineSettings(self.port, network.confined)))
        self._spawn(self._advertise(network))
        self._spawn(stay_awake_while(self._has_guests))

    async def _advertise(self, network: Network) -> None:
        from lanplay.net.discovery import advertise  # the code is shown while zeroconf loads

        await advertise(network, self.table_id, self.port, self._table.listing)

    def _has_guests(self) -> bool:
        """A phone that is locked between turns is away, and still counts."""
        room = self._table.board.room
        return any(not (member.bot or member.id == room.owner) for member in room.members)

    def watch_for_other_hosts(self) -> None:
        """Keep looking for another host of this table."""
        from lanplay.runtime.hosting.two_hosts import watch_for_other_hosts

        assert self.network is not None
        self._spawn(watch_for_other_hosts(self.network, self._table, self._run))

    def answer_claim(self, player: int, allowed: bool) -> None:
        self._run(lambda now: self._table.answer_claim(player, allowed, now))

    def withdraw(self) -> None:
        """Hang up on everyone with no goodbye, so that they look for the table elsewhere."""
        self._run(lambda now: self._table.close(None))
        self._close_journal()

    def report_to(self, report: Callable[[Room | Sheet | Notice], None]) -> None:
        """Pass on the room, now and as it changes, and any warning that concerns everyone."""
        self._report = report
        report(self._table.scorekeeper.sheet)
        report(self._table.board.room)
        self._run(self._table.tick)  # a table of bots need not wait for anyone

    async def close(self, reason: ByeReason = "saved") -> None:
        """Send everyone away, unless the table has stopped already, and let go of everything."""
        self._run(lambda now: self._table.close(reason))
        self._finish()
        await self._link_lost.until(lambda: not self._links, 2)
        for link in list(self._links.values()):
            link.abort()
        await asyncio.sleep(0)  # for the last round's record
        await stop(*self._tasks)
        await self._worker.close()
        self._close_journal()

    async def discard(self) -> None:
        """End a table at which nothing has happened, and keep nothing of it."""
        self._close_journal(Journal.delete)
        await self.close("ended")

    def _close_journal(self, how: Callable[[Journal], None] = Journal.close) -> None:
        journal, self._journal = self._journal, None
        if journal:
            how(journal)

    def _run(self, step: Callable[[float], list[Effect]]) -> None:
        """Tell the table something, at the present time, and do all that follows from it."""
        if self.finished.is_set():
            return
        try:
            ask = self._perform(step(self._clock()))
            # Quick bots move at once, so that a script's next line finds its turn has come.
            for _ in range(_BOT_MOVES_AT_A_STRETCH):
                if ask is None or ask.is_slow:
                    break
                move = ask.answer(secrets.randbits(64))
                ask = self._perform(self._table.bot_moved(ask.ticket, move, self._clock()))
            if ask:
                self._spawn(self._think(ask))
        except Exception as error:  # the table is ahead of its journal, so it must say no more
            self._fail(error)
        if self._table.closed:
            self._finish()
        elif self._table.deadline < self._wake_at:
            self._set_timer()

    def _perform(self, effects: list[Effect]) -> AskBot | None:
        ask = None
        outgoing: dict[int, list[Message]] = {}
        hangups, reports = [], []
        for effect in effects:
            match effect:
                case Deliver(link, message):
                    outgoing.setdefault(link, []).append(message)
                case Save(state, move):
                    self._save(state, move)
                case AskBot():
                    ask = effect
                case KeepRound(record) if self._shelf:
                    self._loop.call_soon(self._keep_round, self._shelf.folder.parent, record)
                case ReadRecord() if self._shelf and effect.link not in self._reading:
                    self._reading.add(effect.link)
                    self._spawn(self._send_record(self._shelf.folder.parent, effect))
                case Hangup(link):
                    hangups.append(link)
                case Report(news):
                    reports.append(news)
                case Ended():
                    self.ended, self.can_reopen = True, self._journal is not None
                    self._close_journal(Journal.put_away)
                case Departed(successor, handed_over):
                    self.successor = successor
                    self._close_journal(Journal.delete if handed_over else Journal.put_away)
        for link, messages in outgoing.items():
            if link in self._links:
                self._links[link].send(*messages)
        for link in hangups:
            self._links[link].close()
        for news in reports:
            self._report(news)
        if self._setup is not self._table.shared.setup:
            self._keep_rules()
        return ask

    def _keep_round(self, home: Path, record: Record) -> None:
        from lanplay.store.records import save_record  # not needed to open the table

        try:
            save_record(home, record)
        except StoreError as error:
            self._report(Notice(f"{error} Play goes on."))

    async def _send_record(self, home: Path, asked: ReadRecord) -> None:
        from lanplay.runtime.history.family_record import family_record
        from lanplay.runtime.history.past_rounds import read_in_stints

        history = await read_in_stints(home)
        self._reading.remove(asked.link)
        if link := self._links.get(asked.link):
            link.send(FamilyRecord(tuple(family_record(history, asked.asker, asked.names))))

    def _keep_rules(self) -> None:
        self._setup, game = self._table.shared.setup, self._table.dealer.game
        if self._shelf and game.options:
            with contextlib.suppress(StoreError):  # the table has them, for this evening
                self._shelf.remember(game)

    def _save(self, state: TableState | None, move: SavedMove | None) -> None:
        if self._journal:
            self._journal.save(state, move)
            if state and move:
                self._loop.call_soon(self._checkpoint)  # showing the move comes first
            elif state:
                self._checkpoint()

    def _checkpoint(self) -> None:
        if self._journal:
            self._journal.checkpoint()

    async def _think(self, ask: AskBot) -> None:
        seed, move = secrets.randbits(64), None
        if ask.is_slow:
            move = await self._worker.choose(ask.level, ask.game, ask.view, ask.history, seed)
            ask = replace(ask, level="normal")  # in case the worker failed
        move = move or ask.answer(seed)
        self._run(lambda now: self._table.bot_moved(ask.ticket, move, now))

    def _handshake(self, address: str) -> HostHandshake:
        table, run = self._table, self._run

        def refuse_guess() -> Reject | None:
            wait = table.guesses.wait(address, self._clock())
            return Reject("too-many-guesses", wait) if wait else None

        door = Door(
            table.listing,
            lambda: table.code.secret,
            lambda: None if self._knocks.spend(self._clock()) else Reject("busy", 1),
            refuse_guess,
            lambda: run(partial(table.wrong_code, address)),
            lambda newer: run(partial(table.other_version, address, newer)),
        )
        return HostHandshake(self.table_id, self._identity, door)

    def admit(
        self,
        link: Link,
        credentials: Credentials,
        on_joined: Callable[[], None] = lambda: None,
        page: WebPage | None = None,
    ) -> None:
        """Take a link of any kind. Who is at its other end is for `credentials` alone to say."""
        id = next(self._link_ids)
        joined = False
        for_table: Callable[[Any], Any] | None = None

        def receive(message: Any) -> None:
            nonlocal joined, for_table
            if not (joined or for_table) and isinstance(message, Join) and message.scenes:
                from lanplay.runtime.hosting.scene_link import SceneLink  # only browsers need it

                named_rules = self._shelf.all if self._shelf else tuple
                scenes = self._links[id] = SceneLink(
                    link, self.table_id, page, named_rules, self._public
                )
                for_table = scenes.for_table
            message = for_table(message) if for_table else message
            self._run(lambda now: self._table.receive(id, message, now))
            if not joined and (joined := self._table.has_joined_or_claimed(id)):
                on_joined()

        def lose() -> None:
            on_joined()  # either way, it is no longer waiting for a seat
            del self._links[id]
            self._run(lambda now: self._table.disconnect(id, now))
            self._link_lost.set()

        self._links[id] = link
        self._table.connect(id, credentials)
        link.start(receive, lose)

    def _wake(self) -> None:
        self._run(self._table.tick)
        self._set_timer()

    def _set_timer(self) -> None:
        self._timer.cancel()
        if not self.finished.is_set():
            now = self._clock()
            self._wake_at = min(self._table.deadline, now + TICK)
            self._timer = self._loop.call_later(self._wake_at - now, self._wake)

    def _spawn(self, work: Any) -> None:
        def done(task: asyncio.Task[Any]) -> None:
            self._tasks.discard(task)
            if not task.cancelled() and isinstance(error := task.exception(), Exception):
                self._fail(error)

        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(done)

    def _fail(self, error: Exception) -> None:
        """Stop without a goodbye, so that the guests wait for the table to be resumed."""
        self.failure = self.failure or error
        self._finish()
        for link in list(self._links.values()):
            link.abort()

    def _finish(self) -> None:
        self.finished.set()
        self._timer.cancel()
        self._listener.close()
