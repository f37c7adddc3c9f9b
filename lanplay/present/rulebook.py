"""The games on offer, and a game's rules under their headings."""

from collections.abc import Iterable

from lanplay.client.client import game_of, setup_of
from lanplay.engine.game import AnyGame
from lanplay.engine.house_rules import differences
from lanplay.games.catalog import GAMES
from lanplay_protocol.fair import Setup


def rules_of(game: AnyGame) -> dict[str, list[str]]:
    words = game.words
    sections = {
        "In short": words.quick(),
        "House rules": differences(game),
        "In full": words.exact(),
    }
    return {heading: lines for heading, lines in sections.items() if lines}


def games_on_offer(kept: Iterable[Setup], named: Iterable[AnyGame]) -> list[tuple[str, str, Setup]]:
    """A game that has had house rules at this table is offered with them, and then without."""
    last_played, offers = {setup.game: game_of(setup) for setup in kept}, []
    for game in GAMES.values():
        if own := last_played.get(game.id):
            rules = f"the house rules {own.house_name}" if own.house_name else "house rules"
            offers.append((game.title, f"As last played here, with {rules}.", own))
        offers.append((f"Standard {game.title}" if own else game.title, game.blurb, game))
    offers += ((game.house_name, f"House rules for {game.title}.", game) for game in named)
    return [(title, f"{about} {game.players}.", setup_of(game)) for title, about, game in offers]
