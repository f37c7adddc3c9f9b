import json

import pytest

from lanplay import __version__

POSITION = """
game = "blackjack"
hands = ["2C 5H 9D", "JC KS 3D", "JH 4S"]
stock = "5C 4H 6C 8D"
moves = ["play 2C", "play JC", "play JH"]
"""


def objects(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_version_and_help(laptop):
    pc = laptop()
    assert pc.run("--version").stdout == f"lanplay {__version__}\n"
    assert all(f"\n  {name} " in pc.run("--help").stdout for name in ("host", "doctor"))


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        ("jion", 2, "join"),
        ("host blakjack", 2, "blackjack"),
        ("serve", 2, "Say which game"),
        ("solo old-maid --bots 1", 2, "from 2 to 7 bots"),
        ("host crazy-eights --players 5", 2, "seats 2 to 4"),
        ("solo --pace nan", 2, "number of seconds"),
        ("solo go-fish --rules switch", 2, "Leave the game out"),
        ("solo --rules missing.toml", 1, "missing.toml"),
        ("solo --name \u200b", 2, "at least one letter"),
        ("join 42-718", 2, "eight digits"),
        ("join --address 127.0.0.1:port", 2, "not a port"),
        ("host --interface wifi", 1, "this laptop's own"),
        ("tables --interface 127.9.9.9", 1, "has no address 127.9.9.9"),
        ("resume", 1, "no unfinished table"),
        ("profile --accent tartan", 2, "Choose green"),
    ],
)
def test_an_error_is_a_sentence_or_two_with_a_next_step(laptop, arguments, status, said):
    done = laptop().run(*arguments.split(" "))
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (status, "", 1)
    assert said in done.stderr


def test_a_home_that_cannot_be_written_stops_hosting_but_not_solo_play(laptop):
    pc = laptop()
    pc.home.write_text("a file, where a folder should be")
    assert "set LANPLAY_HOME" in pc.run("host").stderr
    solo = pc.run("solo", "21", "--pace", 0, input="stick\n")
    assert solo.returncode == 0 and "Play goes on" in solo.stdout and "checked out" in solo.stdout


@pytest.mark.parametrize(("game", "seats"), [((), 4), (("matchup",), 2)])
def test_solo_deals_at_once_and_ends_with_its_input(laptop, game, seats):
    done = laptop().run("solo", *game, "--json", input="hand\n")
    view, hand = (next(o for o in objects(done) if o["type"] == t) for t in ("view", "hand"))
    assert (view["game"], len(view["counts"])) == ((game or ["blackjack"])[0], seats)
    assert hand["hand"] == view["hand"] and done.returncode == 0


def test_house_rules_can_be_named_in_place_of_a_game(laptop):
    assert "Round 1 of Switch" in laptop().run("solo", "switch").stdout


def test_the_profile_is_set_shown_and_used(laptop):
    pc = laptop()
    pc.run("profile", "--name", "Sam\x1b", "--cards", "Four Color", "--no-bell")
    assert {"Name: Sam", "Cards: four-colour", "Bell: off"} <= set(
        pc.run("profile").stdout.split("\n")
    )
    assert "You are Sam," in pc.run("solo").stdout


def test_play_goes_on_with_a_damaged_profile(laptop):
    pc = laptop()
    pc.home.mkdir()
    (profile := pc.home / "profile.toml").write_text("name = [")
    done = pc.run("solo")
    assert done.returncode == 0 and "profile.toml" in done.stderr and "Round 1" in done.stdout
    assert pc.run("profile", "--name", "Sam").returncode == 1
    assert profile.read_text() == "name = ["


def test_replay_writes_a_line_for_each_file(laptop, tmp_path):
    good, illegal, missing = (tmp_path / name for name in ("a.toml", "b.toml", "c.toml"))
    good.write_text(POSITION)
    illegal.write_text(POSITION.replace("play JH", "play 4S"))
    done = laptop().run("replay", "--json", good, illegal, missing)
    first, second, third = objects(done)
    assert first == {
        "file": str(good),
        "over": False,
        "turn": 1,
        "hands": [["5H", "9D"], ["KS", "3D"], ["4S", "4H", "6C"]],
        "stock": 1,
        "top": "JH",
        "penalty": 0,
        "winners": [],
        "losers": [],
        "points": None,
        "error": None,
    }
    assert (second["error"]["move"], second["penalty"], second["turn"]) == (3, 7, 3)
    assert (set(third), third["error"]["move"], done.returncode) == ({"file", "error"}, None, 1)
    assert laptop().run("replay", good).returncode == 0


def test_history_leads_to_a_record_that_replays_until_it_is_edited(laptop):
    pc = laptop()
    pc.run("solo", "21", "--pace", 0, input="stick\n")
    (past,) = objects(pc.run("history", "--json"))
    assert "Twenty-One: played 1" in pc.run("history").stdout
    (replayed,) = objects(pc.run("replay", "--json", past["file"]))
    assert (replayed["over"], replayed["error"], replayed["audit"]["ok"]) == (True, None, True)

    (record,) = pc.home.glob("rounds/*")
    record.write_text(record.read_text().replace('"Rex"', '"Dad"'))
    done = pc.run("replay", record)
    assert done.returncode == 1 and "THE DEAL FAILED ITS CHECK" in done.stdout
