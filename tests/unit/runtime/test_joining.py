"""Choosing among real tables, and explaining why one would not let a guest in."""

import asyncio

import pytest

from lanplay.net.connection import Connection, SealedLink
from lanplay.net.network import Endpoint
from lanplay.runtime.guest.joining import JoinError
from lanplay_protocol import handshake
from lanplay_protocol.identity import Identity
from lanplay_protocol.room_code import RoomCode
from tests.support.lan.tables import tables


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
            assert sum(host._table.board.room.wrong_codes for host in hosts) == 3

    asyncio.run(join())


def test_a_table_with_another_key_is_not_taken_for_the_one_sat_at_before(guest):
    async def join():
        async with tables(guest, "06-111-111") as (host,):
            place = [Endpoint("127.0.0.1", host.port)], RoomCode.read("06-111-111")
            await (await guest.join_at(*place)).close()
            host._identity = Identity.random()
            with pytest.raises(JoinError, match="posing as the host"):
                await guest.join_at(*place)

    asyncio.run(join())


def test_a_newer_host_is_told_apart_from_a_broken_one(guest, monkeypatch):
    async def join():
        async with tables(guest, "06-111-111") as (host,):
            monkeypatch.setattr(handshake, "VERSIONS", (3,))
            with pytest.raises(JoinError, match="on this laptop is too old"):
                await guest.join_at([Endpoint("127.0.0.1", host.port)], RoomCode.read("06-111-111"))

    asyncio.run(join())


def test_a_table_that_has_forgotten_a_seat_is_joined_by_the_code_and_the_key_is_kept(guest):
    async def join():
        async with tables(guest, "06-111-111") as (host,):
            place, code = [Endpoint("127.0.0.1", host.port)], RoomCode.read("06-111-111")
            await (first := await guest.join_at(place, code)).close()
            (player,) = host._table.shared.players
            player.key, player.name = Identity.random().public, "Ivy"
            with pytest.raises(JoinError, match="needs its room code"):
                await guest.join_at(place, None)
            await (again := await guest.join_at(place, code)).close()
            assert again.client.identity.public == first.client.identity.public

    asyncio.run(join())


def test_a_link_that_drops_while_a_guest_is_being_seated_is_made_again(guest, monkeypatch):
    send = SealedLink.send

    def lose_the_first(link, *messages):
        monkeypatch.setattr(SealedLink, "send", send)
        link.abort()

    async def join():
        async with tables(guest, "06-111-111") as (host,):
            monkeypatch.setattr(SealedLink, "send", lose_the_first)
            place = [Endpoint("127.0.0.1", host.port)], RoomCode.read("06-111-111")
            await (await guest.join_at(*place)).close()
            assert SealedLink.send is send
            assert [player.name for player in host._table.shared.players] == ["Sam"]

    asyncio.run(join())


def test_a_link_that_drops_before_the_code_is_risked_is_made_again(guest, monkeypatch):
    ask, knocks = Connection.ask, []

    def lose_the_first_knock(connection, body):
        if b"knock" in body:
            knocks.append(body)
            if len(knocks) == 1:
                connection.abort()
        ask(connection, body)

    async def join():
        async with tables(guest, "06-111-111") as (host,):
            monkeypatch.setattr(Connection, "ask", lose_the_first_knock)
            place = [Endpoint("127.0.0.1", host.port)], RoomCode.read("06-111-111")
            await (await guest.join_at(*place)).close()
            assert len(knocks) == 2

    asyncio.run(join())
