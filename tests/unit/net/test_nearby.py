"""What is taken from adverts, which anyone can send."""

import asyncio
import socket
from ipaddress import ip_address, ip_network

from lanplay.net import advert, discovery
from lanplay.net.advert import MAX_ADDRESSES, Sighting
from lanplay.net.nearby import MAX_TABLES, Finder
from lanplay.net.network import Endpoint, LocalAddress, Network

HERE = [LocalAddress(ip_address("10.77.0.2"), ip_network("10.77.0.0/24"), "eth0", 1)]


def advertised(*ips):
    sighting = advert.read_service({b"id": b"00" * 16}, map(ip_address, ips), 47474, HERE)
    return [endpoint.host for endpoint in sighting.endpoints] if sighting else []


def test_an_address_outside_the_laptops_own_subnets_is_ignored():
    assert advertised("10.77.1.1", "10.77.0.1") == ["10.77.0.1"]
    assert advertised("10.77.1.1") == []


def test_only_the_first_few_addresses_of_an_advert_are_taken():
    ips = [f"10.77.0.{n}" for n in range(10, 40)]
    assert advertised(*ips) == ips[:MAX_ADDRESSES]


def test_the_list_is_limited_and_tables_that_do_not_answer_make_room(monkeypatch):
    async def look(closed_port):
        def hear(numbers):
            for number in numbers:
                listener.result()(Sighting(number.to_bytes(16), (closed_port,), "broadcast"))

        async def scout(network, found):
            listener.set_result(found)

        listener = asyncio.Future()
        monkeypatch.setattr(discovery, "scout", scout)
        async with Finder(Network(["127.0.0.1"])) as finder:
            await listener
            hear(range(2 * MAX_TABLES))
            assert len(finder.leads) == MAX_TABLES
            await finder.changed()
            hear([1000])
            assert len(finder.leads) == MAX_TABLES and (1000).to_bytes(16) in finder.leads
            assert not finder.tables

    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        asyncio.run(look(Endpoint(*closed.getsockname())))
