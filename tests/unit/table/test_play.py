import pytest
from msgspec.structs import replace

from lanplay.client import news
from lanplay.present.waiting import waiting_for
from lanplay.table.limits import CHAT, MAX_REMEMBERED, Guesses
from lanplay.table.play.deal_attempt import PATIENCE
from lanplay_protocol import from_guest as ask
from lanplay_protocol.from_host import Answer, Bye
from tests.support.rig import Person, Rig, started


def shown(person):
    return [item for item in person.news if isinstance(item, news.Shown)]


def test_a_move_sent_twice_is_applied_once():
    rig, mum, _ = started("twenty-one")
    request = mum.client.move_request(mum.move())
    mum.does(request)
    seq = rig.seq
    assert mum.ask(request).reason == "stale"
    assert rig.seq == seq


@pytest.mark.parametrize(
    "move", [["play", [52]], ["play", []], ["fly"], 7, None, {}, ["ask", 1, 1], ["play", [0] * 200]]
)
def test_an_illegal_move_changes_nothing(move):
    rig, mum, _ = started()
    saved = rig.saved_state
    assert mum.ask(ask.MakeMove(rig.seq, move)).reason == "illegal"
    assert (rig.seq, rig.saved_state, rig.saved_moves) == (1, saved, [])


def test_only_the_player_to_move_may_move():
    rig, _, sam = started("twenty-one")
    ivy = rig.join("Ivy")
    assert "not your turn" in sam.ask(ask.MakeMove(rig.seq, ["stick"])).refusal
    assert "watching" in ivy.ask(ask.MakeMove(rig.seq, ["stick"])).refusal


def test_nothing_is_granted_before_joining():
    rig = Rig()
    stranger = Person(rig, "X")
    assert stranger.connect().reason == "unknown"
    assert stranger.ask(ask.Say("hello")).refusal == "Join the table first."


def test_bots_keep_to_the_pace():
    rig, _ = started("matchup", ["Mum"], bots=2, pace=1.0)
    assert rig.seq == 1
    rig.wait(1.5)
    assert rig.seq == 2


def test_a_returning_player_has_the_same_seat_and_hand_and_replaces_the_old_connection():
    rig, mum, sam = started()
    rig.play(3)
    view, old_link = sam.client.round.view, sam.link
    sam.connect()
    assert old_link not in rig.table.peers.by_link
    assert (shown(sam)[-1].cause, shown(sam)[-1].view) == ("return", view)
    assert not mum.client.member(sam.id).away


def test_a_bot_steps_in_after_a_minute_of_holding_up_play_until_the_player_returns():
    rig, mum, sam = started("matchup")
    sam.drop()
    rig.wait(100)  # it is Mum's turn, so Sam is holding nobody up
    rig.play(1)
    rig.wait(59)
    assert rig.seq == 2 and "Sam, who is away" in waiting_for(mum.client).text
    rig.wait(2)
    assert shown(mum)[-1].by == "bot" and mum.client.member(sam.id).stand_in
    sam.connect()
    rig.play(1)
    assert rig.mover is sam and not sam.me.stand_in
    rig.play()
    assert sam.audits[0].verdict.ok


def test_a_stalling_player_can_be_handed_to_a_bot_and_take_the_seat_back():
    rig, mum, sam = started("matchup")
    rig.play(1)
    mum.does(ask.StandIn(sam.id))
    assert rig.seq == 3
    sam.does(ask.Sit())
    rig.play(1)
    assert rig.mover is sam


def test_the_turn_timer_moves_for_a_slow_player():
    rig, mum, _ = started("matchup")
    rig.wait(500)
    mum.does(ask.SetTimer(10))
    rig.wait(9)
    assert rig.seq == 1
    rig.wait(2)
    assert (rig.seq, shown(mum)[-1].by) == (2, "timer")
    rig.play()
    assert mum.audits[0].verdict.ok


def test_nothing_moves_while_paused_and_the_mover_is_prompted_afterwards():
    rig, mum, sam = started("matchup", turn_seconds=5)
    mum.does(ask.Pause(True))
    sam.drop()
    rig.wait(1000)
    assert mum.ask(mum.client.move_request(mum.move())).reason == "held"
    assert "paused" in waiting_for(mum.client).text
    mum.does(ask.Pause(False))
    rig.wait(4)
    assert rig.seq == 1 and shown(mum)[-1].cause == "return"


