"""Picks the front end, hands it this process's terminal and folder, and runs it."""

import asyncio
import contextlib
import gc
import json
import logging
import math
import os
import sys
from collections.abc import Coroutine
from typing import TYPE_CHECKING, Any, TextIO, TypeVar, cast

import click

from lanplay.cli import options
from lanplay.cli.crash import log_crash
from lanplay.cli.interrupts import INTERRUPTED, on_interrupt
from lanplay.cli.streams import is_terminal
from lanplay.net.network import Network
from lanplay.runtime.guest.reclaiming import Reclaiming
from lanplay.runtime.laptop import Laptop
from lanplay.store.files import default_home
from lanplay.ui.spool import PATIENCE, Spool

if TYPE_CHECKING:
    from lanplay.ui.destinations import Destination, LocalUser

_T = TypeVar("_T")


def this_laptop() -> Laptop:
    return Laptop(default_home(), Network(options.interfaces()))


def launch(start: "Destination", reclaim: bool = False) -> None:
    from lanplay.store.profile import ProfileFile
    from lanplay.ui.destinations import LocalUser, Replaying, Solo

    laptop = this_laptop()
    profile = ProfileFile(laptop.home)
    if profile.problem:
        print(profile.problem, file=sys.stderr)
    user = LocalUser(laptop, profile, options.shared("name"), Reclaiming(unasked=reclaim))
    terminal = is_terminal(sys.stdin) and is_terminal(sys.stdout)
    plain = options.shared("plain") or user.profile.plain
    spool = _spool()
    if isinstance(start, (Solo, Replaying)):  # nobody else is kept waiting
        # On a terminal Ctrl-C may be a key, which is not read during the wait.
        spool.patience = PATIENCE if terminal else math.inf
    has_screen = terminal and os.environ.get("TERM", "").lower() not in ("dumb", "unknown")
    if options.shared("browser") and not isinstance(start, Replaying):
        if options.shared("json") or options.shared("plain"):
            raise click.UsageError("Give --browser without --plain or --json.")
        run(_drawn(user, start, spool, has_screen and not plain, in_browser=True), spool)
    elif options.shared("json"):
        run(_json(user, start, spool), spool)
    elif plain or not has_screen:
        run(_plain(user, start, spool, terminal), spool)
    else:
        run(_drawn(user, start, spool, has_screen, in_browser=False), spool)


async def _drawn(
    user: "LocalUser", start: "Destination", spool: Spool, has_screen: bool, in_browser: bool
) -> None:
    """The full screen or the browser's page, either of which can pass its seat to the other."""
    from lanplay.ui.destinations import Replaying, Seated, SeatMoved

    while True:
        try:
            if in_browser and not isinstance(start, Replaying):
                from lanplay.ui.browser.app import run_browser

                spool.on_gone = lambda: None  # the link is all that it has to write
                if farewell := await run_browser(user, start, has_screen, log_crash):
                    print(farewell, file=sys.stderr)
            else:
                from lanplay.ui.screen.app import run_screen

                if farewell := await run_screen(user, start, spool):
                    print(farewell)
            return
        except SeatMoved as moved:
            start, in_browser = Seated(moved.session), not in_browser


async def _json(user: "LocalUser", start: "Destination", spool: Spool) -> None:
    from lanplay.ui.destinations import Home, Replaying
    from lanplay.ui.lines.console import Console
    from lanplay.ui.lines.json_lines import line
    from lanplay.ui.lines.json_seat import JsonSeat

    assert not isinstance(start, (Home, Replaying)), "neither sits at a table"
    console = Console(sys.stdin, sys.stdout)
    user = user.asked_by(None, lambda t: console.say(line(type="notice", claiming=True, text=t)))
    spool.on_gone = console.end_input
    with console.listening():
        await JsonSeat(await user.sit(start), user, console).run()


async def _plain(user: "LocalUser", start: "Destination", spool: Spool, terminal: bool) -> None:
    from lanplay.ui.lines.console import Console
    from lanplay.ui.lines.plain import Plain

    console = Console(sys.stdin, sys.stdout)
    if terminal:
        from lanplay.ui.lines.typewriter import Typewriter

        console = Typewriter(sys.stdin, sys.stdout)
    spool.on_gone = console.end_input
    with console.listening():
        await Plain(user, console).run(start)


def run(work: Coroutine[Any, Any, _T], spool: Spool | None = None) -> _T:
    """Run a command to its end, with `spool` as its standard output.

    An interrupt cancels the work, so that it can tidy up. So does a pipe whose reader has gone.
    """
    # The libraries warn of things that are routine on a home network, such as a lost route.
    logging.getLogger().addHandler(logging.NullHandler())
    spool = spool or _spool()
    try:
        with contextlib.redirect_stdout(cast(TextIO, spool)):
            return asyncio.run(_interruptible(work, spool))
    except asyncio.CancelledError:
        if spool.hurried:
            raise KeyboardInterrupt from None
        raise click.exceptions.Exit(1) from None
    except KeyboardInterrupt:  # as a key, on the full screen
        spool.hurried = True
        raise
    finally:
        if not spool.drain():
            os._exit(INTERRUPTED)  # all is tidy, and Python's own ending would wait for the reader


def _spool() -> Spool:
    as_json = options.shared("json")

    def lost(count: int) -> str:
        text = f"Lines lost here, as the output was not being read: {count}."
        return json.dumps({"type": "notice", "text": text, "lost": count}) if as_json else text

    return Spool(sys.stdout, lost)


async def _interruptible(work: Coroutine[Any, Any, _T], spool: Spool) -> _T:
    def cancel() -> None:
        with contextlib.suppress(RuntimeError):  # the loop has closed
            loop.call_soon_threadsafe(task.cancel)

    def interrupt() -> None:
        spool.hurried = True
        cancel()

    loop, task = asyncio.get_running_loop(), cast(asyncio.Task[_T], asyncio.current_task())
    loop.set_exception_handler(lambda _, context: _note_stray(context.get("exception")))
    loop.call_later(2, gc.set_threshold, 20_000)  # once started, so that garbage stays small
    on_interrupt(interrupt)
    if not spool.isatty():  # `serve` outlives its terminal
        spool.on_gone = cancel
    return await work


def _note_stray(error: BaseException | None) -> None:
    """An error in one connection's callback ends that connection. The table goes on."""
    if error and not isinstance(error, OSError):
        log_crash(error)
