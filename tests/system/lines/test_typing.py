"""What is typed in plain mode means what was meant."""

import pytest

from lanplay.games.catalog import GAMES
from lanplay.net.network import Endpoint, read_endpoint
from lanplay.store.profile import ProfileFile
from lanplay.ui.lines.profile_words import show_or_change
from lanplay_protocol.room_code import RoomCode
from tests.support.screen.playing import ALL_WILD, host, invitation, rules_file
from tests.support.screen.terminal import Teletype, Terminal


def plain(home, *arguments):
    return Teletype(home, *arguments, "--plain", "--name", "Sam", size=(200, 100))


@pytest.mark.parametrize("pasted", ["one\rleave\rthree", "\x1b[200~one\nleave\nthree\x1b[201~"])
def test_lines_pasted_after_say_are_one_message(pasted, home):
    with plain(home, "solo", "matchup") as terminal:
        terminal.wait_for("It is your turn")
        terminal.type(f"say {pasted}\r")
        terminal.wait_for("Sam says: one leave three")


@pytest.mark.soak
def test_a_question_lapses_when_the_timer_moves(home, tmp_path):
    rules = rules_file(tmp_path, "crazy-eights", **ALL_WILD)
    arguments = "--rules", rules, "--bots", 1, "--pace", 0, "--turn-seconds", 4
    with plain(home, "solo", *arguments) as terminal:
        card = terminal.wait_for(r"You can play the (\w+ of \w+)")[1]
        terminal.type(f"play {card}\r")
        terminal.wait_for(r"Which suit[\s\S]*Time ran out[\s\S]*It is your turn")
        terminal.type("hearts\r")
        terminal.wait_for(r"That question has lapsed.*\nNothing was played")


@pytest.mark.soak
def test_nor_is_a_move_made_that_was_being_typed_when_the_timer_moved(home, tmp_path):
    rules = rules_file(tmp_path, "crazy-eights", must_play=False, **ALL_WILD)
    arguments = "--rules", rules, "--bots", 1, "--pace", 0, "--turn-seconds", 3
    with plain(home, "solo", *arguments) as terminal:
        terminal.wait_for("It is your turn")
        terminal.type("dr")
        terminal.wait_until(lambda: terminal.output.count(b"\a") > 1, "the next turn's bell")
        terminal.type("aw\r")
        terminal.wait_for(r"while you were typing.*\nNothing was played")


def test_six_digits_join_a_table_that_was_picked_from_the_list(home, tmp_path):
    with host(tmp_path / "mum", "matchup", name="Mumsix") as mum, plain(home) as sam:
        code, _ = invitation(mum)
        sam.type(sam.wait_for(r"Mumsix.*Type (join \d+)")[1] + "\r")
        sam.wait_for("Type the room code")
        sam.type(f"{code[3:]}\r")
        sam.wait_for("You are Sam, in seat 2")


def test_a_sentence_pasted_as_a_code_joins(home, tmp_path):
    with host(tmp_path / "mum", "matchup") as mum, Terminal(home, "--name", "Sam") as sam:
        code, _ = invitation(mum)
        sam.wait_for("Join with a code")
        sam.type(f"j\x1b[200~Come and play, Sam! The room code is {code}.\x1b[201~\r")
        sam.wait_for("Waiting for Mum to start")


@pytest.mark.parametrize(
    "typed",
    [
        "The room code is 42-718-305.",
        "code ٤٢–٧١٨–٣٠٥, for 2 players",
        "http://192.168.100.200:47474/#42718305",
        "４２ー７１８ー３０５",
        "718 305",
    ],
)
def test_a_code_is_found_however_it_comes(typed):
    assert str(RoomCode.typed(typed, number="42")) == "42-718-305"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("42-718-305 1", "has 9"),
        ("it is 42-718-3051", "has letters"),
        ("42-718-305 or 43-718-305", "more than one"),
        ("718-305", "has 6"),
    ],
)
def test_a_doubtful_code_is_not_guessed_at(typed, cause):
    with pytest.raises(ValueError, match=cause):
        RoomCode.typed(typed)


def test_any_keyboards_digits_and_dashes_are_read_alike():
    assert read_endpoint("١٩٢٫١٦٨.١.٢٠:٤٠٠٠") == Endpoint("192.168.1.20", 4000)
    assert read_endpoint("mums–laptop.local").host == "mums-laptop.local"
    assert str(GAMES["blackjack"].read_move("play ١٠H ५S")) == "play 10H 5S"
    assert str(GAMES["old-maid"].read_move("take ۳")) == "take 3"


@pytest.mark.parametrize("typed", ["take-back on", "Take backs yes"])
def test_take_backs_can_be_set_in_words(typed, home):
    assert "Take-back: on" in show_or_change(ProfileFile(home), typed)
    assert ProfileFile(home).profile.take_back
