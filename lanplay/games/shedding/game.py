"""The three shedding games, each stated as its differences from a plain one."""

from lanplay.engine.variants.powers import NO_POWERS, with_powers
from lanplay.games.shedding import bots
from lanplay.games.shedding.coach import ShedCoach
from lanplay.games.shedding.options import POWER_KINDS, ShedOptions
from lanplay.games.shedding.rules import Shedding
from lanplay.games.shedding.scene import ShedStaging
from lanplay.games.shedding.words import ShedWording


def _game(
    id: str, title: str, blurb: str, rules: ShedOptions, powers: dict[str, str], *nicknames: str
) -> Shedding:
    levels = {"normal": bots.normal, "hard": bots.hard}
    cards = with_powers(NO_POWERS, powers | {"JK": "wild"}, POWER_KINDS)
    return Shedding(
        id, title, blurb, ShedWording, ShedStaging, levels, nicknames, rules, cards, coach=ShedCoach
    )


BLACKJACK = _game(
    "blackjack",
    "Blackjack",
    "Shed cards in long chains; the last one holding any loses.",
    ShedOptions(
        decks=2,
        max_players=8,
        chain="match",
        stacking="suited-jacks",
        finish_on_power=False,
        ends="last-left",
        starter_acts=True,
    ),
    {"A": "suit", "2": "draw 2", "7": "again", "8": "skip 1"}
    | {"J": "cancel", "JC": "draw 5", "JS": "draw 5"},
)

BRITISH = _game(
    "british",
    "British Black Jack",
    'Shed a card a turn, call "Last Card", and be first out.',
    ShedOptions(max_players=6, last_card_penalty=7),
    {"A": "suit", "2": "draw 2", "7": "dump", "10": "reverse", "Q": "skip 1", "K": "skip 2"}
    | {"J": "cancel", "JC": "draw 7", "JS": "draw 7"},
)

CRAZY_EIGHTS = _game(
    "crazy-eights",
    "Crazy Eights",
    "Match the suit or the rank; eights are wild.",
    ShedOptions(hand_size=8),
    {"8": "wild"},
    "crazy 8s",
    "uno",
)
