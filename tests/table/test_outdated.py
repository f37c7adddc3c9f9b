"""Guests on release 1.0, at a table with a match or with house rules that they lack."""

from msgspec.structs import replace

from lanplay.games.catalog import build_game
from lanplay_protocol import from_guest as ask
from lanplay_protocol.fair import Setup
from lanplay_protocol.from_host import Room
from tests.table.rig import Person, Rig

NEW_RULES = Setup("crazy-eights", "", {"jokers": 2})


def join_as_1_0(person, by_key=False):
    return person.connect(by_key=by_key, join=replace(person.client.join_request(None), rules=0))


def with_an_old_guest(**options):
    rig = Rig(**options)
    mum, gran = rig.join("Mum"), Person(rig, "Gran")
    assert join_as_1_0(gran) is None
    return rig, mum, gran


def test_they_are_told_of_a_match_in_notices_that_nobody_else_needs():
    rig, mum, gran = with_an_old_guest()
    mum.does(ask.SetMatch(ask.Goal("wins", 1)))
    mum.does(ask.Start())
    rig.play()
    mum.does(ask.End())
    first, crowned, final = gran.notices
    assert first == "First to 1 win. Everyone is on 0."
    assert f"{mum.client.sheet.champion.name} is the champion" in crowned
    assert final.startswith("Final standings.")
    assert mum.notices == ["Gran joined."]


def test_the_leader_is_told_who_must_update_and_nothing_changes():
    rig, mum, _ = with_an_old_guest()
    rig.join("Sam")
    saved = rig.saved_state
    answer = mum.ask(ask.SetGame(NEW_RULES))
    assert answer.reason == "outdated" and answer.refusal.startswith("Gran must update lanplay")
    assert rig.saved_state == saved
    mum.does(ask.SetGame(Setup("crazy-eights", "", {"decks": 2})))


def test_they_count_while_away_but_not_once_they_have_left_or_updated():
    _, mum, gran = with_an_old_guest()
    gran.drop()
    assert mum.ask(ask.SetGame(NEW_RULES)).reason == "outdated"
    gran.connect()
    mum.does(ask.SetGame(NEW_RULES))

    _, mum, gran = with_an_old_guest()
    gran.does(ask.Leave())
    mum.does(ask.SetGame(NEW_RULES))


def test_changing_anyway_frees_their_seat_and_keeps_their_score():
    rig, mum, gran = with_an_old_guest(bots=1)
    mum.does(ask.Start())
    rig.play()
    mum.does(ask.SetGame(NEW_RULES, anyway=True))
    assert gran.link is None and "Gran" not in rig.seats
    assert isinstance(gran.heard[-1], Room) and gran.heard[-1].setup == NEW_RULES
    assert mum.notices[-1] == "Gran must update lanplay to play by these house rules."
    gran.connect()
    assert "Gran" in rig.seats and gran.me.played == 1


def test_one_who_comes_back_without_updating_is_answered_and_shut_out_again():
    rig, mum, gran = with_an_old_guest()
    gran.drop()
    mum.does(ask.SetGame(NEW_RULES, anyway=True))
    assert rig.seats == ["Mum"]
    assert join_as_1_0(gran, by_key=True) is None
    assert gran.client.room.setup == NEW_RULES
    assert gran.link is None and rig.seats == ["Mum"]


def test_a_newcomer_is_told_to_update_and_so_is_the_leader():
    rig = Rig(build_game(NEW_RULES.game, NEW_RULES.options))
    mum = rig.join("Mum")
    assert "Update lanplay" in join_as_1_0(Person(rig, "Gran")).refusal
    assert mum.notices == ["Gran must update lanplay to play by these house rules."]
    rig.join("Gran")
