"""The pages away from the table, in the real program."""

import tomllib

from tests.support.screen.playing import changing, checks_out, choose, choose_from_home, solo
from tests.support.screen.terminal import Terminal


def test_the_name_is_asked_once_and_the_profile_is_kept(home):
    with Terminal(home, environment={"LOGNAME": "ivy"}) as terminal:
        terminal.wait_for("Ivy")
        terminal.press("enter")
        terminal.wait_for("playing as Ivy")
        terminal.press("p")
        terminal.wait_for("Table colour")
        terminal.press("down", "left", "down", "right")
        terminal.wait_for("plain ASCII[\\s\\S]*blue")
        assert "|10   " in terminal.text
    with Terminal(home) as terminal:
        terminal.wait_for("playing as Ivy")
        assert "L A N P L A Y" in terminal.text
        terminal.press("s")
        terminal.wait_for("Blackjack - round 1")
    saved = tomllib.loads((home / "profile.toml").read_text())
    assert (saved["name"], saved["cards"], saved["accent"]) == ("Ivy", "ascii", "blue")


def test_a_damaged_profile_is_reported_and_left_in_place(home):
    home.mkdir()
    (home / "profile.toml").write_text("name = [")
    with solo(home, "matchup") as terminal:
        terminal.wait_for("round 1[\\s\\S]*Your profile could not be read")
        terminal.press("enter")
        terminal.wait_for("YOUR TURN")
        terminal.press("s")
        terminal.wait_for("Not saved")
    assert (home / "profile.toml").read_text() == "name = ["


def test_house_rules_are_edited_saved_and_remembered(home):
    with Terminal(home, "--name", "Sam") as terminal:
        choose_from_home(terminal, "g", "Crazy Eights")
        choose(terminal, "Change the house rules")
        terminal.press("down", "left", "left")
        terminal.wait_for(r"Cards dealt +‹ 6 \*")
        terminal.press(*["down"] * 15)
        choose(terminal, "Aces")
        terminal.press("right", "down", "right", "right", "right", "down", "right")
        terminal.wait_for("the next player draws 3")
        choose(terminal, "Done")
        terminal.type("sNan's\r")
        choose(terminal, "OK")
        changing(terminal, terminal.press, "escape")
        choose(terminal, "Deal")
        terminal.wait_for("^ Nan's · round 1")
        terminal.press("?")
        terminal.wait_for("Black aces: the next player draws 3[\\s\\S]*Cards dealt: 6")
    with Terminal(home, "host", "--name", "Sam") as terminal:
        terminal.wait_for("Choose a game")
        terminal.press("end")
        terminal.wait_for("House rules.*\n[ ▸]*Nan's")
        terminal.press("home")
        choose(terminal, "Crazy Eights")
        terminal.wait_for("Rules +‹ Nan's ›")


def test_a_finished_round_is_in_the_history_and_an_edited_one_fails_loudly(home):
    with solo(home, "twenty-one", "--bots", 1) as terminal:
        terminal.wait_for("YOUR TURN")
        terminal.press("s")
        checks_out(terminal)
    with Terminal(home, "--name", "Sam") as terminal:
        terminal.wait_for("Your history")
        terminal.press("y")
        terminal.wait_for("(Sam and Rex|Rex and Sam) · Twenty-One")
        terminal.press("down", "enter")
        terminal.wait_for("Choose a round to replay")
        terminal.press("enter")
        terminal.wait_for(r"Replay · the deal[\s\S]*Rex +\w+. +\w+.[\s\S]*The deal checked out")
        terminal.press("right")
        terminal.wait_for(r"move 1 of[\s\S]*Sam stuck")
    (record,) = home.glob("rounds/*.toml")
    record.write_text(record.read_text().replace("redeals = 0", "redeals = 1"))
    with Terminal(home, "replay", record) as terminal:
        terminal.wait_for("THE DEAL FAILED ITS CHECK")
        terminal.press("q")
        assert terminal.wait_exit() == 1
