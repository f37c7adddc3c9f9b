"""The host's door stays open through errors, and says why when it cannot open."""

import asyncio
import errno
import socket

import pytest

from lanplay.net.connection import Connection
from lanplay.net.listener import Listener
from lanplay.net.network import Network, NetworkError
from lanplay_protocol.frames import frame
from tests.support.lan.program import PATIENCE

LOOPBACK = Network(["127.0.0.1"])


class Echo:
    """In place of a handshake, which these tests never finish."""

    failed, channel = False, None

    def __init__(self, peer):
        pass

    def reply(self, body):
        return body


async def call(listener):
    loop = asyncio.get_running_loop()
    return (await loop.create_connection(Connection, "127.0.0.1", listener.port))[1]


@pytest.mark.parametrize("number", [errno.ECONNRESET, errno.ECONNABORTED, errno.EMFILE])
def test_it_goes_on_accepting_after_errors(number, monkeypatch):
    async def answer_after_errors():
        loop, errors = asyncio.get_running_loop(), [OSError(number, "")] * 20
        accept = loop.sock_accept

        async def accept_badly(sock):
            if errors:
                raise errors.pop()
            return await accept(sock)

        monkeypatch.setattr(loop, "sock_accept", accept_badly)
        listener = Listener(Echo, admit=None)
        await listener.open(LOOPBACK, 0, insist=True)
        caller = await call(listener)
        try:
            caller.write(frame(b"hello"))
            return await asyncio.wait_for(caller.read(), PATIENCE)
        finally:
            caller.abort()
            listener.close()

    assert asyncio.run(answer_after_errors()) == b"hello"


def test_a_taken_port_is_named_as_the_cause():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        opening = Listener(Echo, admit=None).open(LOOPBACK, taken.getsockname()[1], insist=True)
        with pytest.raises(NetworkError, match=r"another program is already using it\. .* --port"):
            asyncio.run(opening)
