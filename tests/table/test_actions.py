"""The one list of what a player can ask of a table."""

import pytest

from lanplay.table.actions import ACTIONS, action_for, offered
from lanplay_protocol import from_guest as ask
from tests.table.rig import Rig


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
        "player": (about and about.id,),
    }
    return action.request(*arguments[action.argument])


def words(person, about=None, solo=False):
    return [action.word for action in offered(person.client.room, person.me, solo, about)]


def test_every_request_but_joining_moving_and_scenes_is_an_action():
    mum, sam = evening(playing=False)
    listed = {action.request_type for action in ACTIONS.values()}
    assert set(ask.Request.__subclasses__()) - listed == {ask.Join, ask.MakeMove, ask.SceneRequest}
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
    assert words(sam) == ["say", "break", "rename", "watch", "quit"]
    assert words(mum)[5:] == ["pause", "timer", "hints", "lock", "abandon", "end"]
    assert words(mum, solo=True) == ["quit", "pause", "timer", "hints", "abandon"]
    assert words(mum, sam.me) == ["standin", "mute", "leader", "remove"]
    assert words(mum, bot) == words(mum, mum.me) == words(sam, mum.me) == []
    mum.does(ask.Abandon())
    assert words(mum)[5:] == ["start", "timer", "hints", "lock", "game", "match", "bot", "end"]
    assert words(mum, bot) == ["remove"]
