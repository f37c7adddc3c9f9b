import pytest

from lanplay.games.catalog import GAMES
from lanplay.present.waiting import waiting_for
from lanplay.table.play.reopening import Inconsistent
from lanplay_protocol import from_guest as ask
from tests.support.rig import Rig, started


@pytest.mark.parametrize("game", GAMES)
def test_a_round_goes_on_after_a_crash_at_every_move(game):
    rig, *people = started(game, ["Mum", "Sam", "Ivy"])
    for _ in range(12):
        views = [person.client.round.view for person in people]
        rig.crash()
        for person in people:
            person.connect()
        assert [person.client.round.view for person in people] == views
        rig.play(1)
    rig.play()
    assert [person.audits[0].verdict.ok for person in people] == [True] * 3
    assert [person.score().played for person in people] == [1] * 3


def test_no_timer_runs_and_no_bot_stands_in_until_all_are_back():
    rig, mum, sam = started("matchup", turn_seconds=5)
    rig.crash()
    mum.connect()
    rig.wait(10_000)
    assert rig.seq == 1 and "Sam to come back" in waiting_for(mum.client).text
    sam.connect()
    rig.wait(6)
    assert rig.seq == 2


def test_the_leader_can_carry_on_without_someone():
    rig, mum, _ = started("matchup")
    rig.crash()
    mum.connect()
    mum.does(ask.Pause(False))
    rig.play(1)
    rig.wait(61)
    assert rig.seq == 3


def test_a_crash_after_secrets_were_asked_for_shows_as_a_redeal():
    rig = Rig()
    mum, sam = rig.join("Mum", "Sam")
    sam.drops = (ask.Reveal,)
    mum.ask(ask.Start())
    rig.crash()
    sam.drops = ()
    mum.connect()
    sam.connect()
    rig.play()
    assert [(p.audits[0].verdict.ok, p.audits[0].redeals) for p in (mum, sam)] == [(True, 1)] * 2


def test_a_missing_move_is_noticed():
    rig, *_ = started("matchup")
    rig.play(4)
    del rig.saved_moves[1]
    with pytest.raises(Inconsistent):
        rig.crash()


def test_under_a_new_revision_the_scores_are_kept_and_the_round_is_dealt_afresh(monkeypatch):
    rig, mum, sam = started("matchup")
    rig.play()
    mum.does(ask.Start())
    rig.play(4)
    seq = rig.seq
    monkeypatch.setattr(GAMES["matchup"], "revision", 2)
    rig.crash()
    mum.connect()
    sam.connect()
    assert sam.score().played == 1 and sam.audits[-1].verdict.ok is None
    mum.does(ask.Start())
    assert sam.client.round.seq == seq + 1
