"""A served table's memory and speed over 1,000 rounds of 16 players, and its cost when idle."""

import asyncio
import os
from pathlib import Path

from tests.bench.boardgame_io import MISSING, boardgame_io
from tests.bench.moves import in_turns
from tests.bench.players import seated

IDLE_SECONDS = 20


def mebibytes(pid):
    return (
        int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 2**20
    )


def processor_seconds(pid):
    return (
        sum(
            int(stat.read_text().split()[0])
            for stat in Path(f"/proc/{pid}").glob("task/*/schedstat")
        )
        / 1e9
    )


async def memory_after(players, rounds):
    await players.move()
    while players.round.number <= rounds:
        await players.move()
    return mebibytes(players.server.process.pid)


async def long_evening(folder):
    async with seated(folder / "old", 16, "twenty-one") as old:
        memory = [await memory_after(old, rounds) for rounds in (100, 1000)]
        # A machine's speed drifts over minutes, so the old table is timed beside a new one.
        async with seated(folder / "new", 16, "twenty-one") as new:
            seconds = await in_turns(new.move, old.move)
        before = processor_seconds(pid := old.server.process.pid)
        await asyncio.sleep(IDLE_SECONDS)
        return memory, seconds, (processor_seconds(pid) - before) / IDLE_SECONDS


def measure(folder):
    (early, late), (new, old), idle = asyncio.run(long_evening(folder))
    peer = boardgame_io(4, 3000)
    limit = peer and peer["memory"] / 2**20
    what, figure = "host's memory, 16 players, after 1,000 rounds", f"{late:.1f} MiB"
    baseline = f"boardgame.io idle {limit:.1f} MiB" if peer else MISSING
    yield what, figure, baseline, "under", limit and late < limit
    yield what, figure, f"after 100 rounds {early:.1f} MiB", "level (5%)", late <= early * 1.05
    what, baseline = "a move reaches all 16, after 1,000 rounds", f"a new table {new * 1000:.2f} ms"
    yield what, f"{old * 1000:.2f} ms", baseline, "level (10%)", old <= new * 1.1
    yield "an idle table of 16", f"{idle:.2%} of a core", "", "under 1%", idle < 0.01
