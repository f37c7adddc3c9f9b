"""The beat between moves, on a laptop that cannot keep up with it."""

import asyncio
import time
from types import SimpleNamespace

from lanplay.client.news import Shown
from lanplay.ui.screen.table.pacer import Pacer

BEAT = 0.01


def test_a_laptop_that_stalls_between_two_moves_still_draws_each():
    async def scenario():
        shown, view = asyncio.Queue(), SimpleNamespace(outcome=None, seat=0, my_turn=False)
        pacer = Pacer(BEAT, lambda news: shown.put_nowait(news.seq))
        for seq in (1, 2):
            pacer.add(Shown("move", None, seq, view, [], mover=1))
            time.sleep(2 * BEAT)  # the stall, in which nothing can be drawn
        assert pacer.shown.seq == 1
        assert [await shown.get(), await shown.get()] == [1, 2]

    asyncio.run(asyncio.wait_for(scenario(), 30))
