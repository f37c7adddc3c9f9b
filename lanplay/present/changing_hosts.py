"""What a person is asked when the table may have to change laptops."""

from typing import NamedTuple

from lanplay.client.client import Client
from lanplay.table.actions import Caution
from lanplay_protocol.from_host import Member

SAVE, END, STAY = "Save the table for later", "End the table", "Stay"
KEEP_WAITING, NOT_MOVED = "Keep waiting", "The table has not moved"


class Leaving(NamedTuple):
    """For a host, who may also `SAVE`, `END` or `STAY`."""

    text: str
    heirs: dict[str, Member]
    """Whom it could be handed to, by the words for that. The seated come first."""
    question: str = "Leave the table?"


def is_unused(client: Client) -> bool:
    """Whether nobody else has come and nothing has been played, so that it is not worth keeping."""
    room = client.room
    company = room and (room.gone or sum(not member.bot for member in room.members) > 1)
    return not (company or client.round or client.sheet.entrants)


def before_the_host_leaves(client: Client) -> Leaving:
    room = client.room
    guests = room.members if room and room.owner == client.player and not room.heir else ()
    able = (m for m in guests if m.can_host and not m.away and m.id != client.player)
    heirs = {f"Let {member.name}'s laptop carry on": member for member in able}
    then = "Another can carry it on, round and all." if heirs else "It stops for everyone."
    return Leaving(f"The table runs on this laptop. {then}", heirs)


def while_handing_over(heir: Member) -> str:
    return f"Waiting for {heir.name} to say yes. You leave once the table has moved."


def before_hosting(offer: str) -> Caution:
    return Caution(
        "Host the table?", f"{offer} Leave it open while you all play.", "Yes, host it here"
    )


def now_the_host_has_gone(taking_over: Caution, stalled: str) -> Caution:
    """`stalled` is why this laptop's own takeover is waiting, if it is."""
    text = f"{stalled or 'Any one of you can carry the table on.'} {taking_over.text}"
    return Caution("The host has gone", text, taking_over.yes)
