"""A phone drops its link whenever its screen locks, which is most of the time."""

from lanplay.table.limits import AWAY_PATIENCE
from lanplay_protocol import from_guest as ask
from lanplay_protocol.from_host import Commitments, Prepare
from tests.support.rig import Rig
from tests.support.rig_phone import phones


def table(**settings):
    rig = Rig("twenty-one", **settings)
    return rig, rig.join("Mum"), *phones(rig, "Ivy")


def test_it_is_not_announced():
    _, mum, ivy = table()
    ivy.drop()
    ivy.connect()
    assert mum.notices == ["Ivy joined."]


def test_it_is_dealt_in_without_being_asked_or_waited_for():
    _, mum, ivy = table()
    mum.does(ask.Start())
    assert not any(isinstance(message, (Prepare, Commitments)) for message in ivy.heard)
    ivy.drop()
    assert mum.client.playing and mum.client.round.redeals == 0
    ivy.connect()
    assert len(ivy.scene["hand"]) == 2


def test_it_counts_towards_a_table_that_starts_by_itself():
    rig, mum, ivy = table(starts_at=3)
    ivy.drop()
    rig.join("Sam")
    assert mum.client.playing


def test_its_turn_waits_the_usual_minute_however_long_it_has_slept():
    rig, mum, ivy = table()
    mum.does(ask.Start())
    ivy.drop()
    rig.wait(10 * AWAY_PATIENCE)
    mum.does(mum.client.move_request(mum.client.game.read_move("stick")))
    rig.wait(AWAY_PATIENCE - 1)
    assert not mum.client.member(ivy.id).stand_in
    rig.wait(2)
    assert "A bot is playing for Ivy." in mum.notices


def test_it_keeps_the_lead_until_the_table_needs_a_leader():
    rig, mum, ivy = table()
    mum.does(ask.GiveLead(ivy.id))
    ivy.does(ask.Start())
    ivy.drop()
    rig.wait(2 * AWAY_PATIENCE)
    assert not mum.client.leads
    mum.does(mum.client.move_request(mum.client.game.read_move("stick")))
    rig.wait(2 * AWAY_PATIENCE)
    assert mum.client.leads
