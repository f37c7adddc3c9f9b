"""`lanplay tables` and `lanplay doctor`: what can be seen from here."""

import asyncio
import contextlib
import math

import click

from lanplay.cli import options
from lanplay.cli.launch import run, this_laptop
from lanplay.net.network import Network


@click.command()
@click.option(
    "--wait",
    type=click.FloatRange(0, 86400),
    metavar="SECONDS",
    help="How long to look. Default: 2, or longer if none shows or the link is slow.",
)
@options.stacked(options.json, options.interface)
def tables(wait: float | None) -> None:
    """List the nearby tables."""
    from lanplay.runtime.guest.joining import NO_TABLES

    if wait is not None and math.isnan(wait):
        raise click.UsageError("--wait must be a number of seconds, such as 5.")
    as_json = bool(options.shared("json"))
    if not run(_list_tables(this_laptop().network, wait, as_json)) and not as_json:
        click.echo(NO_TABLES)


async def _list_tables(network: Network, seconds: float | None, as_json: bool) -> int:
    from lanplay.net.nearby import Finder
    from lanplay.ui.lines import json_lines, sentences

    listed: set[bytes] = set()
    async with Finder(network) as finder:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                looking = True
                while looking:
                    if seconds is None:
                        looking = await finder.look_further(enough=2.0)
                    else:
                        await finder.changed()
                    for table in finder.tables:
                        if table.table not in listed:
                            listed.add(table.table)
                            said = f"{sentences.listing(table.listing)} At {table.endpoints[0]}."
                            click.echo(json_lines.nearby_line(table) if as_json else said)
    return len(listed)


@click.command()
@options.interface
def doctor() -> None:
    """Say what is wrong with this network, and what to try."""
    from lanplay.runtime.doctor import check_up

    checkup = run(check_up(this_laptop().network))
    click.echo("\n".join(checkup.findings()))
    advice = checkup.advice()
    click.echo("\nWhat to try:" if advice else "\nAll is well.")
    for line in advice:
        click.echo(click.wrap_text(line, initial_indent="- ", subsequent_indent="  "))
