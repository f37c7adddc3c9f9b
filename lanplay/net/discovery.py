"""Advertising a table and looking for tables, both ways at once, as the network comes and goes.

Each is a coroutine that runs until it is cancelled.
"""

import asyncio
from collections.abc import Callable
from typing import NoReturn

from lanplay.net import broadcast, mdns
from lanplay.net.advert import Sighting
from lanplay.net.network import Network
from lanplay_protocol.handshake import Listing

POLL_SECONDS = 0.5
"""No system tells us portably that an address has changed."""


async def advertise(
    network: Network, table: bytes, port: int, listing: Callable[[], Listing]
) -> NoReturn:
    while True:
        addresses = network.addresses()
        responder, announcer, announced = broadcast.Responder(), None, None
        try:
            await responder.open(addresses, table, port)
            announcer = await mdns.Announcer.open(addresses, table, port)
            while network.addresses() == addresses:
                if announcer and (current := listing()) != announced:
                    announced = current
                    await announcer.announce(current)
                await asyncio.sleep(POLL_SECONDS)
        finally:
            responder.close()
            if announcer:
                await announcer.close()


async def scout(network: Network, found: Callable[[Sighting], None]) -> NoReturn:
    while True:
        addresses = network.addresses()
        caller, browser = broadcast.Caller(), mdns.Browser(addresses, found)
        try:
            await caller.open(addresses, found)
            caller.ask()
            await browser.open()
            polls = 0
            while network.addresses() == addresses:
                if polls % 2 == 0:
                    browser.ask()
                else:
                    caller.ask()
                polls += 1
                await asyncio.sleep(POLL_SECONDS)
        finally:
            caller.close()
            await browser.close()
