"""A person is their key: it is never overwritten, lent to a television, or left in a link."""

import json
import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.support.browser.house import ALL_WILD, link_to
from tests.support.browser.phone import Phone, play_round
from tests.support.browser.wifi import set_wifi_on_loading

pytestmark = pytest.mark.browser


def names_at(host):
    return [player["name"] for player in host.last("room")["players"]]


def stored_seats(phone):
    return json.loads(phone.page.evaluate("localStorage.seats"))


def join_as(phone, name, button="Join"):
    phone.page.get_by_role("textbox", name="Your name").fill(name)
    phone.tap(button)
    expect(phone.button("Menu")).to_be_visible()


def test_a_phone_returns_to_its_seat_and_score_whatever_name_is_typed(house):
    server = house.serve(*house.rules("crazy-eights", ALL_WILD, hand_size=1), "--bots", 1)
    eve = house.phone().join(link_to(server), "Eve")
    eve.tap("Start")
    play_round(eve)
    eve.tap("Menu", "Change my name")
    eve.page.get_by_role("textbox", name="Your name at this table").fill("Evie")
    eve.tap("Change it")
    server.sees("Evie", played=1)
    for typed in ("Eve", "Somebody", ""):
        eve.tap("Menu", "Quit", "Come back")
        server.next("room", lambda room: len(room["players"]) == 1)
        eve.sees("You were Evie at this table")
        join_as(eve, typed)
        assert len(server.sees("Evie", played=1)["players"]) == 2


def test_a_television_never_gets_a_players_seat(house):
    mum, sam = house.deal(*house.rules("crazy-eights", ALL_WILD))
    held = sam.cards()
    sam.lock_screen()
    mum.sees("Nan", away=True)
    first = house.phone(1920).join(link_to(mum), "Nan", "Just watch")
    second = house.phone(1920).join(link_to(mum), "", "Just watch")
    mum.sees("Television 2")
    first.page.reload()
    for television in (first, second):
        expect(television.page.get_by_role("img", name="Nan, 8 cards")).to_be_visible()
        expect(television.hand).to_have_count(0)
    sam.lock_screen(False)
    mum.sees("Nan", away=False)
    assert sorted(names_at(mum)) == ["Mum", "Nan", "Television", "Television 2"]
    assert sam.cards() == held and not mum.all("claim")


def test_one_browser_keeps_a_player_and_a_watcher_apart(house):
    server = house.serve("crazy-eights")
    nan = house.phone().join(link_to(server), "Nan")
    nan.tap("Menu", "Quit", "Come back")
    join_as(nan, "Nan", "Just watch")
    server.sees("Television", seat=None)

    tab = Phone(nan.page.context.new_page())
    tab.join(link_to(server), "Nan")
    house.laptop.join(server, "Sam")
    tab.tap("Start")
    assert tab.cards()
    nan.page.reload()
    nan.sees("You are watching")
    expect(nan.hand).to_have_count(0)
    tab.run_the_table("Let them run the table")
    expect(tab.sheet.locator(".row")).to_have_text(["Sam"])


def test_a_watcher_who_takes_a_seat_has_it_after_a_reload(house):
    mum = house.host("crazy-eights")
    nan = house.phone().join(link_to(mum), "Nan", "Just watch")
    nan.tap("Take a seat")
    mum.sees("Nan", seat=2)
    mum.type("start")
    held = nan.cards()
    nan.page.reload()
    assert nan.cards() == held
    expect(nan.page.get_by_text("A bot is playing for you")).to_have_count(0)


def test_what_release_1_1_stored_opens_whole(house):
    mum, nan = house.deal(*house.rules("crazy-eights", ALL_WILD))
    held, (seat,) = nan.cards(), stored_seats(nan)
    seats = [
        {"table": f"{n:096x}", "name": "Nan", "privateKey": f"{n:064x}", "tab": "00", "left": n > 3}
        for n in range(7)
    ]
    seats.insert(2, seats[0] | {"table": seat["table"], "privateKey": seat["privateKey"]})
    profile = {"design": "large-print", "accent": "teal", "sort": "suit", "theme": "dark"}
    profile |= {"sound": False, "buzz": True, "remind": True, "name": "Nan"}
    nan.page.close()

    later = house.phone()
    later.page.goto(link_to(mum).replace("/#", "/icon.svg#"))
    stored = {"seats": json.dumps(seats), "profile": json.dumps(profile)}
    later.page.evaluate("stored => void Object.assign(localStorage, stored)", stored)
    later.page.goto(link_to(mum))
    assert later.cards() == held
    assert stored_seats(later)[1:] == seats[:2] + seats[3:]
    later.tap("Menu", "Your profile", later.page.get_by_role("radio", name="Purple"))
    kept = json.loads(later.page.evaluate("localStorage.profile"))
    assert kept.items() >= (profile | {"accent": "purple"}).items()


