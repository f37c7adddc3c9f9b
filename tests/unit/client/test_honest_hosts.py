"""Bad luck at the host's end is told as what it is, and never as cheating."""

import pytest
from msgspec.structs import replace

from lanplay.table.limits import ROUNDS_KEPT_FOR_THE_ABSENT
from lanplay_protocol import from_guest as ask
from lanplay_protocol.from_host import Abandoned
from tests.support.front_ends import play
from tests.support.rig import Rig, started


def make_oblivious(rig):
    """It tells a returning player of no abandoned round, and never notices that it is behind."""
    rig.table.shared.abandoned.clear()
    for player in rig.table.shared.players:
        player.shown_at_most = None
    rig.table._rejoining._is_void = lambda player, seen: False


def went_back(person):
    return person.told_of("went_back")


@pytest.mark.parametrize("dealt_again", [False, True])
def test_a_round_abandoned_while_a_guest_was_away(home, front_end, dealt_again):
    rig = Rig("twenty-one")

    async def story(mum, sam):
        mum.does(ask.Start())
        sam.lose_link()
        mum.does(ask.Abandon())
        if dealt_again:
            mum.does(ask.Start())
        await sam.come_back()
        assert any(isinstance(message, Abandoned) for message in sam.heard)
        await sam.is_shown("the round was abandoned")

    play(rig, home, front_end, story)


def test_a_round_that_ended_long_ago_is_not_held_against_the_host():
    rig, mum, sam = started("twenty-one")
    sam.drop()
    mum.does(ask.StandIn(sam.id))
    for _ in range(ROUNDS_KEPT_FOR_THE_ABSENT + 1):
        rig.play()
        mum.does(ask.Start())
    sam.connect()
    assert sam.audits[0].verdict.reason == "it ended while you were away"


@pytest.mark.parametrize("damage", ["cut short", "deleted"])
def test_a_host_whose_own_seat_file_is_spoiled_resumes_and_nobody_is_blamed(laptop, damage):
    pc = laptop()
    host = pc.host("matchup", "--players", 2)
    guest = laptop().join(host, "Sam")
    host.next("view")
    host.move()
    guest.next("view", seq=2)
    host.kill()
    (seat,) = pc.home.glob("seats/*.json")
    if damage == "deleted":
        seat.unlink()
    else:
        seat.write_bytes(seat.read_bytes()[:40])
    host = pc.start("resume")
    host.next("room", awaited=[])
    for program in (host, guest):
        program.play_on()
    assert (host.next("audit")["ok"], guest.next("audit")["ok"]) == (None, True)


def test_an_older_copy_that_does_not_know_it_is_announced(home, front_end):
    rig = Rig("matchup")

    async def story(mum, sam):
        mum.does(ask.Start())
        rig.play(1)
        backup = rig.backup()
        rig.play(10)
        rig.crash(backup)
        make_oblivious(rig)
        sam.lose_link()
        await sam.come_back()
        await sam.is_shown("gone back from move 11 to move 1", type="notice", went_back=True)

    play(rig, home, front_end, story)


def test_an_older_copy_learns_of_it_from_a_guest_and_abandons_the_round():
    rig, mum, sam = started("matchup")
    backup = rig.backup()
    rig.play(10)
    rig.crash(backup)
    for person in (sam, mum):
        person.connect()
        assert any("older copy" in notice for notice in person.notices)
        assert person.audits[0].verdict.reason == "the round was abandoned"


@pytest.mark.parametrize("moves_meanwhile", [0, 4, 10, 15, 1000])
def test_an_older_copy_that_has_played_on_otherwise_is_not_called_a_cheat(moves_meanwhile):
    rig, mum, sam = started("matchup")
    backup = rig.backup()
    rig.play(10)
    rig.crash(backup)
    make_oblivious(rig)
    mum.connect()
    mum.does(ask.StandIn(sam.id))
    rig.play(moves_meanwhile)
    sam.connect()
    sam.does(ask.Sit())
    rig.play()
    for person in (mum, sam):
        assert len(went_back(person)) == 1
        assert [audit.verdict.reason for audit in person.audits] == ["the table went back in time"]


def test_rounds_and_scores_do_not_vanish_unsaid_even_across_a_restart(home):
    rig = Rig("twenty-one")

    async def story(mum, sam):
        backup = rig.backup()
        for _ in range(2):
            mum.does(ask.Start())
            rig.play()
        await sam.stop_program()
        rig.crash(backup)
        make_oblivious(rig)
        mum.connect()
        await sam.start_program()
        await sam.is_shown("gone back to lower scores. Before, Mum had won")
        mum.does(ask.Start())
        rig.play()
        await sam.is_shown("gone back from round 2 to round 1")
        assert [line["ok"] for line in sam.lines(type="audit")] == [None]

    play(rig, home, "json", story)


def test_a_copy_from_before_a_guest_joined_does_not_cost_them_their_key(home):
    rig = Rig("twenty-one")
    rig.perform(rig.table.tick(rig.now))
    backup = rig.backup()

    async def story(mum, sam):
        rig.crash(backup)
        sam.lose_link()
        await sam.come_back()
        assert "older copy" in sam.session.farewell
        assert list(home.glob("seats/*.json"))

    play(rig, home, "json", story)


def test_a_secret_revealed_just_before_the_host_lost_it_accuses_nobody():
    rig = Rig("twenty-one")
    mum, sam = rig.join("Mum", "Sam")
    backup = rig.backup()
    mum.drops = (ask.Reveal,)
    mum.ask(ask.Start())
    mum.drops = ()
    rig.crash(backup)
    mum.connect()
    mum.does(ask.Start())
    mum.does(ask.Pause(False))
    sam.connect(join=replace(sam.client.join_request(None), seen=None))
    rig.play()
    assert sam.audits[0].verdict.reason == "your secret was left out"
