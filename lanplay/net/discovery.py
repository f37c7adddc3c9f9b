"""Advertising a table and looking for tables, both ways at once, as the network comes and goes.

Each is a coroutine that runs until it is cancelled.
"""

import asyncio
from collections.abc import Awaitable, Callable
from typing import NoReturn

from lanplay.net import broadcast, mdns
from lanplay.net.advert import Sighting
from lanplay.net.datagrams import Sockets
from lanplay.net.network import Network
from lanplay_protocol.handshake import Listing

POLL_SECONDS = 1.0
"""No system tells us portably that an address has changed."""
_Poll = Callable[[], Awaitable[None]]
_SHORTEST_LIFE = 3
"""Polls before a deaf socket is replaced. The others may be waiting on a slow link for answers."""


async def advertise(
    network: Network, table: bytes, port: int, listing: Callable[[], Listing]
) -> NoReturn:
    async def begin(sockets: Sockets) -> _Poll:
        await broadcast.answer(sockets, table, port)
        return await mdns.announce(sockets, table, port, listing)

    await _again_and_again(network, begin)


async def scout(network: Network, found: Callable[[Sighting], None]) -> NoReturn:
    async def begin(sockets: Sockets) -> _Poll:
        async def ask() -> None:
            browser.ask()
            call()

        call = await broadcast.asker(sockets, found)
        browser = mdns.Browser(sockets.addresses, found)
        await browser.open(sockets)
        return ask

    await _again_and_again(network, begin)


async def _again_and_again(
    network: Network, begin: Callable[[Sockets], Awaitable[_Poll]]
) -> NoReturn:
    """Polls at once, and then at intervals, until the sockets need opening afresh."""
    while True:
        try:
            async with Sockets(network.addresses()) as sockets:
                poll, polls = await begin(sockets), 0
                while network.addresses() == sockets.addresses:
                    if sockets.deaf and polls >= _SHORTEST_LIFE:
                        break
                    await poll()
                    polls += 1
                    await asyncio.sleep(POLL_SECONDS)
        except mdns.Trouble:  # an adapter can vanish at any moment, and play must not stop for it
            await asyncio.sleep(POLL_SECONDS)
