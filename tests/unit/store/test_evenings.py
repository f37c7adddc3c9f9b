"""The history by evening, and head to head."""

import asyncio
import json
import shutil
from datetime import datetime, timedelta
from pathlib import Path

import pytest
from msgspec.structs import replace

from lanplay.runtime.history.evenings import LONGEST_BREAK
from lanplay.runtime.history.past_rounds import read_history
from lanplay.store.records import save_record
from lanplay.ui.screen.pages.history import HistoryPage
from lanplay_protocol import from_guest as ask
from tests.support.rig import Rig, started
from tests.support.screen.desk import desk

FRIDAY = datetime(2025, 3, 7, 23, 30).astimezone()
MINUTE = timedelta(minutes=1)


def records(*names, rounds=1, seed=0, bots=0):
    """The first player's, from one table."""
    rig, first, *_ = started("matchup", names, seed=seed, bots=bots)
    rig.play()
    for _ in range(rounds - 1):
        first.does(ask.Start())
        rig.play()
    return first.records


def keep(home, records, *times):
    for record, played in zip(records, times, strict=True):
        save_record(home, replace(record, played=played))


def sizes(home):
    return [len(evening.rounds) for evening in read_history(home).evenings]


@pytest.fixture
def champion(home):
    """Keeps a match to two wins in Mum's folder. Gives its champion, and everyone's wins."""
    rig = Rig("matchup", match=ask.Goal("wins", 2))
    mum, _ = rig.join("Mum", "Sam")
    for _ in range(3):
        if not mum.standings.champion:
            mum.does(ask.Start())
            rig.play()
    keep(home, mum.records, *(FRIDAY + 20 * n * MINUTE for n in range(len(mum.records))))
    return mum.standings.champion.name, {p.name: p.won for p in mum.standings.places}


def test_an_evening_runs_past_midnight_and_ends_at_a_long_break(home):
    second = FRIDAY + LONGEST_BREAK
    keep(home, records("Mum", "Sam", rounds=3), FRIDAY, second, second + LONGEST_BREAK + MINUTE)
    assert sizes(home) == [2, 1]
    assert read_history(home).evenings[0].date == "Friday 7 March 2025"


def test_the_same_people_at_a_new_table_carry_on_an_evening_but_a_solo_round_does_not(home):
    keep(home, records("Mum", "Sam"), FRIDAY)
    keep(home, records("Mum", bots=1, seed=1), FRIDAY + MINUTE)
    keep(home, records("Sam", "Mum", bots=1, seed=2), FRIDAY + 2 * MINUTE)
    family, solo = read_history(home).evenings
    assert (len(family.rounds), set(family.wins())) == (2, {"Mum", "Sam", "Rex"})
    assert set(solo.wins()) == {"Mum", "Rex"}


def test_a_round_that_two_people_kept_on_one_laptop_counts_once(home):
    rig, mum, sam = started("matchup")
    rig.play()
    keep(home, mum.records + sam.records, FRIDAY, FRIDAY)
    (evening,) = read_history(home).evenings
    assert evening.who_won() == f"{evening.rounds[0].winners_names[0]} won 1 of 1 round"


def test_the_rounds_of_release_1_0_make_an_evening_too(home):
    shutil.copytree(Path(__file__).with_name("format_1") / "host" / "rounds", home / "rounds")
    history = read_history(home)
    (evening,) = history.evenings
    assert evening.wins() == {history.rounds[0].name: 1, "Rex": 0, "Sam": 0}
    assert history.by_opponent["Sam"].against("Sam").endswith("Sam won 0. You lead by 1.")


def test_a_champion_is_in_the_history_as_json_and_in_words(home, laptop, champion):
    (name, wins), pc = champion, laptop()
    shutil.copytree(home, pc.home)

    def written(*flags):
        return [
            json.loads(line) for line in pc.run("history", "--json", *flags).stdout.splitlines()
        ]

    rounds, (evening,), (rival,) = written(), written("--evenings"), written("--head-to-head")
    assert [past["champion"] for past in rounds] == [*[None] * (len(rounds) - 1), name]
    assert (evening["wins"], evening["champions"]) == (wins, [name])
    assert evening["files"] == [past["file"] for past in rounds if past["evening"] == 1]
    assert (rival["opponent"], rival["won"], rival["they_won"]) == ("Sam", wins["Mum"], wins["Sam"])
    assert (rival["matches"], rival["their_matches"]) == (name == "Mum", name == "Sam")

    typed = pc.run("--plain", input="evening 2\nevenings\nevening 1\nquit\n").stdout
    assert "no such evening" in typed and f"{len(rounds)}. " in typed
    for said in (pc.run("history").stdout, typed):
        assert f"played Matchup. Champion: {name}." in said
        assert f"Matchup: {name} won, and took the match." in said


def test_the_screen_leads_from_an_evening_to_its_rounds_and_their_replays(home, champion):
    name, wins = champion

    async def scenario():
        async with desk(home) as mum:
            mum.shell.open(HistoryPage(mum.shell))
            await mum.shows("Fri 07 Mar 2025")
            assert f"Champion: {name}" in mum.text()
            mum.press("enter")
            assert f"You {wins['Mum']} " in mum.text() and f" {wins['Sam']} Sam" in mum.text()
            mum.press("escape", "down", "enter")
            assert f"Rounds won: {name} 2" in mum.text() and "took the match" in mum.text()
            mum.press("end", "enter", "end")
            assert "The deal checked out" in mum.text()

    asyncio.run(scenario())
