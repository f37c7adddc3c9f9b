"""What a player may ask of the table just now, with the choices that each action has."""

from collections.abc import Iterable
from typing import Any

from lanplay.client.client import Client
from lanplay.engine.bots import LEVELS
from lanplay.engine.game import AnyGame
from lanplay.engine.showing.scene import Data
from lanplay.engine.text.spelling import capital
from lanplay.scoring.goals import say_goal, usual_goals
from lanplay.table.actions import ACTIONS, TURN_SECONDS, TableAction, newcomers_for, say_seconds
from lanplay_protocol.from_host import Member, Room

_GONE_LISTED = _GIFTS_LISTED = 8
"""So few, since a browser's menu has to fit in one frame."""


class Choice(Data, frozen=True):
    label: str
    request: Any
    player: int = 0
    """Whom it is about."""
    chosen: bool = False
    """It is how things stand now."""


class Offered(Data, frozen=True):
    """With neither a request nor choices, it needs words or a game from the player."""

    word: str
    label: str
    request: Any = None
    choices: tuple[Choice, ...] = ()
    personal: bool = False
    """It concerns only the player who takes it. The others are for running the table."""


def menu_for(
    client: Client, solo: bool = False, about: Member | None = None, words: Iterable[str] = ACTIONS
) -> list[Offered]:
    """Of the actions with these `words`. With `about`, only what concerns that player."""
    room, me, menu = client.room, client.me, []
    if not (room and me):
        return []
    known = [about] if about else (*room.members, *room.gone[-_GONE_LISTED:])
    for action in (ACTIONS[word] for word in words if ACTIONS[word].is_open_to(room, me)):
        if action.argument in ("player", "two players"):
            subjects = [m for m in known if m != me and action.is_offered(room, me, m, solo)]
            if choices := _choices_about(subjects, action, room, me):
                menu.append(Offered(action.word, action.label, choices=choices))
        elif action.argument == "place":
            earlier = (m for m in room.members if m.seat and action.is_offered(room, me, m, solo))
            moves = (Choice(m.name, action.request(m.id, (m.seat or 1) - 1)) for m in earlier)
            if not about and (choices := tuple(moves)):
                menu.append(Offered(action.word, action.label, choices=choices))
        elif not about and action.is_offered(room, me, me, solo):
            label = _start_label(room) if action.word == "start" else action.label
            request = None if action.argument else action.request()
            choices = _settings(action, room, me, client.game)
            menu.append(Offered(action.word, label, request, choices, action.who == "anyone"))
    return menu


def _start_label(room: Room) -> str:
    if room.match and room.match.champion and not room.match.past:
        return "Play on"
    if room.phase != "over":
        return "Start"
    return "Next round" if room.match and not room.match.champion else "Play again"


def _choices_about(
    subjects: list[Member], action: TableAction, room: Room, me: Member
) -> tuple[Choice, ...]:
    if action.argument == "player":
        return tuple(Choice(them.name, action.request(them.id), them.id) for them in subjects)
    gifts = [(them, to) for them in subjects for to in newcomers_for(room, me.id, them.id)]
    # "Sam" to "Sam 2" is the likeliest, and after that whoever came last.
    gifts.sort(key=lambda gift: (not gift[1].name.startswith(gift[0].name), -gift[1].id))
    return tuple(
        Choice(f"{them.name} to {to.name}", action.request(them.id, to.id), them.id)
        for them, to in gifts[:_GIFTS_LISTED]
    )


def _settings(action: TableAction, room: Room, me: Member, game: AnyGame) -> tuple[Choice, ...]:
    now: Any = action.now and action.now(room, me)
    values: dict[object, str] = {}
    match action.argument:
        case "level":
            values = {level: level for level in LEVELS}
        case "seconds":
            values = {n: say_seconds(n) for n in sorted({*TURN_SECONDS, now})}
        case "switch":
            values = {True: "on", False: "off"}
        case "goal":
            values = {
                goal: capital(say_goal(goal, game.match_rules))
                for goal in (*usual_goals(game), now)
                if goal
            }
            values |= {None: "Drop this match"} if now else {}
    return tuple(Choice(label, action.request(v), chosen=v == now) for v, label in values.items())
