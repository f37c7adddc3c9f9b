import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from lanplay.cli.commands.rules import rules
from lanplay.errors import LanplayError
from lanplay.games.catalog import GAMES
from lanplay.store.house_rules import RuleShelf

CLEAN = 'name = "Ours"\nbase = "british"\nmust_play = false\n[powers]\n7H = "draw 2"\n'
TYPED = "Name = “Ours”\r\nBASE = British\r\nMust-Play = False\r\n[Powers]\r\n7♥ = Draw  2\r\n"


def told(*args, columns=80):
    env = {"COLUMNS": str(columns)}
    return CliRunner().invoke(rules, args, env=env, catch_exceptions=False).output


def run(*args, **env):
    command = [sys.executable, "-m", "lanplay", "rules", *args]
    return subprocess.run(command, capture_output=True, env=os.environ | env, timeout=60)


def test_the_list_has_every_game_and_the_saved_and_shipped_rules(home):
    RuleShelf(home).save(GAMES["go-fish"], "Holiday")
    (home / "rules" / "broken.toml").write_text("base = snap")
    text = told()
    for game in GAMES.values():
        assert f"{game.title}, {game.players}" in text
        assert game.blurb in text
    assert (
        text.index("Holiday: Go Fish") < text.index("Switch: British") < text.index("broken.toml")
    )


@pytest.mark.parametrize("id", [*GAMES, "switch"])
@pytest.mark.parametrize(("columns", "widest"), [(40, 40), (200, 80)])
def test_rules_are_wrapped_to_the_terminal(id, columns, widest):
    assert widest - 10 < max(map(len, told(id, columns=columns).splitlines())) <= widest


def test_a_name_needs_no_quotes():
    assert told("Old", "Maid").startswith("Old Maid\n")
    assert told("most", "sets").startswith("Go Fish (Most sets)\n")


def test_a_file_from_notepad_is_told_just_as_a_clean_one(tmp_path):
    (tmp_path / "clean.toml").write_bytes(CLEAN.encode())
    (tmp_path / "typed.toml").write_bytes(TYPED.encode("utf-16"))
    text = told(str(tmp_path / "clean.toml"))
    assert "  - Must play if able: no (usually yes).\n" in text
    assert "  - The seven of hearts: the next player draws 2.\n" in text
    assert told(str(tmp_path / "typed.toml")) == text


@pytest.mark.parametrize(("typed", "meant"), [("blakjack", "blackjack"), ("swich", "Switch")])
def test_an_unknown_name_gets_the_nearest_game_or_rules(typed, meant):
    with pytest.raises(LanplayError, match=f'The nearest is "{meant}"'):
        told(typed)


def test_a_bad_file_fails_with_one_line_on_standard_error(tmp_path):
    path = tmp_path / "nan.toml"
    path.write_text(CLEAN.replace("must_play", "must_pay"))
    done = run(str(path))
    assert (done.returncode, done.stdout) == (1, b"")
    [line] = done.stderr.decode().splitlines()
    assert "nan.toml" in line
    assert line.endswith("The nearest is `must_play`.")


def test_a_terminal_that_has_only_ascii_loses_nothing():
    done = run("switch", PYTHONIOENCODING="ascii", COLUMNS="80")
    assert (done.returncode, done.stdout.decode().splitlines()) == (0, told("switch").splitlines())
