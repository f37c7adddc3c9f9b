"""Matches by each game's own convention, and what one round leaves to the next."""

import json

import pytest

from lanplay.client.client import setup_of
from lanplay.client.playback import play_record
from lanplay.games.catalog import GAMES
from lanplay.runtime.history.past_rounds import read_history
from lanplay.store.records import load_record, save_record
from lanplay.ui.lines.json_lines import match_line, rounds_on
from lanplay_protocol import from_guest as ask
from lanplay_protocol.from_guest import Goal
from tests.support.rig import Rig, started

FOUR = ("Mum", "Sam", "Ivy", "Dad")


def another(rig, leader):
    rig.play()
    leader.does(ask.Start())
    return leader.client.round.view


def to_the_end(rig, leader):
    for _ in range(100):
        rig.play()
        if leader.client.sheet.match.champion:
            return json.loads(match_line(leader.client.sheet))
        leader.does(ask.Start())
    raise AssertionError("the match did not end")


def test_in_hearts_the_lowest_is_champion_and_stands_first():
    rig, mum, *_ = started("hearts", FOUR, match=Goal("points", 50))
    match = to_the_end(rig, mum)
    totals = match["totals"]
    assert max(totals.values()) >= 50 and match["champions"] == [min(totals, key=totals.get)]
    assert [place.score for place in mum.standings.places] == sorted(totals.values())
    rows = rounds_on(mum.client.sheet)
    assert totals == {name: sum(row["scores"][name] for row in rows) for name in FOUR}
    assert all(place.race[0] == 0 for place in mum.standings.places)


def test_in_hearts_a_latecomer_is_first_raised_to_the_highest_total():
    rig, mum, *_ = started("hearts", FOUR[:3], match=Goal("points", 100))
    rig.play()
    highest, dad = max(place.score for place in mum.standings.places), rig.join("Dad")
    assert mum.standings.places[-1].name != "Dad"
    mum.does(ask.Start())
    assert dad.score().total == highest > 0


def test_the_direction_of_the_pass_survives_an_abandoned_round_and_a_crash_but_not_a_new_match():
    rig, *people = started("hearts", FOUR)
    mum = people[0]
    assert another(rig, mum).direction == "right"
    mum.does(ask.Abandon())
    rig.crash()
    for person in people:
        person.connect()
    assert another(rig, mum).direction == "right"
    rig.play()
    mum.does(ask.SetMatch(Goal("points", 100)))
    assert [another(rig, mum).direction for _ in range(2)] == ["left", "right"]


def test_spades_has_two_champions_on_the_sheet_and_in_the_history(home):
    rig, mum, *_ = started("spades", FOUR, match=Goal("points", 500))
    match = to_the_end(rig, mum)
    champions, totals = match["champions"], match["totals"]
    assert champions in (["Mum", "Ivy"], ["Sam", "Dad"]) and match["champion"] == champions[0]
    assert min(totals.values()) <= -200 and totals[champions[1]] == max(totals.values())
    both = " and ".join(champions)
    assert mum.standings.headline.startswith(f"{both} are the champions")
    assert mum.standings.lines[-1].crowning == f"{both} won the match."
    for record in mum.records:
        save_record(home, record)
    assert read_history(home).evenings[0].champions == champions


def test_in_spades_seats_are_fixed_and_whoever_takes_one_over_has_its_totals_and_bags():
    rig, mum, sam, ivy, dad = started("spades", FOUR, match=Goal("points", 9999))
    for person in (mum, sam, ivy, dad):
        person.makes("bid 1")
    rig.play()
    total, bags = sam.score().total, rig.table.shared.carry
    assert "keep their seats" in mum.ask(ask.MoveSeat(sam.id, 0)).refusal
    sam.does(ask.Watch())
    gran = rig.join("Gran")
    mum.does(ask.Start())
    assert rig.seats == ["Mum", "Gran", "Ivy", "Dad"]
    assert (gran.score().total, dad.score().total, sam.score().total) == (total, total, None)
    assert gran.client.round.view.bags == bags != (0, 0)


def test_outside_a_match_bags_are_not_kept():
    rig, *people = started("spades", FOUR)
    for person in people:
        person.makes("bid 1")
    assert another(rig, people[0]).bags == (0, 0)


def test_presidents_exchange_follows_the_players_and_is_in_the_record(home):
    rig, mum, sam, _ = started("president", FOUR[:3])
    rig.play()
    row = mum.client.sheet.rounds[-1]
    mum.does(ask.MoveSeat(sam.id, 0))
    view, seats = another(rig, mum), rig.table.shared.seats
    assert ((seats[view.turn],), (seats[view.owed],)) == (row.winners, row.losers)
    rig.play()
    record = load_record(save_record(home, mum.records[-1]))
    assert record.terms.carry == (view.turn, view.owed) and play_record(record).verdict.ok
    rig.join("Dad")
    assert another(rig, mum).owed is None


@pytest.mark.parametrize(
    ("to", "game", "other", "allowed"),
    [
        ("points", "matchup", "rummy", True),
        ("points", "rummy", "hearts", False),
        ("points", "hearts", "president", False),
        ("points", "president", "british", False),
        ("points", "spades", "hearts", False),
        ("wins", "hearts", "cheat", True),
        ("wins", "cheat", "spades", False),
        ("wins", "spades", "hearts", False),
    ],
)
def test_which_games_a_match_can_change_among(to, game, other, allowed):
    mum = Rig(game, match=Goal(to, 50)).join("Mum")
    refusal = mum.ask(ask.SetGame(setup_of(GAMES[other])))
    assert refusal is None if allowed else "can't change to or from" in refusal.refusal


def test_five_cannot_pass_across():
    mum = Rig(GAMES["hearts"].with_rules({"passing": "across"}), bots=4).join("Mum")
    assert "needs 4 or 6 players, and the table has 5" in mum.ask(ask.Start()).refusal
