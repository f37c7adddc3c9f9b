"""What to ask someone on the way to a table. Each answer leads to another question, or a try."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from lanplay.net.network import read_endpoint
from lanplay.runtime.laptop import read_name
from lanplay.ui.destinations import Joining
from lanplay_protocol.room_code import MAX_TYPED
from lanplay_protocol.text import MAX_NAME

TRYING = "Joining the table…"
MY_SEAT, NOT_MY_SEAT = "Yes, take my seat back", "No, I am someone else"


class Typing(NamedTuple):
    title: str
    text: str
    label: str
    offered: str
    limit: int
    read: Callable[[str], Joining]
    """Raises a `LanplayError`, whose words take the place of `text`."""


class Choosing(NamedTuple):
    title: str
    text: str
    ways: dict[str, Joining | Typing]


Step = Joining | Typing | Choosing


def for_code(place: Joining, why: str = "") -> Typing:
    listing = place.nearby.listing if place.nearby else None

    def read(typed: str) -> Joining:
        from lanplay.runtime.guest.joining import read_code  # the home screen shows sooner

        return replace(place, code=read_code(typed, listing.number if listing else ""))

    title, text = "Join with a code", "Type the eight digits shown on the host's screen."
    if listing:
        title, text = f"Join {listing.title}", f"{text} They start with {listing.number}."
    return Typing(title, why or text, "Room code", str(place.code or ""), MAX_TYPED, read)


def for_address(place: Joining) -> Typing:
    def read(typed: str) -> Joining:
        return replace(place, address=read_endpoint(typed), nearby=None)

    text = "Type the address shown on the host's screen, such as 192.168.1.20."
    return Typing("Join by address", text, "Address", str(place.address or ""), 255, read)


def after_failing(place: Joining, reason: str, why: str) -> Typing | Choosing | None:
    """The way on from a `JoinError`, if there is one."""

    def renamed(typed: str) -> Joining:
        return replace(place, name=read_name(typed))

    match reason:
        case "need-code":
            return for_code(place)
        case "wrong-code":
            return for_code(place, why)
        case "name-taken":
            return Typing("That name is taken", why, "Your name", "", MAX_NAME, renamed)
        case "full":
            watch = replace(place, watch=True)
            return Choosing("The table is full", "Every seat is taken.", {"Watch instead": watch})
        case "not-found":
            ways: dict[str, Joining | Typing] = {"Try again": place}
            ways["Type its address"] = for_address(place)
            if place.code:
                ways["Type the code again"] = for_code(place)
            # What follows a line break is a command, for those who came by one.
            return Choosing("No table found", why.partition("\n")[0].rstrip(":.") + ".", ways)
    return None
