"""Each refusal and failure is answered with its cause, and changes nothing at the table."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.house import link_to
from tests.support.browser.phone import until

pytestmark = pytest.mark.browser


def names_at(host):
    return [player["name"] for player in host.last("room")["players"]]


def is_told(phone, sentence):
    expect(phone.page.get_by_role("alert")).to_contain_text(sentence)


def test_codes_that_are_missing_mistyped_wrong_and_at_last_right(house):
    mum, nan = house.host("twenty-one"), house.phone()
    nan.ask_to_join(link_to(mum).partition("#")[0], " ")
    is_told(nan, "Type your name")
    nan.page.get_by_role("textbox", name="Your name").fill("Nan")
    code = nan.page.get_by_role("textbox", name="Room code")
    wrong = mum.code[:-1] + str(9 - int(mum.code[-1]))
    for typed, sentence in (
        ("", "Type the room code"),
        ("42-718", "this one has 5"),
        ("00" + mum.code[2:], f"this one's begins with {mum.code[:2]}"),
        (wrong, "That code is wrong"),
    ):
        code.fill(typed)
        nan.tap("Join")
        is_told(nan, sentence)
    assert names_at(mum) == ["Mum"]
    code.fill(f" {mum.code.replace('-', ' ')} ")
    nan.tap("Join")
    nan.sees("Waiting for Mum")
    mum.sees("Nan")
    assert sum("wrong code" in line["text"] for line in mum.all("notice")) == 1


def test_a_stale_link_asks_for_the_code_and_guessing_is_stopped(house):
    mum, nan = house.host("twenty-one"), house.phone()
    link = link_to(mum)
    nan.ask_to_join(link[:-1] + str(9 - int(link[-1])), "Nan")
    for _ in range(5):
        is_told(nan, "That code is wrong")
        nan.tap("Join")
    is_told(nan, "Too many wrong codes have been tried. Wait a minute")
    expect(nan.page.get_by_role("textbox", name="Room code")).to_be_visible()


def test_an_open_table_asks_for_no_code(house):
    mum = house.host("twenty-one", "--open")
    house.phone().join(link_to(mum).partition("#")[0], "Nan")
    mum.sees("Nan")


def test_a_taken_name_a_locked_table_and_a_full_one(house):
    mum, nan = house.host(*house.rules("british", max_players=2)), house.phone()
    nan.ask_to_join(link_to(mum), "MUM")
    is_told(nan, "Someone here is already called")

    mum.type("lock")
    mum.next("room", locked=True)
    nan.ask_to_join(link_to(mum), "Nan")
    is_told(nan, "This table is locked")
    assert names_at(mum) == ["Mum"]

    mum.type("unlock")
    mum.next("room", locked=False)
    house.phone().join(link_to(mum), "Sam")
    nan.tap("Join")
    is_told(nan, "This table is full")
    nan.tap("Just watch")
    mum.sees("Nan", seat=None)


def test_a_table_that_has_gone(house):
    mum, nan, sam = house.host("twenty-one"), house.phone(), house.phone()
    sam.join(link_to(mum), "Sam")
    nan.page.goto(link_to(mum))
    nan.sees("Mum's table")
    mum.kill()
    nan.page.get_by_role("textbox", name="Your name").fill("Nan")
    nan.tap("Join")
    is_told(nan, "The table is not answering")

    dad = house.laptop.host("go-fish", name="Dad")
    sam.sees("That table has gone")
    sam.tap("Go to the new table")
    sam.page.get_by_role("textbox", name="Room code").fill(dad.code)
    sam.tap("Join")
    dad.sees("Sam")


def test_someone_who_is_removed_is_told_so(house):
    mum = house.host("twenty-one")
    nan = house.phone().join(link_to(mum), "Nan")
    mum.type("remove Nan")
    nan.sees("You were removed from the table")


@pytest.mark.parametrize("stale_loads", [1, 2])
def test_a_page_from_another_release_reloads_once(house, stale_loads):
    mum, nan = house.host("twenty-one"), house.phone()
    asked = []

    def as_another_edition(route):
        asked.append(route)
        route.continue_(url=route.request.url + "0" * (len(asked) <= stale_loads))

    nan.page.route("**/wire?edition=*", as_another_edition)
    nan.page.goto(link_to(mum), wait_until="commit")
    until(lambda: len(asked) >= 2, nan)
    nan.sees("Mum's table" if stale_loads == 1 else "This page is out of date")
    assert len(asked) == 2
