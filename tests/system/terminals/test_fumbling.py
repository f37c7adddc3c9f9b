"""Random keys, clicks, pastes and resizes, at the real program."""

import random
import re

import pytest

from lanplay.games.catalog import GAMES
from tests.support.screen.playing import SHORT, rules_file, solo

KEYS = [
    *["enter"] * 4,
    *["left", "right", "up", "down", "space", "tab", "escape", "backspace", "home", "end"],
    *"dhlpstb?!=1д语",
]
PASTES = ["hi dad", "d\rq\rl\r", "\x1b[31m\u202eनमस्ते 🎉", "x" * 500, ""]
SIZES = [(80, 24), (40, 12), (120, 40), (200, 55), (23, 7), (97, 31)]
MOST_BURSTS = 400


def test_fumbling_finishes_a_round_and_breaks_nothing(home, tmp_path):
    fumble("twenty-one", False, 1, home, tmp_path)


@pytest.mark.soak
@pytest.mark.parametrize(("teach", "game"), list(enumerate(GAMES)))
def test_nor_does_much_more_of_it(game, teach, home, tmp_path):
    fumble(game, teach % 2, 3, home, tmp_path)


def fumble(game, teach, rounds, home, tmp_path):
    dice = random.Random(game)
    rules = rules_file(tmp_path, game, **({"hand_size": SHORT[game]} if game in SHORT else {}))
    arguments = "--rules", rules, "--bots", GAMES[game].min_seats - 1, "--rounds", 1000
    with solo(home, *arguments, *["--teach"] * teach) as terminal:
        terminal.wait_for("round 1")
        for burst in range(MOST_BURSTS * rounds):
            if burst >= 8 * rounds and len(list(home.glob("rounds/*.toml"))) >= rounds:
                break
            for _ in range(8):
                stumble(terminal, dice)
            find_the_table(terminal)
            terminal.press("h", "enter")
            terminal.read(0.05)
        else:
            raise AssertionError(f"Too few rounds were finished. The screen:\n{terminal.text}")
        terminal.press("c-c")
        assert terminal.wait_exit() == 130
        assert not re.search(rb"Traceback|Warning|a bug", terminal.output)
        assert not list(home.rglob("*.log"))


def stumble(terminal, dice):
    chance, screen = dice.random(), terminal.screen
    if chance < 0.05:
        terminal.resize(*dice.choice(SIZES))
    elif chance < 0.12:
        terminal.type(f"\x1b[200~{dice.choice(PASTES)}\x1b[201~")
    elif chance < 0.35:  # anywhere but the top line, which has Quit on it
        terminal.click_at(dice.randrange(screen.columns), dice.randrange(1, screen.lines))
    elif (key := dice.choice(KEYS)) != "escape":
        terminal.press(key)
    else:
        escape(terminal)
    while terminal.read(0.01):
        pass


def find_the_table(terminal):
    """Back out of whatever has been opened, as a person would."""
    if terminal.screen.columns < 80:  # the top line has no room to show where this is
        terminal.resize(80, 24)
    for _ in range(20):
        terminal.catch_up()
        terminal.wait_until(lambda: terminal.lines[0].strip())
        if "quit" in terminal.lines[0]:
            return
        escape(terminal)


def escape(terminal):
    """At the table it would open the menu, from which random keys could leave. So chat is opened
    first, by pasting nothing."""
    terminal.type("\x1b[200~\x1b[201~\x1b")
    terminal.catch_up()
