"""`lanplay rules`: the games, one game's rules, or house rules checked and told in words."""

import shutil
import textwrap
from collections.abc import Iterator
from contextlib import suppress

import click

from lanplay.games.base import AnyGame, BadRules
from lanplay.games.catalog import GAMES, find_game
from lanplay.games.spelling import nearest, quoted
from lanplay.store.files import default_home

_WIDEST = 80


@click.command()
@click.argument("which", metavar="[GAME or FILE]", nargs=-1)
def rules(which: tuple[str, ...]) -> None:
    """List the games, or explain a game or some house rules.

    Give a game, a house-rules file to be checked, or the name of saved or shipped house rules.
    """
    lines = _explanation(_find(" ".join(which))) if which else _listing()
    click.echo("\n".join(lines))


def _find(text: str) -> AnyGame:
    from lanplay.store.house_rules import RuleShelf, UnknownRules

    with suppress(BadRules):
        return find_game(text)
    shelf = RuleShelf(default_home())
    try:
        return shelf.find(text)
    except UnknownRules:
        known = [*GAMES, *(game.house_name for game in shelf.all())]
        raise BadRules(
            f"{quoted(text)} is not a game, a file or the name of any house rules."
            f' The nearest is "{nearest(text, known)}"; `lanplay rules` lists them all.'
        ) from None


def _listing() -> Iterator[str]:
    from lanplay.store.house_rules import RuleShelf

    yield "Games"
    for game in GAMES.values():
        yield _wrapped(f"{game.title}, {game.players}", f"  {game.id:14}")
        yield _wrapped(game.blurb, " " * 16)
    shelf = RuleShelf(default_home())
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
    from lanplay.games import rulebook

    yield _wrapped(game.full_title)
    if game.house_name or game.options:
        yield "\nWhat these house rules change"
        for line in rulebook.differences(game) or ["Nothing: this is the standard game."]:
            yield _wrapped(line, "  - ")
    yield "\nIn short"
    yield from (_wrapped(line, "  - ") for line in rulebook.quick(game))
    yield "\nIn full"
    yield "\n\n".join(_wrapped(paragraph, "  ") for paragraph in rulebook.exact(game))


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
