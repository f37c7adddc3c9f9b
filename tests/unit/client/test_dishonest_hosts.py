"""Hosts that cheat with some cunning, and what a guest then reads in each front end."""

import pytest
from msgspec.structs import replace

from lanplay.client.playback import play_record
from lanplay.table.play.live_round import LiveRound
from lanplay.table.state import Dealt
from lanplay_protocol import from_guest as ask
from lanplay_protocol.from_host import (
    Abandoned,
    Answer,
    Current,
    Disclosure,
    Missed,
    Update,
    Welcome,
)
from tests.support.front_ends import play
from tests.support.rig import Rig, started


def throw_away_deals(rig, victim, count, cover, renumber=True):
    """The host learns the secrets, sends `cover(decoy round)`, and starts over as if afresh."""
    table, deal, thrown_away = rig.table, rig.table.dealer._deal, []

    def fussy(dealing):
        if len(thrown_away) == count:
            return deal(dealing)
        thrown_away.append(dealing)
        dealt = Dealt(dealing.terms, dealing.commitments, dealing.secrets, table.shared.next_seq)
        for message in cover(LiveRound(dealt, table.dealer.game, table.identity)):
            table.peers.send(table.peers.present[victim.id], message)
        table.dealer.attempt, table.shared.redeals = None, 0
        table.shared.round += renumber
        return None

    table.dealer._deal = fussy


def as_watcher(decoy):
    """A deal that leaves the victim out, and is disclosed at once."""
    deal = decoy.deal_for(0, catching_up=True)
    strangers = tuple(replace(sitter, id=sitter.id + 100) for sitter in deal.terms.seating)
    deal = replace(deal, terms=replace(deal.terms, seating=strangers))
    return [deal, Disclosure((), bytes(64))]


COVERS = {
    "nothing": lambda decoy, id: [],
    "a decoy": lambda decoy, id: [decoy.deal_for(id, catching_up=True)],
    "an abandoned decoy": lambda decoy, id: [decoy.deal_for(id, catching_up=True), Abandoned()],
    "a decoy and a welcome": lambda decoy, id: [decoy.deal_for(id, catching_up=True), Welcome(id)],
    "a decoy to watch": lambda decoy, id: as_watcher(decoy),
}


def move_for(rig, person, by, proof=b""):
    round = rig.table.dealer.round
    rig.table.dealer._play(round, round.seats[person.id], person.move(), by, proof)
    rig.perform(rig.table.tick(rig.now))


@pytest.mark.parametrize("renumber", [True, False])
@pytest.mark.parametrize("cover", COVERS)
def test_every_deal_that_is_thrown_away_is_counted_whatever_covers_it(cover, renumber):
    rig = Rig("twenty-one")
    mum, sam = rig.join("Mum", "Sam")
    throw_away_deals(rig, sam, 5, lambda decoy: COVERS[cover](decoy, sam.id), renumber)
    mum.does(ask.Start())
    rig.play()
    assert (sam.audits[-1].redeals, sam.records[-1].redeals) == (5, 5)
    assert len(sam.audits) == (1 if cover == "nothing" else 6)
    # A decoy under the round's own number looks like going back, so the count is carried on.
    went_back = cover != "nothing" and not renumber
    assert sam.audits[-1].verdict.ok is (None if went_back else True)
    for redeals in (5 if went_back else 0, 0):
        mum.does(ask.Start())
        rig.play()
        assert (sam.audits[-1].verdict.ok, sam.audits[-1].redeals) == (True, redeals)


def test_decoys_are_announced_and_counted(home, front_end):
    rig = Rig("twenty-one")

    async def story(mum, sam):
        throw_away_deals(rig, sam, 5, lambda decoy: COVERS["a decoy"](decoy, sam.id))
        mum.does(ask.Start())
        await sam.is_shown("the round was never finished", type="audit", round=5, ok=None)
        rig.play()
        await sam.is_shown("It was dealt again 5 times.", type="audit", ok=True, redeals=5)

    play(rig, home, front_end, story)


def test_the_count_outlasts_the_guests_program(home):
    rig = Rig("twenty-one")

    async def story(mum, sam):
        for _ in range(2):
            mum.does(ask.Start())
            mum.does(ask.Abandon())
            await sam.stop_program()
            await sam.start_program()
        mum.does(ask.Start())
        rig.play()
        assert sam.lines(type="audit", ok=True, redeals=2)

    play(rig, home, "json", story)


def test_a_table_that_ends_on_a_deal_it_disliked_is_shown_doing_so(home, front_end):
    rig = Rig("twenty-one")

    async def story(mum, sam):
        mum.drops = (ask.Reveal,)
        mum.ask(ask.Start())
        mum.does(ask.End())
        await sam.is_shown("The table left 1 deal unfinished")

    play(rig, home, front_end, story)


