"""What the browser does of its own accord, and advice for when the table is out of reach."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.browser.house import ALL_WILD, link_to

pytestmark = pytest.mark.browser


def test_back_closes_a_dialog_and_then_leaves(house):
    mum, nan = house.host("twenty-one"), house.phone()
    nan.page.goto("data:text/plain,before")
    nan.join(link_to(mum), "Nan").tap("Menu", "Your profile")
    nan.page.evaluate("history.back()")
    expect(nan.button("Your profile")).to_be_visible()
    nan.page.evaluate("history.back()")
    expect(nan.sheet).to_have_count(0)
    assert not any(player["away"] for room in mum.all("room") for player in room["players"])
    nan.page.evaluate("history.back()")
    nan.sees("before")


def test_forced_dark_mode_leaves_the_cards_and_the_qr_code_alone(house):
    _, nan = house.deal(*house.rules("crazy-eights", ALL_WILD), color_scheme="dark")
    nan.tap(
        "Menu", "Your profile", nan.page.get_by_role("radio", name="Light", exact=True), "Close"
    )
    tools = nan.page.context.new_cdp_session(nan.page)
    tools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})

    def commonest_shade(part):
        nan.settle()
        picture = Image.open(io.BytesIO(part.screenshot())).convert("L")
        return max(picture.getcolors())[1]

    assert commonest_shade(nan.hand.locator(".card").last) > 240
    nan.tap("Menu", "Invite someone")
    assert commonest_shade(nan.page.get_by_role("img", name=re.compile("^QR code"))) > 240


def test_a_translator_is_offered_no_text_to_freeze(house):
    _, nan = house.deal("crazy-eights")
    assert not nan.page.evaluate("[...document.querySelectorAll('*')].some(it => it.translate)")


IPHONE = """
    window.resumes = 0, window.locks = 0;
    navigator.audioSession = { type: "auto" };
    navigator.wakeLock = { request: async () => ({ number: ++locks, release() {} }) };
    const usual = AudioContext.prototype.resume;
    AudioContext.prototype.resume = function () { resumes++; return usual.call(this); };
"""


def test_sound_plays_on_mute_and_after_unlocking_and_the_screen_is_kept_on(house):
    mum, nan = house.host("matchup"), house.phone()
    nan.page.add_init_script(IPHONE)
    nan.join(link_to(mum), "Nan")
    mum.type("start")
    nan.page.wait_for_function("() => navigator.audioSession.type === 'playback' && locks === 1")
    before = nan.page.evaluate("resumes")
    nan.lock_screen()
    nan.lock_screen(False)
    assert nan.page.evaluate("[resumes, locks]") == [before + 1, 2]


def test_last_nights_tab_asks_for_tonights_code(house):
    mum = house.host("twenty-one")
    nan = house.phone().join(link_to(mum), "Nan")
    number = mum.code[:2]
    stale = link_to(mum).replace(f"#{number}", f"#{'11' if number != '11' else '12'}")
    nan.page.evaluate("localStorage.removeItem('seats')")
    nan.page.goto("about:blank")
    nan.page.goto(stale)
    nan.sees("This is a new table, with a new code")
    code = nan.page.get_by_role("textbox", name="Room code")
    expect(code).to_have_value("")
    code.fill(mum.code)
    nan.page.get_by_role("textbox", name="Your name").fill("Gran")
    nan.tap("Join")
    mum.sees("Gran")


@pytest.mark.parametrize("going", ["unplugged", "saved"])
def test_a_phone_is_soon_told_to_scan_the_new_code_and_can_always_leave(house, going):
    mum, nan = house.host("matchup"), house.phone()
    nan.page.clock.install()
    nan.join(link_to(mum), "Nan")
    if going == "saved":
        mum.type("start")
        nan.wait_for_turn()
        mum.type("quit")
        nan.sees("saved the table")
    else:
        house.laptop.unplug()
    nan.page.clock.pause_at(nan.page.evaluate("Date.now() / 1000 + 1"))
    for _ in range(36):  # nine more seconds, by the page's clock alone
        nan.page.clock.run_for(250)
    nan.sees("scan the code on its screen and join as Nan")
    nan.page.clock.resume()
    nan.tap("Menu", "Quit", "Yes, quit")
    nan.sees("You have left the table")
