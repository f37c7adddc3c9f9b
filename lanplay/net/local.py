"""A link with no socket, for the host's own player and for solo play."""

import asyncio
from collections.abc import Callable
from typing import Any

from lanplay_protocol import from_guest, from_host
from lanplay_protocol.codec import Message, Reader, encode


class LocalLink:
    """Messages still go as bytes, so that this player is treated exactly as a guest is."""

    other: "LocalLink"

    def __init__(self, reader: Reader[Any]) -> None:
        self._reader = reader
        self._loop = asyncio.get_running_loop()
        self._open = True

    def start(self, on_message: Callable[[Any], None], on_lost: Callable[[], None]) -> None:
        self._on_message, self._on_lost = on_message, on_lost

    def send(self, *messages: Message) -> None:
        for message in messages:
            self._loop.call_soon(self.other._receive, encode(message))

    def close(self) -> None:
        for end in (self.other, self):
            self._loop.call_soon(end._lose)

    abort = close

    def _receive(self, data: bytes) -> None:
        if self._open:
            self._on_message(self._reader.read(data))

    def _lose(self) -> None:
        if self._open:
            self._open = False
            self._on_lost()


def local_pair() -> tuple[LocalLink, LocalLink]:
    """The table's end, and the player's."""
    table, player = LocalLink(from_guest.READER), LocalLink(from_host.READER)
    table.other, player.other = player, table
    return table, player
