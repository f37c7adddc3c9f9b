"""`lanplay history`."""

import click

from lanplay.cli import options
from lanplay.store.files import default_home

_RECENT = 20


@click.command()
@click.option("--all", "everything", is_flag=True, help=f"List more than the last {_RECENT}.")
@options.json
def history(everything: bool) -> None:
    """List your finished rounds, and your record."""
    from lanplay.runtime.history import read_history
    from lanplay.ui.lines import json_lines, sentences

    kept = read_history(default_home())
    for problem in kept.problems:
        click.echo(problem, err=True)
    if options.shared("json"):
        click.echo("".join(f"{json_lines.past_line(past)}\n" for past in kept.rounds), nl=False)
    elif kept.rounds:
        for past in kept.rounds if everything else kept.rounds[-_RECENT:]:
            click.echo(f"{sentences.past_round(past)}\n  {past.path}")
        click.echo("\n".join(["\nYour record", *kept.told_by_game(), *kept.told_by_opponent()]))
        click.echo("\nStep through a round with `lanplay replay FILE`.")
    else:
        click.echo("No round has been finished yet. Play one with `lanplay solo`.")
