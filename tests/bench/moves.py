"""A move of Crazy Eights, from being sent until every client has the new view."""

import asyncio
import tempfile
from pathlib import Path
from statistics import median
from unittest import mock

from lanplay.net.connection import Connection
from tests.bench.boardgame_io import MISSING, boardgame_io
from tests.bench.floor import floor
from tests.bench.players import seated

WARM_UP, MOVES, BLOCK = 500, 3000, 100


async def in_turns(*movers):
    """The median seconds of each. They take turns, so that all meet the same noise."""
    times = [[] for _ in movers]
    for _ in range((WARM_UP + MOVES) // BLOCK):
        for taken, move in zip(times, movers, strict=True):
            taken += [await move() for _ in range(BLOCK)]
    return [median(taken[WARM_UP:]) for taken in times]


async def bytes_per_move(players):
    sizes, receive = [], Connection.buffer_updated

    def count(connection, size):
        sizes.append(size)
        receive(connection, size)

    with mock.patch.object(Connection, "buffer_updated", count):
        for _ in range(MOVES):
            await players.move()
    return sum(sizes) / MOVES


async def side_by_side(folder, memory, count):
    rules = folder / "rules.toml"
    rules.write_text(f'base = "crazy-eights"\nmax_players = 8\ndecks = {1 + (count > 4)}')
    async with seated(folder, count, "--rules", rules) as players:
        async with (
            seated(memory, count, "--rules", rules) as diskless,
            floor(folder, count) as bare_move,
        ):
            seconds = await in_turns(players.move, diskless.move, bare_move)
        return *seconds, await bytes_per_move(players) / count


def measure(folder):
    for count in (4, 8):
        with tempfile.TemporaryDirectory(dir="/dev/shm") as memory:
            ours, diskless, least, size = asyncio.run(side_by_side(folder, Path(memory), count))
        peer = boardgame_io(count, MOVES)
        what, figure = f"a move reaches all {count} clients", f"{ours * 1000:.2f} ms"
        baseline = f"bare sockets and SQLite {least * 1000:.2f} ms"
        yield what, figure, baseline, "2×", ours <= 2 * least
        baseline = f"boardgame.io {peer['seconds'] * 1000:.2f} ms" if peer else MISSING
        yield what, figure, baseline, "1.1×", peer and ours <= 1.1 * peer["seconds"]
        yield "the same, journal on a RAM disk", f"{diskless * 1000:.2f} ms", baseline, "", None
        baseline = f"boardgame.io {peer['bytes']:.0f}" if peer else MISSING
        what = f"bytes per client per move, {count} clients"
        yield what, f"{size:.0f}", baseline, "20%", peer and size <= 0.2 * peer["bytes"]
