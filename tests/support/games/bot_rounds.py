"""Rounds for the bots' tests: typed in, or played by bots."""

from lanplay.engine.bots import choose_interruption, choose_move
from lanplay.engine.cards import BY_CODE
from lanplay.engine.dice import Dice
from lanplay.games.catalog import build_game

MOVE_LIMIT = 30_000


def cards(text):
    return [BY_CODE[code] for code in text.split()]


class Watched:
    """A round, with the events that a bot would remember."""

    def __init__(self, round):
        self.round, self.game = round, round.game
        self._histories = [self.game.remembered(s, round.events) for s in range(len(round.hands))]

    @property
    def history(self):
        return self._histories[self.round.turn or 0]

    @property
    def view(self):
        return self.round.view(self.round.turn)

    def apply(self, move):
        events = self.round.apply(self.round.turn, move)
        for seat, history in enumerate(self._histories):
            history += self.game.remembered(seat, events)

    def interruptions(self, level, seat, seeds=20):
        view, history = self.round.view(seat - 1), self._histories[seat - 1]
        return {str(choose_interruption(level, self.game, view, history, n)) for n in range(seeds)}

    def after(self, *moves):
        for text in moves:
            self.apply(self.game.read_move(text))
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
    seats = max(game.min_seats, seats)
    return Watched(game.deal(seats, seed % seats, Dice(seed).shuffle))
