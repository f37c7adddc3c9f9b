"""Positions that read like the rules, and random rounds. Seats here count from 1."""

import unicodedata
from dataclasses import dataclass, replace
from functools import cached_property

import pytest

from lanplay.engine.bots import choose_move
from lanplay.engine.cards import BY_CODE, DECK, RANKS, code, codes
from lanplay.engine.errors import IllegalMove
from lanplay.engine.house_rules import read_options
from lanplay.engine.moves import Play
from lanplay.engine.variants.powers import every_power
from lanplay.games.catalog import GAMES, build_game
from lanplay.games.files import Position, read_position
from lanplay.games.shedding.options import POWER_KINDS
from lanplay.games.shedding.rules import Shedding

SHEDDING = ("blackjack", "british", "crazy-eights")
POWERS = every_power(POWER_KINDS)
MOST_MOVES = 100_000

LATER_GAMES = {
    "jokers": build_game(
        "blackjack",
        {"jokers": 4, "skips_add_up": True, "hand_size_for_two": 9}
        | {"powers": {"JK": "wild, draw 3", "A": "suit, skip 1", "K": "wild, reverse"}},
    ),
    "pairs": build_game("go-fish", {"set_size": 2, "ends": "most-sets", "hand_size": 5}),
    "pairs by card": build_game("go-fish", {"set_size": 2, "ask_for": "card"}),
    "odd queen": build_game("old-maid", {"maid": "queen"}),
    "joker maid": build_game("old-maid", {"maid": "joker"}),
    "trick": build_game("twenty-one", {"five_card_trick": True}),
}
"""Between them, jokers, joined powers and each game's variants."""


def _every_option_changed(game):
    changed = {
        o.key: next(c for c in o.choices[::-1] if c != o.value) for o in game.listed_options()
    }
    return game.with_rules(changed)


LATER_GAMES |= {
    f"other {id}": _every_option_changed(GAMES[id])
    for id in ("hearts", "spades", "president", "cheat", "rummy")
}


def cards(text):
    return [BY_CODE[word] for word in text.split()]


def position(game, hands, stock="", **rules):
    """In a shedding game, the first card of `stock` starts the pile."""
    data = {"game": game, "hands": hands, "stock": stock, "rules": rules}
    return Table(read_position(data, "test"))


def plain(hands, stock, **rules):
    """Crazy Eights has no power but the wild 8, so it shows one option at a time."""
    return position("crazy-eights", hands, stock, **rules)


@dataclass(frozen=True)
class Table:
    start: Position
    made: tuple = ()

    @cached_property
    def round(self):
        round = self.start.begin()
        for move in self.made:
            round.follow(move)
        return round

    def after(self, *moves):
        table = replace(self, made=self.made + moves)
        table.round  # noqa: B018 (an illegal move should fail here)
        return table

    def refusal(self, move):
        """Why the player to move may not make `move`."""
        before = snapshot(self.round)
        with pytest.raises(IllegalMove) as refused:
            self.round.follow(move)
        assert snapshot(self.round) == before
        return str(refused.value)

    def view(self, seat=None):
        return self.round.view(None if seat is None else seat - 1)

    def hand(self, seat):
        return list(self.view(seat).hand)

    @property
    def game(self):
        return self.start.game

    @property
    def turn(self):
        return None if self.round.turn is None else self.round.turn + 1

    @property
    def moves(self):
        return {str(move) for move in self.game.moves(self.view(self.turn))}

    def moves_of(self, seat):
        return {str(move) for move in self.game.moves(self.view(seat))}

    @property
    def points(self):
        return list(self.round.points().by_seat)

    @property
    def counts(self):
        return list(self.view().counts)

    @property
    def penalty(self):
        return self.view().penalty

    @property
    def result(self):
        """The winners and the losers, or None while the round goes on."""
        outcome = self.round.outcome
        return outcome and tuple(
            [s + 1 for s in seats] for seats in (outcome.winners, outcome.losers)
        )


def snapshot(round):
    return repr({name: value for name, value in vars(round).items() if name != "shuffle"})


def random_house_rules(rng):
    """A game with anything from a few of its rules changed to all."""
    base = GAMES[rng.choice([*SHEDDING * 3, *["go-fish"] * 3, "old-maid", "twenty-one"])]
    share = rng.choice([0.2, 0.5, 1]) if base.powers else 1
    data = {s.key: rng.choice(s.choices) for s in base.listed_options() if rng.random() < share}
    if isinstance(base, Shedding):
        keys = rng.sample(RANKS, int(13 * share * rng.random())) + rng.sample(codes(DECK), 3)
        data["powers"] = {key: str(_random_power(rng)) for key in keys}
        data["powers"]["JK"] = str(rng.choice([power for power in POWERS if power.has("wild")]))
    return build_game(base.id, read_options(base, data, "random"))


def _random_power(rng):
    kinds = rng.choice(list(dict.fromkeys((power.kind, power.joined_to) for power in POWERS)))
    alike = [power for power in POWERS if (power.kind, power.joined_to) == kinds]
    return rng.choice(alike[: rng.choice([3, 20])])


def random_round(game, rng, seats=None):
    seats = seats or rng.choice(game.table_sizes)
    return game.deal(seats, rng.randrange(seats), rng.shuffle)


def random_move(game, view, rng):
    """Any legal move, longer plays and the call "last" included."""
    move = rng.choice(game.moves(view))
    if game.hides_moves and view.my_turn and rng.random() < 0.3:
        return choose_move("easy", replace(game, bots={}), view, (), rng.getrandbits(32))
    if not (isinstance(game, Shedding) and isinstance(move, Play)):
        return move
    laid = list(move.cards)
    while rng.random() < 0.6 and (following := game.next_cards(view, laid)):
        laid.append(rng.choice(following))
    suit = rng.randrange(4) if game.matching.names_suit(laid[-1]) else None
    return Play(tuple(laid), suit, rng.random() < 0.7)


def random_play(round, rng):
    """Play `round` to its end, yielding each view and move just before the move is made."""
    for _ in range(MOST_MOVES):
        if round.turn is None:
            return
        view = round.view(round.turn)
        if (others := {*view.awaited, *view.may_interrupt} - {round.turn}) and rng.random() < 0.3:
            view = round.view(rng.choice(sorted(others)))
        move = random_move(round.game, view, rng)
        yield view, move
        round.apply(view.seat, move)
    hands = [list(map(code, hand)) for hand in round.hands]
    pytest.fail(f"{round.game.id} {round.game.options} did not end: {hands}")


def is_inert(text):
    """Whether it is one line that a terminal will only show."""
    return not {"Cc", "Cs", "Zl", "Zp"} & set(map(unicodedata.category, text))
