"""A TCP connection that carries frames, and the sealed link that it becomes."""

import asyncio
import contextlib
import socket
import time
from collections.abc import Callable
from typing import Any, Protocol, cast

from lanplay_protocol.codec import Fault, Message, Reader, encode
from lanplay_protocol.frames import Channel, Splitter, frame
from lanplay_protocol.from_guest import Ping

HEARTBEAT = 1.0
SILENCE = 4.5
"""Seconds without a frame, after which the other end of a quick link is taken to be gone."""
LONGEST_SILENCE = 20.0
MAX_QUEUED = 1 << 20
"""Bytes held for an end that has stopped reading."""


def patience(round_trip: float, least: float = SILENCE) -> float:
    """Seconds to wait for the other end of a link with this round trip."""
    # TCP first resends after three round trips, and doubles that: three losses in a row cost 21.
    return max(least, min(24 * round_trip, LONGEST_SILENCE))


class Connection(asyncio.BufferedProtocol):
    """Hands each frame to `on_frame`. While there is none, frames wait for `read`."""

    def __init__(self, on_open: Callable[["Connection"], None] | None = None) -> None:
        self.splitter = Splitter()
        self.on_frame: Callable[[bytes], None] | None = None
        self.on_bytes: Callable[[memoryview], None] | None = None
        """While it is set, it is given what arrives, which need not be frames."""
        self.on_lost: Callable[[], None] | None = None
        self.lost = False
        self._on_open = on_open
        self._asked_at: float | None = None
        self._round_trips: list[float] = []
        self._finished_writing = False
        self._arrived = asyncio.Event()
        # Left to itself, asyncio would allocate a quarter of a megabyte for every read.
        self._inbox = memoryview(bytearray(8192))

    @property
    def round_trip(self) -> float:
        """Seconds that the quickest answer to `ask` took, or 0 before there has been one."""
        return min(self._round_trips, default=0.0)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self.peer: str = (transport.get_extra_info("peername") or ("unknown",))[0]
        self.dialled: str = (transport.get_extra_info("sockname") or ("unknown",))[0]
        """This end's address."""
        if sock := transport.get_extra_info("socket"):
            with contextlib.suppress(OSError):  # it may have been reset already
                # asyncio does this only for sockets that it made itself.
                sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if self._on_open:
            self._on_open(self)

    def get_buffer(self, sizehint: int) -> memoryview:
        return self._inbox

    def buffer_updated(self, nbytes: int) -> None:
        (self.on_bytes or self.receive)(self._inbox[:nbytes])

    def receive(self, data: bytes | memoryview) -> None:
        if self._asked_at is not None:
            self._round_trips.append(time.monotonic() - self._asked_at)
            self._asked_at = None
        self.splitter.feed(data)
        if self.on_frame:
            self.deliver()
        else:
            self.transport.pause_reading()
            self._arrived.set()

    def connection_lost(self, exc: Exception | None) -> None:
        self.lost = True
        self._arrived.set()
        on_lost = self.on_lost
        self.on_lost = self.on_frame = self.on_bytes = None
        if on_lost:
            on_lost()

    def deliver(self) -> None:
        try:
            while self.on_frame and not self.transport.is_closing():
                body = self.splitter.next_frame()
                if body is None:
                    return
                self.on_frame(body)
        except Fault:
            self.abort()
        except Exception as error:
            end_for_bug(self, error)

    async def read(self) -> bytes:
        while (body := self.splitter.next_frame()) is None:
            if self.lost:
                raise ConnectionResetError("the other end hung up")
            self._arrived.clear()
            self.transport.resume_reading()
            await self._arrived.wait()
        return body

    def ask(self, body: bytes) -> None:
        """Send a frame that the other end answers at once, which shows how slow the link is."""
        self._asked_at = time.monotonic()
        self.write(frame(body))

    def write(self, data: bytes) -> None:
        if not (self._finished_writing or self.transport.is_closing()):
            self.transport.write(data)
            if self.transport.get_write_buffer_size() > MAX_QUEUED:
                self.abort()

    def finish_writing(self) -> None:
        """Tell the other end that nothing more will come. Later writes are dropped."""
        self._finished_writing = True
        try:
            self.transport.write_eof()
        except OSError:
            self.abort()

    def abort(self) -> None:
        if not self.lost:  # a transport that has closed by itself can raise
            self.transport.abort()


