"""`lanplay simulate`: bots play one another, to compare levels or to try out house rules."""

import json
import sys
import time
from collections.abc import Iterator
from typing import cast

import click

from lanplay.cli import options
from lanplay.cli.choosing import chosen_game
from lanplay.engine.bots import LEVELS, Level
from lanplay.engine.game import AnyGame
from lanplay.engine.text.spelling import listed, quoted
from lanplay.runtime import simulation
from lanplay.runtime.simulation import Tally, wilson

_ANY_LEVEL = listed(LEVELS, "or")


@click.command()
@click.argument("name", metavar="GAME", required=False)
@click.option(
    "--bots",
    metavar="LEVEL,LEVEL...",
    help=f"One level a seat: {_ANY_LEVEL}.  [default: normal bots, as many as in solo]",
)
@click.option("--rounds", type=click.IntRange(min=1), metavar="N", default=1000, show_default=True)
@click.option(
    "--seed", metavar="N", default=1, show_default=True, help="One seed gives one result."
)
@options.rules
@click.option("--json", "as_json", is_flag=True, help="Write the result as one line of JSON.")
def simulate(
    name: str | None, bots: str | None, rounds: int, seed: int, rules: str | None, as_json: bool
) -> None:
    """Have bots play, and see who wins and how long a round takes.

    GAME may be left out with --rules. The first move goes round the table.
    """
    if not (name or rules):
        raise click.UsageError("Name a game, as in `lanplay simulate british`, or give --rules.")
    game = chosen_game(name, rules)
    levels = _levels(bots, game)
    began = time.monotonic()
    with click.progressbar(
        length=rounds, label="Playing", file=sys.stderr, hidden=not sys.stderr.isatty()
    ) as bar:
        tally = simulation.simulate(game, levels, rounds, seed, bar.update)
    if as_json:
        asked = {"game": game.id, "bots": levels, "seed": seed}
        click.echo(json.dumps(_figures(tally, time.monotonic() - began) | asked))
    else:
        click.echo("\n".join(_report(game, levels, seed, tally)))


def _levels(bots: str | None, game: AnyGame) -> list[Level]:
    if bots is None:
        return ["normal"] * min(game.solo_seats, game.max_seats)

    words = bots.lower().replace(",", " ").split()
    for word in words:
        if word not in LEVELS:
            raise click.UsageError(
                f"{quoted(word)} is not a level: give --bots {_ANY_LEVEL} for each seat,"
                " as in hard,easy."
            )
    if len(words) not in game.table_sizes:
        raise click.UsageError(
            f"{game.full_title} is for {game.players}, so give --bots that many levels,"
            f" not {len(words)}."
        )
    return cast(list[Level], words)


def _figures(tally: Tally, seconds: float) -> dict[str, object]:
    return {
        "rounds": tally.rounds,
        "moves": tally.moves,
        "seconds": round(seconds, 3),
        "wins": tally.wins,
        "losses": tally.losses,
        "win_intervals": [[round(end, 4) for end in wilson(n, tally.rounds)] for n in tally.wins],
        "first_wins": tally.first_wins,
        "longest": tally.longest,
        "called_off": tally.called_off,
    }


def _report(game: AnyGame, levels: list[Level], seed: int, tally: Tally) -> Iterator[str]:
    rounds, losers = tally.rounds, any(tally.losses)
    yield f"{game.full_title}: {rounds:,} round{'' if rounds == 1 else 's'}, seed {seed}"
    yield ""
    yield "Seat  Bot        Won  95% interval" + ("       Lost" if losers else "")
    for seat, level in enumerate(levels):
        won, lost = tally.wins[seat], tally.losses[seat]
        row = f"{seat + 1:4}  {level:6}  {won / rounds:6.1%}  {_interval(won, rounds):15}"
        yield f"{row}  {lost / rounds:6.1%}" if losers else row.rstrip()
    yield ""
    yield f"A round takes {tally.moves / rounds:.1f} moves; the longest took {tally.longest:,}."
    yield (
        f"The player who starts wins {tally.first_wins / rounds:.1%}"
        f" ({_interval(tally.first_wins, rounds)});"
        f" an even share is {sum(tally.wins) / rounds / len(levels):.1%}."
    )
    if tally.called_off:
        yield f"{tally.called_off:,} of the rounds went on so long that they were called off."


def _interval(hits: int, tries: int) -> str:
    low, high = wilson(hits, tries)
    return f"{low:.1%} to {high:.1%}"
