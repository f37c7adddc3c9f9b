"""A taught round, in the real program."""

import re

import pytest

from lanplay.games.catalog import GAMES
from tests.support.screen.playing import (
    ALL_WILD,
    MOST_MOVES,
    OVER,
    SHORT,
    checks_out,
    rules_file,
    solo,
)
from tests.support.screen.terminal import Terminal


def in_the_box(terminal):
    box = re.search(r"(?s)How to play(.*)Press Enter", terminal.text)
    return " ".join(" ".join(re.findall("│ (.{44}) │\n", box[1] if box else "")).split())


def read_lessons(terminal):
    """Until the player's turn or the result. Returns what the boxes said."""
    said = []
    for _ in range(MOST_MOVES):
        terminal.wait_for(f"How to play|YOUR TURN|{OVER}")
        if "How to play" not in terminal.text:
            return said
        said.append(in_the_box(terminal))
        terminal.press("enter")
        terminal.wait_until(lambda: in_the_box(terminal) != said[-1], "the next lesson")
    raise AssertionError(f"The lessons never end. The screen:\n{terminal.text}")


def test_a_round_can_be_learnt_and_no_lesson_comes_twice(home, tmp_path):
    learn("twenty-one", home, tmp_path)


@pytest.mark.soak
@pytest.mark.parametrize("game", GAMES)
def test_so_can_a_round_of_every_game(game, home, tmp_path):
    learn(game, home, tmp_path)


def learn(game, home, tmp_path):
    rules = rules_file(tmp_path, game, **({"hand_size": SHORT[game]} if game in SHORT else {}))
    with solo(home, "--rules", rules, "--teach") as terminal:
        said = read_lessons(terminal)
        for _ in range(MOST_MOVES):
            if re.search(OVER, terminal.text):
                break
            terminal.press("h")
            terminal.wait_for(r"Hint: [^.]*\. \w")
            terminal.press("enter")
            terminal.wait_gone("Hint:")
            said += read_lessons(terminal)
        checks_out(terminal)
        assert len(said) == len(set(said)) >= 2


@pytest.mark.soak
def test_the_home_screen_teaches_and_play_waits_for_the_reader(home):
    with Terminal(home, "--name", "Sam") as terminal:
        terminal.click("Learn a game")
        terminal.click("Matchup")
        terminal.wait_for("Be the first to get rid of your cards")
        assert any("Each card has a suit" in lesson for lesson in read_lessons(terminal))
        terminal.wait_for("You lead, so play any card")
        terminal.press("enter")
        terminal.wait_for(r"You played \w+.\. Whoever leads may play any card")
        terminal.wait_for(r"Rex (played \w+.|passed)\. \w")


def test_a_learner_is_reminded_of_last_card(home, tmp_path):
    rules = rules_file(tmp_path, "british", hand_size=2, **ALL_WILD)
    with solo(home, "--rules", rules, "--teach", size=(120, 40)) as terminal:
        assert 'you must call "Last Card"' in " ".join(read_lessons(terminal))
        terminal.press("space", "enter")
        terminal.wait_for("Which suit")
        terminal.press("enter")
        terminal.wait_for("Say nothing")