async def accept_from(sock: socket.socket, on_open: Callable[[Connection], None]) -> None:
    """On Windows, asyncio's own server closes for good when a caller resets too soon."""
    loop = asyncio.get_running_loop()
    sock.setblocking(False)
    while True:
        try:
            accepted, _ = await loop.sock_accept(sock)
            await loop.connect_accepted_socket(lambda: Connection(on_open), accepted)
        except OSError:
            await asyncio.sleep(0.01)  # an error may last, as when descriptors have run out


def stop_accepting(sock: socket.socket, task: "asyncio.Task[None]") -> None:
    # Or a connection that is arriving just now would be handed to the cancelled task.
    with contextlib.suppress(NotImplementedError):  # Windows has no readers
        task.get_loop().remove_reader(sock)
    task.cancel()
    sock.close()


class Link(Protocol):
    """One end of a private conversation in messages."""

    def start(self, on_message: Callable[[Any], None], on_lost: Callable[[], None]) -> None:
        """`on_message` may raise `Fault`, which ends the link."""

    def send(self, *messages: Message) -> None:
        """Once the link has been closed or lost, this does nothing."""

    def close(self) -> None:
        """End it once all that was sent has gone."""

    def abort(self) -> None: ...


def end_for_bug(link: Link | Connection, bug: Exception) -> None:
    """End this link alone, and pass on the bug to be logged."""
    link.abort()
    context = {"message": "a connection was ended by a bug", "exception": bug}
    asyncio.get_running_loop().call_exception_handler(context)


class SealedLink:
    """A `Link` over a connection whose handshake is done, with heartbeats."""

    def __init__(
        self, connection: Connection, channel: Channel, reader: Reader[Any], frame_limit: int
    ) -> None:
        self._connection, self._channel, self._reader = connection, channel, reader
        connection.splitter.limit = frame_limit
        self._loop = asyncio.get_running_loop()
        self._heard = self._spoke = self._loop.time()

    def start(self, on_message: Callable[[Any], None], on_lost: Callable[[], None]) -> None:
        def receive(body: bytes) -> None:
            self._heard = self._loop.time()
            on_message(self._reader.read(self._channel.open(body)))

        connection = self._connection
        if connection.lost:
            self._loop.call_soon(on_lost)
            return
        connection.on_frame, connection.on_lost = receive, on_lost
        connection.transport.resume_reading()
        self._loop.call_soon(connection.deliver)
        self._loop.call_later(HEARTBEAT, self._beat)

    def send(self, *messages: Message) -> None:
        self._spoke = self._loop.time()
        try:
            frames = [frame(self._channel.seal(encode(message))) for message in messages]
            self._connection.write(b"".join(frames))
        except Exception as error:  # the sender may be a table, with others to serve
            end_for_bug(self, error)

    def close(self) -> None:
        # Closing outright, with their frames unread, would reset the connection and lose ours.
        # So say that we are done, and let the heartbeat end it if they never hang up.
        self._connection.on_frame = lambda body: None
        self._connection.finish_writing()

    def abort(self) -> None:
        self._connection.abort()

    def _beat(self) -> None:
        now = self._loop.time()
        if now - self._heard > patience(self._connection.round_trip):
            self.abort()
        elif not self._connection.lost:
            if now - self._spoke > HEARTBEAT / 2:
                self.send(Ping())
            self._loop.call_later(HEARTBEAT, self._beat)
