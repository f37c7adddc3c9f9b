import pytest

from lanplay.table.limits import AWAY_PATIENCE
from lanplay_protocol import from_guest as ask
from tests.support.rig import Person, Rig, started


def test_a_bot_plays_through_rounds_links_and_reopenings_until_sit():
    rig, mum, sam = started()
    rig.play_until_turn_of(sam)
    sam.does(ask.TakeBreak())
    rig.play()
    rig.crash()
    mum.connect()
    sam.connect()
    mum.does(ask.Start())
    rig.play()
    for audit in sam.audits:
        assert audit.verdict.ok and audit.verdict.made_for_you
    sam.does(ask.Sit())
    mum.does(ask.Start())
    rig.play()
    assert [bool(audit.verdict.made_for_you) for audit in sam.audits] == [True, True, False]


def test_a_watcher_has_no_seat_to_take_a_break_from():
    assert "no seat" in Rig().join("Sam", watch=True).ask(ask.TakeBreak()).refusal


def test_a_leader_on_a_break_holds_up_the_next_round_for_only_a_minute():
    rig = Rig()
    mum, sam = rig.join("Mum", "Sam")
    rig.wait(AWAY_PATIENCE)
    mum.does(ask.TakeBreak())
    rig.wait(AWAY_PATIENCE - 1)
    assert mum.client.leads
    rig.wait(1)
    sam.does(ask.TakeBreak())
    rig.wait(10 * AWAY_PATIENCE)
    assert sam.client.leads


def test_a_bot_finishes_the_round_of_someone_who_gives_up_their_seat_on_their_turn():
    rig, mum, sam = started()
    rig.play_until_turn_of(sam)
    sam.does(ask.Watch())
    assert rig.mover is mum
    sam.drop()
    sam.connect()
    assert sam.me.stand_in
    rig.play()
    assert (sam.me.seat, sam.score().played, sam.me.stand_in) == (None, 1, False)


def test_a_new_name_keeps_the_seat_and_the_old_one_is_free_after_the_round():
    rig, mum, sam = started()
    sam.does(ask.Rename(" Sam\x1b my "))
    assert rig.seats == ["Mum", "Sam my"] and "Sam is now called Sam my." in mum.notices[-1]
    assert mum.ask(ask.Rename("Sam")).reason == "name-taken"
    assert mum.ask(ask.Rename("SAM MY")).reason == "name-taken"
    rig.play()
    assert sam.audits[0].verdict.ok and sam.score().played == 1
    mum.does(ask.Rename("Sam"))
    mum.does(ask.Mute(sam.id, True))
    assert "muted" in sam.ask(ask.Rename("Boo")).refusal


def test_a_bot_gives_up_its_name_between_rounds():
    rig = Rig(bots=1)
    rig.join("Sam").does(ask.Rename("Rex"))
    assert rig.seats == ["Pip", "Rex"]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Ivy", "Ivy\U0001f3fd"),
        ("Ivy \U0001f44d", "Ivy \U0001f44d\U0001f3ff"),
        ("Sam GB", "Sam \U0001f1ec\U0001f1e7"),
        ("Sam", "S\u0430m"),
        ("TOM", "\u03a4\u039f\u039c"),
    ],
)
def test_a_name_that_is_drawn_like_anothers_is_taken(first, second):
    rig = Rig()
    _, other = rig.join(first, "Other")
    assert Person(rig, second).connect(by_key=False).reason == "name-taken"
    assert other.ask(ask.Rename(second)).reason == "name-taken"


@pytest.mark.parametrize("name", ["\U0001f3fd", "\u0301", "\U0001f3fd \U0001f3fb", " "])
def test_a_name_that_is_drawn_as_nothing_is_refused(name):
    assert "one letter" in Person(Rig(), name).connect(by_key=False).refusal


@pytest.mark.parametrize("name", ["You", "nobody", "2", "Seat 3"])
def test_a_name_is_never_one_of_lanplays_own_words(name):
    assert Rig().join(name).me.name == f"Player {name}"
