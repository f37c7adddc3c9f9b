"""Real tables and false ones, in the test's own process, on loopback."""

import asyncio
import contextlib
import secrets

from spake2 import SPAKE2_B

from lanplay.games.catalog import GAMES
from lanplay.net.connection import Connection
from lanplay.net.discovery import advertise
from lanplay.net.network import Endpoint
from lanplay.net.tasks import stop
from lanplay.runtime.hosting.opening import open_new
from lanplay.runtime.table_choices import TableChoices
from lanplay_protocol.codec import Reader, encode
from lanplay_protocol.frames import frame
from lanplay_protocol.handshake import Challenge, Confirm, Greeting, Hello, Knock, Listing, Return

READER = Reader(Hello | Knock | Confirm | Return)


@contextlib.asynccontextmanager
async def tables(guest, *codes):
    """Real codes never start with 0. A test that searches has a number of its own; others, 06."""
    async with contextlib.AsyncExitStack() as stack:
        hosts = []
        for code in codes:
            hosts.append(
                await open_new(guest.laptop, TableChoices(GAMES["matchup"], port=0), code, 0)
            )
            hosts[-1]._table.shared.code = code
            stack.push_async_callback(hosts[-1].close)
        yield hosts


async def until(condition):
    async with asyncio.timeout(40):
        while not condition():
            await asyncio.sleep(0.01)


HANG_UP = "hang up"


class FalseTable:
    """Does not know the code. Its last word is `answer`: a message, `HANG_UP`, or None."""

    def __init__(self, guest, number, answer, table=None, key=None, versions=(2,)):
        self.guesses = self.returns = 0
        self._network, self._answer = guest.laptop.network, answer
        self._connections = []
        listing = Listing("A table", "matchup", number, 0, 4)
        self._greeting = Greeting(
            versions, table or secrets.token_bytes(16), key or bytes(32), bytes(32), listing
        )

    async def __aenter__(self):
        loop, greeting = asyncio.get_running_loop(), self._greeting
        self._server = await loop.create_server(lambda: Connection(self._serve), "127.0.0.1", 0)
        self.endpoint = Endpoint(*self._server.sockets[0].getsockname())
        self._advertising = asyncio.create_task(
            advertise(self._network, greeting.table, self.endpoint.port, lambda: greeting.listing)
        )
        return self

    async def __aexit__(self, *_):
        self._server.close()
        for connection in self._connections:
            connection.abort()
        await stop(self._advertising)

    def _serve(self, connection):
        def reply(body):
            match READER.read(body):
                case Hello():
                    message = self._greeting
                case Knock():
                    message = Challenge(SPAKE2_B(b"a guess").start())
                case Confirm():  # against which it can test its guess
                    self.guesses += 1
                    message = self._answer
                case Return():
                    self.returns += 1
                    message = self._answer
            if message is HANG_UP:
                connection.abort()
            elif message:
                connection.write(frame(encode(message)))

        self._connections.append(connection)
        connection.on_frame = reply
