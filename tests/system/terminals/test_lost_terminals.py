"""A terminal that is closed, or that the shell takes back for a while, in either interface."""

import os
import re
import signal
from pathlib import Path

import pytest

from tests.support.lan.program import LANPLAY, PATIENCE
from tests.support.screen.playing import host, solo
from tests.support.screen.terminal import Terminal, wait_for_words

pytestmark = pytest.mark.soak

termios = pytest.importorskip("termios", reason="needs a POSIX pseudo-terminal")
IGNORING_SIGHUP = ["sh", "-c", 'trap "" HUP; exec "$@"', "sh", *LANPLAY]


def close_window(terminal):
    with Path(os.devnull).open() as nothing:  # in its place, so that `Terminal` can close that
        os.dup2(nothing.fileno(), terminal._master)


def stop(terminal, number):
    terminal.process.send_signal(number)
    assert os.WIFSTOPPED(os.waitpid(terminal.process.pid, os.WUNTRACED)[1])
    while terminal.read():
        pass


def bring_back(terminal):
    """As a shell does: its own modes, its own words, and then SIGCONT."""
    termios.tcsetattr(terminal._slave, termios.TCSANOW, terminal.modes_before)
    terminal.screen.reset()
    terminal.process.send_signal(signal.SIGCONT)


@pytest.mark.parametrize("interface", [[], ["--plain"], ["--json"]], ids=str)
def test_guests_wait_for_a_host_whose_terminal_closes_with_sighup_ignored(interface, laptop):
    mum, sam = laptop(), laptop()
    with host(mum.home, "matchup", *interface, command=IGNORING_SIGHUP) as terminal:
        wait_for_words(terminal, "127.0.0.1")
        code = re.search(r"\d\d-\d{3}-\d{3}", terminal.text.replace("\n", ""))[0]
        guest = sam.start("join", code, "--name", "Sam")
        guest.next("seated")
        close_window(terminal)
        assert terminal.process.wait(PATIENCE) == 129
    guest.next("status", state="reconnecting")
    mum.start("resume").sees("Sam", away=False)


@pytest.mark.parametrize("number", ["SIGTSTP", "SIGSTOP"])
def test_the_screen_is_redrawn_and_takes_keys_after_fg(number, home):
    with solo(home, "matchup") as terminal:
        terminal.wait_for("YOUR TURN")
        stop(terminal, signal.Signals[number])
        if number == "SIGTSTP":
            assert terminal.modes()[3] == terminal.modes_before[3]
            last = terminal.output.rindex
            for mode in (b"1049", b"1000"):  # the shell has its own screen, and the mouse
                assert last(b"?%bl" % mode) > last(b"?%bh" % mode)
        bring_back(terminal)
        terminal.wait_for("YOUR TURN")
        terminal.press("q")
        terminal.wait_for("This round will be lost")


def test_a_line_begun_in_plain_mode_can_be_finished_after_fg(home):
    with solo(home, "matchup", "--plain") as terminal:
        wait_for_words(terminal, "your turn")
        terminal.type("say hel")
        wait_for_words(terminal, "say hel")
        stop(terminal, signal.SIGTSTP)
        bring_back(terminal)
        wait_for_words(terminal, "say hel")
        assert not terminal.modes()[3] & termios.ECHO
        terminal.type("lo\r")
        wait_for_words(terminal, ": hello")


@pytest.mark.parametrize("interface", [[], ["--plain"]], ids=str)
def test_a_guest_whose_terminal_closes_is_away_and_keeps_the_seat(interface, laptop):
    mum, pc = laptop().host("matchup"), laptop()
    joining = ["join", mum.code, "--name", "Sam", *mum.address, *interface]
    with Terminal(pc.home, *joining) as terminal:
        wait_for_words(terminal, "Mum")
        mum.sees("Sam", away=False)
        close_window(terminal)
        terminal.process.wait(PATIENCE)
    mum.sees("Sam", away=True, seat=2)
    assert pc.join(mum, "Sam", *mum.address).last("seated")["seat"] == 2
