"""`lanplay rules`: the games, one game's rules, or house rules checked and told in words."""

import shutil
import textwrap
from collections.abc import Iterator

import click

from lanplay.engine.game import AnyGame
from lanplay.engine.house_rules import differences
from lanplay.games.catalog import GAMES
from lanplay.store.files import default_home
from lanplay.store.house_rules import RuleShelf

_WIDEST = 80


@click.command()
@click.argument("which", metavar="[GAME or FILE]", nargs=-1)
def rules(which: tuple[str, ...]) -> None:
    """List the games, or explain a game or some house rules.

    Give a game, a house-rules file to be checked, or the name of saved or shipped house rules.
    """
    shelf = RuleShelf(default_home())
    lines = _explanation(shelf.game_or_rules(" ".join(which))) if which else _listing(shelf)
    click.echo("\n".join(lines))


def _listing(shelf: RuleShelf) -> Iterator[str]:
    yield "Games"
    for game in GAMES.values():
        yield _wrapped(f"{game.title}, {game.players}", f"  {game.id:14}")
        yield _wrapped(game.blurb, " " * 16)
    for heading, games in (
        ("Your house rules", shelf.saved()),
        ("Examples of house rules", shelf.shipped()),
    ):
        if games:
            yield f"\n{heading}"
        for game in games:
            yield _wrapped(f"{game.house_name}: {game.title}, {game.players}", "  ")
    if problems := shelf.problems():
        yield "\nSaved files that cannot be used"
        yield from (_wrapped(problem, "  - ") for problem in problems)
    yield ""
    yield _wrapped("Read one with `lanplay rules NAME`, or check a file with `lanplay rules FILE`.")


def _explanation(game: AnyGame) -> Iterator[str]:
    yield _wrapped(game.full_title)
    if game.house_name or game.options:
        yield "\nWhat these house rules change"
        for line in differences(game) or ["Nothing: this is the standard game."]:
            yield _wrapped(line, "  - ")
    yield "\nIn short"
    yield from (_wrapped(line, "  - ") for line in game.words.quick())
    yield "\nIn full"
    yield "\n\n".join(_wrapped(paragraph, "  ") for paragraph in game.words.exact())


def _wrapped(text: str, lead: str = "") -> str:
    width = max(min(shutil.get_terminal_size().columns, _WIDEST), 30)
    return textwrap.fill(
        text,
        width,
        initial_indent=lead,
        subsequent_indent=" " * len(lead),
        break_long_words=False,
        break_on_hyphens=False,
    )
