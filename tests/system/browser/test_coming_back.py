"""Whatever happens to the phone, the Wi-Fi or the host, the seat and the hand come back."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.house import ALL_WILD, link_to
from tests.support.browser.phone import Phone

pytestmark = pytest.mark.browser


@pytest.fixture
def dealt(house):
    mum, nan = house.deal(*house.rules("crazy-eights", ALL_WILD))
    return mum, nan, nan.cards()


def assert_plays_on(phone, held):
    phone.wait_for_turn()
    assert phone.cards() == held
    phone.play_a_card()


def test_after_a_reload(dealt):
    _, nan, held = dealt
    nan.page.reload()
    assert_plays_on(nan, held)


def test_after_a_locked_screen_with_a_card_still_raised(dealt):
    mum, nan, held = dealt
    nan.tap_card(nan.button(held[3]))
    expect(nan.button(f"Play {held[3]}")).to_be_visible()
    nan.lock_screen()
    mum.sees("Nan", away=True)
    nan.lock_screen(False)
    mum.sees("Nan", away=False)
    nan.wait_for_turn()
    expect(nan.button(f"Play {held[3]}")).to_be_enabled()
    assert_plays_on(nan, held)
    assert not [line for line in mum.all("notice") if "away" in line["text"]]


def test_after_the_wifi_drops_which_never_blanks_the_table(house, dealt):
    mum, nan, held = dealt
    house.wifi.unplug()
    nan.sees("Reconnecting")
    mum.sees("Nan", away=True)
    assert nan.cards() == held
    mum.type("say Are you there?")
    house.wifi.plug_in()
    nan.tap("Chat, 1 new")
    expect(nan.sheet.get_by_text("Are you there?", exact=True)).to_have_count(1)
    nan.tap("Close")
    assert_plays_on(nan, held)


@pytest.mark.parametrize("ending", ["saved", "crashed"])
def test_after_the_host_resumes(house, dealt, ending):
    mum, nan, held = dealt
    if ending == "saved":
        mum.type("quit")
        nan.sees("saved the table for later")
        mum.finish()
    else:
        mum.kill()
        nan.sees("scan the code on its screen and join as Nan.")
    house.laptop.start("resume", plays=True)
    assert_plays_on(nan, held)


def test_after_a_table_that_was_ended_is_reopened(house):
    server = house.serve(*house.rules("crazy-eights", ALL_WILD))
    nan, sam = (house.phone().join(link_to(server), name) for name in ("Nan", "Sam"))
    nan.tap("Start")
    hands = nan.cards(), sam.cards()
    nan.run_the_table("End the table", "Yes")
    sam.sees("The table has closed")
    sam.tap("Look for a new table")
    server.finish()
    house.laptop.start("resume", "--ended").next("table")
    sam.page.goto(link_to(server))
    assert (nan.cards(), sam.cards()) == hands


def test_after_the_table_is_handed_to_another_laptop(house, lan):
    mum = house.host(*house.rules("crazy-eights", ALL_WILD), "--players", 3)
    dad = lan().join(mum, "Dad", plays=True)
    nan = house.phone().join(link_to(mum), "Nan")
    nan.tap("Menu", "Your profile", nan.page.get_by_role("radio", name="Teal"), "Close")
    nan.wait_for_turn()
    held = nan.cards()
    mum.type("handover Dad")
    expect(nan.page).to_have_url(dad.next("table")["link"])
    assert_plays_on(nan, held)
    expect(nan.page.locator("html")).to_have_attribute("data-accent", "teal")


@pytest.mark.parametrize("change", ["takeover", "a hand-over while it slept"])
def test_by_scanning_the_new_hosts_code(house, lan, change):
    mum = house.host(*house.rules("crazy-eights", ALL_WILD), "--players", 3)
    dad = lan().join(mum, "Dad", plays=True)
    nan = house.phone().join(link_to(mum), "Nan")
    nan.wait_for_turn()
    if change == "takeover":
        mum.kill()
        dad.next("status", state="reconnecting")
        dad.type("takeover")
        link = dad.next("table")["link"]
    else:
        nan.lock_screen()
        mum.sees("Nan", away=True)
        mum.type("handover Dad", "quit")
        link = dad.next("table")["link"]
        mum.finish()
        nan.lock_screen(False)
    nan.sees("scan the code on its screen and join as Nan.")
    nan.ask_to_join(link, "Nan")
    nan.tap("Yes, take my seat back")
    dad.next("claim", name="Nan")
    dad.type("allow Nan")
    assert dad.sees("Nan", away=False, seat=3)
    nan.wait_for_turn()
    nan.play_a_card()


def test_a_second_tab_takes_the_seat_and_the_first_does_not_fight_back(dealt):
    mum, nan, held = dealt
    second = Phone(nan.page.context.new_page())
    second.page.goto(link_to(mum))
    nan.sees("Your seat is open in another tab")
    nan.lock_screen()
    nan.lock_screen(False)
    assert_plays_on(second, held)
    nan.tap("Play here")
    second.sees("Your seat is open in another tab")
    assert len(nan.cards()) == len(held) - 1


def test_a_tab_that_slept_while_another_took_the_seat_leaves_it_there(dealt):
    mum, nan, held = dealt
    nan.lock_screen()
    second = Phone(nan.page.context.new_page())
    second.page.goto(link_to(mum))
    second.wait_for_turn()
    nan.lock_screen(False)
    nan.sees("Your seat is open in another tab")
    assert_plays_on(second, held)


def test_someone_who_quit_has_their_name_again(house):
    mum = house.host("twenty-one")
    nan = house.phone().join(link_to(mum), "Nan")
    nan.tap("Menu", "Quit", "Come back")
    expect(nan.page.get_by_role("textbox", name="Your name")).to_have_value("Nan")
    nan.tap("Join")
    nan.sees("Waiting for Mum")


def test_a_browser_that_stores_nothing_still_plays_and_reconnects(house):
    mum = house.host(*house.rules("crazy-eights", ALL_WILD), "--players", 2)
    nan = house.phone()
    nan.page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied'); } })"
    )
    held = nan.join(link_to(mum), "Nan").cards()
    nan.lock_screen()
    nan.lock_screen(False)
    assert_plays_on(nan, held)
