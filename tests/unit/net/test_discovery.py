"""A table is still found after errors that, on Windows, stop a UDP socket from being read."""

import asyncio
import errno

import pytest

from lanplay.net import discovery
from lanplay.net.datagrams import Receiver
from lanplay.net.network import Network
from lanplay_protocol.handshake import Listing
from tests.support.lan.program import PATIENCE


@pytest.mark.parametrize("side", ["host", "guest"])
def test_sockets_that_have_gone_deaf_are_replaced(side, monkeypatch):
    monkeypatch.setattr(discovery, "POLL_SECONDS", 0.1)
    network, table = Network(["127.0.0.1"]), side.encode().ljust(16)

    async def meet():
        loop, transports, ways = asyncio.get_running_loop(), [], set()
        create = loop.create_datagram_endpoint

        async def create_and_note(*arguments, **options):
            transport, protocol = await create(*arguments, **options)
            transports.append(transport)
            return transport, protocol

        async def until(condition):
            while not condition():
                await asyncio.sleep(0.01)

        def found(sighting):
            if sighting.table == table:
                ways.add(sighting.via)

        def filtered(transport):
            return isinstance(transport.get_protocol(), Receiver)

        monkeypatch.setattr(loop, "create_datagram_endpoint", create_and_note)
        sides = {
            "host": discovery.advertise(network, table, 9, lambda: Listing("Mum", "", "42", 1, 2)),
            "guest": discovery.scout(network, found),
        }
        async with asyncio.timeout(PATIENCE), asyncio.TaskGroup() as group:
            tasks = [group.create_task(sides.pop(side))]
            await until(lambda: len(transports) >= 3 and all(map(filtered, transports)))
            deafened = list(transports)
            for transport in deafened:
                transport.get_protocol().error_received(OSError(errno.ECONNRESET, ""))
                transport.set_protocol(asyncio.DatagramProtocol())
            tasks += map(group.create_task, sides.values())
            await until(lambda: "multicast" in ways and all(t.is_closing() for t in deafened))
            for task in tasks:
                task.cancel()
        return ways

    assert "multicast" in asyncio.run(meet())
