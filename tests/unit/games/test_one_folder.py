"""A game that the program has never heard of plays in every front end."""

import json
import os
import subprocess
import sys

import pytest

from tests.support.luck import seeds
from tests.support.project import ROOT
from tests.support.screen.playing import checks_out
from tests.support.screen.terminal import Terminal

WITH_TOSS = [sys.executable, "-m", "tests.support.games.toss"]
ONE_ROUND = ["solo", "toss", "--bots", "1", "--pace", "0", "--rounds", "1", "--name", "Sam"]


@pytest.fixture(autouse=True)
def found_by_its_package(monkeypatch):
    monkeypatch.chdir(ROOT)


def lanplay(*arguments, typing=lambda line: None):
    """Each line that it writes, with `typing` giving any answer."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    env = os.environ | seeds.for_a_program()
    with subprocess.Popen([*WITH_TOSS, *arguments], env=env, encoding="utf-8", **pipes) as program:
        lines = []
        for line in program.stdout:
            lines.append(line.strip())
            if answer := typing(lines[-1]):
                print(answer, file=program.stdin, flush=True)
    assert program.returncode == 0, lines
    return lines


@pytest.mark.parametrize(("key", "told"), [("enter", r"You tossed \w+[♣♦♥♠]"), ("f", "the towel")])
def test_in_the_full_screen(home, key, told):
    with Terminal(home, *ONE_ROUND, command=WITH_TOSS, size=(120, 40)) as terminal:
        terminal.wait_for(r"Toss a card[\s\S]*Tossed so far[\s\S]*Enter toss +F fold")
        terminal.press(key)
        checks_out(terminal)
        terminal.wait_for(told)


def test_in_plain_mode_by_its_hint():
    def typing(line):
        return "hint" if line.startswith("You can toss") else line.partition("Hint: ")[2]

    said = lanplay(*ONE_ROUND, "--plain", typing=typing)
    assert any(line.startswith("You tossed ") for line in said)
    assert "The deal checked out." in said


def test_in_json_by_house_rules_and_then_in_a_replay(home, tmp_path):
    def typing(line):
        return next(iter(json.loads(line).get("moves", ())), None)

    rules = tmp_path / "five.toml"
    rules.write_text('base = "toss"\nhand_size = 5')
    lines = map(json.loads, lanplay(*ONE_ROUND, "--rules", rules, "--json", typing=typing))
    *views, audit = (line for line in lines if line["type"] in ("view", "audit"))
    first = views[0]["hand"][0]
    assert views[0]["counts"] == [5, 5] and views[1]["events"] == [f"You tossed {first}"]
    assert views[-1]["over"] and views[-1]["row"][0] == first and audit["ok"]

    [replayed] = lanplay("replay", "--json", *home.glob("rounds/*.toml"))
    assert json.loads(replayed)["audit"]["ok"]
