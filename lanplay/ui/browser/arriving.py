"""Getting to a table, and asking for whatever that turns out to need."""

import asyncio
from collections.abc import Callable

from lanplay.errors import LanplayError
from lanplay.runtime.guest.joining import JoinError
from lanplay.runtime.guest.session import Session
from lanplay.ui import destinations as to
from lanplay.ui import joining_steps as steps
from lanplay.ui.browser.questions import Questions


async def arrive(
    user: to.LocalUser, place: to.OwnTable | to.Joining, ask: Questions, tell: Callable[[str], None]
) -> Session | None:
    """None if the player thinks better of it. Raises a `LanplayError`."""
    if isinstance(place, to.CarryingOn) and not await ask.confirm(*place.caution[:3]):
        return None
    if not isinstance(place, to.Joining):
        return await user.sit(place)

    async def is_theirs(question: str, background: str) -> bool:
        answer = await ask.ask(question, background, steps.MY_SEAT, steps.NOT_MY_SEAT)
        if answer is None:
            raise asyncio.CancelledError
        return answer == steps.MY_SEAT

    step: steps.Step | None = place
    while step is not None:
        match step:
            case steps.Typing(title, text, label, offered, _, read) as asked:
                typed = await ask.ask(title, text, "Join", field=label, typed=offered)
                try:
                    step = None if typed is None else read(typed)
                except LanplayError as slip:
                    step = asked._replace(text=str(slip), offered=typed or "")
            case steps.Choosing(title, text, ways):
                step = ways.get(await ask.ask(title, text, *ways, "Back") or "")
            case to.Joining() as attempt:
                try:
                    return await user.asked_by(is_theirs, tell).sit(attempt)
                except JoinError as error:
                    if not (step := steps.after_failing(attempt, error.reason, str(error))):
                        raise
    return None
