import asyncio

from lanplay.client.news import Shown
from lanplay.runtime.guest.outbox import Outbox, Refusal
from lanplay_protocol.from_guest import Pause
from tests.support.rig import started


def test_a_turn_is_offered_again_when_play_restarts_just_behind_a_refusal():
    rig, leader, _ = started()
    mover, told = rig.mover, []
    leader.does(Pause(True))

    async def send(request):
        """Both arrive in one read, so the restart is heard before the refusal is acted on."""
        answer = mover.ask(request)
        mover.news.clear()
        leader.does(Pause(False))
        told.extend(n for n in mover.news if isinstance(n, Shown) and not outbox.withholds(n))
        return Refusal(answer.refusal, answer.reason)

    outbox = Outbox(mover.client, send, told.append)
    assert asyncio.run(outbox.play(mover.move())).reason == "held"
    assert [shown.view.my_turn for shown in told] == [True]
