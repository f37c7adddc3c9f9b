"""The table between the cards: its game, who is there, and what this player may do."""

from collections.abc import Iterator

from lanplay.client.client import Client
from lanplay.engine.bots import LEVELS
from lanplay.engine.game import AnyGame
from lanplay.engine.house_rules import differences
from lanplay.engine.text.spelling import capital
from lanplay.present.member_notes import notes_on
from lanplay.present.waiting import waiting_for
from lanplay.relay.documents import ActionChoice, ClaimToAnswer, LobbyContent, OfferedAction
from lanplay.scoring.goals import say_goal, usual_goals
from lanplay.table.actions import (
    ACTIONS,
    TURN_SECONDS,
    TableAction,
    claims_for,
    newcomers_for,
    offered,
    say_claim,
    say_seconds,
)
from lanplay_protocol.from_host import Member, Room

_GONE_LISTED = 8
_GIFTS_LISTED = 8
"""So few, since the whole document has to fit in one frame."""


def describe_lobby(client: Client, room: Room, me: Member) -> LobbyContent:
    game = client.game
    return LobbyContent(
        game.own_title,
        game.blurb,
        game.players,
        tuple(differences(game)),
        waiting_for(client),
        tuple((member.id, notes_on(member, room, me.id)) for member in room.members),
        tuple(_actions(room, me, game)),
        tuple(_claim(member) for member in claims_for(room, me.id)[:1]),
    )


def _claim(claimed: Member) -> ClaimToAnswer:
    allow, deny = (ACTIONS[word].request(claimed.id) for word in ("allow", "deny"))
    return ClaimToAnswer(say_claim(claimed), allow, deny)


def _actions(room: Room, me: Member, game: AnyGame) -> Iterator[OfferedAction]:
    own = offered(room, me, solo=False)
    known = (*room.members, *room.gone[-_GONE_LISTED:])
    about = [(member, offered(room, me, solo=False, about=member)) for member in known]
    for action in ACTIONS.values():
        subjects = [them for them, actions in about if action in actions]
        if choices := _choices_about(subjects, action, room, me):
            yield OfferedAction(action.word, action.label, choices=choices)
        elif action in own and action.argument != "text":
            request = None if action.argument else action.request()
            yield OfferedAction(action.word, action.label, request, _settings(action, room, game))


def _choices_about(
    subjects: list[Member], action: TableAction, room: Room, me: Member
) -> tuple[ActionChoice, ...]:
    def choice(label: str, them: Member, *more: int) -> ActionChoice:
        request = action.request(them.id, *more)
        return ActionChoice(label, request, them.id)

    if action.argument == "player":
        return tuple(choice(them.name, them) for them in subjects)
    gifts = [(them, to) for them in subjects for to in newcomers_for(room, me.id, them.id)]
    # "Sam" to "Sam 2" is the likeliest, and after that whoever came last.
    gifts.sort(key=lambda gift: (not gift[1].name.startswith(gift[0].name), -gift[1].id))
    return tuple(
        choice(f"{them.name} to {to.name}", them, to.id) for them, to in gifts[:_GIFTS_LISTED]
    )


def _settings(action: TableAction, room: Room, game: AnyGame) -> tuple[ActionChoice, ...]:
    values: dict[object, str] = {}
    now: object = action.value(room) if action.value else None
    match action.argument:
        case "level":
            values = {level: level for level in LEVELS}
        case "seconds":
            values = {n: say_seconds(n) for n in TURN_SECONDS}
        case "switch":
            values = {True: "on", False: "off"}
        case "goal":
            now = room.match.goal if room.match and not room.match.champion else None
            values = {
                goal: capital(say_goal(goal))
                for goal in (*usual_goals(game), now, None)
                if goal or now
            }
    return tuple(
        ActionChoice(label, action.request(value), chosen=value == now)
        for value, label in values.items()
    )
