"""What every front end says of a player, beside their name."""

from lanplay_protocol.from_host import Member, Room


def notes_on(member: Member, room: Room, me: int = 0) -> str:
    """A list with commas, the most telling first, so that a narrow screen can drop the last."""
    if member in room.gone:
        return "has left"
    has_company = sum(not other.bot for other in room.members) > 1
    notes = {
        "you": member.id == me,
        f"{member.bot} bot": member.bot,
        "away": member.away,
        "on a break" if member.on_break else "a bot is playing": member.stand_in,
        "watching" if member.watching else "waiting for a seat": member.seat is None,
        "runs the table": member.id == room.leader and has_company,
        "muted": member.muted,
        "extra help": member.extra_help,
    }
    return ", ".join(note for note, applies in notes.items() if applies)


def absence_of(member: Member) -> str:
    """In few enough letters to go under a seat."""
    return "bot plays" if member.stand_in else "away" if member.away else ""
