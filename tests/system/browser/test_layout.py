"""Nothing that is needed is hidden, cut off or shrunk away."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.house import ALL_WILD, link_to
from tests.support.browser.phone import play_round, showing, until
from tests.support.browser.wifi import set_wifi

pytestmark = pytest.mark.browser

FITS = "each => each.scrollWidth <= each.clientWidth"
COVERED = """selector => {
    const over = document.querySelector(selector)?.getBoundingClientRect();
    return over && [...document.querySelectorAll(".seat, .count, .pile, .caption")].filter(part => {
        const { top, bottom } = part.getBoundingClientRect();
        return top < over.bottom - 1 && bottom > over.top + 1;
    }).map(part => part.className);
}"""


def test_with_text_at_200_percent_the_top_card_and_the_hand_show_and_play_goes_on(house):
    mum = house.host("british", "--bots", 3)
    nan = house.phone().join(link_to(mum), "Nan")
    nan.set_text_size(200)
    mum.type("start")
    nan.wait_for_turn()
    nan.settle()
    assert nan.page.evaluate("getComputedStyle(document.body).fontSize") == "32px"
    assert showing(nan.page.locator(".pile")) == [1] and showing(nan.hand) == [1]
    assert nan.page.locator(".pile").bounding_box()["width"] >= 60
    assert nan.page.locator("main").evaluate(FITS)
    for part in (*nan.page.locator(".seat").all(), *nan.move.get_by_role("button").all()):
        part.scroll_into_view_if_needed()
        assert showing(part) == [1]
    seq = mum.last("view")["seq"]
    until(lambda: nan.step() and mum.last("view")["seq"] > seq, nan)


def test_a_long_hand_is_scrolled_to_what_can_be_played(house):
    _, nan = house.deal(*house.rules("crazy-eights", decks=4, hand_size=20), width=320)
    bright = nan.hand.locator("[aria-disabled=false]")
    for _ in range(3):
        nan.wait_for_turn()
        nan.settle()
        expect(nan.hand).to_have_class(re.compile("scrolls"))
        assert not bright.count() or showing(bright)[0] > 0.1
        nan.hand.evaluate("hand => hand.scrollTo(0, 999)")
        held = len(nan.cards())
        until(lambda held=held: nan.step() and len(nan.cards()) != held, nan)


def test_a_long_name_in_the_top_bar_and_six_on_the_score_sheet_fit(house):
    rules = house.rules("british", ALL_WILD, hand_size=1)
    mum = house.laptop.host(
        *rules, "--bots", 4, "--match-wins", 9, name="Old Uncle Tom Cobley", plays=True
    )
    nan = house.phone(320).join(link_to(mum), "Nan")
    mum.type("start")
    play_round(nan)
    strip = nan.page.locator(".match-strip")
    nan.settle()
    assert all(each.evaluate(FITS) for each in strip.locator("i:not(.more), b").all())
    assert strip.locator("bdi").evaluate(f"each => each.clientWidth > 60 || ({FITS})(each)")
    nan.tap("Score sheet")
    rounds = nan.page.get_by_role("group", name="Rounds")
    rounds.scroll_into_view_if_needed()
    nan.settle()
    assert showing(rounds.get_by_role("columnheader")) == [1] * 7
    expect(nan.page.locator(".race")).to_be_hidden()


@pytest.mark.parametrize("event", ["a pause", "a break", "a lost link", "a big moment"])
def test_no_seat_or_count_is_covered_by(house, event):
    powers = dict.fromkeys(ALL_WILD, "wild, draw 5") if "moment" in event else ALL_WILD
    mum = house.host(
        *house.rules("british", powers, starter_acts=False), "--players", 2, plays=False
    )
    nan = house.phone().join(link_to(mum), "Nan")
    if not mum.next("view")["moves"]:
        nan.play_a_card()
    if event == "a pause":
        mum.type("pause")
    elif event == "a break":
        nan.tap("Menu", "Take a break")
    elif event == "a lost link":
        set_wifi(nan, cut=True)
    else:
        view = (
            mum.last("view")
            if mum.last("view")["moves"]
            else mum.next("view", lambda v: v["moves"])
        )
        mum.type(next(move for move in view["moves"] if move.startswith("play")))
    over = ".moment" if "moment" in event else ".banner"
    assert nan.page.wait_for_function(COVERED, arg=over).json_value() == []


@pytest.mark.parametrize("players", [2, 5, 16])
def test_a_television_shows_everyone_the_timer_and_the_qr_code(house, players):
    rules = house.rules("british", ALL_WILD, hand_size=2, decks=2, max_players=16)
    server = house.serve(*rules, "--bots", players - 1, "--turn-seconds", 120, "--match-wins", 9)
    nan = house.phone().join(link_to(server), "Nan")
    tv = house.phone(1920).join(link_to(server), "", "Just watch")
    qr = tv.page.get_by_role("img", name=re.compile("^QR code"))

    def shows_whole(people, *others):
        for width in (960, 1920):
            tv.resize(width)
            assert showing(people) == [1] * players
            assert all(min(showing(other)) > 0.8 for other in others)

    nan.tap("Start")
    nan.wait_for_turn()
    tv.sees("Nan is playing")
    scores = tv.page.get_by_role("group", name="Scores").get_by_role("listitem")
    shows_whole(scores, qr, tv.page.get_by_role("timer"), tv.page.locator(".seat"))
    expect(tv.page.get_by_text(re.compile(r"\+\d+ more"))).to_be_hidden()
    play_round(nan)
    expect(tv.result).to_be_visible()
    shows_whole(tv.result.get_by_role("listitem"), qr)


def test_the_hand_shows_as_soon_as_the_next_rounds_clock_starts(house):
    mum, nan = house.deal("twenty-one", "--rounds", 2, "--turn-seconds", 120)
    nan.page.evaluate(
        """() => new MutationObserver(() => {
            window.hidTheClock ||= document.body.textContent.includes("On to the next round");
        }).observe(document.body, { subtree: true, childList: true })"""
    )
    nan.tap("Stick")
    mum.next("view", round=2)
    nan.wait_for_turn()
    assert not nan.page.evaluate("window.hidTheClock")


def test_the_seal_is_in_the_menu_and_a_match_to_wins_shows_no_points(house):
    rules = house.rules("crazy-eights", ALL_WILD, hand_size=1)
    server = house.serve(*rules, "--bots", 1, "--match-wins", 3)
    nan = house.phone().join(link_to(server), "Nan")
    expect(nan.page.get_by_text("seal")).to_have_count(0)
    nan.tap("Menu", "Invite someone")
    nan.sees("The table's seal")
    nan.tap("Close", "Start")
    play_round(nan)
    nan.tap("Score sheet")
    expect(nan.page.locator("body")).not_to_contain_text(re.compile("point|gives"))
