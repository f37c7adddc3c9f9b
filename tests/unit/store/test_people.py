"""In the history a person is who they are, whatever they were called."""

import itertools
import json
from datetime import datetime, timedelta

import pytest
from msgspec.structs import replace

from lanplay.runtime.history.past_rounds import read_history
from lanplay.store.records import save_record
from lanplay_protocol import from_guest as ask
from lanplay_protocol.fair import Sitter
from lanplay_protocol.succession import FAMILY_BYTES
from tests.support.rig import started

FRIDAY = datetime(2025, 3, 7, 19).astimezone()


@pytest.fixture
def keep(home):
    """Keeps Mum's rounds, such as "Sam=2* Rex=3!": ids, a star for the winner and ! for a bot.

    Tables whose names begin alike took over from one another.
    """
    rig, mum, _ = started("matchup")
    rig.play()
    record, numbers = mum.records[0], itertools.count(1)

    def keep(table, *rounds, crowned=False):
        id = table[0].encode() * FAMILY_BYTES + table.encode().ljust(16 - FAMILY_BYTES)
        for round, number in zip(rounds, numbers, strict=False):
            seats = [seat.split("=") for seat in f"Mum=1 {round}".split()]
            seating = [Sitter(int(rest.strip("*!")), name, "!" in rest) for name, rest in seats]
            winner = next((n for n, (_, rest) in enumerate(seats) if "*" in rest), 0)
            kept = replace(
                record,
                terms=replace(record.terms, table=id, round=number, seating=seating, first=0),
                played=FRIDAY + timedelta(minutes=number),
                winners=(winner,),
                losers=(),
                champion=winner if crowned else None,
            )
            save_record(home, kept)

    return keep


def wins(home):
    return [evening.wins() for evening in read_history(home).evenings]


def rivals(home):
    return {name: (each.played, each.they_won) for name, each in read_history(home).rivals()}


def test_a_player_who_is_renamed_at_a_real_table_keeps_their_wins(laptop):
    pc, (rig, mum, sam) = laptop(), started("matchup")
    for round in range(7):
        if round:
            mum.does(ask.Start())
        rig.play()
        if round == 4:
            sam.does(ask.Rename("Samuel"))
    for record in mum.records:
        save_record(pc.home, record)
    assert [record.terms.seating[1].name for record in mum.records[4:6]] == ["Sam", "Samuel"]
    evening = json.loads(pc.run("history", "--evenings", "--json").stdout)
    assert evening["wins"] == {"Mum": mum.score().won, "Samuel": sam.score().won}


def test_wins_and_matches_go_to_the_latest_name_and_each_round_keeps_its_own(home, keep):
    keep("a", "Sam=2*", "Sam=2*", "Sam=2", "Sam=2", "Sam=2", "Samuel=2*", "Samuel=2*")
    (evening,) = read_history(home).evenings
    assert evening.told().endswith("Samuel and Mum played Matchup. Samuel won 4 of 7 rounds.")
    assert evening.rounds[0].who_won() == "Sam won"
    keep("a", "Samuel=2*", "Sammy=2*", crowned=True)
    history = read_history(home)
    assert history.evenings[0].champions == ["Sammy", "Sammy"]
    assert history.by_opponent["Sammy"].their_matches == 2


def test_a_table_that_is_taken_over_is_the_same_evening_with_the_same_players(home, keep):
    keep("a", "Sam=2* Dad=3")
    keep("a2", "Samuel=2*")
    assert wins(home) == [{"Samuel": 2, "Mum": 0, "Dad": 0}]


@pytest.mark.parametrize("name", ["Samuel", "Sam", "sam"])
def test_a_player_is_known_at_the_next_table_by_any_name_that_they_have_borne(home, keep, name):
    keep("a", "Sam=2*", "Samuel=2*")
    keep("b", f"{name}=5*")
    assert wins(home) == [{name: 3, "Mum": 0}]
    assert rivals(home) == {name: (3, 3)}


def test_an_id_means_nothing_at_another_table(home, keep):
    keep("a", "Sam=2*")
    keep("b", "Dad=2*")
    assert rivals(home) == {"Sam": (1, 1), "Dad": (1, 1)}


def test_two_who_sit_together_are_never_one(home, keep):
    keep("a", "Sam=2*", "Samuel=2*")
    keep("b", "Sam=2 Samuel=3")
    assert rivals(home) == {"Samuel": (3, 2), "Sam": (1, 0)}


def test_a_name_that_is_passed_on_takes_no_wins_with_it(home, keep):
    keep("a", "Sam=2*", "Samuel=2*", "Sam=3")
    keep("b", "Sam=2*")
    assert rivals(home) == {"Samuel": (2, 2), "Sam": (2, 1)}


def test_two_who_swap_names_keep_their_own_wins(home, keep):
    keep("a", "Sam=2* Dad=3", "Dad=2* Sam=3")
    assert wins(home) == [{"Dad": 2, "Mum": 0, "Sam": 0}]


def test_a_newcomer_who_is_given_a_seat_has_its_wins(home, keep):
    keep("a", "Gran=2* Sam=3", "Gran=7* Sam=3", "Nan=7* Sam=3")
    assert wins(home) == [{"Nan": 3, "Mum": 0, "Sam": 0}]


def test_two_people_whose_latest_name_is_the_same_are_told_apart(home, keep):
    keep("a", "Sam=2* Dad=3", "Sam=3")
    assert wins(home) == [{"Sam (2)": 1, "Mum": 1, "Sam": 0}]


def test_a_person_who_takes_a_bots_name_takes_none_of_its_wins(home, keep):
    keep("a", "Rex=2!*")
    keep("b", "Rex=2!*", "Dot=2!* Rex=3")
    assert wins(home) == [{"Rex (bot)": 1, "Dot": 2, "Mum": 0, "Rex": 0}]
