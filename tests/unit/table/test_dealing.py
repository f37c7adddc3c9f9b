"""How long a deal waits, and for whom."""

import pytest

from lanplay.table.play.deal_attempt import PATIENCE, SHORT_PATIENCE
from lanplay_protocol import from_guest as ask
from tests.support.rig import Rig


def held_up_by_sam(step):
    rig = Rig()
    mum, sam = rig.join("Mum", "Sam")
    sam.drops = (step,)
    mum.ask(ask.Start())
    return rig, mum, sam


def audits_after_playing(rig, *people):
    rig.play()
    return [(person.audits[-1].verdict.ok, person.audits[-1].redeals) for person in people]


@pytest.mark.parametrize("step", [ask.Commit, ask.Reveal])
def test_a_share_that_comes_after_a_stall_and_a_redial_is_in_the_deal(step):
    rig, mum, sam = held_up_by_sam(step)
    rig.wait(5)
    sam.drop()
    rig.wait(4)
    sam.drops = ()
    sam.connect()
    assert audits_after_playing(rig, mum, sam) == [(True, 0)] * 2


def test_someone_who_comes_back_while_commitments_are_gathered_has_a_part():
    rig = Rig()
    mum, sam, ivy = rig.join("Mum", "Sam", "Ivy")
    ivy.drop()
    sam.drops = (ask.Commit,)
    mum.ask(ask.Start())
    ivy.connect()
    rig.wait(PATIENCE)
    assert audits_after_playing(rig, mum, ivy) == [(True, 0)] * 2


@pytest.mark.parametrize("step", [ask.Commit, ask.Reveal])
def test_reconnecting_buys_no_more_time(step):
    rig, mum, sam = held_up_by_sam(step)
    for _ in range(5):
        assert mum.client.room.phase == "dealing"
        sam.connect()
        rig.wait(PATIENCE / 5)
    assert mum.client.room.phase == "playing"


@pytest.mark.parametrize("step", [ask.Commit, ask.Reveal])
def test_someone_who_withholds_again_is_given_less_time_until_they_stop(step):
    rig, mum, sam = held_up_by_sam(step)
    rig.wait(PATIENCE)

    def deals_within(seconds):
        mum.does(ask.Abandon())
        mum.ask(ask.Start())
        rig.wait(seconds)
        return mum.client.room.phase == "playing"

    assert deals_within(SHORT_PATIENCE) and deals_within(SHORT_PATIENCE)
    sam.drops = ()
    assert deals_within(0)
    sam.drops = (step,)
    assert not deals_within(SHORT_PATIENCE)


def test_someone_who_quits_is_not_waited_for():
    _, mum, sam = held_up_by_sam(ask.Commit)
    sam.does(ask.Leave())
    assert mum.client.room.phase == "playing"
