"""Debian's Chromium on a laptop of the sealed network, used as a person uses a phone."""

import re
import shlex
import time

from playwright.sync_api import Error, expect

from tests.support.lan.program import PATIENCE
from tests.support.luck import seeds
from tests.support.project import ROOT

AXE = ROOT / "lanplay/ui/web/node_modules/axe-core/axe.min.js"
SIZES = {320: (320, 568), 390: (390, 664), 820: (820, 1100), 844: (844, 390)}
SIZES |= {960: (960, 540), 1920: (1920, 1080)}
_QUIET = [
    *("--disable-background-networking", "--disable-quic", "--no-first-run"),
    *("--disable-component-update", "--disable-sync", "--no-proxy-server"),
]
_CORNER = {"x": 24, "y": 30}
"""Of a card, which is all that shows of it in a hand."""
_MOST_TAPS = 1500

_SHOWING = """element => {
    const { left, top, width, height } = element.getBoundingClientRect();
    const steps = [0.1, 0.3, 0.5, 0.7, 0.9];
    const spots = steps.flatMap(x => steps.map(y => [left + x * width, top + y * height]));
    return spots.filter(spot => element.contains(document.elementFromPoint(...spot))).length / 25;
}"""

expect.set_options(timeout=PATIENCE * 1000)


def launch(playwright, laptop, program="chromium-headless-shell"):
    """A browser whose only network is that laptop's.

    The whole `chromium` builds a toolbar for every window, which takes half as much work again.
    """
    laptop.home.mkdir(parents=True, exist_ok=True)
    script = laptop.home / "chromium"
    script.write_text(f'#!/bin/sh\nexec {shlex.join(laptop.enter)} {program} "$@"\n')
    script.chmod(0o755)
    return playwright.chromium.launch(executable_path=script, args=_QUIET)


def new_phone(browser, width=390, **options):
    """With storage of its own. The two widest have a mouse and keys in place of a touch screen."""
    touch = width < 900
    size = dict(zip(("width", "height"), SIZES[width], strict=True))
    context = browser.new_context(viewport=size, has_touch=touch, is_mobile=touch, **options)
    context.set_default_timeout(PATIENCE * 1000)
    context.add_init_script(seeds.for_a_phone())
    return Phone(context.new_page(), touch)


