"""Frames: a two-byte length and that many bytes, sealed once the handshake is over."""

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305

from lanplay_protocol.codec import Fault

MAX_HANDSHAKE_FRAME = 1024
MAX_GUEST_FRAME = 4096
MAX_HOST_FRAME = 49152


def frame(body: bytes) -> bytes:
    return len(body).to_bytes(2) + body


class Splitter:
    """Cuts a stream of bytes into frames."""

    def __init__(self) -> None:
        self.limit = MAX_HANDSHAKE_FRAME
        self._buffer = bytearray()

    def feed(self, data: bytes | memoryview) -> None:
        self._buffer += data

    def next_frame(self) -> bytes | None:
        """The next whole frame's body, if it has arrived."""
        buffer = self._buffer
        if len(buffer) < 2:
            return None
        size = buffer[0] << 8 | buffer[1]
        if not 0 < size <= self.limit:
            raise Fault(f"a frame of {size} bytes, where 1 to {self.limit} are allowed")
        if len(buffer) < size + 2:
            return None
        body = bytes(buffer[2 : size + 2])
        del buffer[: size + 2]
        return body


class Channel:
    """One end of a private channel. Counting nonces make a replayed or dropped frame fail."""

    def __init__(self, send_key: bytes, receive_key: bytes) -> None:
        self._sender = ChaCha20Poly1305(send_key)
        self._receiver = ChaCha20Poly1305(receive_key)
        self._sent = self._received = 0

    def seal(self, plain: bytes) -> bytes:
        body = self._sender.encrypt(self._sent.to_bytes(12), plain, None)
        self._sent += 1
        return body

    def open(self, body: bytes) -> bytes:
        try:
            plain = self._receiver.decrypt(self._received.to_bytes(12), body, None)
        except InvalidTag:
            raise Fault("a frame was altered, repeated or sealed with another key") from None
        self._received += 1
        return plain
