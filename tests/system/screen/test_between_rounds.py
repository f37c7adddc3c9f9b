"""The result and the waiting room, in the real program."""

import re

from tests.support.screen import playing
from tests.support.screen.playing import (
    ALL_WILD,
    checks_out,
    choose,
    choose_from_home,
    host,
    play_round,
    rules_file,
    solo,
)
from tests.support.screen.terminal import Terminal

ONE_WILD_CARD = {"hand_size": 1, **ALL_WILD}


def go_out(terminal):
    terminal.wait_for("YOUR TURN")
    terminal.press("enter")
    terminal.wait_for("Which suit")
    terminal.press("enter")
    checks_out(terminal)


def test_the_result_shows_what_was_left_adds_it_up_and_says_why(home, tmp_path):
    with solo(home, "--rules", rules_file(tmp_path, "crazy-eights", **ONE_WILD_CARD)) as terminal:
        go_out(terminal)
        felt = "\n".join(line[:56] for line in terminal.lines)
        left = re.findall(r"1 card left +\w+[♣♦♥♠] +gives (\d+) +0", felt)
        assert len(left) == 3
        assert re.search(rf"★ You +out +\+{sum(map(int, left))} +1", felt)
        assert "First out wins, then fewest cards left." in felt
        assert felt.count("You win") == 1 and "winner" not in felt
        assert "Points  Won" in felt and "Lost" not in felt


def test_a_champion_is_crowned(home, tmp_path):
    rules = rules_file(tmp_path, "crazy-eights", **ONE_WILD_CARD)
    with solo(home, "--rules", rules, "--match-wins", 1) as terminal:
        go_out(terminal)
        terminal.wait_for("Sam is the champion")
        assert "█▀▀ █ █ ▄▀▄" in terminal.text


def test_once_play_has_begun_the_waiting_room_leads_with_the_scores(home, tmp_path):
    rules = rules_file(tmp_path, "crazy-eights", **ONE_WILD_CARD)
    with host(home, "--rules", rules, "--bots", 1) as mum:
        mum.wait_for("▸ Start")
        assert "seal" not in mum.text.lower()
        mum.press("enter")
        go_out(mum)
        mum.click("Change game")
        choose(mum, "Matchup")
        mum.wait_for(r"Mum leads with 1 round[\s\S]*1 Mum +1 [\s\S]*2 Rex +0 ")
        assert "Share this code" not in mum.text
        mum.press("j")
        mum.wait_for(r"Share this code[\s\S]*scan the square")


def test_a_latecomer_is_told_when_they_will_be_dealt_in(tmp_path):
    with host(tmp_path / "mum", "matchup", "--bots", 1) as mum:
        code, address = playing.invitation(mum)
        mum.press("enter")
        mum.wait_for("YOUR TURN")
        with Terminal(tmp_path / "sam", "join", code, "--address", address, "--name", "Sam") as sam:
            sam.wait_for("will be dealt in for the next")
            sam.resize(120, 40)
            sam.wait_for(r"Rex[\s\S]*Mum[\s\S]*will be dealt in for the next")


def test_resetting_house_rules_asks_first(home):
    with Terminal(home, "--name", "Sam") as terminal:
        terminal.wait_for("Solo: Blackjack.*\n.*not 21")
        choose_from_home(terminal, "g", "Crazy Eights")
        choose(terminal, "Change the house rules")
        terminal.press("right")
        terminal.wait_for(r"‹ 2 \*")
        terminal.press("r")
        choose(terminal, "Keep them")
        terminal.wait_for(r"‹ 2 \*")
        terminal.press("r")
        choose(terminal, "Reset them")
        terminal.wait_for("‹ 1 ›")


def test_your_record_shows_an_opponents_wins(home, tmp_path):
    rules = rules_file(tmp_path, "crazy-eights", hand_size=1, must_play=False, **ALL_WILD)
    with solo(home, "--rules", rules, "--bots", 1) as terminal:
        play_round(terminal, draw_then_pass)
        checks_out(terminal)
    with Terminal(home, "--name", "Sam") as terminal:
        terminal.wait_for("Your history")
        terminal.press("y")
        choose(terminal, "Your record")
        terminal.wait_for(r"Against Rex: played 1, won 0\. Rex won 1\.")


def draw_then_pass(terminal):
    terminal.press("d")
    terminal.wait_for("Rex played")


def test_escape_straight_after_starting_leaves_no_warning(home):
    with Terminal(home, "--name", "Sam") as terminal:
        terminal.wait_for("Host a table")
        terminal.press("s", "escape", "escape", "p")
        terminal.wait_for("Table colour")
        terminal.press("c-c")
        terminal.wait_exit()
        assert b"Warning" not in terminal.output
