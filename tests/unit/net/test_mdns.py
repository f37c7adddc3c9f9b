"""What lanplay assumes of zeroconf's engine, which has no public way to do either of these."""

import asyncio
import socket
import sys
from dataclasses import replace
from ipaddress import ip_network

import pytest
from zeroconf import DNSOutgoing, DNSPointer

from lanplay.net.advert import SERVICE
from lanplay.net.datagrams import Sockets
from lanplay.net.mdns import Browser
from lanplay.net.network import Network
from tests.support.lan.program import PATIENCE


def with_asker(check):
    """`check` is given a zeroconf that asks from its own port, on a subnet of one address."""

    async def run():
        (loopback,) = Network(["127.0.0.1"]).addresses()
        alone = [replace(loopback, subnet=ip_network("127.0.0.1/32"))]
        async with Sockets(alone) as sockets, asyncio.timeout(PATIENCE):
            browser = Browser(alone, print)
            await browser.open(sockets)
            await check(next(m.zeroconf for m in browser._opened if m.zeroconf.unicast))

    asyncio.run(run())


@pytest.mark.skipif(sys.platform != "linux", reason="needs a second loopback address")
def test_only_packets_from_our_own_subnets_reach_zeroconf():
    async def check(zeroconf):
        for source, name in (("127.0.0.2", "stranger"), ("127.0.0.1", "neighbour")):
            answer = DNSOutgoing(0x8400)
            answer.add_answer_at_time(DNSPointer(SERVICE, 12, 1, 4500, f"{name}.{SERVICE}"), 0)
            with socket.socket(type=socket.SOCK_DGRAM) as sender:
                sender.bind((source, 0))
                for reader in zeroconf.engine.readers:
                    sender.sendto(answer.packets()[0], ("127.0.0.1", reader.sock_name[1]))
        while not (heard := zeroconf.cache.entries_with_name(SERVICE)):
            await asyncio.sleep(0.01)
        assert [record.alias for record in heard] == [f"neighbour.{SERVICE}"]

    with_asker(check)


def test_questions_leave_by_our_own_adapter_whatever_the_routing_table_says():
    async def check(zeroconf):
        (sender,) = zeroconf.engine.senders
        adapter = sender.sock.getsockopt(socket.IPPROTO_IP, socket.IP_MULTICAST_IF, 4)
        assert socket.inet_ntoa(adapter) == "127.0.0.1"

    with_asker(check)
