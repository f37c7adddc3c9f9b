"""What each earlier release stored is carried on with after an update."""

import json
import shutil
import subprocess
import venv

import pytest

from lanplay import __version__

pytestmark = [pytest.mark.soak, pytest.mark.timeout(900)]


@pytest.fixture
def update(laptop):
    def install_todays(pc):
        pc.command = laptop().command

    return install_todays


def output(pc, *arguments):
    done = pc.run(*arguments)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def json_lines(pc, *arguments):
    return [json.loads(line) for line in output(pc, *arguments, "--json").splitlines()]


def nothing_is_lost(before, after):
    return all(old.items() <= new.items() for old, new in zip(before, after, strict=True))


def scores(room):
    return [(player["name"], player["played"], player["won"]) for player in room["players"]]


@pytest.mark.parametrize("stopped_by", ["quit", "kill"])
def test_a_table_and_a_seat_go_on_from_the_middle_of_a_round(old_laptop, update, stopped_by):
    laptops = {"host": old_laptop(), "guest": old_laptop()}
    host = laptops["host"].host("matchup", "--players", 2, "--rounds", 2, plays=True)
    guest = laptops["guest"].join(
        host, "Sam", plays=lambda view: view["round"] == 1 or len(view["hand"]) > 23
    )
    view = guest.next("view", lambda view: view["moves"] and len(view["hand"]) == 23, round=2)
    table, room = host.last("table"), guest.last("room")
    if stopped_by == "quit":
        host.type("quit")
        assert (host.finish(), guest.finish()) == (0, 0)
    host.kill()
    guest.kill()

    for pc in laptops.values():
        update(pc)
    host = laptops["host"].start("resume", plays=True)
    resumed = host.next("table")
    assert (resumed["code"], resumed["seal"]) == (table["code"], table["seal"])
    guest = laptops["guest"].start("join", *host.address, "--name", "Sam")  # by its key alone
    again = guest.next("view")
    assert all(again[key] == view[key] for key in ("seq", "seat", "hand", "pile", "counts"))
    assert scores(guest.all("room")[0]) == scores(room)
    guest.play_on()
    for program in (host, guest):
        assert (program.next("audit", round=2)["ok"], program.finish()) == (True, 0)
    for pc in laptops.values():
        kept = [(past["round"], past["audit"]) for past in json_lines(pc, "history")]
        assert kept == [(1, "passed"), (2, "passed")]


def test_a_history_reads_the_same_and_every_round_checks_out(old_laptop, update):
    pc, games = old_laptop(), ["switch", "matchup", "twenty-one", "old-maid", "go-fish"]
    host = pc.host("blackjack", "--bots", 2, "--bot-level", "easy", name="Zoë 李", plays=True)
    for game in games:
        host.type(f"game {game}", "next")
        assert host.next("audit")["ok"]
    host.type("end")
    assert host.finish() == 0
    history = json_lines(pc, "history")
    files = [past["file"] for past in history]
    replays = json_lines(pc, "replay", *files)
    assert [replay["audit"]["ok"] for replay in replays] == [True] * len(games)

    update(pc)
    for _ in range(2):  # the second time is from what the first remembered
        assert nothing_is_lost(history, json_lines(pc, "history"))
    assert nothing_is_lost(replays, json_lines(pc, "replay", *files))


def test_the_profile_and_saved_house_rules_are_as_they_were(old_laptop, update):
    pc = old_laptop()
    settings = "--cards", "large-print", "--accent", "teal", "--sort", "rank", "--no-bell"
    profile = output(pc, "profile", "--name", "Zoë 李", *settings)
    host = pc.host("british")
    host.type("rule chain run", "power Q wild", "save Nan’s 奶奶", "end")
    assert host.finish() == 0 and not host.all("refused")
    rules = host.last("room")["rules"]
    assert rules["chain"] == "run"

    update(pc)
    assert set(profile.splitlines()) <= set(output(pc, "profile").splitlines())
    solo = pc.start("solo", "--rules", "Nan’s 奶奶")
    assert solo.next("seated")["name"] == "Zoë 李"
    assert solo.next("room")["rules"] == rules


def test_a_laptop_that_is_not_updated_is_turned_away_and_both_ends_say_who_must_update(
    old_laptop, laptop
):
    mum = laptop().host("matchup")
    refused = old_laptop().start("join", mum.code, *mum.address, "--name", "Sam")
    assert (refused.finish(), "on this laptop is too old" in refused.errors) == (1, True)
    assert "link opens in any browser" in mum.next("notice", lambda n: "older" in n["text"])["text"]
    assert len(mum.last("room")["players"]) == 1

    dad = old_laptop().host("matchup", name="Dad")
    refused = laptop().start("join", dad.code, *dad.address, "--name", "Sam")
    assert "on the host's laptop is too old" in refused.errors and refused.finish() == 1


def test_installing_over_a_release_updates_it(old_python, checkout, tmp_path):
    old = next(old_python.parents[1].glob("**/site-packages"))
    venv.create(tmp_path / "venv", with_pip=True)
    shutil.copytree(old, next(tmp_path.glob("venv/**/site-packages")), dirs_exist_ok=True)
    python = tmp_path / "venv" / old_python.parent.name / old_python.name

    def version():
        return subprocess.check_output([python, "-I", "-m", "lanplay", "--version"], text=True)

    assert version().split() == ["lanplay", "1.0.0"]
    subprocess.run([python, "-I", "-m", "pip", "install", "-q", checkout], check=True)
    assert version().split() == ["lanplay", __version__]
