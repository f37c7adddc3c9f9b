"""Nothing is believed of a table until it has proved the code or its key."""

import asyncio
import contextlib

import pytest

from lanplay.net.network import Endpoint
from lanplay.runtime.guest.joining import JoinError
from lanplay_protocol.handshake import Accept, Reject
from lanplay_protocol.room_code import RoomCode
from tests.support.lan.tables import HANG_UP, FalseTable, tables, until

CODE = RoomCode.read("06-718-305")
TRUSTED_WORDS = ["unknown", "name-taken", "offline", "full", "locked", "crowded", "need-code"]
FORGED = Accept(bytes(32), bytes(64))
ANSWERS = {word: Reject(word) for word in [*TRUSTED_WORDS, "wrong-code"]}
ANSWERS |= {"forged": FORGED, "hang up": HANG_UP}


async def failure(joining):
    with pytest.raises(JoinError) as raised:
        await joining
    return raised.value


@pytest.mark.parametrize("answer", ANSWERS)
def test_a_false_table_gets_one_guess_whatever_it_says(guest, answer):
    async def join():
        async with FalseTable(guest, "06", ANSWERS[answer]) as false:
            error = await failure(guest.join_at([false.endpoint], CODE))
            assert false.guesses == 1 and error.reason not in TRUSTED_WORDS

    asyncio.run(join())
    assert not list(guest.laptop.home.glob("seats/*"))


@pytest.mark.parametrize(
    ("answer", "number"), [("full", "04"), ("unknown", "05"), ("forged", "07")]
)
def test_a_false_table_that_answers_first_does_not_end_the_search(guest, answer, number):
    code = RoomCode(number, "718305")

    async def join():
        async with FalseTable(guest, number, ANSWERS[answer]) as false:
            joining = asyncio.create_task(guest.join_by_code(code))
            await until(lambda: false.guesses)
            async with tables(guest, str(code)):
                await (await joining).leave()
            assert false.guesses == 1

    asyncio.run(join())


def test_a_refusal_by_the_real_table_ends_the_search_and_is_the_one_reported(guest):
    async def join():
        async with FalseTable(guest, "08", Reject("wrong-code")) as false:
            joining = asyncio.create_task(guest.join_by_code(RoomCode.read("08-718-305")))
            await until(lambda: false.guesses)
            async with tables(guest, "08-718-305") as (host,):
                host._table.shared.settings.locked = True
                assert (await failure(joining)).reason == "locked"

    asyncio.run(join())


def test_one_tables_excuse_does_not_hide_anothers(guest):
    async def join():
        async with contextlib.AsyncExitStack() as stack:
            for word in ("busy", "wrong-code", "busy"):
                await stack.enter_async_context(FalseTable(guest, "09", Reject(word)))
            error = await failure(guest.join_by_code(RoomCode.read("09-718-305")))
            assert "3 tables" in str(error) and "busy" in str(error) and "wrong" in str(error)
            assert error.reason == "wrong-code"

    asyncio.run(join())


@pytest.mark.parametrize(("wait", "said"), [(42, "Wait 42 seconds"), (10**9, "Wait a while")])
def test_a_wait_is_passed_on_as_hearsay_and_only_if_a_real_table_could_ask_it(guest, wait, said):
    async def join():
        async with FalseTable(guest, "06", Reject("too-many-guesses", wait)) as false:
            sentence = str(await failure(guest.join_at([false.endpoint], CODE)))
            assert said in sentence and "the table says" in sentence

    asyncio.run(join())


@pytest.mark.parametrize("answer", ["unknown", "name-taken", "forged"])
def test_a_copy_of_a_table_cannot_make_a_guest_forget_the_seat_or_try_the_code(guest, answer):
    async def join():
        async with tables(guest, str(CODE)) as (host,):
            real = [Endpoint("127.0.0.1", host.port)]
            await (first := await guest.join_at(real, CODE)).close()
            copied = first.client.table, first.client.host_key
            async with FalseTable(guest, "06", ANSWERS[answer], *copied) as false:
                await failure(guest.join_at([false.endpoint], CODE))
                assert (false.returns, false.guesses) == (1, 0)
            await (again := await guest.join_at(real, None)).close()
            assert again.client.player == first.client.player

    asyncio.run(join())
