"""The game that a GAME argument and a --rules option come to."""

import click

from lanplay.games.base import AnyGame, BadRules
from lanplay.games.catalog import DEFAULT_GAME, find_game
from lanplay.store.files import default_home


def chosen_game(game: str | None, rules: str | None) -> AnyGame:
    try:
        standard = find_game(game) if game else None
    except BadRules as error:
        raise click.UsageError(str(error)) from None
    if rules is None:
        return standard or DEFAULT_GAME
    from lanplay.store.house_rules import RuleShelf

    house = RuleShelf(default_home()).find(rules)
    if standard and standard.id != house.id:
        raise click.UsageError(
            f"Those house rules are for {house.title}, not {standard.title}. Leave the game out."
        )
    return house
