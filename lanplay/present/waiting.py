"""Tells a player what the table is waiting for."""

from lanplay.client.client import Client
from lanplay_protocol.from_host import Room

DEALING = "Shuffling and dealing."
CODE_HIDDEN = "The code is hidden until whoever runs the table invites again."


def waiting_for(client: Client) -> str:
    """One sentence, or nothing when it is this player's turn."""
    room = client.room
    if room is None:
        return "Joining the table."
    leader = _name(client, room.leader)
    if room.given and room.awaited:
        return f"Waiting to hear from {_name(client, room.heir)} whether the table has arrived."
    if room.awaited:
        names = ", ".join(_name(client, player) for player in room.awaited)
        return f"Waiting for {names} to come back, or for {leader} to carry on."
    if room.paused:
        return f"The table is paused, waiting for {leader} to carry on."
    if room.phase == "dealing":
        return DEALING
    if client.playing:
        return _whose_move(client)
    if room.rounds_left == 0:
        return "That was the last round."
    return _next_round(client, room, leader)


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


def _whose_move(client: Client) -> str:
    round = client.round
    assert round is not None and round.view.turn is not None
    name = round.names[round.view.turn]
    mover = client.member(round.seating[round.view.turn].id)
    if mover and mover.stand_in:
        return f"A bot is playing for {'you' if round.view.my_turn else name}."
    if mover and mover.away:
        return f"Waiting for {name}, who is away. A bot steps in after a minute."
    return "" if round.view.my_turn else f"Waiting for {name} to move."


def _next_round(client: Client, room: Room, leader: str) -> str:
    seated = sum(member.seat is not None for member in room.members)
    short = max(room.starts_at, client.game.min_seats) - seated
    if short > 0:
        return f"Waiting for {short} more {'player' if short == 1 else 'players'}."
    if room.starts_at and not any(member.away for member in room.members):
        return DEALING
    if room.rounds_left and room.phase == "over":
        return "The next round starts by itself."
    return f"Waiting for {leader} to start the {'next ' if client.round else ''}round."


def _name(client: Client, player: int) -> str:
    member = client.member(player)
    if member is None:
        return "whoever runs the table"
    return "you" if player == client.player else member.name
