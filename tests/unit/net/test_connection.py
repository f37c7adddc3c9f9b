import asyncio
import socket

import pytest

from lanplay.net.connection import MAX_QUEUED, Connection
from lanplay.net.network import Endpoint, Network, NetworkError, read_endpoint


def test_an_end_that_stops_reading_is_dropped_before_much_is_queued():
    async def write_until_dropped(server):
        loop = asyncio.get_running_loop()
        transport, connection = await loop.create_connection(Connection, *server.getsockname())
        for _ in range(10_000):
            assert transport.get_write_buffer_size() <= MAX_QUEUED
            connection.write(bytes(30_000))
            if transport.is_closing():
                return True
        return False

    with socket.create_server(("127.0.0.1", 0)) as never_reads:
        assert asyncio.run(write_until_dropped(never_reads))


@pytest.mark.parametrize(
    ("typed", "host", "port"),
    [
        (" 192.168.1.20 ", "192.168.1.20", 47474),
        ("mums-laptop:5000", "mums-laptop", 5000),
        ("fe80::1%eth0", "fe80::1%eth0", 47474),
        ("[fe80::1]:5000", "fe80::1", 5000),
    ],
)
def test_an_address_is_read_and_written_back(typed, host, port):
    assert read_endpoint(typed) == Endpoint(host, port)
    assert str(read_endpoint(typed)) == typed.strip()


@pytest.mark.parametrize("typed", ["", ":80", "a:0", "a:65536", "a:b", "a b", "a\x1b", "[::1]:x"])
def test_what_is_not_an_address_is_refused(typed):
    with pytest.raises(NetworkError, match="is not a"):
        read_endpoint(typed)


def test_a_confined_network_has_only_its_own_address():
    assert [str(address.ip) for address in Network(["127.0.0.1"]).addresses()] == ["127.0.0.1"]
