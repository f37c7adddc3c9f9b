"""How long the bots think, at the largest tables and hands: `python -m tests.bench.bot_timing`."""

from statistics import mean
from time import process_time

from lanplay.engine.cards import RANKS
from lanplay.games.catalog import GAMES, build_game
from tests.support.games.bot_rounds import dealt

LARGEST = {"decks": 4, "hand_size": 20, "max_players": 16}
EXTREMES = [
    {},
    {"stacking": "any", "powers": dict.fromkeys(RANKS, "draw 20")},
    {"chain": "none", "powers": dict.fromkeys(RANKS, "dump")},
    {"chain": "run", "powers": dict.fromkeys(RANKS, "wild")},
    {"chain": "rank", "must_play": False, "play_after_draw": True, "draw_limit": 99},
]


def milliseconds(games, level):
    for game in games:
        for seats in (game.min_seats, game.max_seats):
            watched = dealt(game, seats, seed=5)
            for number in watched.turns("easy", limit=300):
                if number < 8 or number % 20 == 0:
                    began = process_time()
                    watched.choice(level, number)
                    yield 1000 * (process_time() - began)


if __name__ == "__main__":
    extremes = [build_game("blackjack", LARGEST | options) for options in EXTREMES]
    for name, games in (("standard games", GAMES.values()), ("extreme house rules", extremes)):
        for level in ("normal", "hard"):
            times = list(milliseconds(games, level))
            print(f"{name}, {level}: mean {mean(times):.2f} ms, longest {max(times):.1f} ms")
