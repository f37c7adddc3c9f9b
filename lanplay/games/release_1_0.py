"""What release 1.0 can play, since guests who still run it sit at today's tables."""

from lanplay.engine.game import AnyGame


def knows(game: AnyGame) -> bool:
    """Whether release 1.0 has this game, and every one of its house rules."""
    if game.options_of_1_0 is None or any(power.joined_to for power in game.powers):
        return False
    return set(game.options) <= set(game.options_of_1_0)
