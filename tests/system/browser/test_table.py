"""All that is not playing a card: chat, the profile, watching and running the table."""

import re
import subprocess

import pytest
from playwright.sync_api import expect

from lanplay.engine.cards import BY_CODE, RANK_WORDS, words
from tests.support.browser.house import ALL_WILD, link_to
from tests.support.browser.phone import until
from tests.support.luck import seeds

pytestmark = pytest.mark.browser

MARKUP = "<img src=x id=made>"
_ALL_UNCOVERED = """badges => badges.every(badge => {
    badge.scrollIntoView({block: "center"});
    const {left, bottom} = badge.getBoundingClientRect();
    return document.elementFromPoint(left + 4, bottom - 2) === badge;
})"""


def test_other_peoples_text_stays_text(house):
    table = house.rules("crazy-eights", ALL_WILD, name=MARKUP)
    host = house.laptop.host(*table, "--players", 2, name=MARKUP, plays=True)
    nan = house.phone(1920).join(link_to(host), "<b id=made>Nan</b>")
    nan.wait_for_turn()
    host.type(f"say {MARKUP}&amp;")
    nan.sees(f"{MARKUP}&amp;")
    expect(nan.page.get_by_role("heading", level=1)).to_have_text(MARKUP)
    expect(nan.page.get_by_role("group", name="Seats")).to_contain_text(MARKUP)
    expect(nan.page.locator("#made, img")).to_have_count(0)


def test_a_phone_is_dealt_by_the_luck_of_its_test(house, tmp_path):
    hands = []
    for number, luck in enumerate(("one", "one", "another")):
        seeds.begin(luck)
        house.laptop.home = tmp_path / str(number)  # or it would know the table's id already
        mum, nan = house.deal("matchup")
        hands.append(nan.cards())
        nan.page.close()
        mum.kill()
    assert hands[0] == hands[1] != hands[2]


def test_chat_goes_both_ways_and_a_refused_line_is_kept(house):
    mum = house.host("twenty-one")
    nan = house.phone().join(link_to(mum), "Nan")
    mum.type("say Tea?")
    nan.tap("Chat, 1 new")
    box = nan.page.get_by_role("textbox", name="Message")
    box.fill("Yes please")
    nan.tap("Send")
    mum.next("chat", name="Nan", text="Yes please")
    expect(box).to_have_value("")

    mum.type("mute Nan")
    nan.sees("Nan is muted")
    box.fill("And cake")
    nan.tap("Send")
    expect(nan.sheet.get_by_role("alert")).to_contain_text("You have been muted")
    nan.tap("Close", "Chat")
    expect(box).to_have_value("And cake")


def test_the_profile_changes_the_table_and_is_kept(house):
    _, nan = house.deal(*house.rules("crazy-eights", ALL_WILD, hand_size=20))
    felt = "getComputedStyle(document.documentElement).backgroundColor"
    green, by_suit = nan.page.evaluate(felt), nan.cards()
    nan.tap("Menu", "Your profile")
    for choice in ("Large print", "Purple", "Dark", "Rank"):
        nan.page.get_by_role("radio", name=choice).check()
    nan.page.reload()
    by_rank = [RANK_WORDS.index(name.split()[0]) for name in nan.cards()]
    assert by_rank == sorted(by_rank) and nan.cards() != by_suit
    assert nan.page.evaluate(felt) != green
    expect(nan.hand.locator(".large-print")).to_have_count(20)
    expect(nan.page.locator("html")).to_have_css("color-scheme", "dark")


@pytest.mark.parametrize("design", ["Classic", "Large print"])
def test_no_row_of_a_hand_covers_the_powers_of_the_row_behind(house, design):
    _, nan = house.deal(*house.rules("crazy-eights", ALL_WILD, hand_size=20))
    nan.tap("Menu", "Your profile", nan.page.get_by_role("radio", name=design), "Close")
    badges = nan.hand.locator(".power")
    expect(badges).to_have_count(20)
    until(lambda: badges.evaluate_all(_ALL_UNCOVERED), nan)


def test_a_television_shows_no_hand_and_a_code_that_can_be_scanned(house, tmp_path):
    mum, nan = house.deal("twenty-one")
    television = house.phone(1920).join(link_to(mum), "", "Just watch")
    expect(television.page.get_by_role("img", name="Nan, 2 cards")).to_be_visible()
    expect(television.hand).to_have_count(0)
    television.page.screenshot(path=tmp_path / "television.png")
    zbar = ["zbarimg", "-q", "--raw", "--nodbus", tmp_path / "television.png"]
    assert subprocess.run(zbar, capture_output=True, text=True).stdout.strip() == link_to(mum)
    nan.tap("Stick")
    expect(television.result).to_contain_text("Nan")


def test_the_seal_is_the_one_on_the_hosts_screen(house):
    mum = house.host("twenty-one")
    nan = house.phone().join(link_to(mum), "Nan")
    seal = ", ".join(words(BY_CODE[card]) for card in mum.last("table")["seal"])
    nan.tap("Menu", "Invite someone")
    expect(nan.page.get_by_role("img", name=seal)).to_be_visible()


def test_running_a_round_from_a_phone(house):
    server = house.serve(*house.rules("crazy-eights", ALL_WILD))
    nan = house.phone().join(link_to(server), "Nan")
    sam = house.phone().join(link_to(server), "Sam")
    nan.tap("Start")
    nan.run_the_table("Pause")
    sam.sees("The table is paused")
    nan.tap("Carry on")
    nan.run_the_table("Turn timer", "300 seconds")
    expect(sam.page.get_by_role("timer")).to_have_text(re.compile(r"^(300|2\d\d)$"))
    nan.run_the_table("Let a bot play", "Sam")
    sam.tap("I'm back")
    expect(sam.page.get_by_text("A bot is playing for you")).to_have_count(0)
    nan.run_the_table("Abandon", "No")
    assert nan.cards()
    nan.run_the_table("Abandon", "Yes")
    sam.sees("Waiting for Nan")
