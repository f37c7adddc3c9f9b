"""`lanplay host`, `serve`, `solo` and `resume`: the commands that run a table here."""

import math
import socket
import sys
from collections.abc import Awaitable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import click

from lanplay.cli import options
from lanplay.cli.choosing import chosen_game
from lanplay.cli.launch import launch, run, this_laptop
from lanplay.engine.bots import LEVELS
from lanplay.errors import LanplayError
from lanplay.runtime.table_choices import TableChoices
from lanplay.ui.destinations import CarryingOn, Hosting, Resuming, Solo
from lanplay_protocol.from_guest import MAX_TURN_SECONDS, Goal

if TYPE_CHECKING:
    from lanplay.runtime.hosting.running import Host

_MATCH_OPTIONS = {"match_wins": "wins", "match_points": "points"}
_port = click.option(
    "--port", type=click.IntRange(0, 65535), metavar="N", help="Default: 47474, else any free one."
)
_table = options.stacked(
    click.argument("game", nargs=-1, metavar="[GAME]"),
    options.rules,
    click.option("--bots", type=click.IntRange(min=0), metavar="N", help="Seat this many bots."),
    click.option(
        "--bot-level",
        type=click.Choice(LEVELS, case_sensitive=False),
        help="How well the bots play. Default: normal.",
    ),
    click.option("--players", type=int, metavar="N", help="Start once N seats are filled."),
    click.option(
        "--rounds",
        type=click.IntRange(1, 10**9),
        metavar="N",
        help="Play N rounds without asking, then end the table.",
    ),
    click.option("--match-wins", type=int, metavar="N", help="Play a match: first to N wins."),
    click.option("--match-points", type=int, metavar="N", help="Play a match: first to N points."),
    click.option(
        "--pace",
        type=click.FloatRange(0, 3600),
        metavar="SECONDS",
        help="The bots' pause, and the pause between rounds. Default: 1.",
    ),
    click.option(
        "--turn-seconds",
        type=click.IntRange(0, MAX_TURN_SECONDS),
        metavar="N",
        help="Move for a player who takes longer.",
    ),
)
_networked = options.stacked(
    click.option("--open", is_flag=True, help="Advertise the code, so that nobody types it."),
    _port,
    click.option("--web/--no-web", default=True, help="Serve the page for browsers, or not."),
    options.interface,
)


@click.command()
@options.stacked(_table, _networked, options.seat, options.browser)
def host(**given: Any) -> None:
    """Host a table, and sit at it."""
    launch(Hosting(_choices(given, people=1), chosen=bool(given["game"] or given["rules"])))


@click.command()
@options.stacked(_table, _networked, options.seat)
def serve(**given: Any) -> None:
    """Host a table without sitting at it.

    The first to join runs the table. --name names the table.
    """
    from lanplay.runtime.hosting.opening import open_new

    if not (given["game"] or given["rules"]):
        raise click.UsageError("Say which game to serve, as in `lanplay serve blackjack`.")
    title = f"{options.shared('name') or socket.gethostname().partition('.')[0]}'s table"
    run(_serve(open_new(this_laptop(), _choices(given, people=0), title, people=0)))


@click.command()
@click.option("--teach", is_flag=True, help="Play slowly, and explain each turn and each rule.")
@options.stacked(_table, options.seat, options.browser, options.interface)
def solo(**given: Any) -> None:
    """Play against bots at once, with no network."""
    launch(Solo(_choices(given, people=1, solo=True)))


@click.command()
@click.option("--ended", is_flag=True, help="The newest that was ended or given up this week.")
@click.option("--as-host", is_flag=True, help="Start one from the scores kept here as a guest.")
@click.option("--web/--no-web", default=None, help="Serve the page, or not. Default: as before.")
@options.stacked(_port, options.interface, options.seat, options.browser)
def resume(ended: bool, as_host: bool, web: bool | None, port: int | None) -> None:
    """Reopen the newest unfinished table hosted here.

    Its host comes back under the name that they had. With --name, that host's table is preferred.
    """
    from lanplay.runtime.hosting.opening import reopen
    from lanplay.store.backups import latest_backup, needed_backup
    from lanplay.store.journal import ended_tables, needed_ended, nothing_to_reopen, saved_tables

    laptop, name = this_laptop(), options.shared("name")
    if ended and as_host:
        raise click.UsageError("Give --ended or --as-host, but not both.")
    if as_host:
        launch(CarryingOn(needed_backup(laptop.home, name), port, web))
        return
    tables = needed_ended(laptop.home) if ended else saved_tables(laptop.home)
    if not tables:
        ways = ["Start one with `lanplay host`."]
        if ended_tables(laptop.home):
            ways.append("`lanplay resume --ended` reopens one that was ended or given up.")
        if latest_backup(laptop.home):
            ways.append("`lanplay resume --as-host` starts one from the scores that you last saw.")
        raise nothing_to_reopen(laptop.home, " ".join(ways))
    theirs = (table for table in tables if not table.state or table.state.owner_name == name)
    saved = next(theirs, tables[0]) if name else tables[0]
    if saved.problem:
        raise saved.problem
    if saved.state and saved.state.owner_name:
        launch(Resuming(saved, port, web))
    elif options.shared("browser"):
        raise LanplayError("That table was only served, so it has no seat. Leave out --browser.")
    else:
        run(_serve(reopen(laptop, saved, port, web)))


def _choices(given: dict[str, Any], people: int, solo: bool = False) -> TableChoices:
    if math.isnan(given["pace"] or 0):
        raise click.UsageError("--pace must be a number of seconds, such as 0.5.")
    game = chosen_game(" ".join(given["game"]), given["rules"])
    keys = given.keys() - {"game", "rules", *_MATCH_OPTIONS}
    as_given = {key: given[key] for key in keys if given[key] is not None}
    goals = [Goal(to, given[key]) for key, to in _MATCH_OPTIONS.items() if given[key] is not None]
    if goals[1:]:
        raise click.UsageError("Give --match-wins or --match-points, but not both.")
    usual = TableChoices.for_teaching(game) if given.get("teach") else TableChoices(game)
    usual = replace(usual, bots=None) if given["players"] else usual
    choices = replace(usual, match=goals[0] if goals else None, **as_given)
    try:
        choices.check(people, solo)
    except LanplayError as error:
        raise click.UsageError(str(error)) from None
    return choices


async def _serve(opening: Awaitable["Host"]) -> None:
    from lanplay.ui.lines.console import Console
    from lanplay.ui.lines.serving import watch_over

    as_json, plain = bool(options.shared("json")), bool(options.shared("plain"))
    await watch_over(await opening, Console(sys.stdin, sys.stdout), as_json, plain)
