"""Looks for another host of the same table, for as long as a table is open.

Only a table that has been reopened, handed over or taken over keeps one, since of any two hosts
at least one is such a table.
"""

from collections.abc import Callable
from functools import partial

from lanplay.net.discovery import scout
from lanplay.net.network import Endpoint, Network
from lanplay.runtime.hosting.call_other_hosts import Visits, calling
from lanplay.table.effects import Effect
from lanplay.table.table import Table
from lanplay_protocol.parcels import parts_of


async def watch_for_other_hosts(
    network: Network, table: Table, run: Callable[[Callable[[float], list[Effect]]], None]
) -> None:
    """`run` gives a step of the table the time, and performs its effects."""
    own: set[Endpoint] = set()
    addresses = network.addresses()

    async def visit(endpoint: Endpoint) -> None:
        nonlocal addresses
        if addresses != (addresses := network.addresses()):
            own.clear()  # another laptop may be given an address that this one had
        if endpoint in own:
            return
        async with calling(network, endpoint, table.identity) as call:
            theirs = await call.ask(*parts_of(ours := table.two_hosts.standing()))
        if (call.table.key, theirs.run) == (table.identity.public, ours.run):
            own.add(endpoint)
        else:
            run(partial(table.meet, call.table.key, theirs))

    visits = Visits(table.shared.id, visit)
    try:
        await scout(network, visits.sighted)
    finally:
        await visits.close()
