"""Picks the front end, hands it this process's terminal and folder, and runs it."""

import asyncio
import logging
import os
import sys
from collections.abc import Coroutine
from dataclasses import replace
from typing import TYPE_CHECKING, Any, TypeVar

from lanplay.cli import options
from lanplay.cli.crash import log_crash
from lanplay.cli.interrupts import on_interrupt
from lanplay.cli.streams import is_terminal
from lanplay.net.network import Network
from lanplay.runtime.laptop import Laptop
from lanplay.runtime.reclaiming import Reclaiming
from lanplay.store.files import default_home

if TYPE_CHECKING:
    from lanplay.ui.destinations import Destination, LocalUser

_T = TypeVar("_T")


def this_laptop() -> Laptop:
    return Laptop(default_home(), Network(options.interfaces()))


def this_user() -> "LocalUser":
    from lanplay.store.profile import ProfileFile
    from lanplay.ui.destinations import LocalUser

    laptop = this_laptop()
    profile = ProfileFile(laptop.home)
    if profile.problem:
        print(profile.problem, file=sys.stderr)
    return LocalUser(laptop, profile, options.shared("name"))


def launch(start: "Destination", reclaim: bool = False) -> None:
    user = replace(this_user(), reclaiming=Reclaiming(unasked=reclaim))
    terminal = is_terminal(sys.stdin) and is_terminal(sys.stdout)
    plain = options.shared("plain") or user.profile.plain
    if options.shared("json"):
        run(_json(user, start))
    elif plain or not terminal or os.environ.get("TERM", "").lower() in ("dumb", "unknown"):
        run(_plain(user, start, terminal))
    else:
        from lanplay.ui.screen.app import run_screen

        if farewell := run(run_screen(user, start)):
            print(farewell)


async def _json(user: "LocalUser", start: "Destination") -> None:
    from lanplay.ui.destinations import Home, Replaying
    from lanplay.ui.lines.console import Console
    from lanplay.ui.lines.json_lines import JsonSeat, claiming_line

    assert not isinstance(start, (Home, Replaying)), "neither sits at a table"
    console = Console(sys.stdin, sys.stdout)
    told = replace(user.reclaiming, tell=lambda text: console.say(claiming_line(text)))
    user = replace(user, reclaiming=told)
    with console.listening():
        await JsonSeat(await user.sit(start), user, console).run()


async def _plain(user: "LocalUser", start: "Destination", terminal: bool) -> None:
    from lanplay.ui.lines.console import Console
    from lanplay.ui.lines.plain import Plain

    console = Console(sys.stdin, sys.stdout)
    if terminal:
        from lanplay.ui.lines.typewriter import Typewriter

        console = Typewriter(sys.stdin, sys.stdout)
    with console.listening():
        await Plain(user, console).run(start)


def run(work: Coroutine[Any, Any, _T]) -> _T:
    """Run a command to its end. An interrupt cancels the work, so that it can tidy up."""
    # The libraries warn of things that are routine on a home network, such as a lost route.
    logging.getLogger().addHandler(logging.NullHandler())
    try:
        return asyncio.run(_interruptible(work))
    except asyncio.CancelledError:
        raise KeyboardInterrupt from None


async def _interruptible(work: Coroutine[Any, Any, _T]) -> _T:
    loop, task = asyncio.get_running_loop(), asyncio.current_task()
    assert task is not None
    loop.set_exception_handler(lambda _, context: _note_stray(context.get("exception")))
    on_interrupt(lambda: loop.call_soon_threadsafe(task.cancel))
    try:
        return await work
    finally:
        on_interrupt(lambda: None)  # all that is left is to end


def _note_stray(error: BaseException | None) -> None:
    """An error in one connection's callback ends that connection. The table goes on."""
    if error and not isinstance(error, OSError):
        log_crash(error)
