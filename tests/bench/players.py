"""Real clients in this process, at a table served by another."""

import asyncio
import contextlib
import random
import time

from lanplay.client.news import Shown
from lanplay.net.network import Endpoint, Network
from lanplay.runtime.guest.joining import Guest
from lanplay.runtime.laptop import Laptop, Name
from lanplay_protocol.room_code import RoomCode
from tests.support.lan import program


class Players:
    def __init__(self, server, sessions):
        self.server, self.sessions = server, sessions
        self._random, self._seqs = random.Random(1), [0] * len(sessions)
        self._goal, self._reached = 1, asyncio.Future()
        for index, session in enumerate(sessions):
            session.listen(lambda news, index=index: self._hear(index, news))

    def _hear(self, index, news):
        if isinstance(news, Shown):
            self._seqs[index] = news.seq
            if min(self._seqs) >= self._goal and not self._reached.done():
                self._reached.set_result(time.perf_counter())

    @property
    def round(self):
        return self.sessions[0].client.round

    async def move(self):
        """Seconds from sending a random legal move until every client has the new view."""
        await self._everyone_at(max(1, *self._seqs))
        if self.round.view.turn is None:
            await self._everyone_at(self.round.seq + 1)  # the next deal
        mover, round = self.sessions[self.round.view.turn], self.round
        move = self._random.choice(round.game.moves(mover.client.round.view))
        shown, began = self._everyone_at(round.seq + 1), time.perf_counter()
        assert await mover.play(move) is None
        return await shown - began

    def _everyone_at(self, seq):
        self._goal, self._reached = seq, asyncio.Future()
        if min(self._seqs) >= seq:
            self._reached.set_result(time.perf_counter())
        return self._reached


@contextlib.asynccontextmanager
async def seated(folder, count, *serve):
    pc, sessions = program.Laptop(folder / f"host-{count}"), []
    try:
        server = pc.start("serve", *serve, "--players", count, "--rounds", 10**6, "--pace", 0)
        server.next("table")
        place = [Endpoint("127.0.0.1", server.port)], RoomCode.read(server.code)
        laptop = Laptop(folder / f"guests-{count}", Network(["127.0.0.1"]))
        sessions = [await Guest(laptop, Name(f"P{n}")).join_at(*place) for n in range(count)]
        yield Players(server, sessions)
    finally:
        for session in sessions:
            await session.close()
        pc.switch_off()