class Phone:
    def __init__(self, page, touch=True):
        self.page, self.touch, self.faults, self._tools = page, touch, [], None
        page.on("pageerror", lambda error: self.faults.append(error))
        page.on("console", self._note_broken_policy)
        self.hand = page.get_by_role("group", name="Your hand")
        self.move = page.get_by_role("group", name="Your move")
        self.result = page.get_by_role("list", name="Finishing order")
        self.sheet = page.get_by_role("dialog")

    def _note_broken_policy(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    def tap(self, *targets, **options):
        """Each is a locator, or a button's name."""
        for target in targets:
            found = self.button(target) if isinstance(target, (str, re.Pattern)) else target
            (found.tap if self.touch else found.click)(**options)

    def tap_card(self, card, **options):
        self.tap(card, position=_CORNER, **options)

    def sees(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    def ask_to_join(self, link, name, button="Join"):
        self.page.goto(link)
        self.page.get_by_role("textbox", name="Your name").fill(name)
        self.tap(button)

    def join(self, link, name, button="Join"):
        self.ask_to_join(link, name, button)
        expect(self.button("Menu")).to_be_visible()
        return self

    def add_player(self, name):
        self.tap("Menu", "Add a player on this device")
        self.page.get_by_role("textbox", name="Your name").fill(name)
        self.tap("Join")
        expect(self.button("Menu")).to_be_visible()

    def switch_on(self, setting):
        self.tap("Menu", "Your profile", self.page.get_by_role("switch", name=setting), "Close")

    def run_the_table(self, *choices):
        self.tap("Menu", "Run the table")
        for choice in choices:
            self.tap(self.sheet.get_by_role("button", name=choice).first)

    def cards(self):
        """The names of those in the hand, once there are any."""
        named = self.hand.locator("[aria-label]")
        expect(named.first).to_be_visible()
        return named.evaluate_all("cards => cards.map(card => card.ariaLabel)")

    def wait_for_turn(self):
        expect(self.button("Hint")).to_be_visible()

    def lock_screen(self, locked=True):
        """Headless Chromium never hides a page, so this says to it what a phone would."""
        self.page.evaluate(
            """hidden => {
                Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            locked,
        )

    def step(self):
        """Makes one tap towards a move, if any can be made. Returns whether it did."""
        target = self.page.evaluate_handle(_NEXT_TAP).as_element()
        if target:
            is_card = "spread-card" in target.get_attribute("class")
            before = self.page.evaluate(_WHAT_SHOWS)
            try:
                self.tap(target, timeout=5000, position=_CORNER if is_card else None)
            except Error:
                return False  # play moved on meanwhile, and took the target away
            until(lambda: self.page.evaluate(_WHAT_SHOWS) != before, self)
        return bool(target)

    def play_a_card(self):
        held = len(self.cards())

        def played():
            self.step()
            return len(self.cards()) < held

        until(played, self)

    def accessibility_faults(self):
        """What axe-core finds serious, or worse."""
        self.settle()
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text())
        found = self.page.evaluate("axe.run({ resultTypes: ['violations'] })")["violations"]
        serious = (fault for fault in found if fault["impact"] in ("serious", "critical"))
        return [(fault["id"], node["html"]) for fault in serious for node in fault["nodes"]]

    def settle(self):
        self.page.evaluate(
            """async () => {
                await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
                await Promise.allSettled(document.getAnimations().map(each => each.finished));
            }"""
        )
        expect(self.page.locator("[data-fresh]")).to_have_count(0)

    def set_text_size(self, percent):
        """As the browser's own setting does, which changes what a rem is."""
        self._tools = self._tools or self.page.context.new_cdp_session(self.page)
        self._tools.send("Page.setFontSizes", {"fontSizes": {"standard": 16 * percent // 100}})
        self.settle()

    def resize(self, width):
        self.page.set_viewport_size(dict(zip(("width", "height"), SIZES[width], strict=True)))
        self.settle()


_NEXT_TAP = """() => {
    const all = selector => [...document.querySelectorAll(selector)];
    const buttons = all("[aria-label='Your move'] button:not([aria-disabled=true])");
    const whole = buttons.find(button => button.matches(".main, .answers *"));
    const call = buttons.find(button => button.ariaPressed === "false");
    if (call && call.parentNode.textContent.includes("Take it back")) return call;
    if (whole) return whole;
    if (buttons.some(button => button.textContent === "Take it back")) return null;
    if (all(".my-turn .cover").length) return all(".cover .main")[0];
    const unpicked = group => !all(`${group}[aria-pressed=true]`).length
        && all(`${group}[aria-pressed=false]:not([aria-disabled=true])`)[0];
    const another = all(".spread-card[aria-pressed=false]:not([aria-disabled=true], .instead)")[0];
    return unpicked(".spread-card") || unpicked(".seat") || another || null;
}"""
_WHAT_SHOWS = "document.querySelector('main').innerHTML.replace(/ data-fresh=../g, '')"


def showing(locator):
    """For each element, how much of it is on the screen with nothing in front: from 0 to 1."""
    return [each.evaluate(_SHOWING) for each in locator.all()]


def until(condition, phone):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, phone.page.locator("body").inner_text()
        phone.page.wait_for_timeout(20)


def play_round(*phones):
    """Each phone makes its first legal move, until all show a result. Returns how many taps."""

    def over():
        return all(phone.result.is_visible() for phone in phones)

    for taps in range(_MOST_TAPS):
        until(lambda: any(phone.step() for phone in phones) or over(), phones[0])
        if over():
            return taps
    raise AssertionError("the round did not end")
