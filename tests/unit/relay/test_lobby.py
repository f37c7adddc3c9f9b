import msgspec
import pytest

from lanplay.engine.variants.powers import MAX_AMOUNT
from lanplay.games.catalog import GAMES
from lanplay_protocol import from_guest as ask
from lanplay_protocol.codec import encode
from lanplay_protocol.fair import Setup
from lanplay_protocol.frames import MAX_HOST_FRAME
from tests.support.rig import Rig
from tests.support.rig_phone import phones, request_in


def test_only_the_leader_is_offered_the_running_of_the_table():
    ivy, sam = phones(Rig(), "Ivy", "Sam")
    assert ivy.action("start") and not sam.action("start") and sam.action("watch")
    [choice] = ivy.action("leader")["choices"]
    ivy.press(choice)
    assert sam.action("start") and not ivy.action("start")


def test_what_would_lose_something_is_done_only_for_someone_who_is_sure():
    ivy, sam = phones(Rig(), "Ivy", "Sam")
    [removal] = ivy.action("remove")["choices"]
    answer = ivy.ask(request_in(removal))
    question, text, yes, _ = ivy.documents["caution"]["caution"]
    assert (answer.reason, question) == ("unsure", "Remove from the table?")
    assert "Sam" in text and yes == "Yes, remove from the table" and sam.link
    assert sam.ask(ask.End()).reason == "not-leader"
    ivy.press(removal, sure=True)
    assert not sam.link


def test_the_lobby_of_the_most_crowded_table_fits_in_a_frame():
    rig = Rig("twenty-one")
    names = (chr(0x20000 + number) * 20 for number in range(64))
    (leader,) = phones(rig, next(names))
    for _ in range(32):
        rig.join(next(names)).does(ask.Leave())
    for _ in range(15):
        rig.join(next(names)).drop()
    rig.join(*names, watch=True)
    room = leader.client.room
    lobby = next(each for each in leader.heard[::-1] if getattr(each, "kind", "") == "lobby")
    assert leader.action("give") and leader.action("remove")
    room_for_the_qr_code = 2048
    assert len(encode(lobby)) < MAX_HOST_FRAME - room_for_the_qr_code
    assert len(encode(room)) < MAX_HOST_FRAME // 2


def test_the_link_follows_the_code():
    rig = Rig()
    ivy, _ = phones(rig, "Ivy", "Sam")
    ivy.press(ivy.action("remove")["choices"][0], sure=True)
    assert ivy.documents["lobby"]["link"].endswith(ivy.client.room.code)
    assert ivy.client.room.code != "42-718-305"


def test_a_watcher_is_sent_no_trace_of_a_hidden_code():
    rig = Rig()
    ivy, _ = phones(rig, "Ivy", "Bob")
    (television,) = phones(rig, "Television", watch=True)
    ivy.press(ivy.action("remove")["choices"][0], sure=True)
    code = ivy.client.room.code.encode()
    assert not any(code in encode(message) for message in television.heard)
    assert television.documents["lobby"]["link"] == ""
    ivy.press(ivy.action("invite"))
    assert television.documents["lobby"]["link"] == ivy.documents["lobby"]["link"]


def test_the_hosts_own_house_rules_are_listed_only_for_the_leader():
    ivy, sam = phones(Rig(), "Ivy", "Sam")
    ivy.named_rules = sam.named_rules = [GAMES["british"].with_rules({"decks": 2}, "Nan's")]
    for phone in (ivy, sam):
        phone.does(ask.AskGames())
    assert len(sam.documents["games"]["games"]) == len(GAMES)
    ivy.does(ask.SetGame(msgspec.convert(ivy.documents["games"]["games"][-1][2], Setup)))
    assert "Nan's" in sam.documents["lobby"]["game"]
    assert sam.documents["lobby"]["house_rules"] == ["Decks: 2 (usually 1)."]


@pytest.mark.parametrize("game", GAMES)
def test_each_option_can_be_changed_and_nothing_happens_until_it_is_set(game):
    rig = Rig(game)
    (phone,) = phones(rig, "Ivy")
    phone.does(ask.AskRules())
    assert all(phone.documents["rules"]["sections"].values())
    for index, dial in enumerate(d for d in phone.documents["rules"]["dials"] if "opens" not in d):
        rig.wait(1)
        choice = 0 if dial.get("chosen") else 1
        phone.does(ask.AskRules(key=dial["key"], choice=choice))
        changed = phone.documents["rules"]
        assert changed["dials"][index].get("chosen", 0) == choice
        assert changed["sections"]["House rules"]
    assert phone.client.room.setup == Setup(game, "", {})


@pytest.mark.parametrize(
    "request_",
    [
        ask.AskRules(key="decks", choice=99),
        ask.AskRules(key="trumps"),
        ask.AskRules(focus=(99, 0)),
        ask.AskRules(focus=(1, 99)),
        ask.AskRules(Setup("twenty-one", "", {}), focus=(1, 0)),
        ask.AskRules(Setup("snap", "", {})),
        ask.AskRules(Setup("british", "", {"decks": 99})),
    ],
)
def test_rules_that_do_not_exist_are_refused(request_):
    (phone,) = phones(Rig("british"), "Ivy")
    assert phone.ask(request_).refusal


def test_a_phone_has_the_whole_range_of_a_cards_power():
    (phone,) = phones(Rig("british"), "Ivy")
    phone.does(ask.AskRules(focus=(1, 0), key="How many", choice=MAX_AMOUNT - 1))
    assert phone.documents["rules"]["setup"]["options"] == {"powers": {"2": f"draw {MAX_AMOUNT}"}}
