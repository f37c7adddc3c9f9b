"""A table that is reopened from an older save, and players who only say that it was."""

import pytest
from msgspec.structs import replace

from lanplay_protocol import from_guest as ask
from lanplay_protocol.from_host import Abandoned, Deal
from tests.support.rig import started


def come_back(person, seen=None):
    """Say how many moves were seen, and ask for none again. Returns the types of message heard."""
    round = person.client.round
    seen = seen or ask.Seen(round.number, len(round.steps), bool(round.verdict))
    person.heard.clear()
    person.connect(join=replace(person.client.join_request(None), seen=seen))
    return [type(message) for message in person.heard]


def warnings(person):
    return [text for text in person.notices if "more play than this table saved" in text]


def verdicts(person):
    return [audit.verdict.ok for audit in person.audits]


@pytest.mark.parametrize("asks_for_none", [True, False])
def test_a_round_that_lost_moves_is_abandoned_before_anyone_is_shown_it_again(asks_for_none):
    rig, mum, sam = started("matchup")
    rig.play(6)
    backup = rig.backup()
    rig.play(4)
    seq = rig.seq
    rig.crash(backup)
    for person in (sam, mum):
        heard = come_back(person, None if asks_for_none else person.client.join_request(None).seen)
        assert Abandoned in heard and Deal not in heard
        assert warnings(person) == [
            "Sam's laptop has seen more play than this table saved. The table was reopened from a"
            " damaged or older copy. Round 1 is abandoned."
        ]
    mum.does(ask.Start())
    assert rig.seq > seq
    rig.play()
    assert verdicts(mum) == verdicts(sam) == [None, True]


def test_lost_rounds_are_named_and_their_numbers_are_not_used_again():
    rig, mum, sam = started("matchup")
    rig.play()
    backup = rig.backup()
    for _ in range(3):
        rig.play()
        mum.does(ask.Start())
    rig.crash(backup)
    come_back(mum)
    rig.crash()
    come_back(sam)
    come_back(mum)
    assert warnings(sam)[0].endswith("Any scores from rounds 2 and 3 are lost.")
    mum.does(ask.Start())
    rig.play()
    assert sam.audits[-1].round == 5
    assert verdicts(mum) == verdicts(sam) == [True, True, True, None, True]


def test_someone_who_returns_after_the_lost_moves_were_played_otherwise_blames_nobody():
    rig, mum, sam = started("matchup")
    backup = rig.backup()
    mum.drop()
    rig.wait(61)
    rig.play(3)
    rig.crash(backup)
    come_back(mum)
    mum.does(ask.StandIn(sam.id))
    rig.play()
    rig.crash()
    for _ in range(2):
        assert Deal not in come_back(sam)
    assert (verdicts(mum), verdicts(sam)) == ([True], [None]) and warnings(sam)


@pytest.mark.parametrize("claim", [(1, 99, False), (1, 0, True), (7, 0, False)])
def test_a_claim_cancels_nothing_unless_it_is_a_seated_players_first_since_reopening(claim):
    rig, mum, sam = started("matchup")
    claim = ask.Seen(*claim)
    ivy = rig.join("Ivy", watch=True)
    come_back(sam, claim)
    rig.crash()
    come_back(mum)
    come_back(sam, ask.Seen(1, 0, False))
    come_back(sam, claim)
    come_back(ivy, claim)
    assert mum.client.playing and mum.client.room.phase == "playing"


def test_a_wild_claim_does_not_use_up_the_round_numbers():
    rig, mum, sam = started("matchup")
    rig.crash()
    come_back(sam, ask.Seen(2**32 - 1, 2**32 - 1, False))
    come_back(mum)
    mum.does(ask.Start())
    rig.play()
    assert verdicts(mum) == [None, True]


def test_someone_who_was_away_hears_that_the_round_was_abandoned_however_long_after():
    rig, mum, sam = started("matchup")
    sam.drop()
    mum.does(ask.Abandon())
    mum.does(ask.StandIn(sam.id))
    for _ in range(3):
        rig.play()
        mum.does(ask.Start())
    rig.crash()
    heard = come_back(sam)
    assert heard.index(Abandoned) < heard.index(Deal)
    assert sam.audits[0].verdict.reason == "the round was abandoned" and not warnings(sam)
