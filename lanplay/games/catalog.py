"""The seven games, by id. A new game is added here."""

from lanplay.games.base import AnyGame, BadRules, Options
from lanplay.games.go_fish import GoFish
from lanplay.games.matchup import Matchup
from lanplay.games.old_maid import OldMaid
from lanplay.games.shedding.standard import BLACKJACK, BRITISH, CRAZY_EIGHTS
from lanplay.games.spelling import loose, nearest, quoted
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

_NICKNAMES = {"21": "twenty-one", "pontoon": "twenty-one", "crazy 8s": "crazy-eights"}
_SPELLINGS = {loose(name): game for game in _ALL for name in (game.id, game.title)} | {
    loose(name): GAMES[id] for name, id in _NICKNAMES.items()
}


def find_game(text: str) -> AnyGame:
    """The standard game that someone means by its id, title or nickname, however typed."""
    if game := _SPELLINGS.get(loose(text)):
        return game
    raise BadRules(
        f'There is no game called {quoted(text)}. The nearest is "'
        f'{_SPELLINGS[nearest(text, _SPELLINGS)].id}"; `lanplay rules` lists them all.'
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
    return GAMES[id].with_rules(options, name) if options or name else GAMES[id]
