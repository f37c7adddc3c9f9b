"""Getting to a table, and asking for whatever that turns out to need."""

from collections.abc import Callable
from dataclasses import replace

from lanplay.errors import LanplayError
from lanplay.net.network import read_endpoint
from lanplay.runtime.guest.joining import JoinError, read_code
from lanplay.runtime.guest.session import Session
from lanplay.ui import destinations as to
from lanplay.ui.browser.questions import Questions
from lanplay_protocol.text import MAX_NAME, clean


async def arrive(
    user: to.LocalUser, place: to.OwnTable | to.Joining, ask: Questions, tell: Callable[[str], None]
) -> Session | None:
    """None if the player thinks better of it. Raises a `LanplayError`."""
    if isinstance(place, to.CarryingOn) and not await ask.confirm(*place.caution[:3]):
        return None
    if not isinstance(place, to.Joining):
        return await user.sit(place)

    async def is_theirs(question: str, background: str) -> bool:
        yes, no = "Yes, take my seat back", "No, I am someone else"
        if (answer := await ask.ask(question, background, yes, no)) is None:
            raise JoinError("", "cancelled")
        return answer == yes

    user = replace(user, reclaiming=replace(user.reclaiming, ask=is_theirs, tell=tell))
    next_try: to.Joining | None = place
    while next_try:
        try:
            return await user.sit(next_try)
        except JoinError as error:
            if error.reason != "name-taken":
                next_try = await _another_way(next_try, error, ask)
            elif name := await ask.ask("That name is taken", str(error), "Join", field="Your name"):
                user = replace(user, given_name=clean(name, MAX_NAME) or user.given_name)
            else:
                return None
    return None


async def _another_way(place: to.Joining, error: JoinError, ask: Questions) -> to.Joining | None:
    number = place.nearby.listing.number if place.nearby else ""
    if error.reason == "full":
        watch = await ask.confirm("The table is full", "Every seat is taken.", "Watch instead")
        return replace(place, watch=True) if watch else None
    if error.reason in ("need-code", "wrong-code"):
        title = f"Join {place.nearby.listing.title}" if place.nearby else "Join with a code"
        text, field, typed = str(error), "Room code", str(place.code or "")
        if error.reason == "need-code":
            text = "Type the eight digits shown on the host's screen."
            text += f" They start with {number}." if number else ""
    elif error.reason == "not-found":
        # What follows a line break is a command, for those who came by one.
        title, text = "No table found", str(error).partition("\n")[0].rstrip(":.") + "."
        field, typed = "The host's address", str(place.address or "")
    elif error.reason == "cancelled":
        return None
    else:
        raise error
    while (answer := await ask.ask(title, text, "Join", field=field, typed=typed)) is not None:
        try:
            if error.reason != "not-found":
                return replace(place, code=read_code(answer, number))
            return replace(place, address=read_endpoint(answer), nearby=None) if answer else place
        except LanplayError as slip:
            text, typed = str(slip), answer
    return None
