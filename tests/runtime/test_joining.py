"""A guest's care with tables that are not what they seem. Every table here is the test's own."""

import asyncio
import contextlib

import pytest

from lanplay.games.catalog import GAMES
from lanplay.net.network import Endpoint, Network
from lanplay.runtime import joining
from lanplay.runtime.hosting import serve_table
from lanplay.runtime.joining import Guest, JoinError
from lanplay.runtime.laptop import Laptop, Name
from lanplay.runtime.plan import Plan
from lanplay_protocol import handshake
from lanplay_protocol.identity import Identity
from lanplay_protocol.room_code import RoomCode


@pytest.fixture
def guest(home, monkeypatch):
    monkeypatch.setattr(joining, "_TWIN_SECONDS", 20)  # a busy machine must not end the search
    return Guest(Laptop(home, Network(["127.0.0.1"])), Name("Sam"))


@contextlib.asynccontextmanager
async def tables(guest, *codes):
    """Real codes never start with 0, so nobody else's table shares these numbers."""
    async with contextlib.AsyncExitStack() as stack:
        hosts = []
        for code in codes:
            hosts.append(await serve_table(guest.laptop, Plan(GAMES["matchup"], port=0), code))
            hosts[-1].table.state.code = code
            stack.push_async_callback(hosts[-1].close)
        yield hosts


def test_the_right_one_of_two_tables_with_one_number_is_found(guest):
    async def join():
        async with tables(guest, "02-111-111", "02-222-222"):
            for code in ("02-111-111", "02-222-222"):
                session = await guest.join_by_code(RoomCode.read(code))
                assert session.client.room.title == code
                await session.leave()

    asyncio.run(join())


def test_a_code_is_tried_on_three_tables_at_most(guest):
    async def join():
        async with tables(guest, *(f"03-111-11{n}" for n in range(6))) as hosts:
            with pytest.raises(JoinError, match="code is wrong"):
                await guest.join_by_code(RoomCode.read("03-718-305"))
            assert sum(host.table.hall.guesses.total for host in hosts) == 3

    asyncio.run(join())


def test_a_table_with_another_key_is_not_taken_for_the_one_sat_at_before(guest):
    async def join():
        async with tables(guest, "04-111-111") as (host,):
            place = [Endpoint("127.0.0.1", host.port)], RoomCode.read("04-111-111")
            await (await guest.join_at(*place)).close()
            host.table.play.host = Identity.random()
            with pytest.raises(JoinError, match="posing as the host"):
                await guest.join_at(*place)

    asyncio.run(join())


def test_a_newer_host_is_told_apart_from_a_broken_one(guest, monkeypatch):
    async def join():
        async with tables(guest, "05-111-111") as (host,):
            monkeypatch.setattr(handshake, "VERSIONS", (2,))
            with pytest.raises(JoinError, match="on this laptop is too old"):
                await guest.join_at([Endpoint("127.0.0.1", host.port)], RoomCode.read("05-111-111"))

    asyncio.run(join())
