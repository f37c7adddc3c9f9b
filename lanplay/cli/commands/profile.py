"""`lanplay profile`."""

import click

from lanplay.errors import LanplayError
from lanplay.store.files import default_home
from lanplay.store.profile import ACCENTS, DESIGNS, PICTURES, ProfileFile
from lanplay.ui.lines.profile_words import describe, read_setting


@click.command()
@click.option("--name", metavar="NAME", help="What the other players call you.")
@click.option("--cards", metavar="DESIGN", help=f"The card design: {', '.join(DESIGNS)}.")
@click.option("--accent", metavar="COLOUR", help=f"The table's accent: {', '.join(ACCENTS)}.")
@click.option("--sort", metavar="ORDER", help="Sort your hand by suit or by rank.")
@click.option("--bell/--no-bell", default=None, help="Ring when your turn comes.")
@click.option("--plain/--no-plain", default=None, help="Always use sentences, not the full screen.")
@click.option("--remind/--no-remind", default=None, help='Be asked about calling "Last Card".')
@click.option("--animate/--no-animate", default=None, help="Show cards moving across the table.")
@click.option("--take-back/--no-take-back", default=None, help="Let Esc undo a move for 2 seconds.")
@click.option("--extra-help/--no-extra-help", default=None, help="Explain the rules as you play.")
@click.option(
    "--picture", metavar="NAME", help=f"For your seat, in browsers: {', '.join(PICTURES)}."
)
def profile(**given: str | bool | None) -> None:
    """Show or set your name and how the table looks."""
    file = ProfileFile(default_home())
    try:
        changes = {
            k: read_setting(k, str(value)) for k, value in given.items() if value is not None
        }
    except LanplayError as error:
        raise click.UsageError(str(error)) from None
    if changes:
        file.change(**changes)
    elif file.problem:
        click.echo(file.problem, err=True)
    click.echo("\n".join(describe(file)))