@pytest.mark.parametrize(
    ("by", "said"),
    [("bot", "A bot moved for you."), ("timer", "Time ran out, so a move was made for you.")],
)
def test_a_move_made_for_a_present_player_is_shown_and_counted(home, front_end, by, said):
    rig = Rig("twenty-one")

    async def story(mum, sam):
        mum.does(ask.Start())
        rig.play_until_turn_of(sam)
        move_for(rig, sam, by)
        await sam.is_shown(said, type="view", mover=2, made_by=by)
        rig.play()
        await sam.is_shown("made 1 move for you.", type="audit", ok=True, made_for_you=1)

    play(rig, home, front_end, story)


@pytest.mark.parametrize("late", [False, True], ids=["at once", "after the last move"])
def test_a_move_passed_off_as_old_news_is_shown_too(home, front_end, late):
    rig, held_back = Rig("twenty-one"), []

    async def story(mum, sam):
        def disguise(person, message):
            if person is sam and isinstance(message, Update) and (message.step.by or held_back):
                held_back.append(message)
                if message.id:
                    sam.hear(Answer(message.id))
                if not late:
                    sam.hear(Missed(message.seq, (message.step,)))
                return Current(message.seq, message.view)
            if person is sam and isinstance(message, Disclosure):
                sam.hear(Missed(held_back[0].seq, tuple(update.step for update in held_back)))
            return message

        mum.does(ask.Start())
        rig.play_until_turn_of(sam)
        rig.tamper = disguise
        move_for(rig, sam, "bot")
        rig.play()
        await sam.is_shown("made 1 move for you.", type="audit", ok=True, made_for_you=1)
        if front_end == "json":
            missed = [move for view in sam.lines(type="view") for move in view["missed"]]
            assert [move["mover"] for move in missed if move["made_by"] == "bot"] == [2]
        else:
            await sam.is_shown("A bot moved for you.")

    play(rig, home, front_end, story)


def test_a_forged_move_raises_the_alarm(home, front_end):
    rig = Rig("twenty-one")

    async def story(mum, sam):
        mum.does(ask.Start())
        rig.play_until_turn_of(sam)
        move_for(rig, sam, "", bytes(8))
        rig.play()
        await sam.is_shown("THE DEAL FAILED ITS CHECK", type="audit", ok=False)

    play(rig, home, front_end, story)


def test_a_players_own_move_cannot_be_put_down_to_a_bot():
    rig, _, sam = started("twenty-one")
    rig.play_until_turn_of(sam)
    move, round = sam.move(), rig.table.dealer.round
    rig.table.dealer._play(round, 1, move, "bot", sam.client.move_request(move).proof)
    rig.perform(rig.table.tick(rig.now))
    rig.play()
    assert "was yours, but was marked as made for you" in sam.audits[0].verdict.reason


def test_a_replay_counts_the_moves_made_for_you_and_passes_no_round_that_was_unchecked():
    rig, _, sam = started("twenty-one")
    rig.play_until_turn_of(sam)
    move_for(rig, sam, "bot")
    rig.play()
    assert play_record(sam.records[0]).verdict == sam.audits[0].verdict
    assert sam.audits[0].verdict.made_for_you == 1
    assert play_record(replace(sam.records[0], audit="not checked")).verdict.ok is None


def test_a_host_that_takes_back_a_move_and_makes_it_again_gets_no_pass(home, front_end):
    rig = Rig("twenty-one")

    async def story(mum, sam):
        mum.does(ask.Start())
        deal = sam.client.round.deal
        rig.play(1)
        sam.hear(Current(deal.seq, deal.view))
        await sam.is_shown("The table has gone back", type="notice", went_back=True)
        for message in rig.table.dealer.round.catch_up(sam.id, 0):
            sam.hear(message)
        rig.play()
        if front_end == "screen":
            sam.desk.press("escape")
        await sam.is_shown("not checked: the table went back in time", type="audit", ok=None)

    play(rig, home, front_end, story)


@pytest.mark.parametrize("word", ["closed", "offline", "silent"])
def test_a_refusal_cannot_pass_for_trouble_with_the_link(home, word):
    rig = Rig()

    async def story(mum, sam):
        rig.tamper = lambda _, m: replace(m, reason=word) if isinstance(m, Answer) else m
        refusal = await sam.session.ask(ask.Start())
        assert refusal[:2] == ("Only Mum, who runs the table, can do that.", "")

    play(rig, home, "json", story)
