"""A guest is told all that their laptop knows, when it knows it, in each front end."""

import pytest
from msgspec.structs import replace

from lanplay.table.limits import AWAY_PATIENCE, ROUNDS_KEPT_FOR_THE_ABSENT
from lanplay_protocol import from_guest as ask
from tests.support.front_ends import FRONT_ENDS, play
from tests.support.lan.tables import until
from tests.support.rig import Person, Rig, started


def forge_a_move(rig, victim):
    rig.play_until_turn_of(victim)
    dealer = rig.table.dealer
    dealer._play(dealer.round, dealer.round.engine.turn, victim.move(), "", b"")
    rig.perform(rig.table.tick(rig.now))


@pytest.mark.parametrize("front_end", FRONT_ENDS)
def test_a_forged_move_fails_the_round_at_once_and_abandoning_does_not_hide_it(home, front_end):
    rig = Rig("matchup")

    async def story(mum, sam):
        mum.does(ask.Start())
        forge_a_move(rig, sam)
        await sam.is_shown("THE DEAL FAILED ITS CHECK", type="audit", ok=False)
        assert sam.client.playing
        mum.does(ask.Abandon())
        assert "made in your name, but not by you" in sam.client.round.verdict.reason
        assert front_end != "json" or len(sam.lines(type="audit")) == 1

    play(rig, home, front_end, story)


def test_nor_does_leaving_the_player_out_of_the_deal():
    rig = Rig("matchup")
    mum, sam = rig.join("Mum", "Sam")
    sam.drop()
    mum.does(ask.Start())
    sam.connect()
    forge_a_move(rig, sam)
    assert [audit.verdict.ok for audit in sam.audits] == [False]
    rig.play()
    assert ([a.verdict.ok for a in sam.audits], sam.records[0].audit) == ([False], "failed")


def away_until_round(number):
    rig, mum, sam = started("twenty-one")
    sam.drop()
    mum.does(ask.StandIn(sam.id))
    for _ in range(number - 1):
        rig.play()
        mum.does(ask.Start())
    rig.crash()
    mum.connect()
    sam.connect()
    rig.play()
    return rig, sam


def test_someone_who_was_away_gets_a_verdict_and_a_record_of_each_round_played_for_them():
    _, sam = away_until_round(5)
    assert [audit.round for audit in sam.audits] == [r.terms.round for r in sam.records]
    assert [audit.round for audit in sam.audits] == [1, 2, 3, 4, 5]
    made = [sum(by == "bot" for _, by in record.moves) for record in sam.records]
    assert [audit.verdict.made_for_you for audit in sam.audits] == made and sum(made) >= 3


def test_rounds_too_old_for_the_table_to_keep_are_still_each_told():
    last = ROUNDS_KEPT_FOR_THE_ABSENT + 5
    rig, sam = away_until_round(last)
    assert [audit.round for audit in sam.audits] == list(range(1, last + 1))
    assert "played for you" in sam.audits[1].verdict.reason
    assert len(rig.table.dealer.rounds) <= ROUNDS_KEPT_FOR_THE_ABSENT + 1


@pytest.mark.parametrize("front_end", FRONT_ENDS)
@pytest.mark.parametrize("ending", ["saved", "left", "interrupted"])
def test_discarded_deals_are_counted_however_the_visit_ends(home, front_end, ending):
    rig = Rig("matchup")

    async def story(mum, sam):
        for _ in range(3):
            mum.does(ask.Start())
            mum.does(ask.Abandon())
        mum.does(ask.Start())  # which may yet be finished
        if ending == "saved":
            rig.perform(rig.table.close("saved"))
        else:
            await (sam.session.leave() if ending == "left" else sam.session.close())
        await sam.is_shown("left 3 deals unfinished")

    play(rig, home, front_end, story)


def test_a_phone_is_asked_for_no_secret_so_it_neither_delays_a_deal_nor_spoils_one():
    rig = Rig("matchup")
    mum, phone = rig.join("Mum"), Person(rig, "Gran")
    phone.connect(by_key=False, join=replace(phone.client.join_request(None), scenes=True))
    phone.drops = (ask.Commit, ask.Reveal)
    mum.does(ask.Start())
    rig.play()
    assert [(audit.verdict.ok, audit.redeals) for audit in mum.audits] == [(True, 0)]


@pytest.mark.parametrize("patience_ends_by", ["continue", "time"])
def test_the_first_deal_after_reopening_does_not_wait_for_ever(patience_ends_by):
    rig, mum, sam = started("matchup")
    rig.play()
    rig.crash()
    mum.connect()
    mum.does(ask.Start())
    assert (mum.client.room.awaited, mum.client.round.number) == ((sam.id,), 1)
    mum.does(ask.Pause(False)) if patience_ends_by == "continue" else rig.wait(AWAY_PATIENCE)
    assert mum.client.round.number == 2


def test_the_screen_sends_a_move_that_is_made_once_a_drop_has_been_noticed(home):
    rig = Rig("matchup")

    async def story(mum, sam):
        mum.does(ask.Start())
        rig.play_until_turn_of(sam)
        await sam.is_shown("YOUR TURN")
        seq = rig.seq
        sam.lose_link()
        sam.desk.press("h", "enter")
        await sam.is_shown("will be sent once it is back")
        await sam.come_back()
        await until(lambda: rig.seq == seq + 1)

    play(rig, home, "screen", story)
