"""Advertising a table and looking for tables, both ways at once, as the network comes and goes.

Each is a coroutine that runs until it is cancelled.
"""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import NoReturn

from lanplay.net import broadcast, mdns
from lanplay.net.advert import Sighting
from lanplay.net.network import LocalAddress, Network
from lanplay_protocol.handshake import Listing

POLL_SECONDS = 1.0
"""No system tells us portably that an address has changed."""
_SHORTEST_LIFE = 3
"""Polls before a deaf socket is replaced. The others may be waiting on a slow link for answers."""


async def advertise(
    network: Network, table: bytes, port: int, listing: Callable[[], Listing]
) -> NoReturn:
    async def serve(addresses: list[LocalAddress], undo: contextlib.AsyncExitStack) -> None:
        responder, announcer = broadcast.Responder(), mdns.Announcer(addresses, table, port)
        undo.push_async_callback(announcer.close)
        undo.callback(responder.close)
        deaf, announced = asyncio.Event(), None
        await responder.open(addresses, table, port, deaf)
        await announcer.open(deaf)
        async for _ in _polls(network, addresses, deaf):
            if (current := listing()) != announced:
                announced = current
                await announcer.announce(current)

    await _again_and_again(network, serve)


async def scout(network: Network, found: Callable[[Sighting], None]) -> NoReturn:
    async def ask(addresses: list[LocalAddress], undo: contextlib.AsyncExitStack) -> None:
        caller, browser = broadcast.Caller(), mdns.Browser(addresses, found)
        undo.push_async_callback(browser.close)
        undo.callback(caller.close)
        deaf = asyncio.Event()
        await caller.open(addresses, found, deaf)
        await browser.open(deaf)
        async for _ in _polls(network, addresses, deaf):
            browser.ask()
            caller.ask()

    await _again_and_again(network, ask)


async def _polls(
    network: Network, addresses: list[LocalAddress], deaf: asyncio.Event
) -> AsyncIterator[None]:
    """At once, and then at intervals, until the sockets on `addresses` need opening afresh."""
    polls = 0
    while network.addresses() == addresses and not (deaf.is_set() and polls >= _SHORTEST_LIFE):
        yield
        polls += 1
        await asyncio.sleep(POLL_SECONDS)


async def _again_and_again(
    network: Network,
    use_sockets: Callable[[list[LocalAddress], contextlib.AsyncExitStack], Awaitable[None]],
) -> NoReturn:
    while True:
        try:
            async with contextlib.AsyncExitStack() as undo:
                await use_sockets(network.addresses(), undo)
        except mdns.Trouble:  # an adapter can vanish at any moment, and play must not stop for it
            await asyncio.sleep(POLL_SECONDS)
