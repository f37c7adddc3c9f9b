import pytest

from lanplay.client.client import setup_of
from lanplay.games.catalog import GAMES
from lanplay.table.limits import MAX_REMEMBERED, MAX_WATCHERS
from lanplay_protocol import from_guest as ask
from lanplay_protocol.fair import Setup
from tests.support.rig import Person, Rig, started


def change_to(game):
    return ask.SetGame(setup_of(GAMES[game]))


def test_the_first_to_join_runs_the_table():
    mum, sam = Rig().join("Mum", "Sam")
    assert mum.client.leads
    assert sam.ask(ask.Start()).refusal == "Only Mum, who runs the table, can do that."


def test_the_hosts_own_player_sits_before_the_bots():
    rig = Rig(bots=2)
    Person(rig, "Mum").connect(owner=True)
    assert rig.seats == ["Mum", "Rex", "Pip"]


def test_too_few_players_are_offered_a_bot():
    mum = Rig().join("Mum")
    assert "add a bot" in mum.ask(ask.Start()).refusal
    mum.does(ask.AddBot())
    mum.does(ask.Start())
    assert mum.client.playing


@pytest.mark.parametrize("name", ["Mum", "mum", " MUM ", "Ｍｕｍ", "M\u200bum"])
def test_a_name_is_one_player(name):
    rig = Rig()
    rig.join("Mum")
    assert Person(rig, name).connect(by_key=False).reason == "name-taken"
    assert rig.seats == ["Mum"]


def test_a_bot_gives_up_its_name_to_a_person():
    rig = Rig(bots=1)
    rig.join("Rex")
    assert rig.seats == ["Pip", "Rex"]


def test_a_full_table_can_still_be_watched():
    rig = Rig()
    rig.join(*"ABCD")
    assert Person(rig, "E").connect(by_key=False).reason == "full"
    assert rig.join("E", watch=True).me.seat is None


def test_watchers_are_limited():
    rig = Rig()
    rig.join(*(f"W{n}" for n in range(MAX_WATCHERS)), watch=True)
    assert Person(rig, "More").connect(watch=True, by_key=False).reason == "crowded"
    assert rig.join("Player").me.seat == 0


def test_people_who_come_and_go_are_not_remembered_without_end():
    rig = Rig()
    for n in range(MAX_REMEMBERED + 10):
        rig.join(f"P{n}").does(ask.Leave())
    assert len(rig.table.shared.players) == MAX_REMEMBERED


def test_a_late_arrival_watches_and_is_dealt_in_next_round():
    rig, mum, _ = started()
    ivy = rig.join("Ivy")
    assert (ivy.client.round.view.seat, ivy.client.round.view.hand) == (None, ())
    rig.play()
    assert ivy.audits[0].verdict.reason == "you only watched"
    mum.does(ask.Start())
    assert (ivy.client.round.seat, len(ivy.client.round.view.hand)) == (2, 8)


def test_bots_leave_first_and_then_people_rotate_in_longest_wait_first():
    rig = Rig("blackjack", bots=2)
    a, *_, f = rig.join(*"ABCDEF")
    a.does(change_to("crazy-eights"))
    seatings = []
    for _ in range(4):
        a.does(ask.Start())
        seatings.append("".join(sorted(rig.seats)))
        rig.play()
    assert seatings == ["ABCD", "CDEF", "ABEF", "ABCD"]
    assert (f.me.seat, f.score().played) == (None, 2)


def test_scores_last_across_changes_of_game():
    rig, mum, sam = started()
    rig.play()
    mum.does(change_to("blackjack"))
    mum.does(ask.Start())
    rig.play()
    assert (
        mum.score().played,
        mum.score().won + sam.score().won,
        mum.score().lost + sam.score().lost,
    ) == (2, 2, 1)


def test_the_first_move_goes_round():
    rig, mum, *_ = started("matchup", ["Mum", "Sam", "Ivy"])
    firsts = []
    for _ in range(4):
        firsts.append(mum.client.round.view.turn)
        rig.play()
        mum.does(ask.Start())
    assert firsts == [0, 1, 2, 0]


def test_house_rules_travel_to_the_guests():
    mum, sam = Rig().join("Mum", "Sam")
    mum.does(ask.SetGame(Setup("british", "Nan's", {"chain": "run", "powers": {"A": "wild"}})))
    assert (sam.client.game.house_name, sam.client.game.rules.chain) == ("Nan's", "run")


@pytest.mark.parametrize(
    "setup",
    [
        Setup("snap", "", {}),
        Setup("british", "", {"decks": 9}),
        Setup("british", "", {"powers": "wild"}),
        Setup("british", "", {"powers": {"Z": "wild"}}),
        Setup("matchup", "", {"decks": 2}),
    ],
)
def test_unusable_rules_change_nothing(setup):
    mum = Rig().join("Mum")
    assert mum.ask(ask.SetGame(setup))
    assert mum.client.game.id == "crazy-eights"


def test_a_bot_finishes_for_someone_who_leaves_and_their_score_waits():
    rig, mum, sam = started()
    sam.does(ask.Leave())
    rig.play()
    assert mum.client.round.view.outcome and rig.seats == ["Mum"]
    sam.connect()
    assert (sam.me.seat, sam.score().played) == (1, 1)
    assert sam.audits[0].verdict.ok


def test_the_lead_passes_to_the_longest_seated():
    mum, sam, ivy = Rig().join("Mum", "Sam", "Ivy")
    mum.does(ask.GiveLead(ivy.id))
    assert ivy.client.leads
    ivy.does(ask.Leave())
    assert mum.client.leads and not sam.client.leads


def test_the_lead_passes_from_someone_who_stays_away():
    rig = Rig()
    mum, sam = rig.join("Mum", "Sam")
    mum.drop()
    rig.wait(59)
    assert not sam.client.leads
    rig.wait(2)
    assert sam.client.leads


def test_a_player_can_watch_for_a_while_and_sit_again():
    rig = Rig()
    mum, _ = rig.join("Mum", "Sam")
    mum.does(ask.Watch())
    assert rig.seats == ["Sam"]
    mum.does(ask.Sit())
    assert rig.seats == ["Sam", "Mum"]


def test_a_table_starts_itself_plays_its_rounds_and_ends():
    rig = Rig("twenty-one", bots=1, starts_at=3, rounds_left=2, pace=0)
    mum, _ = rig.join("Mum", "Sam")
    rig.play()
    assert not rig.ended
    rig.play()
    assert rig.ended and [audit.round for audit in mum.audits] == [1, 2]
    assert mum.heard[-1].reason == "ended"
