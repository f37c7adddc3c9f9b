"""Advertising a table and looking for tables, both ways at once, as the network comes and goes.

Each is a coroutine that runs until it is cancelled.
"""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from typing import NoReturn

from lanplay.net import broadcast, mdns
from lanplay.net.advert import Sighting
from lanplay.net.network import LocalAddress, Network
from lanplay_protocol.handshake import Listing

POLL_SECONDS = 1.0
"""No system tells us portably that an address has changed."""


async def advertise(
    network: Network, table: bytes, port: int, listing: Callable[[], Listing]
) -> NoReturn:
    async def until_changed(addresses: list[LocalAddress], undo: contextlib.AsyncExitStack) -> None:
        responder, announced = broadcast.Responder(), None
        undo.callback(responder.close)
        await responder.open(addresses, table, port)
        if announcer := await mdns.Announcer.open(addresses, table, port):
            undo.push_async_callback(announcer.close)
        while network.addresses() == addresses:
            if announcer and (current := listing()) != announced:
                announced = current
                await announcer.announce(current)
            await asyncio.sleep(POLL_SECONDS)

    await _on_each_network(network, until_changed)


async def scout(network: Network, found: Callable[[Sighting], None]) -> NoReturn:
    async def until_changed(addresses: list[LocalAddress], undo: contextlib.AsyncExitStack) -> None:
        caller, browser = broadcast.Caller(), mdns.Browser(addresses, found)
        undo.callback(caller.close)
        undo.push_async_callback(browser.close)
        await caller.open(addresses, found)
        await browser.open()
        while network.addresses() == addresses:
            browser.ask()
            caller.ask()
            await asyncio.sleep(POLL_SECONDS)

    await _on_each_network(network, until_changed)


async def _on_each_network(
    network: Network,
    until_changed: Callable[[list[LocalAddress], contextlib.AsyncExitStack], Awaitable[None]],
) -> NoReturn:
    while True:
        try:
            async with contextlib.AsyncExitStack() as undo:
                await until_changed(network.addresses(), undo)
        except mdns.Trouble:  # an adapter can vanish at any moment, and play must not stop for it
            await asyncio.sleep(POLL_SECONDS)
