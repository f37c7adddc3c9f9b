"""Whole rounds of the real program, by keys and by mouse."""

import re

import pytest

from lanplay.games.catalog import GAMES
from tests.support.screen import playing
from tests.support.screen.playing import (
    ALL_WILD,
    changing,
    checks_out,
    play_round,
    rules_file,
    solo,
)
from tests.support.screen.terminal import log_of

SHORT = {"blackjack": 4, "british": 3, "crazy-eights": 3, "go-fish": 3}


@pytest.mark.parametrize("game", GAMES)
def test_a_round_can_be_played_by_keys_alone(game, home, tmp_path):
    options = {"hand_size": SHORT[game]} if game in SHORT else {}
    rules, bots = rules_file(tmp_path, game, **options), GAMES[game].min_seats - 1
    # Asking for the same rank for ever is the one way that Enter alone goes round in circles.
    move = playing.follow_hint if game == "go-fish" else playing.press_enter
    with solo(home, "--rules", rules, "--bots", bots) as terminal:
        play_round(terminal, move)
        checks_out(terminal)
        assert re.search(r"\bwins?\b", terminal.text)
        assert GAMES[game].title in terminal.lines[0]
        terminal.press("enter")
        terminal.wait_for("round 2")


def test_a_round_can_be_played_by_mouse_alone(home, tmp_path):
    def click_first_card(terminal):
        y = max(y for y, line in enumerate(terminal.lines) if re.search("[╰┗]", line))
        terminal.click_at(re.search("[╰┗]", terminal.lines[y]).start() + 1, y - 2)
        terminal.wait_for("Ready to play")
        terminal.click("[ Play ]")
        terminal.wait_for("Which suit")
        y = terminal.find("♣ clubs")[1]
        changing(terminal, terminal.click_at, terminal.lines[y].index("♥ hearts"), y)

    rules = rules_file(tmp_path, "crazy-eights", hand_size=3, **ALL_WILD)
    with solo(home, "--rules", rules, "--bots", 1) as terminal:
        assert play_round(terminal, click_first_card) == 3
        assert "You win" in terminal.text
        assert "You named hearts" in log_of(terminal)
        terminal.click("Leave")
        assert terminal.wait_exit() == 0


def test_a_suit_is_asked_for_before_anything_is_sent(home, tmp_path):
    with solo(home, "--rules", rules_file(tmp_path, "crazy-eights", **ALL_WILD)) as terminal:
        terminal.wait_for("YOUR TURN")
        terminal.press("enter")
        terminal.wait_for("Which suit")
        terminal.press("escape")
        terminal.wait_for("Enter plays")
        assert "You played" not in terminal.text


@pytest.mark.parametrize(
    ("keys", "told"),
    [
        (["l", "enter", "enter"], r"Last[\s\S]{0,80}Card!"),
        (["enter", "enter", "l"], r"Last[\s\S]{0,80}Card!"),
        (["enter", "enter"], r"You drew 7"),
    ],
)
def test_last_card_may_be_called_just_before_or_after_the_play(keys, told, home, tmp_path):
    rules = rules_file(tmp_path, "british", hand_size=2, **ALL_WILD)
    with solo(home, "--rules", rules, "--bots", 1, size=(120, 40)) as terminal:
        terminal.wait_for("L Last Card")
        terminal.press(*keys)
        terminal.wait_until(lambda: "You named" in log_of(terminal), "the suit")
        mine = log_of(terminal).partition("You played")[2].partition("Rex played")[0]
        assert re.search(told, mine)


def test_the_reminder_asks_about_last_card(home, tmp_path):
    home.mkdir()
    (home / "profile.toml").write_text("remind = true")
    with solo(
        home, "--rules", rules_file(tmp_path, "british", hand_size=2, **ALL_WILD)
    ) as terminal:
        terminal.wait_for("YOUR TURN")
        terminal.press("enter", "enter")
        playing.choose(terminal, 'Call "Last Card"')
        terminal.wait_for(r"You played \w+.: Last")


def test_a_drawn_card_is_marked_and_the_bell_rings(home, tmp_path):
    rules = rules_file(tmp_path, "crazy-eights", **playing.DRAW_FREELY)
    with solo(home, "--rules", rules, size=(120, 40)) as terminal:
        terminal.wait_for("YOUR TURN")
        assert terminal.output.count(b"\a") == 1
        terminal.press("d")
        rank = terminal.wait_for(r"You drew (\w+)")[1]
        x, y = terminal.find("new")
        assert terminal.lines[y + 1][x:].startswith(rank)


def test_the_result_can_be_read_when_the_next_round_starts_and_when_the_table_ends(home):
    with solo(home, "twenty-one", "--bots", 1, "--rounds", 2) as terminal:
        terminal.wait_for("YOUR TURN")
        terminal.press("s")
        terminal.wait_for("The next round has been dealt")
        assert "round 1 complete" in terminal.text
        playing.skip_result(terminal)
        terminal.wait_for("YOUR TURN")
        terminal.press("s")
        terminal.wait_for("round 2 complete[\\s\\S]*The table has ended")
        terminal.press("enter")
        terminal.wait_for("final standings")
        terminal.press("enter")
        assert terminal.wait_exit() == 0
