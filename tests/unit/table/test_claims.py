"""A seat follows its person to another device."""

import pytest
from msgspec.structs import replace

from lanplay.client import news
from lanplay.table import limits
from lanplay.table.peers import Credentials
from lanplay_protocol import from_guest as ask
from lanplay_protocol.from_host import Answer, Claiming, Welcome
from tests.support.rig import Person, Rig, started


def claim(rig, name):
    """A new device that has asked for `name`'s seat."""
    device = Person(rig, name)
    device.link = next(rig.ids)
    rig.people[device.link] = device
    rig.table.connect(device.link, Credentials())
    device.send(replace(device.client.join_request(None), claim=True, id=1))
    rig.settle()
    return device


def asked_of(person):
    return [item.member.name for item in person.news if isinstance(item, news.SeatClaimed)]


def refusal_of(device):
    return next(m for m in device.heard if isinstance(m, Answer) and m.refusal)


def test_a_claim_shows_nothing_until_it_is_allowed_and_then_the_same_hand():
    rig, mum, sam, ivy = started(names=("Mum", "Sam", "Ivy"))
    rig.play(4)
    sam.drop()
    phone = claim(rig, "sam")
    mum.does(ask.Say("secret"))
    assert phone.heard == [Claiming("Mum")]
    assert (asked_of(mum), asked_of(ivy)) == (["Sam"], [])
    assert "Only Mum" in ivy.ask(ask.AnswerClaim(sam.id, True)).refusal

    mum.does(ask.AnswerClaim(sam.id, True))
    assert (phone.id, phone.client.round.view) == (sam.id, sam.client.round.view)
    assert "Sam's seat has moved to another device, as Mum allowed." in ivy.notices
    assert sam.connect().reason == "seat-moved"
    sam.drop()
    rig.play()
    assert [phone.audits[0].verdict.ok, mum.audits[0].verdict.ok] == [None, True]
    mum.does(ask.Start())
    rig.play()
    assert phone.audits[1].verdict.ok and phone.score().played == 2


def test_a_denied_claim_changes_nothing():
    rig, mum, sam = started()
    sam.drop()
    stranger = claim(rig, "Sam")
    mum.does(ask.AnswerClaim(sam.id, False))
    assert [type(message) for message in stranger.heard] == [Claiming, Answer]
    assert (refusal_of(stranger).reason, stranger.link) == ("denied", None)
    assert "Nobody is asking" in mum.ask(ask.AnswerClaim(sam.id, True)).refusal
    assert sam.connect() is None


def test_only_an_absent_persons_name_can_be_claimed_even_at_a_locked_table():
    rig, mum, sam = started(bots=1)
    for name in ("Sam", "Rex"):
        refusal = refusal_of(claim(rig, name))
        assert (refusal.reason, refusal.absent) == ("name-taken", "")
    sam.drop()
    mum.does(ask.Lock(True))
    refusal = Person(rig, "SAM").connect(by_key=False)
    assert (refusal.reason, refusal.absent) == ("locked", "Sam")
    phone = claim(rig, "Sam")
    mum.does(ask.AnswerClaim(sam.id, True))
    assert phone.id == sam.id


def test_a_claimant_can_do_nothing_while_waiting():
    rig, mum, sam = started()
    sam.drop()
    phone = claim(rig, "Sam")
    for request in (ask.AnswerClaim(sam.id, True), ask.Say("hi"), ask.Join("Ivy", bytes(32))):
        assert phone.ask(request).refusal
    assert mum.client.room.claimed == (sam.id,)


@pytest.mark.parametrize("event", ["returns", "is removed", "nobody answers", "gives up"])
def test_a_claim_does_not_outlive_its_cause(event):
    rig = Rig()
    mum, sam = rig.join("Mum", "Sam")
    sam.drop()
    phone = claim(rig, "Sam")
    {
        "returns": sam.connect,
        "is removed": lambda: mum.does(ask.Remove(sam.id)),
        "nobody answers": lambda: rig.wait(limits.CLAIM_PATIENCE),
        "gives up": phone.drop,
    }[event]()
    assert (phone.link, mum.client.room.claimed) == (None, ())
    assert not any(isinstance(message, Welcome) for message in phone.heard)


def test_a_second_device_cannot_slip_in_under_the_first_ones_claim():
    rig, mum, sam = started()
    sam.drop()
    first, second = claim(rig, "Sam"), claim(rig, "Sam")
    assert refusal_of(second).reason == "denied" and "second device" in mum.notices[-1]
    mum.does(ask.AnswerClaim(sam.id, True))
    assert (first.id, second.id) == (sam.id, 0)


