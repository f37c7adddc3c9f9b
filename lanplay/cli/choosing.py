"""The game that a GAME argument and a --rules option come to."""

import click

from lanplay.engine.errors import BadRules
from lanplay.engine.game import AnyGame
from lanplay.games.catalog import DEFAULT_GAME
from lanplay.store.files import default_home
from lanplay.store.house_rules import RuleShelf


def chosen_game(game: str | None, rules: str | None) -> AnyGame:
    shelf = RuleShelf(default_home())
    try:
        named = shelf.game_or_rules(game) if game else None
    except BadRules as error:
        raise click.UsageError(str(error)) from None
    if rules is None:
        return named or DEFAULT_GAME
    house = shelf.find(rules)
    if named and named.id != house.id:
        raise click.UsageError(
            f"Those house rules are for {house.title}, not {named.title}. Leave the game out."
        )
    return house
