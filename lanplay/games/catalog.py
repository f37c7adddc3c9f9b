"""The one list of games, and the only file that imports a game's folder."""

from lanplay.engine.errors import BadRules
from lanplay.engine.game import AnyGame
from lanplay.engine.text.spelling import loose, nearest, quoted
from lanplay.engine.variants.options import Options
from lanplay.games.cheat.game import CHEAT
from lanplay.games.go_fish.game import GO_FISH
from lanplay.games.hearts.game import HEARTS
from lanplay.games.matchup.game import MATCHUP
from lanplay.games.old_maid.game import OLD_MAID
from lanplay.games.president.game import PRESIDENT
from lanplay.games.rummy.game import RUMMY
from lanplay.games.shedding.game import BLACKJACK, BRITISH, CRAZY_EIGHTS
from lanplay.games.spades.game import SPADES
from lanplay.games.twenty_one.game import TWENTY_ONE

_ALL: list[AnyGame] = [
    *(BLACKJACK, BRITISH, CRAZY_EIGHTS, MATCHUP, TWENTY_ONE, OLD_MAID, GO_FISH),
    *(HEARTS, SPADES, PRESIDENT, CHEAT, RUMMY),
]

GAMES = {game.id: game for game in _ALL}
DEFAULT_GAME = _ALL[0]


def find_game(text: str) -> AnyGame:
    """The standard game that someone means by its id, title or nickname, however typed."""
    spellings = {
        loose(name): game
        for game in GAMES.values()
        for name in (game.id, game.title, *game.nicknames)
    }
    if game := spellings.get(loose(text)):
        return game
    raise BadRules(
        f'There is no game called {quoted(text)}. The nearest is "'
        f'{spellings[nearest(text, spellings)].id}"; `lanplay rules` lists them all.'
    )


def title_of(id: str) -> str:
    """A game that only a newer release has goes by its id."""
    return GAMES[id].title if id in GAMES else id


def build_game(id: str, options: Options, name: str = "") -> AnyGame:
    """The game with exactly this id, played by these house rules."""
    if id not in GAMES:
        raise BadRules(
            f"This lanplay has no game called {quoted(id)}. A newer release may have it."
        )
    return GAMES[id].with_rules(options, name)
