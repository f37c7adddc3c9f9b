"""What a hint gives as its reason, and what a learner is told."""

import random

import pytest

from lanplay.engine.bots import choose_interruption, choose_move
from lanplay.engine.events import seen_by
from lanplay.engine.text.voice import Voice
from lanplay.games.catalog import GAMES
from tests.support.games.positions import LATER_GAMES, position, random_house_rules

NAMES = ["Sam", "Rex", "Dot", "Pip"]
LONGEST_REASON, LONGEST_LESSON = 135, 240
"""Two lines of 80 columns with the hint before it, and a box in 40 by 12."""


def coach_after(game, hands, stock, *moves, **rules):
    round = position(game, hands, stock, **rules).round
    history = seen_by(None, round.events)
    for move in moves:
        history += seen_by(None, round.apply(round.turn, round.game.read_move(move)))
    voice = Voice(NAMES[: len(hands)], round.turn, "ascii")
    return round.game.coach(round.game, round.view(round.turn), history, voice)


@pytest.mark.parametrize(
    ("game", "hands", "stock", "moves", "hint"),
    [
        (
            "crazy-eights",
            ["3H 4H 8S 9D", "2C 5C"],
            "6H KC QC",
            ["play 3H", "draw"],
            "play 4H. It keeps your wild card for later, and leaves hearts to follow:"
            " Rex had none earlier.",
        ),
        ("crazy-eights", ["3C", "2C"], "6H KC", [], "draw. None of your cards goes on 6H."),
        (
            "british",
            ["2H 5S 9D", "2C KS 3D"],
            "6H KC",
            ["play 2H"],
            "play 2C. It passes the penalty on, and is the only card that you can play.",
        ),
        (
            "matchup",
            ["3H", "4H"],
            "",
            [],
            "play 3H. It is your last card, so you win.",
        ),
        (
            "twenty-one",
            ["KH 4S", "2C 3C"],
            "5H",
            [],
            "take. Your 14 is not likely to win. A card worth 8 or more would make you bust.",
        ),
        (
            "twenty-one",
            ["AH 4S", "2C 3C"],
            "5H",
            [],
            "take. Your 15 is not likely to win. No card can make you bust.",
        ),
        (
            "go-fish",
            ["KH 4S", "KC KD KS 2C", "7C 7D"],
            "5H 6H 8H",
            ["ask 3 K"],
            "ask Sam for kings. You hold 3 kings, and earlier turns show that Sam has 1,"
            " which makes a set.",
        ),
    ],
)
def test_a_hint_says_why(game, hands, stock, moves, hint):
    coach = coach_after(game, hands, stock, *moves)
    move = choose_move("normal", coach.game, coach.view, coach.history, 1)
    assert coach.hint(move) == f"Hint: {hint}"


@pytest.mark.parametrize(
    ("hand", "reason"),
    [
        ("2C 5C 3H", "You hold 2 clubs, and no more of any other suit."),
        ("2C 5C 3H 4H 8H", "Wild cards aside, you hold 2 clubs, and no more of any other suit."),
        ("8H 8S", "All your cards are wild, so any suit will do."),
    ],
)
def test_the_first_suit_is_hinted_without_counting_wild_cards(hand, reason):
    coach = coach_after("crazy-eights", ["9D", hand], "8D KC", starter_acts=True)
    move = choose_move("normal", coach.game, coach.view, coach.history, 1)
    assert coach.reason(move) == reason


def test_a_power_is_taught_when_it_can_first_be_played():
    lessons = list(coach_after("british", ["QH KC 4D 5D", "2C 3C"], "6H 7C").lessons([]))
    assert lessons == ["Queens have a power. Play one, and the next player misses a turn."]


def test_a_sum_counts_an_ace_as_it_is_counted():
    assert "11 + 1 + 5 = 17" in coach_after("twenty-one", ["AH AS 5C", "2C 3C"], "5H").turn()


def games():
    rng = random.Random(3)
    return [*GAMES.values(), *LATER_GAMES.values(), *(random_house_rules(rng) for _ in range(6))]


@pytest.mark.parametrize("game", games(), ids=lambda game: game.id)
def test_every_move_has_a_reason_and_an_explanation_that_fit_and_are_true(game):
    for seed in range(3):
        seats = max(game.min_seats, min(2 + seed, game.max_seats))
        round = game.deal(seats, 0, random.Random(seed).shuffle)
        history = list(round.events)

        def coach(seat, round=round, events=history):
            history = game.remembered(seat, events)
            return game.coach(game, round.view(seat), history, Voice(NAMES, seat, "ascii"))

        lessons = {*coach(0).opening(), *coach(0).lessons(seen_by(0, round.events))}
        for _ in range(150):
            if (seat := round.turn) is None:
                break
            move, before = (
                choose_move("normal", game, round.view(seat), coach(seat).history, seed),
                round.view(0),
            )
            reason = coach(seat).reason(move)
            assert 12 < len(reason) <= LONGEST_REASON and coach(seat).turn().endswith(".")
            for other, hand in enumerate(round.hands):
                if f"{NAMES[other]} has none" in reason:
                    suit = "cdhs".index(reason.partition(" to follow")[0].split()[-1][0])
                    assert not any(card < 52 and card % 4 == suit for card in hand)
            for other in before.may_interrupt:
                remembered = coach(other).history
                if doubt := choose_interruption("normal", game, round.view(other), remembered, 1):
                    seat, move = other, doubt
                    assert 12 < len(coach(seat).reason(move)) <= LONGEST_REASON
            events = round.apply(seat, move)
            history += events
            assert coach(0).explain(before, seen_by(0, events))[-1] in ".!"
            lessons.update(coach(0).lessons(seen_by(0, events)))
        assert len(lessons) >= 3
        assert all(lesson.isascii() and len(lesson) <= LONGEST_LESSON for lesson in lessons)
