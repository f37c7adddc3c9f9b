"""A guest who has lost the table goes on looking, and says what may have become of it."""

import asyncio
import contextlib

import pytest

from lanplay.net import dial
from lanplay.net.tasks import stop
from lanplay.runtime.migration import redial
from lanplay_protocol.handshake import Reject
from lanplay_protocol.identity import Identity
from tests.support.lan.tables import FalseTable, tables, until


@contextlib.asynccontextmanager
async def redialling(guest, endpoint):
    """Looks for the table that greets from there. Gives the search, and its advice so far."""
    network, advice = guest.laptop.network, []
    greeted = await dial.greet(network, endpoint)
    greeted.close()
    table = greeted.greeting.table, greeted.greeting.key
    find = redial.Redial(network, table, Identity.random(), [endpoint])
    search = asyncio.create_task(find(advice.append))
    try:
        yield search, advice
    finally:
        await stop(search)


@pytest.mark.parametrize(
    ("version", "said"), [(3, "update this laptop"), (1, "Ask the host to update")]
)
def test_a_table_on_another_protocol_is_met_with_who_should_update(guest, version, said):
    async def look():
        async with (
            FalseTable(guest, "06", None, versions=(version,)) as table,
            redialling(guest, table.endpoint) as (search, advice),
        ):
            await until(lambda: advice)
            assert said in advice[0] and "seems" in advice[0] and not search.done()

    asyncio.run(look())


def test_after_a_while_a_guest_is_told_once_that_the_table_may_have_ended(guest, monkeypatch):
    monkeypatch.setattr(redial, "LONG_WAIT", 0.1)

    async def look():
        async with (
            FalseTable(guest, "06", Reject("unknown")) as table,
            redialling(guest, table.endpoint) as (search, advice),
        ):
            await until(lambda: advice and table.returns > 3)
            (sentence,) = advice
            assert "may have ended" in sentence and "lanplay resume" in sentence
            assert not search.done()

    asyncio.run(look())


@pytest.mark.parametrize("lie", ["silence", "rejection", "version"])
def test_a_copy_of_the_table_at_its_old_address_does_not_keep_a_guest_from_it(guest, lie):
    answer = Reject("unknown") if lie == "rejection" else None
    versions = (3,) if lie == "version" else (2,)

    async def look():
        async with tables(guest, "06-111-111") as (host,):
            copied = host.table_id, host.public_key
            async with (
                FalseTable(guest, "06", answer, *copied, versions) as copy,
                redialling(guest, copy.endpoint) as (search, _),
            ):
                (await asyncio.wait_for(search, 40)).abort()  # only the host's key gives a link

    asyncio.run(look())
