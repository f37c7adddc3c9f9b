"""What passing, bidding, doubting and melding ask of the page."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.house import link_to
from tests.support.browser.phone import until

pytestmark = pytest.mark.browser


def raised(phone):
    return phone.hand.get_by_role("button", pressed=True)


def test_cards_chosen_to_pass_outlast_anothers_pass_and_go_back_one_at_a_time(house):
    mum = house.host("hearts", "--bots", 1, "--players", 3, plays=False)
    nan = house.phone().join(link_to(mum), "Nan")
    first, *rest = nan.cards()[:4]
    for count, card in enumerate([first, *rest[:2]], 1):
        nan.tap_card(card)
        expect(raised(nan)).to_have_count(count)
    mum.next("view", to_pass=[mum.last("seated")["seat"], 3])
    mum.move()
    nan.sees("Mum passed 3 cards")
    nan.tap_card(first)
    expect(raised(nan)).to_have_count(2)
    nan.tap_card(rest[2])
    nan.tap(re.compile("^Pass "))
    mum.next("view", to_pass=[])
    until(lambda: first in nan.cards() and not set(rest) & set(nan.cards()), nan)


def test_anyone_on_a_shared_device_can_doubt_with_no_hand_shown(house):
    mum = house.host("cheat", "--players", 3, plays=False)
    tablet = house.phone().join(link_to(mum), "Nan")
    tablet.add_player("Rosie")
    mum.next("view")
    mum.move()
    tablet.sees("Pass to Nan")
    expect(tablet.button("Rosie: Cheat!")).to_be_visible()
    tablet.tap("Nan: Cheat!")  # whose turn it is, too
    assert mum.next("view", mover=2)["events"][0] == 'Nan called "Cheat"'
    expect(tablet.hand).to_have_count(0)


def test_the_next_player_can_still_doubt_with_cards_raised(house):
    mum = house.host("cheat", "--players", 3, plays=False)
    nan = house.phone().join(link_to(mum), "Nan")
    house.laptop.join(mum, "Sam")
    mum.next("view")
    mum.move()
    nan.tap_card(nan.cards()[0])
    expect(raised(nan)).to_have_count(1)
    nan.tap("Cheat!")
    assert mum.next("view", mover=2)["events"][0] == 'Nan called "Cheat"'


def test_a_card_is_added_by_tapping_its_meld(house):
    phone = house.phone().join(link_to(house.serve("rummy", "--bots", 3)), "Nan")
    phone.tap("Start")
    fits = phone.page.locator(".meld.fits").first
    for _ in range(200):
        until(
            lambda: phone.button("Play again").count() or phone.button("Draw").is_enabled(), phone
        )
        if phone.button("Play again").count():
            phone.tap("Play again")
            expect(phone.result).to_be_hidden()
            continue
        phone.tap("Draw")
        phone.sees(re.compile("^Choose"))
        if not phone.page.get_by_text("Choose a card to discard").count():
            phone.tap("Hint")
            phone.sees("Hint:")
        if fits.count():
            break
        until(
            lambda: phone.step() and phone.button(re.compile("^(Draw|Play again)$")).count(), phone
        )
    number = fits.text_content().split(":")[0].lower()
    phone.tap(fits)
    expect(phone.page.get_by_role("log")).to_contain_text(re.compile(f"You added .* to {number}"))
