"""Looks for another host of the same table, for as long as a table is open.

Only a table that has been reopened, handed over or taken over keeps one, since of any two hosts
at least one is such a table.
"""

from collections.abc import Callable

from lanplay.net.discovery import scout
from lanplay.net.network import Endpoint, Network
from lanplay.runtime.hosting.call_other_hosts import Visits, calling
from lanplay_protocol.identity import Identity
from lanplay_protocol.parcels import Standing, parts_of


async def watch_for_other_hosts(
    network: Network,
    table: bytes,
    identity: Identity,
    standing: Callable[[], Standing],
    met: Callable[[bytes, Standing], None],
) -> None:
    """`met` is given the key that the other host proved, and its standing."""
    own: set[Endpoint] = set()
    addresses = network.addresses()

    async def visit(endpoint: Endpoint) -> None:
        nonlocal addresses
        if addresses != (addresses := network.addresses()):
            own.clear()  # another laptop may be given an address that this one had
        if endpoint in own:
            return
        async with calling(network, endpoint, identity) as call:
            theirs = await call.ask(*parts_of(ours := standing()))
        if (call.table.key, theirs.run) == (identity.public, ours.run):
            own.add(endpoint)
        else:
            met(call.table.key, theirs)

    visits = Visits(table, visit)
    try:
        await scout(network, visits.sighted)
    finally:
        await visits.close()