def test_an_abandoned_round_counts_for_nobody():
    rig, mum, sam = started()
    rig.play(2)
    mum.does(ask.Abandon())
    assert sam.audits[0].verdict.reason == "the round was abandoned"
    assert sam.score().played == 0 and not sam.client.playing
    mum.does(ask.Start())
    assert sam.client.round.seq == 4


def test_removing_a_player_revokes_their_key_and_changes_the_code():
    rig, mum, sam = started(open=True)
    code = mum.client.room.code
    mum.does(ask.Remove(sam.id))
    assert sam.heard[-1] == Bye("removed") and sam.client.room.code == code
    assert mum.client.room.code != code and rig.table.listing().code is None
    assert sam.connect().reason == "unknown"
    rig.play()
    assert [player.name for player in rig.table.shared.players] == ["Mum"]


def test_the_host_cannot_be_removed():
    rig = Rig()
    mum = Person(rig, "Mum")
    mum.connect(owner=True)
    sam = rig.join("Sam")
    mum.does(ask.GiveLead(sam.id))
    assert sam.ask(ask.Remove(mum.id))


def test_a_locked_table_lets_in_only_those_it_knows():
    rig = Rig()
    mum, sam = rig.join("Mum", "Sam")
    mum.does(ask.Lock(True))
    sam.drop()
    assert Person(rig, "Ivy").connect(by_key=False).reason == "locked"
    assert sam.connect() is None


def test_chat_is_cleaned_limited_and_can_be_muted():
    rig = Rig()
    mum, sam = rig.join("Mum", "Sam")
    sam.does(ask.Say("tea?\n\x1b[2J\u202e" + "x" * 500))
    assert mum.news[-1] == news.Chatted("Sam", ("tea? [2J" + "x" * 500)[:200])
    refusals = [sam.ask(ask.Say("again")) for _ in range(CHAT[1])]
    assert [bool(refusal) for refusal in refusals] == [False] * (CHAT[1] - 1) + [True]
    rig.wait(5)
    mum.does(ask.Mute(sam.id, True))
    assert "muted" in sam.ask(ask.Say("hello")).refusal


@pytest.mark.parametrize("kind", ["start", "the same move", "moves to come"])
def test_a_flood_is_refused_and_then_cut_off(kind):
    rig, mum, sam = started()
    for id in range(200):
        move = ask.MakeMove(rig.seq + id * (kind == "moves to come"), [])
        sam.send(replace(ask.Start() if kind == "start" else move, id=id))
    rig.settle()
    assert any(isinstance(m, Answer) and m.reason == "too-fast" for m in sam.heard)
    assert sam.heard[-1] == Bye("flooding")
    mum.does(ask.Say("still here"))


def test_five_wrong_codes_a_minute_for_an_address():
    guesses = Guesses()
    for second in range(5):
        assert guesses.wait("a", second) == 0
        guesses.charge("a", second)
    assert (guesses.wait("a", 10), guesses.wait("b", 10), guesses.wait("a", 60)) == (50, 0, 0)


def test_twenty_wrong_codes_in_ten_minutes_for_a_table():
    guesses = Guesses()
    for n in range(20):
        guesses.charge(f"address {n}", n)
    assert (guesses.wait("new", 100), guesses.wait("new", 600)) == (500, 0)


def test_nothing_is_sent_on_a_link_that_was_replaced_during_a_slow_deal():
    rig = Rig()
    mum, sam = rig.join("Mum", "Sam")
    sam.drops = (ask.Commit,)
    mum.ask(ask.Start())
    mum.connect()
    rig.wait(PATIENCE)  # the rig fails if anything follows a hang-up
    assert mum.client.playing


def test_an_away_leader_with_no_seat_is_not_forgotten_however_many_come_and_go():
    rig = Rig()
    mum = rig.join("Mum")
    mum.does(ask.Watch())
    mum.drop()
    for number in range(2 * MAX_REMEMBERED):
        rig.join(f"Guest {number}").does(ask.Leave())
    sam = rig.join("Sam")
    rig.wait(61)
    assert sam.client.leads and mum.connect() is None