def test_claims_cannot_be_used_to_pester():
    rig, mum, sam = started()
    sam.drop()
    for _ in range(limits.CLAIMS[1]):
        claim(rig, "Sam").drop()
    assert refusal_of(claim(rig, "Sam")).reason == "too-fast"
    assert len(asked_of(mum)) == limits.CLAIMS[1]


def test_the_leader_answers_or_else_the_host_or_else_the_longest_seated_who_can():
    rig = Rig("twenty-one")
    sam, ivy, dad = rig.join("Sam", "Ivy", "Dad")
    watcher = rig.join("Watcher", watch=True)
    host = Person(rig, "Mum")
    host.connect(owner=True)
    sam.drop()
    phone = claim(rig, "Sam")  # who runs the table
    for leaving in (host, ivy, dad):
        assert asked_of(leaving) == ["Sam"]
        leaving.drop()
    assert [message.answerer for message in phone.heard] == ["Mum", "Ivy", "Dad", ""]
    assert watcher.ask(ask.AnswerClaim(sam.id, True)).refusal
    dad.connect()
    dad.does(ask.AnswerClaim(sam.id, True))
    assert phone.client.leads
    ivy.connect()
    assert "Sam's seat has moved to another device, as Dad allowed." in ivy.notices


def test_someone_who_has_left_can_claim_their_score_or_be_removed_to_free_the_name():
    rig, mum, sam, ivy = started(names=("Mum", "Sam", "Ivy"))
    rig.play()
    sam.does(ask.Leave())
    ivy.does(ask.Leave())
    assert [member.name for member in mum.client.room.gone] == ["Sam", "Ivy"]
    phone = claim(rig, "Sam")
    mum.does(ask.AnswerClaim(sam.id, True))
    assert (phone.score().played, phone.me.seat) == (1, 1)
    mum.does(ask.Remove(ivy.id))
    assert (rig.join("Ivy").score().played, mum.client.room.gone) == (0, ())


def test_a_seat_and_its_score_are_given_to_a_newcomer_between_rounds():
    rig, mum, sam, ivy = started(names=("Mum", "Sam", "Ivy"), match=ask.Goal("wins", 9))
    rig.play()
    sam.drop()
    newcomer = rig.join("Sam 2")
    assert "not away" in mum.ask(ask.GiveSeat(ivy.id, newcomer.id)).refusal
    for unfit in (mum, ivy, sam):
        assert "only to someone else" in mum.ask(ask.GiveSeat(sam.id, unfit.id)).refusal
    assert ivy.ask(ask.GiveSeat(sam.id, newcomer.id)).reason == "not-leader"

    before = mum.standings.told(10)
    mum.does(ask.GiveSeat(sam.id, newcomer.id))
    assert rig.seats == ["Mum", "Sam", "Ivy"]
    assert replace(newcomer.me, id=sam.id) == sam.me
    assert sorted("".join(mum.standings.told(10))) == sorted("".join(before))
    assert sam.connect().reason == "seat-moved"
    sam.drop()
    mum.does(ask.Start())
    ivy.drop()
    assert mum.ask(ask.GiveSeat(ivy.id, newcomer.id)).reason == "in-round"


def test_watching_never_claims_a_seat_or_hears_that_one_could_be():
    rig, mum, sam = started()
    sam.drop()
    laptop = Person(rig, "Sam")
    asked = replace(laptop.client.join_request(watch=True), claim=True)
    refusal = laptop.connect(by_key=False, join=asked)
    assert (refusal.reason, refusal.absent) == ("name-taken", "")
    screens = [Person(rig, name) for name in ("Sam", "", "Nan")]
    for screen in screens:
        asked = replace(screen.client.join_request(watch=True), claim=True, scenes=True)
        assert screen.connect(by_key=False, join=asked) is None
        assert screen.client.round.view.hand == ()
    assert [screen.me.name for screen in screens] == ["Television", "Television 2", "Nan"]
    assert (asked_of(mum), sam.connect()) == ([], None)
    assert "can't run the table" in mum.ask(ask.GiveLead(screens[0].id)).refusal


def test_someone_whose_seat_is_still_open_elsewhere_is_told_to_close_that():
    rig, _, _ = started()
    assert "close the table on your other device" in refusal_of(claim(rig, "Sam")).refusal


def test_a_key_that_has_travelled_is_changed_and_opens_nothing_afterwards():
    rig, _, sam = started()
    sam.drop()
    fresh = Person(rig, "Sam")
    assert sam.connect(join=fresh.client.join_request(None)) is None
    sam.drop()
    assert sam.connect().reason == "seat-moved"
    assert (fresh.connect(), fresh.id) == (None, sam.id)
