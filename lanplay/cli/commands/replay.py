"""`lanplay replay`."""

from pathlib import Path

import click

from lanplay.cli import options
from lanplay.errors import LanplayError


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@options.stacked(options.plain, options.json)
def replay(files: tuple[str, ...]) -> int:
    """Step through a recorded round or a position, and check it."""
    from lanplay.cli.launch import launch
    from lanplay.runtime.history.replaying import open_playback
    from lanplay.ui.destinations import Replaying
    from lanplay.ui.lines import json_lines

    as_json, failed, playbacks = options.shared("json"), False, []
    for file in files:
        try:
            playback = open_playback(Path(file))
        except LanplayError as error:
            failed = True
            unread = json_lines.line(file=file, error={"move": None, "message": str(error)})
            click.echo(unread if as_json else str(error), err=not as_json)
            continue
        failed |= playback.failed
        if as_json:
            click.echo(json_lines.playback_line(file, playback))
        else:
            playbacks.append(playback)
    if playbacks:
        launch(Replaying(playbacks))
    return int(failed)
