"""The QR code is read by zbar from a picture of a real terminal: xterm, on a display of its own."""

import contextlib
import re
import subprocess
import time

import pytest

from tests.support.lan.program import LANPLAY, PATIENCE

pytestmark = pytest.mark.browser

BACKGROUNDS = {"dark": ("black", "gray85"), "light": ("white", "black")}
TERMINALS = {
    "true colour": ("80x24", {"COLORTERM": "truecolor"}),
    "256 colours": ("80x24", {}),
    "16 colours": ("80x24", {"TERM": "xterm-16color"}),
    "ascii": ("120x42", {"LC_ALL": "C"}),
}


@pytest.fixture(scope="module")
def display():
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1300x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


@pytest.fixture
def xterm(display, tmp_path, monkeypatch):
    monkeypatch.setenv("DISPLAY", display)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    for name in ("NO_COLOR", "COLORTERM"):
        monkeypatch.delenv(name, raising=False)

    def start(background, size, environment, *arguments):
        paper, ink = BACKGROUNDS[background]
        variables = [f"{k}={v}" for k, v in ({"TERM": "xterm-256color"} | environment).items()]
        look = ["-bg", paper, "-fg", ink, "-fa", "DejaVu Sans Mono", "-fs", "11", "-geometry", size]
        program = ["env", *variables, *LANPLAY, *arguments, "--port", "0", "--name", "Mum"]
        window = cleanup.enter_context(subprocess.Popen(["xterm", *look, "-e", *program]))
        cleanup.callback(window.terminate)

    with contextlib.ExitStack() as cleanup:
        yield start


def press(*keys):
    subprocess.run(["xdotool", "mousemove", "20", "20", "key", *keys], check=True)


def scan(folder, until=bool):
    picture, deadline = folder / "screen.png", time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        subprocess.run(["import", "-silent", "-window", "root", picture], check=True)
        zbar = ["zbarimg", "-q", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable", picture]
        if until(read := subprocess.run(zbar, capture_output=True, text=True).stdout.strip()):
            return read
    raise AssertionError(f"waited in vain on {picture}")


def assert_it_leads_to_the_table(link, laptop):
    port, code = re.fullmatch(r"http://127\.0\.0\.1:(\d+)/#(\d{8})", link).groups()
    guest = laptop().start("join", code, "--address", f"127.0.0.1:{port}", "--name", "Sam")
    guest.next("seated")


@pytest.mark.parametrize("background", BACKGROUNDS)
@pytest.mark.parametrize("terminal", TERMINALS)
def test_in_the_waiting_room(xterm, tmp_path, laptop, terminal, background):
    xterm(background, *TERMINALS[terminal], "host", "blackjack")
    assert_it_leads_to_the_table(scan(tmp_path), laptop)


@pytest.mark.parametrize("background", BACKGROUNDS)
@pytest.mark.parametrize("terminal", ["256 colours", "ascii"])
def test_in_what_serve_writes(xterm, tmp_path, laptop, terminal, background):
    xterm(background, *TERMINALS[terminal], "serve", "blackjack")
    assert_it_leads_to_the_table(scan(tmp_path), laptop)


def test_a_key_away_during_play(xterm, tmp_path):
    xterm("light", "80x24", {}, "host", "blackjack", "--bots", "1")
    link = scan(tmp_path)
    press("Return")
    scan(tmp_path, until=lambda read: not read)
    press("i")
    assert scan(tmp_path) == link


@pytest.mark.parametrize("background", BACKGROUNDS)
def test_without_colours_a_light_terminal_needs_one_key(xterm, tmp_path, laptop, background):
    xterm(background, "80x24", {"NO_COLOR": "1"}, "host", "blackjack")
    if background == "light":
        scan(tmp_path, until=lambda _: is_readable_in_negative(tmp_path))
        press("x")
    assert_it_leads_to_the_table(scan(tmp_path), laptop)


def is_readable_in_negative(folder):
    negative = folder / "negative.png"
    subprocess.run(["convert", folder / "screen.png", "-negate", negative], check=True)
    zbar = ["zbarimg", "-q", "--nodbus", "-Sdisable", "-Sqrcode.enable", negative]
    return subprocess.run(zbar, capture_output=True).returncode == 0