@pytest.mark.parametrize("answer", ["heard", "lost"])
def test_a_hand_overs_link_works_once(house, lan, answer):
    mum = house.host(*house.rules("crazy-eights", ALL_WILD), "--players", 3)
    dad = lan().join(mum, "Dad", plays=True)
    nan = house.phone().join(link_to(mum), "Nan")
    nan.wait_for_turn()
    held = nan.cards()
    nan.page.add_init_script("window.arrivedBy = location.href")
    if answer == "lost":
        set_wifi_on_loading(nan, lose="answer", skip=2)  # after the two steps of the handshake
    mum.type("handover Dad")
    expect(nan.page).to_have_url(dad.next("table")["link"])
    assert nan.cards() == held

    link = nan.page.evaluate("arrivedBy")
    snoop = house.phone()
    snoop.page.goto(link)
    expect(snoop.button("Join")).to_be_visible()
    nan.page.goto("about:blank")
    nan.page.goto(link)
    assert nan.cards() == held and len(stored_seats(nan)) == 1
    nan.play_a_card()


def test_the_live_key_wins_when_the_table_is_handed_back(house, lan):
    dad = house.laptop.host("crazy-eights", name="Dad")
    mum = lan().join(dad, "Mum")
    gran = house.phone().join(link_to(dad), "Gran")
    gran.lock_screen()
    dad.sees("Gran", away=True)
    dad.type("handover Mum")
    gran.ask_to_join(mum.next("table")["link"], "Gran")
    gran.tap("Yes, take my seat back")
    dad.next("claim", name="Gran")
    dad.type("allow Gran")
    expect(gran.button("Menu")).to_be_visible()

    mum.type("handover Dad")
    expect(gran.page).to_have_url(dad.next("table")["link"])
    expect(gran.button("Menu")).to_be_visible()
    dad.sees("Gran", away=False, seat=3)


def test_someone_elses_link_displaces_no_key(house):
    mum = house.host("crazy-eights")
    nan = house.phone().join(link_to(mum), "Nan")
    bob = house.phone().join(link_to(mum), "Bob")
    (own,), (bobs,) = stored_seats(nan), stored_seats(bob)
    luggage = quote(json.dumps([{"seat": bobs, "profile": {"accent": "red"}}]))
    nan.page.goto("about:blank")
    nan.page.goto(f"{link_to(mum)}/{luggage}")
    nan.tap("Menu", "Change my name")
    expect(nan.page.get_by_role("textbox", name="Your name at this table")).to_have_value("Nan")
    assert [seat["privateKey"] for seat in stored_seats(nan)] == [own["privateKey"]]
    expect(nan.page.locator("html")).to_have_attribute("data-accent", "green")


def test_a_television_does_not_show_the_new_code_to_someone_who_was_removed(house):
    server = house.serve("crazy-eights")
    nan = house.phone().join(link_to(server), "Nan")
    house.laptop.join(server, "Bob")
    television = house.phone(1920).join(link_to(server), "", "Just watch")
    old, qr = server.code, television.page.get_by_role("img", name=re.compile("^QR code"))
    expect(qr).to_be_visible()
    nan.run_the_table("Remove from the table", "Bob", "Yes")
    new = server.next("room", lambda room: room["code"] != old)["code"]
    nan.sees(new)
    for _ in range(2):
        television.sees("The code is hidden until whoever runs the table invites again")
        expect(qr).to_have_count(0)
        assert new not in television.page.content()
        television.page.reload()
    nan.run_the_table("Show watchers the code again")
    television.sees(new)
    expect(qr).to_be_visible()
