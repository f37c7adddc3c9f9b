"""A served table's memory and speed over 1,000 rounds of 16 players, and its cost when idle."""

import asyncio
import os
from pathlib import Path
from statistics import median

from tests.bench.boardgame_io import MISSING, boardgame_io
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


async def long_evening(folder):
    async with seated(folder, 16, "twenty-one") as players:
        pid, marks = players.server.process.pid, []
        await players.move()
        for first, last in ((1, 100), (900, 1000)):
            while players.round.number < first:
                await players.move()
            times = []
            while players.round.number <= last:
                times.append(await players.move())
            marks.append((mebibytes(pid), median(times) * 1000))
        before = processor_seconds(pid)
        await asyncio.sleep(IDLE_SECONDS)
        return *marks, (processor_seconds(pid) - before) / IDLE_SECONDS


def measure(folder):
    (early, early_ms), (late, late_ms), idle = asyncio.run(long_evening(folder))
    peer = boardgame_io(4, 3000)
    limit = peer and peer["memory"] / 2**20
    what, figure = "host's memory, 16 players, after 1,000 rounds", f"{late:.1f} MiB"
    baseline = f"boardgame.io idle {limit:.1f} MiB" if peer else MISSING
    yield what, figure, baseline, "under", limit and late < limit
    yield what, figure, f"after 100 rounds {early:.1f} MiB", "level (5%)", late <= early * 1.05
    what, baseline = (
        "a move reaches all 16, rounds 900 to 1,000",
        f"rounds 1 to 100 {early_ms:.2f} ms",
    )
    yield what, f"{late_ms:.2f} ms", baseline, "level (10%)", late_ms <= early_ms * 1.1
    yield "an idle table of 16", f"{idle:.2%} of a core", "", "under 1%", idle < 0.01
