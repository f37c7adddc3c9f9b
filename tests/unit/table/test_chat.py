"""Chat reaches everyone once, whatever happens to links."""

from msgspec.structs import replace

from lanplay.table.limits import CHAT_LINES_KEPT
from lanplay_protocol import from_guest as ask
from lanplay_protocol.from_host import Chat, Welcome
from tests.support.rig import Rig


def lines(person):
    return [(m.number, m.text) for m in person.heard if isinstance(m, Chat)]


def return_having_heard(person, number):
    person.heard.clear()
    person.connect(join=replace(person.client.join_request(None), chat=number))
    return lines(person)


def test_a_line_sent_again_is_granted_and_not_repeated_even_after_a_crash():
    rig = Rig()
    mum, sam = rig.join("Mum", "Sam")
    for interruption in (sam.drop, rig.crash, lambda: mum.does(ask.Mute(sam.id, True))):
        sam.does(ask.Say("tea?", b"token"))
        interruption()
        mum.connect()
        sam.connect()
    sam.does(ask.Say("tea?", b"token"))
    mum.does(ask.Say("yes", b"token"))
    assert lines(mum) == lines(sam) == [(1, "tea?"), (2, "yes")]
    assert b"tea?" not in rig.saved_state


def test_lines_without_a_token_are_all_said():
    mum = Rig().join("Mum")
    for _ in range(2):
        mum.does(ask.Say("tea?"))
    assert lines(mum) == [(1, "tea?"), (2, "tea?")]


def test_a_line_that_was_refused_may_be_sent_again():
    mum, sam = Rig().join("Mum", "Sam")
    mum.does(ask.Mute(sam.id, True))
    assert sam.ask(ask.Say("tea?", b"token"))
    mum.does(ask.Mute(sam.id, False))
    sam.does(ask.Say("tea?", b"token"))
    assert lines(mum) == [(1, "tea?")]


def test_a_returning_player_is_sent_the_lines_that_they_missed_since_first_joining():
    rig = Rig()
    mum = rig.join("Mum")
    mum.does(ask.Say("private"))
    sam = rig.join("Sam")
    assert sam.heard[0] == Welcome(sam.id, chat=1)
    mum.does(ask.Say("hello"))
    sam.drop()
    mum.does(ask.Say("tea?"))
    assert return_having_heard(sam, 2) == [(3, "tea?")]
    assert return_having_heard(sam, 0) == [(2, "hello"), (3, "tea?")]
    assert return_having_heard(sam, None) == return_having_heard(sam, 9) == []


def test_only_the_latest_lines_are_kept():
    rig = Rig()
    mum = rig.join("Mum")
    for _ in range(CHAT_LINES_KEPT + 5):
        mum.does(ask.Say("again"))
        rig.wait(1)
    assert return_having_heard(mum, 0)[0] == (6, "again")
