"""How often `hard` wins a match: `python -m tests.bench.bot_matches GAME COUNT [SEED]`."""

import sys

from lanplay.engine.dice import Dice
from lanplay.engine.matches import LastRound
from lanplay.games.catalog import GAMES
from lanplay.runtime.simulation import play_out, wilson


def first_seat_wins(game, levels, seed, number):
    """One of the game's usual matches."""
    rules, seats = game.match_rules, len(levels)
    (to, target), totals, carry = rules.usual, [0] * seats, ()
    cards, choices = Dice(seed, 2 * number), Dice(seed, 2 * number + 1)
    for played in range(1000):
        round = game.deal(seats, (number + played) % seats, cards.shuffle, carry)
        play_out(round, levels, choices)
        carry = game.carry_from(LastRound(round.carry(), tuple(range(seats)), seats, True))
        for seat in range(seats):
            won = seat in round.outcome.winners
            totals[seat] += won if to == "wins" else round.points().by_seat[seat]
        if (champion := rules.champion(totals[: len(game.sides) or seats], target)) is not None:
            return champion == 0
    raise AssertionError("the match did not end")


if __name__ == "__main__":
    game, count, seed = GAMES[sys.argv[1]], int(sys.argv[2]), int([*sys.argv, 2026][3])
    side = game.sides[0] if game.sides else (0,)
    levels = ["hard" if seat in side else "normal" for seat in range(game.solo_seats)]
    won = sum(first_seat_wins(game, levels, seed, number) for number in range(count))
    low, high = wilson(won, count)
    print(f"{game.id}, {','.join(levels)}: {won / count:.1%} ({low:.1%} to {high:.1%}) of {count}")
