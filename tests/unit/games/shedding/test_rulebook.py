import random

import pytest

from lanplay.engine.house_rules import changed, differences
from lanplay.games.catalog import GAMES, build_game
from tests.support.games.positions import POWERS, random_house_rules


def text(game):
    return " ".join(game.words.exact())


@pytest.mark.parametrize("id", [*GAMES, *range(30)])
def test_the_rules_are_whole_sentences_in_ascii(id):
    game = GAMES.get(id) or random_house_rules(random.Random(id))
    assert bool(differences(game)) == bool(game.options)
    for line in game.words.quick() + game.words.exact() + differences(game):
        assert line.isascii() and line[0].isupper() and line.endswith("."), line
    assert game.players in text(game)


@pytest.mark.parametrize(
    "game",
    [
        build_game("blackjack", {"play_after_draw": True, "hand_size": 5}),
        *(GAMES[id] for id in ("go-fish", "old-maid", "twenty-one")),
    ],
    ids=lambda game: game.id,
)
def test_every_value_of_every_option_reads_differently(game):
    for setting in game.listed_options():
        texts = {text(changed(game, setting.key, value)) for value in setting.choices}
        assert len(texts) == len(setting.choices), setting.key


def test_every_power_reads_differently():
    texts = {text(changed(GAMES["british"], "powers", {"4H": str(power)})) for power in POWERS}
    assert len(texts) == len(POWERS)


def test_powers_are_told_by_rank_colour_or_card():
    assert build_game("british", {"powers": {"QS": "draw 2"}}).words.quick()[3:] == [
        "Aces: you name the suit to follow.",
        "Twos and the queen of spades: the next player draws 2.",
        "Sevens: when it starts a play, any cards of its suit may follow.",
        "Tens: the direction of play turns round.",
        "Black jacks: the next player draws 7.",
        "Red jacks: you cancel a penalty.",
        "The queen of clubs, the queen of diamonds and the queen of hearts:"
        " the next player misses a turn.",
        "Kings: the next 2 players miss a turn.",
    ]


def test_rules_that_cannot_arise_are_not_told():
    for word in ("penalty", "skip", "Last Card"):
        assert word not in text(GAMES["crazy-eights"])
        assert word in text(GAMES["british"])


def test_differences_give_both_the_new_and_the_usual():
    assert differences(build_game("british", {"hand_size": 5, "powers": {"Q": "none"}})) == [
        "Cards dealt: 5 (usually 7).",
        "Queens: no power.",
    ]


def test_an_option_that_has_no_effect_says_so():
    [line] = differences(build_game("british", {"draw_limit": 3}))
    assert "no effect" in line
