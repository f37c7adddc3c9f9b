"""Two real programs at one table. Other tables may be nearby, so ours is found by its name."""

import re
import secrets

from tests.support.screen.playing import (
    ALL_WILD,
    changing,
    checks_out,
    choose,
    choose_from_home,
    fair_play,
    guest,
    host,
    invitation,
    pick_two_cards,
    rules_file,
    skip_result,
)
from tests.support.screen.terminal import Terminal


def seal(terminal):
    terminal.wait_for("Sam")
    terminal.wait_for("M menu")
    cards = re.findall(r"\w+[♣♦♥♠]", fair_play(terminal, "Yours is").partition("Yours is")[2])
    assert len(cards) >= 8
    return cards[:8]


def run_table(terminal, *labels):
    terminal.press("m")
    for label in ("Run the table", *labels):
        choose(terminal, label)


def test_two_players_go_from_the_home_screen_to_playing_again(tmp_path):
    name = f"Mum{secrets.token_hex(3)}"
    with Terminal(tmp_path / "a") as mum, Terminal(tmp_path / "b", size=(120, 40)) as sam:
        for terminal, typed in ((mum, name), (sam, "Sam")):
            terminal.wait_for("What should the other players call you")
            terminal.type(f"{typed}\r")
            terminal.wait_for("Host a table")
        choose_from_home(mum, "h", "Twenty-One")
        choose(mum, "Open the table")
        code, _ = invitation(mum)

        # The list may shift under the pointer, so ours is only looked at there.
        sam.wait_for(rf"{name}'s table.*\n.*Twenty-One · 1 of 16 seats")
        sam.type(f"j{code}\r")
        assert seal(sam) == seal(mum)
        mum.wait_for("Sam joined")
        mum.press("enter")
        for terminal in (mum, sam):
            terminal.wait_for("YOUR TURN")
            terminal.press("s")
        for terminal in (mum, sam):
            checks_out(terminal)
        assert f"Waiting for {name} to start the next round" in sam.text

        mum.wait_for("▸ Play again")
        mum.press("enter")
        skip_result(sam)
        sam.wait_for("round 2[\\s\\S]*YOUR TURN")

        mum.press("q")
        choose(mum, "Save the table for later")
        sam.wait_for("The host has saved the table")
        mum.wait_for("Unfinished")
        mum.press("enter")
        choose(mum, "Reopen it")
        mum.wait_for("round 2[\\s\\S]*Waiting for Sam to come back")


def test_a_wrong_code_and_a_taken_name_are_asked_for_again(tmp_path):
    with host(tmp_path / "a", "blackjack") as mum:
        code, address = invitation(mum)
        wrong = code[:-1] + str((int(code[-1]) + 1) % 10)
        with Terminal(tmp_path / "b", "join", "--address", address, "--name", "Mum") as sam:
            sam.wait_for("Type the eight digits")
            sam.type("12\r")
            sam.wait_for("A room code is eight digits")
            sam.type(f"\x15{wrong}\r")
            sam.wait_for("That room code is wrong")
            mum.wait_for("1 wrong code tried")
            mum.press("r")
            mum.wait_gone("1 wrong code tried")
            sam.type(f"{code}\r")
            sam.wait_for("That name is taken")
            sam.type("Sam\r")
            sam.wait_for("Waiting for Mum to start")


def test_a_full_table_offers_watching_and_its_rules_can_be_saved(tmp_path):
    rules = rules_file(tmp_path, "british", name="Nan's", max_players=2)
    with host(tmp_path / "a", "--rules", rules) as mum, guest(tmp_path / "b", mum) as sam:
        mum.wait_for("Sam joined")
        sam.click("Save these house rules")
        sam.wait_for("Give these rules a name")
        sam.press("enter")
        sam.wait_for("is now in your list of games")
        assert "max_players = 2" in (tmp_path / "b" / "rules" / "nans.toml").read_text()
        with guest(tmp_path / "c", mum, name="Ivy") as ivy:
            choose(ivy, "Watch instead")
            mum.wait_for("Ivy is watching")
            mum.press("enter")
            ivy.wait_for("You are watching. Press B to ask for a seat")
            ivy.press("b")
            ivy.wait_for("will be dealt in")


