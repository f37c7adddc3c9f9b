"""The least that a journalled, encrypted move can cost in Python: sockets, SQLite, and no game."""

import asyncio
import contextlib
import itertools
import sqlite3
import sys
import time

import msgpack
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305

MOVE = {"t": "move", "seq": 1000, "card": 17}
VIEW = {"t": "view", "hand": list(range(8)), "counts": [8] * 8, "top": 17, "rest": bytes(120)}


class End(asyncio.Protocol):
    def __init__(self, on_message, ends):
        self._on_message, self._data = on_message, b""
        self._cipher = ChaCha20Poly1305(bytes(32))  # nothing here is secret
        self._sent, self._opened = itertools.count(), itertools.count()
        ends.append(self)

    def connection_made(self, transport):
        self.transport = transport

    def send(self, message):
        body = self._cipher.encrypt(next(self._sent).to_bytes(12), msgpack.packb(message), None)
        self.transport.write(len(body).to_bytes(2) + body)

    def data_received(self, data):
        self._data += data
        while len(self._data) >= (size := 2 + int.from_bytes(self._data[:2])):
            body, self._data = self._data[2:size], self._data[size:]
            plain = self._cipher.decrypt(next(self._opened).to_bytes(12), body, None)
            self._on_message(msgpack.unpackb(plain))


async def serve(path):
    db, ends = sqlite3.connect(path, isolation_level=None), []
    db.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE moves (body)")

    def relay(move):
        db.execute("INSERT INTO moves VALUES (?)", (msgpack.packb(move),))
        for end in ends:
            end.send(VIEW)

    loop = asyncio.get_running_loop()
    server = await loop.create_server(lambda: End(relay, ends), "127.0.0.1", 0)
    print(server.sockets[0].getsockname()[1], flush=True)
    await asyncio.to_thread(sys.stdin.read)


@contextlib.asynccontextmanager
async def floor(folder, count):
    """Gives a function that makes one move, and returns the seconds until all have heard."""
    pipe, loop = asyncio.subprocess.PIPE, asyncio.get_running_loop()
    command = sys.executable, __file__, folder / f"floor-{count}.sqlite"
    server = await asyncio.create_subprocess_exec(*command, stdin=pipe, stdout=pipe)
    port, ends, heard, done = int(await server.stdout.readline()), [], itertools.count(1), None

    def hear(view):
        if next(heard) % count == 0:
            done.set_result(time.perf_counter())

    async def move():
        nonlocal done
        done, began = loop.create_future(), time.perf_counter()
        ends[-1].send(MOVE)
        return await done - began

    try:
        for _ in range(count):
            await loop.create_connection(lambda: End(hear, ends), "127.0.0.1", port)
        yield move
    finally:
        await server.communicate(b"")


if __name__ == "__main__":
    asyncio.run(serve(sys.argv[1]))
