"""`lanplay join`."""

import click

from lanplay.cli import options
from lanplay.cli.launch import launch
from lanplay.net.network import NetworkError, read_endpoint
from lanplay.ui.destinations import Joining
from lanplay_protocol.room_code import RoomCode


@click.command()
@click.argument("code", nargs=-1, metavar="[CODE]")
@click.option("--address", metavar="HOST[:PORT]", help="Go straight there, without searching.")
@click.option("--watch", is_flag=True, help="Take no seat.")
@click.option("--reclaim", is_flag=True, help="Ask for the name's seat, if its player is away.")
@options.stacked(options.seat, options.browser, options.interface)
def join(code: tuple[str, ...], address: str | None, watch: bool, reclaim: bool) -> None:
    """Join a table by its room code, or pick a nearby one.

    Run again with the same name, it returns to its seat.
    """
    try:
        place = Joining(
            RoomCode.typed(" ".join(code)) if code else None,
            None if address is None else read_endpoint(address),
            watch,
        )
    except (ValueError, NetworkError) as error:
        raise click.UsageError(str(error)) from None
    launch(place, reclaim)
