"""The seven games, by id. A new game is added here."""

from lanplay.games.base import AnyGame, BadRules, Options
from lanplay.games.go_fish import GoFish
from lanplay.games.matchup import Matchup
from lanplay.games.old_maid import OldMaid
from lanplay.games.shedding.standard import BLACKJACK, BRITISH, CRAZY_EIGHTS
from lanplay.games.twenty_one import TwentyOne

_ALL: list[AnyGame] = [
    BLACKJACK,
    BRITISH,
    CRAZY_EIGHTS,
    Matchup(),
    TwentyOne(),
    OldMaid(),
    GoFish(),
]

GAMES: dict[str, AnyGame] = {game.id: game for game in _ALL}
DEFAULT_GAME: AnyGame = BLACKJACK


def build_game(id: str, options: Options, name: str = "") -> AnyGame:
    """The game with exactly this id, played by these house rules."""
    if id not in GAMES:
        raise BadRules(f"This lanplay has no game called {id[:40]!r}. A newer release may have it.")
    return GAMES[id].with_rules(options, name) if options or name else GAMES[id]
