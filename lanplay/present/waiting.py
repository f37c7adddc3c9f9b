"""Tells a player what the table is waiting for."""

from typing import Literal, NamedTuple

from lanplay.client.client import Client
from lanplay.client.seen_round import SeenRound
from lanplay.engine.text.spelling import counted, listed
from lanplay.engine.view import View
from lanplay_protocol.from_host import Room

NUDGE_SECONDS = 20.0
CODE_HIDDEN = "The code is hidden until whoever runs the table invites again."


class Wait(NamedTuple):
    text: str
    """One sentence, or nothing when it is this player's turn."""
    remedy: Literal["", "start", "bot", "continue", "takeover"] = ""
    """The action by which this player could end it."""
    brief: bool = False
    """It will be over in a moment, so it need not be read out."""


_DEALING = Wait("Shuffling and dealing.", brief=True)


def waiting_for(client: Client) -> Wait:
    room = client.room
    if room is None:
        return Wait("Joining the table.")
    leader = _name(client, room.leader)
    if room.given and room.awaited:
        text = f"Waiting to hear from {_name(client, room.heir)} whether the table has arrived."
        return Wait(text, "takeover" if room.owner == client.player else "")
    if client.held:
        names = ", ".join(_name(client, player) for player in room.awaited)
        text = f"Waiting for {names} to come back, or for {leader} to carry on."
        paused = f"The table is paused, waiting for {leader} to carry on."
        return Wait(text if names else paused, "continue" if client.leads else "")
    if client.round and client.playing and room.phase != "dealing":
        return whose_move(client, client.round.view)
    return _next_round(client, room, leader)


def nudge(round: SeenRound, view: View) -> str:
    """For every screen, once a person's turn has waited `NUDGE_SECONDS`: theirs may be locked."""
    people = listed(round.names[seat] for seat in view.awaited if not round.seating[seat].bot)
    return f"{people}, it's your turn." if people else ""


def grace(room: Room | None, round: SeenRound, view: View) -> float:
    """Seconds before the timer starts on a turn, in which others may interrupt."""
    return room.pace * round.game.pause(view) if room and room.turn_seconds else 0


def when_dealt_in(client: Client) -> str:
    """For someone who came too late for this round. Nothing for anyone else."""
    me, round = client.me, client.round
    if me is None or me.watching or not (round and client.playing) or round.seat is not None:
        return ""
    assert client.room is not None
    people = sum(not (member.bot or member.watching) for member in client.room.members)
    if people > client.game.max_seats:  # a bot gives way to a person
        return "Every seat is taken. You are watching, and will be dealt in when one is free."
    return "You are watching this round, and will be dealt in for the next."


def whose_move(client: Client, view: View) -> Wait:
    round = client.round
    assert round is not None and view.turn is not None
    if view.awaited[1:]:
        names = listed(round.names[seat] for seat in view.awaited)
        all_bots = all(round.seating[seat].bot for seat in view.awaited)
        return Wait("" if view.my_turn else f"Waiting for {names} to move.", brief=all_bots)
    name = round.names[view.turn]
    mover = client.member(round.seating[view.turn].id)
    if mover and mover.stand_in:
        return Wait(f"A bot is playing for {'you' if view.my_turn else name}.")
    if mover and mover.away:
        return Wait(f"Waiting for {name}, who is away. A bot steps in after a minute.")
    is_bot = round.seating[view.turn].bot
    return Wait("" if view.my_turn else f"Waiting for {name} to move.", brief=is_bot)


def _next_round(client: Client, room: Room, leader: str) -> Wait:
    seated = sum(member.seat is not None for member in room.members)
    short = max(room.starts_at - seated, client.game.short_of(seated))
    if room.phase == "dealing":
        return _DEALING
    if room.rounds_left == 0:
        return Wait("That was the last round.")
    if short > 0:
        return Wait(f"Waiting for {counted(short, 'more player')}.", "bot" if client.leads else "")
    if room.starts_at and not any(member.away for member in room.members):
        return _DEALING
    if room.rounds_left and room.phase == "over":
        return Wait("The next round starts by itself.")
    text = f"Waiting for {leader} to start the {'next ' if client.round else ''}round."
    return Wait(text, "start" if client.leads else "")


def _name(client: Client, player: int) -> str:
    member = client.member(player)
    if member is None:
        return "whoever runs the table"
    return "you" if player == client.player else member.name
