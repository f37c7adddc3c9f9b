"""Rounds for the bots' tests: typed in, or played by bots."""

from lanplay.engine.bots import choose_move
from lanplay.engine.cards import BY_CODE
from lanplay.engine.dice import Dice
from lanplay.engine.events import seen_by
from lanplay.games.catalog import build_game

MOVE_LIMIT = 30_000


def cards(text):
    return [BY_CODE[code] for code in text.split()]


class Watched:
    """A round, with the public events that a bot would have seen."""

    def __init__(self, round):
        self.round, self.game = round, round.game
        self.history = seen_by(None, round.events)

    @property
    def view(self):
        return self.round.view(self.round.turn)

    def apply(self, move):
        self.history += seen_by(None, self.round.apply(self.round.turn, move))

    def after(self, *moves):
        """Make moves that lay at most one card."""
        for text in moves:
            self.apply({str(move): move for move in self.game.moves(self.view)}[text])
        return self

    def choice(self, level, seed=0):
        return choose_move(level, self.game, self.view, self.history, seed)

    def choices(self, level="normal", seeds=20):
        return {str(self.choice(level, seed)) for seed in range(seeds)}

    def turns(self, level, limit=MOVE_LIMIT):
        """Let bots play, pausing before each move."""
        for number in range(limit):
            if self.round.turn is None:
                return
            yield number
            self.apply(self.choice(level, number))


def position(game, hands, stock="", **options):
    return Watched(build_game(game, options).position(list(map(cards, hands)), cards(stock)))


def dealt(game, seats, seed):
    return Watched(game.deal(seats, seed % seats, Dice(seed).shuffle))
