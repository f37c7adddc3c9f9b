"""`lanplay history`."""

import click

from lanplay.cli import options
from lanplay.store.files import default_home

_RECENT = 20


@click.command()
@click.option("--all", "everything", is_flag=True, help=f"List more than the last {_RECENT}.")
@click.option("--evenings", "view", flag_value="evenings", help="Only who played and who won.")
@click.option("--head-to-head", "view", flag_value="rivals", help="Only you against each opponent.")
@options.json
def history(everything: bool, view: str | None) -> None:
    """List your finished rounds by evening, and your record."""
    from lanplay.runtime.history.past_rounds import read_history
    from lanplay.ui.lines import json_lines, past

    kept = read_history(default_home())
    for problem in kept.problems:
        click.echo(problem, err=True)
    if options.shared("json"):
        views = {"evenings": json_lines.evening_lines, "rivals": json_lines.rival_lines}
        lines = list(views[view](kept) if view else json_lines.past_lines(kept))
    elif not kept.rounds:
        lines = ["No round has been finished yet. Play one with `lanplay solo`."]
    elif view:
        lines = past.head_to_head(kept) if view == "rivals" else past.evenings(kept, "")
    else:
        lines = []
        for _, evening, rounds in past.latest(kept, len(kept.rounds) if everything else _RECENT):
            each = (f"  {past.past_round(round)}\n    {round.path}" for round in rounds)
            lines += [evening.told(), *each, ""]
        lines += ["Your record", *kept.told_by_game(), "", "Head to head", *past.head_to_head(kept)]
        lines += ["", "Step through a round with `lanplay replay FILE`."]
    click.echo("".join(f"{line}\n" for line in lines), nl=False)
