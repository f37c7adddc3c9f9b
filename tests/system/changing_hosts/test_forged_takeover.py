"""A false heir, with a true charter and a real socket, gets no guest's word."""

import asyncio

import msgspec
import pytest

from lanplay.net.network import Network
from lanplay.runtime.laptop import Laptop
from lanplay.runtime.migration.take_over import TakingOver
from lanplay.table.migration.take_over import Gathering
from lanplay.table.state import SharedState
from lanplay_protocol.identity import Identity
from lanplay_protocol.parcels import Charter
from tests.support.lan.evening import in_a_round, take_over
from tests.support.lan.web import until


class Forgery(Gathering):
    """It signs as a listed player, with a key that is not theirs."""

    asked = pledged = 0

    def _go_by(self, charter):
        self._shared = msgspec.msgpack.decode(charter.state, type=SharedState)

    def standing(self, gathering=True):
        self.asked += 1
        return super().standing(gathering)

    def take_pledge(self, link, pledge):
        self.pledged += 1
        return False


@pytest.mark.soak
def test_guests_look_at_it_sign_nothing_and_then_follow_a_true_heir(laptop, tmp_path):
    pcs, (mum, dad, sam) = in_a_round(laptop)
    until(lambda: list(pcs[1].home.glob("seats/*.charter")))
    (saved,) = pcs[1].home.glob("seats/*.charter")
    charter = msgspec.msgpack.decode(saved.read_bytes(), type=Charter)
    forgery = Forgery(charter, charter.roll.electors[0], Identity.random(), 0)
    mum.kill()

    async def offer():
        forgers = Laptop(tmp_path / "forger", Network(["127.0.0.1"]))
        forger = TakingOver(forgers, forgery, patient=False, alone=False)
        running = asyncio.create_task(forger.run(lambda advice: None, lambda host: None))
        await asyncio.to_thread(until, lambda: forgery.asked >= 6 or forgery.pledged)
        running.cancel()
        await asyncio.wait([running])

    asyncio.run(offer())
    assert not forgery.pledged
    take_over(dad, "Dad", sam)
