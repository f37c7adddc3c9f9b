"""A move of Crazy Eights, from being sent until every client has the new view."""

import asyncio
from statistics import median
from unittest import mock

from lanplay.net.connection import Connection
from tests.bench.boardgame_io import MISSING, boardgame_io
from tests.bench.floor import floor
from tests.bench.players import seated

WARM_UP, MOVES, BLOCK = 500, 3000, 100


async def side_by_side(folder, count):
    rules = folder / "rules.toml"
    rules.write_text(f'base = "crazy-eights"\nmax_players = 8\ndecks = {1 + (count > 4)}')
    ours, least, sizes = [], [], []
    async with (
        seated(folder, count, "--rules", rules) as players,
        floor(folder, count) as bare_move,
    ):
        for _ in range((WARM_UP + MOVES) // BLOCK):  # in turns, so that both meet the same noise
            ours += [await players.move() for _ in range(BLOCK)]
            least += [await bare_move() for _ in range(BLOCK)]
        receive = Connection.buffer_updated
        with mock.patch.object(
            Connection, "buffer_updated", lambda c, size: (sizes.append(size), receive(c, size))
        ):
            for _ in range(MOVES):
                await players.move()
    return median(ours[WARM_UP:]), median(least[WARM_UP:]), sum(sizes) / MOVES / count


def measure(folder):
    for count in (4, 8):
        ours, least, size = asyncio.run(side_by_side(folder, count))
        peer = boardgame_io(count, MOVES)
        what, figure = f"a move reaches all {count} clients", f"{ours * 1000:.2f} ms"
        baseline = f"boardgame.io {peer['seconds'] * 1000:.2f} ms" if peer else MISSING
        yield what, figure, baseline, "at or under", peer and ours <= peer["seconds"]
        yield (
            what,
            figure,
            f"bare sockets and SQLite {least * 1000:.2f} ms",
            "2×",
            ours <= 2 * least,
        )
        baseline = f"boardgame.io {peer['bytes']:.0f}" if peer else MISSING
        what = f"bytes per client per move, {count} clients"
        yield what, f"{size:.0f}", baseline, "40%", peer and size <= 0.4 * peer["bytes"]
