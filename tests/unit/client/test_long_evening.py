import asyncio
import gc
import sys

import pytest

from lanplay_protocol import from_guest as ask
from tests.support.front_ends import play
from tests.support.lan.tables import until
from tests.support.rig import Rig


@pytest.mark.soak
def test_a_full_screen_guests_memory_stays_level(home):
    rig, blocks = Rig("twenty-one", bots=2), {}

    async def evening(mum, sam):
        for number in range(1, 301):
            rig.wait(5)
            mum.does(ask.Start())
            if number > 1:
                sam.desk.press("enter")  # on from the result
            for _ in range(100):
                await asyncio.sleep(0.002)
                sam.text()
                if not rig.mover:
                    break
                rig.play(1)
            await until(lambda: sam.client.round.verdict and " complete" in sam.text())
            assert sam.client.round.verdict.ok
            for kept_by_rig in (mum.heard, mum.news, mum.records, sam.heard, rig.saved_moves):
                kept_by_rig.clear()
            if number in (100, 300):
                gc.collect()
                blocks[number] = sys.getallocatedblocks()
        assert sam.client.round.number == 300

    play(rig, home, "screen", evening)
    assert blocks[300] - blocks[100] < 5000
