"""Photograph one round in a terminal and on a phone, as docs/phone.png.

Run `python -m tests.support.pictures.phone`, with the `browser` and `pictures` extras.
"""

import contextlib
import io
import tempfile
import time
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

from tests.support.browser.house import House, link_to
from tests.support.browser.phone import until
from tests.support.lan.namespaces import Lan
from tests.support.lan.program import LANPLAY
from tests.support.pictures.camera import photograph
from tests.support.project import ROOT
from tests.support.screen.terminal import Terminal

TARGET = ROOT / "docs" / "phone.png"
HEIGHT, BEZEL, GAP = 900, 14, 40


def photograph_a_turn(house):
    """Mum's terminal and Nan's phone, once Nan has raised a card."""
    server = house.serve("blackjack", "--bots", 2, "--bot-level", "easy", "--players", 4)
    nan = house.phone(device_scale_factor=2).join(link_to(server), "Nan")
    with Terminal(
        house.laptop.home / "mum",
        *("join", server.code, *server.address, "--name", "Mum"),
        size=(100, 34),
        environment={"COLORTERM": "truecolor"},
        command=[*house.laptop.enter, *LANPLAY],
    ) as mum:

        def nan_has_raised_a_card():
            watch(mum, 5)
            if "YOUR TURN" in mum.text:
                mum.press("h")
                watch(mum, 1)
                mum.press("enter")
                return False
            nan.step()
            return nan.hand.get_by_role("button", pressed=True).count()

        until(nan_has_raised_a_card, nan)
        watch(mum, 5)
        return photograph(mum.screen, cell=12), Image.open(io.BytesIO(nan.page.screenshot()))


def watch(terminal, seconds):
    """The terminal shows moves one at a time, and both screens let remarks fade."""
    until_then = time.monotonic() + seconds
    while time.monotonic() < until_then:
        terminal.read(0.1)


def framed(picture, radius):
    """With a bezel and round corners. It is drawn at twice the size, to smooth them."""
    picture = picture.convert("RGB").resize((2 * picture.width, 2 * picture.height))
    size = picture.width + 4 * BEZEL, picture.height + 4 * BEZEL
    frame, mask = Image.new("RGBA", size), Image.new("L", picture.size)
    ImageDraw.Draw(frame).rounded_rectangle((0, 0, *size), 2 * (radius + BEZEL), "#33363d")
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *picture.size), 2 * radius, 255)
    frame.paste(picture, (2 * BEZEL, 2 * BEZEL), mask)
    return frame.reduce(2)


def side_by_side(terminal, phone):
    phone = phone.resize((HEIGHT * phone.width // phone.height, HEIGHT), Image.Resampling.LANCZOS)
    terminal, phone = framed(terminal, 4), framed(phone, 12)
    both = Image.new("RGBA", (terminal.width + GAP + phone.width, phone.height))
    both.paste(terminal, (0, (phone.height - terminal.height) // 2))
    both.paste(phone, (terminal.width + GAP, 0))
    return both


with (
    tempfile.TemporaryDirectory() as homes,
    Lan(Path(homes)) as lan,
    sync_playwright() as playwright,
    contextlib.closing(House(playwright, lan)) as house,
):
    side_by_side(*photograph_a_turn(house)).save(TARGET, optimize=True)
