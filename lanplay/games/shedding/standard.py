"""The three shedding games, each stated as its differences from a plain one."""

from lanplay.games.shedding.game import Shedding
from lanplay.games.shedding.options import NO_POWERS, ShedOptions, with_powers

BLACKJACK = Shedding(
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
    with_powers(
        NO_POWERS,
        {"A": "suit", "2": "draw 2", "7": "again", "8": "skip 1"}
        | {"J": "cancel", "JC": "draw 5", "JS": "draw 5"},
    ),
)

BRITISH = Shedding(
    "british",
    "British Black Jack",
    'Shed a card a turn, call "Last Card", and be first out.',
    ShedOptions(max_players=6, last_card_penalty=7),
    with_powers(
        NO_POWERS,
        {"A": "suit", "2": "draw 2", "7": "dump", "10": "reverse", "Q": "skip 1", "K": "skip 2"}
        | {"J": "cancel", "JC": "draw 7", "JS": "draw 7"},
    ),
)

CRAZY_EIGHTS = Shedding(
    "crazy-eights",
    "Crazy Eights",
    "Match the suit or the rank; eights are wild.",
    ShedOptions(hand_size=8),
    with_powers(NO_POWERS, {"8": "wild"}),
)
