"""Why each of the table's actions can't be done just now, in words. Nothing, if it can."""

from lanplay.games.catalog import GAMES
from lanplay.scoring.goals import can_play
from lanplay_protocol.from_host import Member, Room


def in_round(room: Room) -> bool:
    return room.phase in ("dealing", "playing")


def held(room: Room) -> bool:
    return room.paused or bool(room.awaited)


def only_the_leader(room: Room) -> str:
    if not room.leader:
        return "Only a player can run the table. Take a seat first."
    names = (f"{m.name}, who runs the table," for m in room.members if m.id == room.leader)
    return f"Only {next(names, 'whoever runs the table')} can do that."


def unless_held(room: Room, asker: Member, subject: Member) -> str:
    return "" if held(room) else "The table is not paused, so there is nothing to carry on from."


def unless_playing(room: Room, asker: Member, subject: Member) -> str:
    playing = room.phase == "playing"
    return "" if playing else "No round is being played, so there is none to abandon."


def unless_match_won(room: Room, asker: Member, subject: Member) -> str:
    if room.match is None:
        return "No match has been played, so there can be no rematch. Set a match first."
    if (game := GAMES.get(room.setup.game)) and not can_play(room.match.goal, game):
        return f"That match was to points, and {game.title} has none. Set a match to wins."
    return "" if room.match.champion else "This match has no champion yet. Finish it first."


def unless_seated_person(room: Room, asker: Member, subject: Member) -> str:
    if subject.bot or subject.seat is None:
        return f"{subject.name} is not a seated person, so a bot can't play for them."
    return ""


def unless_in_a_seat(room: Room, asker: Member, subject: Member) -> str:
    return f"{subject.name} has no seat to move from." if subject.seat is None else ""


def unless_person_here(room: Room, asker: Member, subject: Member) -> str:
    is_television = subject.watching and not subject.can_host
    if subject.bot or subject.away or is_television:
        return f"{subject.name} can't run the table. Choose a person who is here."
    return ""


def unless_able_to_host(room: Room, asker: Member, subject: Member) -> str:
    if room.heir:
        return "The table has been offered to someone already. Wait for their answer."
    if subject.bot or subject.away or subject.id == asker.id:
        return f"The table can't move to {subject.name}. Choose a guest who is here, on a laptop."
    if not subject.can_host:
        return f"{subject.name} is in a browser, and so can't host. Choose someone else."
    return ""


def unless_offered(room: Room, asker: Member, subject: Member) -> str:
    return "" if room.heir == asker.id else "Nobody is asking you to host the table."


def unless_seated(room: Room, asker: Member, subject: Member) -> str:
    seated = asker.seat is not None and not asker.watching
    return "" if seated else "You have no seat, so there is none to take a break from."


def unless_asked_about(room: Room, asker: Member, subject: Member) -> str:
    if subject.id not in room.claimed:
        return f"Nobody is asking for {subject.name}'s seat."
    if asker.id == room.answerer:
        return ""
    names = (member.name for member in room.members if member.id == room.answerer)
    return f"Only {next(names, 'a seated player')} can answer that."


def unless_absent(room: Room, asker: Member, subject: Member) -> str:
    if subject.away and subject.id != room.owner:
        return ""
    return f"{subject.name} is not away, so their seat can't be given to anyone."


def unless_removable(room: Room, asker: Member, subject: Member) -> str:
    if subject.id in (asker.id, room.owner):
        return "Neither you nor the host can be removed. To go, quit."
    if subject.bot and in_round(room):
        return "A bot can't leave in the middle of a round. Finish it or abandon it first."
    return ""
