"""Chat in scripts whose width terminals disagree on."""

import os
import subprocess
import sys
import time

import pytest

from tests.support.luck import seeds
from tests.support.screen.playing import solo
from tests.support.screen.terminal import PATIENCE

SAID = ["नमस्ते दुनिया किताब", "வணக்கம் உலகம்", "สวัสดีครับ", "مرحبا بالعالم", "নমস্কার 🎉 小明", "안녕하세요"]


@pytest.fixture
def tmux(tmp_path):
    variables = os.environ | {"LC_ALL": "C.UTF-8"} | seeds.for_a_program()

    def run(*words):
        command = ["tmux", "-u", "-f", os.devnull, "-S", tmp_path / "s", *words]
        done = subprocess.run(command, env=variables, capture_output=True, check=True, timeout=30)
        return done.stdout.decode()

    arguments = "host", "matchup", "--name", "Sam", "--port", "0", "--bots", "1"
    run("new-session", "-d", "-x", "100", "-y", "30", sys.executable, "-m", "lanplay", *arguments)
    yield run
    run("kill-server")


def shows(tmux, condition):
    deadline = time.monotonic() + PATIENCE
    while not condition(screen := tmux("capture-pane", "-p")):
        assert time.monotonic() < deadline, screen
        time.sleep(0.05)
    return screen


def test_a_terminal_that_disagrees_on_widths_is_still_drawn_straight(home):
    """The emulator gives no column to a vowel sign, where lanplay allows one."""
    columns = []
    for name in ("abcde", "किताब"):
        with solo(home, "twenty-one", "--bots", 1, name=name) as terminal:
            terminal.wait_for("Your total")
            columns.append((terminal.find("Rex")[0], terminal.find("│░░░░░│")[0]))
    assert columns[0] == columns[1]


@pytest.mark.browser
def test_in_tmux_chat_is_shown_as_typed_and_disturbs_nothing_else(tmux):
    shows(tmux, lambda screen: "Start" in screen)
    tmux("send-keys", "Enter")
    top = shows(tmux, lambda screen: "YOUR TURN" in screen).splitlines()[0]
    for said in SAID:
        tmux("send-keys", "t")
        shows(tmux, lambda screen: "Say:" in screen)
        tmux("send-keys", "-l", said)
        tmux("send-keys", "Enter")
        shows(tmux, lambda screen, said=said: f"Sam: {said}" in screen and "Say:" not in screen)
        tmux("send-keys", "Right")
        shows(tmux, lambda screen: screen.splitlines()[0] == top and "YOUR TURN, Sam" in screen)
