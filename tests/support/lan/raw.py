"""A guest made of a bare socket, which can get things wrong on purpose."""

import contextlib
import socket

from lanplay_protocol import from_host
from lanplay_protocol.codec import encode
from lanplay_protocol.frames import frame
from lanplay_protocol.from_guest import Join
from lanplay_protocol.handshake import GuestHandshake
from lanplay_protocol.identity import Identity
from lanplay_protocol.room_code import RoomCode
from tests.support.lan.program import PATIENCE


class RawGuest:
    def __init__(self, host, source="127.0.0.1"):
        self.socket = socket.create_connection(("127.0.0.1", host.port), PATIENCE, (source, 0))
        self.handshake = GuestHandshake()
        self._secret = RoomCode.read(host.code).secret

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.socket.close()

    def exchange(self, body):
        self.socket.sendall(frame(body))
        return self.read_frame()

    def greet(self):
        self.handshake.read_greeting(self.exchange(self.handshake.hello()))
        return self

    def confirmation(self, secret=None):
        return self.handshake.confirm(self.exchange(self.handshake.knock(secret or self._secret)))

    def join(self, name):
        self.channel = self.handshake.finish(self.exchange(self.greet().confirmation()))
        self.socket.sendall(self.sealed(Join(name, Identity.random().public, True)))
        self.until(from_host.Answer)
        return self

    def sealed(self, message):
        return frame(self.channel.seal(message if isinstance(message, bytes) else encode(message)))

    def until(self, kind):
        for _ in range(10_000):
            if isinstance(
                message := from_host.READER.read(self.channel.open(self.read_frame())), kind
            ):
                return message
        raise AssertionError(f"no {kind.__name__} came")

    def is_cut_off(self):
        """Waits for the host to hang up."""
        with contextlib.suppress(ConnectionError):
            return any(not self.socket.recv(65536) for _ in range(10_000))
        return True

    def read_frame(self):
        size = int.from_bytes(self._read(2))
        return self._read(size)

    def _read(self, size):
        data = b""
        while len(data) < size:
            data += (more := self.socket.recv(size - len(data)))
            assert more, "the host hung up"
        return data
