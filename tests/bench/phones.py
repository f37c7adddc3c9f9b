"""Eight phones at a served table, in Chromium on a sealed network, for `browsers`."""

import time
from statistics import median
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from tests.bench.footprint import mebibytes
from tests.support.browser.phone import launch, new_phone
from tests.support.lan.namespaces import Lan
from tests.support.lan.program import PATIENCE

PHONES, TAPS, TABLES = 8, 40, 3
# Times are taken in the page, so that they leave out Playwright's own delays.
STOPWATCH = """
addEventListener("click", () => (window.tappedAt = Date.now()), true);
window.paintedOnce = (condition) =>
  new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`waited in vain for ${condition}`)), 40_000);
    const observer = new MutationObserver(() => {
      if (!condition()) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
    });
    observer.observe(document, { subtree: true, childList: true, characterData: true });
  });
window.nameBox = paintedOnce(() => document.querySelector("input"));
window.seated = paintedOnce(() => document.querySelector('[aria-label="Who is here"]'));
window.awaitMove = () => {
  const log = () => document.querySelector('[role="log"]')?.textContent;
  const before = log();
  window.moveShown = paintedOnce(() => log() !== before);
};
"""


class Figures(NamedTuple):
    name_ms: float
    seat_ms: float
    tap_ms: float
    host_mebibytes: float


def arrive(chromium, link, name):
    """A new phone's page, and its milliseconds to the name screen and then to a seat."""
    page = new_phone(chromium).page
    page.add_init_script(STOPWATCH)
    processor = page.context.new_cdp_session(page)
    processor.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.goto(link)
    to_name = page.evaluate("async () => (await nameBox) - performance.timeOrigin")
    page.get_by_role("textbox", name="Your name").fill(name)
    page.get_by_role("button", name="Join", exact=True).tap()
    to_seat = page.evaluate("async () => (await seated) - tappedAt")
    processor.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    return page, to_name, to_seat


def next_to_tap(pages):
    """Whoever can stick, with their button. Whoever runs the table deals when a round is over."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        for page in pages:
            stick = page.get_by_role("button", name="Stick", exact=True, disabled=False)
            if stick.count():
                return page, stick
        for label in ("Start", "Play again"):
            if (deal := pages[0].get_by_role("button", name=label, disabled=False)).count():
                deal.tap()
                deal.wait_for(state="detached")
    raise AssertionError("nobody could stick")


def tap_to_paint(pages):
    page, stick = next_to_tap(pages)
    other = pages[pages.index(page) - 1]
    page.wait_for_timeout(600)  # until the last move's cards have stopped sliding
    other.evaluate("awaitMove()")
    stick.tap()
    stick.wait_for(state="detached")
    return other.evaluate("moveShown") - page.evaluate("tappedAt")


def arrivals(chromium, laptops):
    """For each laptop, the times of a phone that arrives while no other page is open."""
    for _ in range(TABLES):
        servers = [pc.start("serve", "twenty-one") for pc in laptops]
        links = [server.next("table")["link"] for server in servers]
        for number in range(PHONES):
            times = []
            for link in links:
                page, *taken = arrive(chromium, link, f"Phone {number}")
                page.context.close()
                times.append(taken)
            yield times
        for server in servers:
            server.kill()


def measure(folder, commands):
    """The `Figures` of each command's host. They take turns, so that all meet the same noise."""
    with Lan(folder) as lan, sync_playwright() as playwright:
        chromium, laptops = launch(playwright, lan(), "chromium"), [lan() for _ in commands]
        for pc, command in zip(laptops, commands, strict=True):
            pc.command = command
        arrived = zip(*arrivals(chromium, laptops), strict=True)
        # Eight phones would paint on eight processors, so a tap is timed between two.
        links = [pc.start("serve", "twenty-one").next("table")["link"] for pc in laptops]
        pairs = [[arrive(chromium, link, name)[0] for name in ("Gran", "Sam")] for link in links]
        taps = zip(*([tap_to_paint(pair) for pair in pairs] for _ in range(TAPS)), strict=True)
        for context in chromium.contexts:
            context.close()

        servers = [pc.start("serve", "twenty-one") for pc in laptops]
        links = [server.next("table")["link"] for server in servers]
        turns = [[arrive(chromium, link, f"Phone {n}")[0] for link in links] for n in range(PHONES)]
        for server, tapped, times, *pages in zip(servers, taps, arrived, *turns, strict=True):
            to_name, to_seat = zip(*times, strict=True)
            for _ in range(3 * PHONES):
                stick = next_to_tap(pages)[1]
                stick.tap()
                stick.wait_for(state="detached")
            memory = mebibytes(server.process.pid)
            yield Figures(median(to_name), median(to_seat), median(tapped), memory)
