"""The one list of what a player can ask of a table."""

import pytest

from lanplay.table.actions import ACTIONS, action_for, warning_for
from lanplay_protocol import from_guest as ask
from lanplay_protocol.fair import Setup
from tests.support.rig import Rig, started


def evening(playing):
    rig = Rig(bots=1, pace=1)
    mum, sam = rig.join("Mum", "Sam")
    if playing:
        mum.does(ask.Start())
    return mum, sam


def request_of(action, person, about=None):
    arguments = {
        "": (),
        "text": ("hello",),
        "name": ("Nan",),
        "two players": (about and about.id, person.id),
        "game": (person.client.room.setup,),
        "level": ("easy",),
        "seconds": (30,),
        "switch": (False,),
        "goal": (ask.Goal("wins", 3),),
        "place": (person.id, 0),
        "player": (about and about.id,),
    }
    return action.request(*arguments[action.argument])


def words(person, about=None, solo=False):
    if about == person.me:
        return []
    offers = (a for a in ACTIONS.values() if ("player" in a.argument) == (about is not None))
    room, me = person.client.room, person.me
    return [action.word for action in offers if action.is_offered(room, me, about or me, solo)]


def test_every_request_but_joining_moving_and_scenes_is_an_action():
    mum, sam = evening(playing=False)
    listed = {action.request_type for action in ACTIONS.values()}
    assert set(ask.Request.__subclasses__()) - listed == {
        ask.Join,
        ask.MakeMove,
        ask.SetHabits,
        ask.SceneRequest,
    }
    for action in ACTIONS.values():
        assert action_for(request_of(action, mum, sam)) is action


@pytest.mark.parametrize("playing", [False, True])
@pytest.mark.parametrize("asker", [0, 1], ids=["leader", "guest"])
@pytest.mark.parametrize("about", [None, 0, 1, 2])
def test_whatever_is_offered_is_granted(playing, asker, about):
    def at_a_new_table():
        person = evening(playing)[asker]
        return person, None if about is None else person.client.room.members[about]

    for word in words(*at_a_new_table()):
        person, subject = at_a_new_table()
        person.does(request_of(ACTIONS[word], person, subject))


def test_what_is_offered_depends_on_who_asks_and_when():
    mum, sam = evening(playing=True)
    bot = next(member for member in mum.client.room.members if member.bot)
    assert words(sam) == ["say", "record", "break", "rename", "watch", "quit"]
    assert words(mum)[6:] == ["pause", "timer", "hints", "lock", "abandon", "end"]
    assert words(mum, solo=True) == ["quit", "pause", "timer", "hints", "abandon"]
    assert words(mum, sam.me) == ["standin", "mute", "leader", "remove"]
    assert words(mum, bot) == words(mum, mum.me) == words(sam, mum.me) == []
    mum.does(ask.Abandon())
    assert " ".join(words(mum)[6:]) == "start timer hints lock game match bot seat end"
    assert words(mum, bot) == ["remove"]


def caution(person, request, solo=False):
    return warning_for(request, person.client.room, person.client.sheet, person.me, solo)


def in_a_match():
    rig, mum, sam = started("matchup", match=ask.Goal("wins", 3))
    rig.play()
    return rig, mum, sam


def test_whatever_loses_scores_or_a_round_says_so():
    _, mum, sam = in_a_match()
    for request, loss in [
        (ask.End(), "left without a champion"),
        (ask.SetMatch(), "totals will be lost"),
        (ask.SetMatch(ask.Goal("points", 100)), "totals will be lost"),
        (ask.Remove(sam.id), "can't come back to that score"),
    ]:
        assert loss in caution(mum, request).text
        assert caution(sam, request) is None, "it would be refused"
    assert "match will be lost" in caution(mum, ask.Leave(), solo=True).text
    for harmless in (ask.SetMatch(ask.Goal("wins", 5)), ask.Start(), ask.Leave(), ask.Watch()):
        assert caution(mum, harmless) is None
    mum.does(ask.Start())
    for request in (ask.Abandon(), ask.End(), ask.Leave(), ask.Watch()):
        assert "round" in caution(mum, request).text


def test_each_games_last_rules_are_kept_and_to_replace_them_is_asked_about():
    mum, _ = evening(playing=False)
    ours = Setup("crazy-eights", "", {"jokers": 2, "powers": {"2": "draw 2", "Q": "skip 1"}})
    standard = Setup("crazy-eights", "", {})
    mum.does(ask.SetGame(ours))
    one_fewer = Setup("crazy-eights", "", {"jokers": 2, "powers": {"2": "draw 2"}})
    assert caution(mum, ask.SetGame(one_fewer)) is None
    assert caution(mum, ask.SetGame(Setup("matchup", "", {}))) is None
    mum.does(ask.SetGame(Setup("matchup", "", {})))
    assert mum.client.room.kept_rules == (ours,)
    assert "3 unsaved house rules for Crazy Eights" in caution(mum, ask.SetGame(standard)).text
    mum.does(ask.SetGame(standard))
    assert mum.client.room.kept_rules == ()


def test_choosing_what_is_already_chosen_changes_and_says_nothing():
    rig, mum, sam = in_a_match()
    room, before, heard = mum.client.room, rig.table.state.snapshot(), len(sam.heard)
    for request in (
        *(ask.SetMatch(room.match.goal), ask.SetGame(room.setup), ask.GiveLead(mum.id)),
        *(ask.Lock(False), ask.AllowHints(True), ask.SetTimer(0), ask.Mute(sam.id, False)),
    ):
        assert caution(mum, request) is None
        mum.does(request)
    assert (rig.table.state.snapshot(), sam.heard[heard:]) == (before, [])


def test_a_watcher_is_not_shown_the_new_code_until_the_leader_invites_again():
    rig = Rig()
    mum, sam, bob = rig.join("Mum", "Sam", "Bob")
    screen = rig.join("Screen", watch=True)
    mum.does(ask.Remove(bob.id))
    code = rig.table.shared.code
    assert [person.client.code for person in (mum, sam, screen)] == [code, code, ""]
    assert not any(code in notice for notice in screen.notices)
    assert "invite" in words(mum) and "leader" not in words(mum, screen.me)
    mum.does(ask.Invite())
    assert screen.client.code == code
