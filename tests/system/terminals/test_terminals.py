"""The real program on small, large, colourless and ASCII terminals, and how it leaves them."""

import re
import signal
import socket

import pytest

from tests.support.screen.playing import (
    DRAW_FREELY,
    changing,
    checks_out,
    choose,
    guest,
    host,
    rules_file,
    solo,
)
from tests.support.screen.terminal import Terminal

SIZES = [(80, 24), (120, 40), (40, 12)]


def assert_restored(terminal):
    assert terminal.modes() == terminal.modes_before
    for mode in (b"1049", b"1000", b"1003", b"1006", b"2004"):
        assert terminal.output.rindex(b"?%bl" % mode) > terminal.output.rindex(b"?%bh" % mode)
    assert not terminal.screen.cursor.hidden
    assert b"Traceback" not in terminal.output


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.soak
def test_every_card_of_a_forty_card_hand_can_be_seen_and_reached(size, home, tmp_path):
    wild = {"powers": dict.fromkeys(["A", *map(str, range(2, 11)), *"JQK"], "wild")}
    rules = rules_file(tmp_path, "crazy-eights", decks=2, hand_size=20, **DRAW_FREELY, **wild)
    with solo(home, "--rules", rules, "--bots", 1, size=size) as terminal:
        for held in range(20, 40):
            terminal.wait_for(rf"\b{held}\b[\s\S]*YOUR TURN[\s\S]*D draw")
            changing(terminal, terminal.press, "d")
        terminal.wait_for(r"\b40\b[\s\S]*YOUR TURN")
        places = set()
        for _ in range(40):
            card = terminal.wait_until(lambda: card_under_cursor(terminal, places), "a new card")
            assert f"Enter plays {card}" in terminal.text
            terminal.press("right")


def card_under_cursor(terminal, seen):
    """The card that the cursor marks, unless it has been seen there with that hand round it."""
    lines = terminal.lines
    hand = next(y for y, line in enumerate(lines) if "YOUR TURN" in line) + 1
    place = "\n".join(lines[hand:-3])
    if place in seen:
        return None
    seen.add(place)
    if chip := re.search(r"▸ ?(\w+.)", place):
        return chip[1]
    y = next(y for y in range(hand, len(lines)) if "┏" in lines[y])
    x = lines[y].index("┏") + 1
    return lines[y + 1][x : x + 2].strip() + lines[y + 2][x]


def test_sixteen_players_fit_at_every_size(home):
    with solo(home, "twenty-one", "--bots", 15) as terminal:
        terminal.wait_for("YOUR TURN")
        names = re.findall(r"\b([A-Z][a-z]{2}) 2\b", terminal.text)
        assert len(set(names)) == 16
        terminal.resize(120, 40)
        terminal.wait_for(r"Lux \(bot\)")
        assert all(name in terminal.text for name in names if name != "You")
        terminal.resize(40, 12)
        terminal.wait_for(r"\+9 more[\s\S]*YOUR TURN[\s\S]*Enter")
        terminal.resize(80, 24)
        terminal.press("s")
        checks_out(terminal)
        assert len(re.findall(r"(?m)^ +(★|\d+) \w+ +\d+ ", terminal.text)) == 16


def test_wide_and_hostile_names_keep_the_columns_straight(tmp_path):
    hostile = "\x1b[31m<i>E\u0301\n\u202eve🎉"
    with (
        host(tmp_path / "a", "twenty-one", "--bots", 2, name="王小明的妈妈王小明的妈妈") as mum,
        guest(tmp_path / "b", mum, name=hostile),
    ):
        mum.wait_for(r"\[31m<i>É ve🎉")
        mum.press("enter")
        for columns, rows in SIZES[:2]:
            mum.resize(columns, rows)
            mum.wait_for(r"YOUR TURN[\s\S]*\n (←→|Enter).*\Z")  # the keys are on the new last line
            # Below its rounded corner, the table's rail is the last thing with a background.
            straight = range(2, 12) if rows < 30 else range(12, 28)
            cells = mum.screen.buffer
            rail = {max(x for x in range(columns) if cells[y][x].bg != "default") for y in straight}
            assert len(rail) == 1
        mum.resize(40, 12)
        mum.wait_for(r"\[31m.*\n[\s\S]*Your total.*\n.*Stick.*\n.*YOUR TURN")
        assert "\u202e".encode() not in mum.output


def test_no_color_means_none_and_the_cursor_still_shows(home):
    with solo(home, "matchup", environment={"NO_COLOR": "1"}) as terminal:
        terminal.wait_for("YOUR TURN")
        cells = [cell for row in terminal.screen.buffer.values() for cell in row.values()]
        assert {(cell.fg, cell.bg) for cell in cells} == {("default", "default")}
        assert "┏" in terminal.text


@pytest.mark.parametrize(
    ("environment", "wanted", "unwanted"),
    [
        ({"COLORTERM": "truecolor"}, b";48;2;", b";48;5;"),
        ({}, b";48;5;", b";48;2;"),
        ({"TERM": "linux"}, b";107", b";48;"),
    ],
)
def test_colours_are_those_that_the_terminal_has(environment, wanted, unwanted, home):
    with solo(home, "twenty-one", environment=environment) as terminal:
        terminal.wait_for("YOUR TURN")
        assert wanted in terminal.output
        assert unwanted not in terminal.output


def test_an_ascii_locale_gets_nothing_but_ascii(home):
    with host(home, "matchup", "--bots", 1, name="Zoë 小", environment={"LC_ALL": "C"}) as terminal:
        terminal.wait_for(r"Zoe \?\?")
        terminal.press("enter")
        terminal.wait_for("YOUR TURN")
        terminal.press("enter")
        terminal.wait_for(r"You played \w+[CDHS]")
        terminal.press("?")
        terminal.wait_for("In short")
        assert terminal.output.isascii()


def test_quitting_mid_round_asks_first_and_restores_the_terminal(home):
    with solo(home, "matchup") as terminal:
        terminal.wait_for("YOUR TURN")
        terminal.press("q")
        choose(terminal, "No, go back")
        terminal.wait_gone("This round will be lost")
        terminal.press("q")
        terminal.wait_for("This round will be lost")
        terminal.press("down", "enter")
        assert terminal.wait_exit() == 0
        assert_restored(terminal)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, "c-c"])
def test_an_interrupted_host_restores_the_terminal_and_keeps_the_table(stop, home):
    with host(home, "matchup", "--bots", 1, "--players", 2) as terminal:
        terminal.wait_for("YOUR TURN")
        if isinstance(stop, str):
            terminal.press(stop)
        else:
            terminal.process.send_signal(stop)
        assert terminal.wait_exit() == 130
        assert_restored(terminal)
    assert len(list(home.glob("tables/*.sqlite"))) == 1


def test_a_table_that_cannot_be_opened_is_an_error_on_a_restored_terminal(home):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with Terminal(home, "host", "matchup", "--port", port, "--name", "Mum") as terminal:
            assert terminal.wait_exit() == 1
            assert str(port).encode() in terminal.output.rpartition(b"?1049l")[2]
            assert_restored(terminal)
