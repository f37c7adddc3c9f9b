"""A guest treats a host's bad frame as a host treats a guest's, and then reconnects."""

import asyncio

import pytest

from lanplay.client.news import StatusChanged
from lanplay.net.connection import SealedLink
from lanplay.net.network import Endpoint
from lanplay_protocol.codec import encode
from lanplay_protocol.frames import MAX_HOST_FRAME, frame
from lanplay_protocol.from_guest import Ping
from lanplay_protocol.room_code import RoomCode
from tests.support.lan.tables import tables, until

SPOILED = {
    "altered": lambda sealed: sealed[:-16] + bytes(16),
    "repeated": lambda sealed: sealed * 2,
    "cut off": lambda sealed: sealed[:-5] + frame(bytes(30)),
    "too long": lambda sealed: (MAX_HOST_FRAME + 1).to_bytes(2),
}


@pytest.mark.parametrize("how", SPOILED)
def test_a_guest_hangs_up_on_a_spoiled_frame_and_comes_back(guest, how, monkeypatch):
    monkeypatch.setattr(SealedLink, "_beat", lambda link: None)  # so silence cannot be the cause

    async def play():
        async with tables(guest, "06-111-111") as (host,):
            place = [Endpoint("127.0.0.1", host.port)], RoomCode.read("06-111-111")
            session, news = await guest.join_at(*place), []
            session.listen(news.append)
            news.clear()
            (link,) = host._links.values()
            link._connection.write(SPOILED[how](frame(link._channel.seal(encode(Ping())))))
            await until(lambda: StatusChanged("connected") in news)
            assert news[0] == StatusChanged("reconnecting")
            await session.close()

    asyncio.run(play())