def test_a_half_built_chain_and_a_half_typed_line_survive_chat_resize_and_reconnection(tmp_path):
    rules = rules_file(tmp_path, "blackjack", **ALL_WILD)
    with host(tmp_path / "a", "--rules", rules) as mum, guest(tmp_path / "b", mum) as sam:
        mum.wait_for("Sam joined")
        mum.press("enter")
        mum.wait_for("YOUR TURN")
        mum.press("enter", "enter")
        chain = pick_two_cards(sam)
        sam.type("thalf a li")
        mum.type("t<b>tea?</b> \u202e茶\r")
        sam.wait_for("Mum: <b>tea\\?</b> 茶")
        changing(sam, sam.resize, 100, 30)
        mum.process.kill()
        sam.wait_for("RECONNECTING")
        with Terminal(tmp_path / "a", "resume") as mum_again:
            sam.wait_for("YOUR TURN")
            sam.type("ne\r")
            mum_again.wait_for("Sam: half a line")
            sam.wait_for(re.escape(chain))
            sam.press("enter", "enter")
            mum_again.wait_for(f"Sam played {chain.partition(': ')[2]}")


def test_whoever_runs_the_table_can_do_it_all_from_the_menu(tmp_path):
    with host(tmp_path / "a", "matchup") as mum, guest(tmp_path / "b", mum) as sam:
        mum.wait_for("Sam joined")
        mum.press("enter")
        mum.wait_for("YOUR TURN")

        run_table(mum, "Pause")
        sam.wait_for("PAUSED[\\s\\S]*waiting for Mum to carry on")
        mum.click("carry on  ")
        sam.wait_gone("PAUSED")

        run_table(mum, "Hints")
        sam.wait_for("Hints are off")
        mum.press("escape")
        mum.wait_for("─ Menu ─")
        mum.press("escape")
        mum.wait_gone("Run the table")
        for label, told in (("Lock out", "is locked"), ("Let newcomers in", "is unlocked")):
            run_table(mum, label)
            sam.wait_for(f"The table {told}")
            mum.wait_for(f"The table {told}")
        run_table(mum)
        mum.wait_for("Turn timer")
        mum.press("down", "left")
        sam.wait_for(r"Mum is playing…  \d+s left")
        mum.click("Esc back")
        mum.wait_for("─ Menu ─")
        mum.press("escape")
        mum.wait_gone("Run the table")

        run_table(mum, "Mute, remove", "Sam", "Mute")
        sam.wait_for("Sam is muted")
        run_table(mum, "Mute, remove", "Sam", "Let a bot play")
        sam.wait_for("Press B to take your seat back")
        sam.press("b")
        sam.wait_gone("Press B")

        run_table(mum, "Abandon this round", "Yes")
        sam.wait_for("Waiting for Mum to start")
        run_table(mum, "Mute, remove", "Sam", "Remove from the table", "Yes")
        assert sam.wait_exit() == 1
        assert b"You were removed from the table" in sam.output


def test_the_table_can_be_handed_over_changed_and_ended(tmp_path):
    with host(tmp_path / "a", "blackjack") as mum, guest(tmp_path / "b", mum) as sam:
        mum.wait_for("Sam joined")
        mum.click("[ Players ]")
        mum.wait_for("won 0")
        choose(mum, "Sam")
        choose(mum, "Let them run the table")
        sam.click("[ Change game ]")
        sam.click("Old Maid")
        sam.click("Play this game")
        sam.wait_for("Waiting for 1 more player")
        sam.click("Start")
        choose(sam, "Add 1 bot and start")
        mum.wait_for(r"Old Maid.*round 1[\s\S]*Rex")
        run_table(sam, "End the table", "Yes")
        assert (mum.wait_exit(), sam.wait_exit()) == (0, 0)
        assert b"The table has ended." in mum.output
