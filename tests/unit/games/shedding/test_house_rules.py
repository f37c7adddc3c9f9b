import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lanplay.engine.errors import BadRules
from lanplay.engine.house_rules import changed, read_options
from lanplay.errors import LanplayError
from lanplay.games.catalog import GAMES, build_game
from lanplay.games.files import read_position, read_rules_file
from tests.support.games.positions import cards, is_inert, random_house_rules

BRITISH = GAMES["british"]


def options(**data):
    return read_rules_file({"base": "british", **data}, "nan.toml").options


def test_every_option_not_given_comes_from_the_base():
    powers = {"A": "wild", "8": "skip 1", "Q": "none", "JC": "draw 5", "JS": "draw 5"}
    given = {"chain": "run", "must_play": False, "powers": powers}
    game = read_rules_file({"name": "Nan's rules", "base": "british", **given}, "nan.toml")
    assert (game.full_title, game.options) == ("British Black Jack (Nan's rules)", given)
    assert game.rules.last_card_penalty == 7
    assert [str(game.powers[c]) for c in cards("AD JH KS")] == ["wild", "cancel", "skip 2"]


def test_a_card_overrides_its_rank_in_either_order():
    for powers in ({"9H": "again", "9": "wild"}, {"9": "wild", "9H": "again"}):
        assert options(powers=powers) == {"powers": {"9": "wild", "9H": "again"}}


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ({"Must-Play": "No"}, {"must_play": False}),
        ({"must play": 0}, {"must_play": False}),
        ({"STARTER_ACTS": " yes "}, {"starter_acts": True}),
        ({"hand_size": "05"}, {"hand_size": 5}),
        ({"decks": "Two"}, {"decks": 2}),
        ({"chain": "same rank or suit"}, {"chain": "match"}),
        ({"decks": 2.0}, {"decks": 2}),
        ({"stacking": "Suited_Jacks"}, {"stacking": "suited-jacks"}),
        ({"ends": "last left"}, {"ends": "last-left"}),
        ({"Powers": {"7♥": "Draw  2"}}, {"powers": {"7H": "draw 2"}}),
        ({"powers": {"7h": "draw-2"}}, {"powers": {"7H": "draw 2"}}),
        ({"powers": {"seven_of_hearts": "draw2"}}, {"powers": {"7H": "draw 2"}}),
        ({"powers": {"queen": "WILD", "t": "skip"}}, {"powers": {"10": "skip 1", "Q": "wild"}}),
        (
            {"powers": {"JS": "none", "Black Jacks": "pick up five", "J": "cancel"}},
            {"powers": {"JC": "draw 5", "JS": "none"}},
        ),
        ({"powers": {"2s": "none"}}, {"powers": {"2S": "none"}}),
        ({"chain": "none", "powers": {"2": "draw 2"}}, {}),
    ],
)
def test_options_are_read_as_people_type_them(typed, clean):
    assert options(**typed) == clean


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ({"chian": "run"}, '"chian" is not a key that can be set here. The nearest is `chain`'),
        ({"chain": "runs"}, '`chain`: "runs" is not a choice. The nearest is "run"'),
        ({"ends": "most-sets"}, "The choices are first-out and last-left"),
        ({"decks": 5}, "`decks`: 5 is outside the range 1 to 4. The nearest allowed is 4"),
        ({"hand_size": "-3"}, "The nearest allowed is 1"),
        ({"hand_size": 7.5}, "`hand_size`: 7.5 will not do"),
        ({"decks": True}, "`decks`: true will not do"),
        ({"decks": 16**5000}, "a huge number"),
        ({"must_play": "maybe"}, '`must_play`: "maybe" is neither true nor false'),
        ({"must_play": -1}, "neither true nor false"),
        ({"must_play": True, "Must-Play": True}, "`must_play` is given twice"),
        ({"Base": "british"}, "`base` is given twice"),
        ({"powers": {"7♥": "wild", "7h": "wild"}}, "7H is given twice"),
        (
            {"powers": {"8": "skpi 1"}},
            '`powers.8`: "skpi 1" is not a power. The nearest is "skip 1"',
        ),
        ({"powers": {"2": "draw 21"}}, "`powers.2`: 21 is outside the range 1 to 20"),
        ({"powers": {"2": "draw"}}, "draw N"),
        ({"powers": {"2": "skip -2"}}, "is not a power"),
        ({"powers": {"2": "wild 2"}}, '"wild 2" is not a power. The powers are none, suit, wild,'),
        ({"powers": {"JX": "wild"}}, '"JX" is neither a rank'),
        ({"powers": {"qeen": "wild"}}, 'The nearest is "queen"'),
        ({"powers": {"chain": "run"}}, "Move its line above"),
        ({"Q": "wild"}, "Move it below a line that says [powers]"),
        ({"powers": "none"}, "Write [powers] on a line of its own"),
        ({"name": ["a"]}, "`name` is a list"),
        (
            {"base": "brittish"},
            '`base`: There is no game called "brittish". The nearest is "british"',
        ),
        ({"base": "go fish", "decks": 2}, '"decks" is not a key'),
        ({"chain": "suit"}, '"suit" is not a choice. The choices are none, rank, match and run.'),
        ({"base": "go fish", "cards": 5}, "Those are `hand_size`, `hand_size_for_two`, "),
        ({"base": "matchup", "decks": 2}, "this game has no house rules"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_a_mistake_names_the_file_the_key_and_the_way_out(typed, says):
    with pytest.raises(BadRules, match=r"^nan\.toml") as error:
        options(**typed)
    assert says in str(error.value)


def test_the_base_must_be_given():
    with pytest.raises(BadRules, match="`base` is missing"):
        read_rules_file({"chain": "run"}, "nan.toml")


def test_a_name_is_one_short_printable_line():
    assert read_rules_file({"base": "british", "name": "a\x1b\nb" + "c" * 99}, "f").house_name == (
        "a b" + "c" * 37
    )


def test_the_range_of_every_number():
    ranges = {
        s.key: (s.choices[0], s.choices[-1]) for s in BRITISH.listed_options() if len(s.choices) > 4
    }
    assert BRITISH.listed_options()[0].choices == (1, 2, 3, 4)
    assert ranges == {
        "jokers": (0, 4),
        "hand_size": (1, 20),
        "hand_size_for_two": ("same", 20),
        "max_players": (2, 16),
        "draw_limit": (1, 99),
        "last_card_penalty": (0, 20),
    }


@pytest.mark.parametrize(
    "game", [game for game in GAMES.values() if game.listed_options()], ids=lambda game: game.id
)
def test_every_choice_of_every_setting_can_be_made_said_and_undone(game):
    for setting in game.listed_options():
        assert len(set(map(setting.say, setting.choices))) == len(setting.choices)
        for value in setting.choices:
            edited = changed(game, setting.key, value)
            assert getattr(edited.rules, setting.key) == value
            assert changed(edited, setting.key, setting.value) is game


def test_an_edit_keeps_the_other_rules_but_not_the_name():
    named = build_game("british", {"chain": "run", "powers": {"Q": "wild"}}, "Nan's")
    edited = changed(named, "decks", 2)
    assert (edited.options, edited.house_name) == (named.options | {"decks": 2}, "")
    assert changed(named, "chain", "run") is named


def test_powers_are_kept_in_the_fewest_lines():
    game = changed(changed(BRITISH, "powers", {"4C": "wild"}), "powers", {"4D": "wild"})
    assert game.options == {"powers": {"4C": "wild", "4D": "wild"}}
    game = changed(changed(game, "powers", {"4H": "wild"}), "powers", {"4S": "wild"})
    assert game.options == {"powers": {"4": "wild"}}
    assert changed(game, "powers", {"4": "none"}) is BRITISH


def test_clean_options_read_as_themselves():
    rng = random.Random(1)
    for _ in range(100):
        game = random_house_rules(rng)
        assert read_options(GAMES[game.id], game.options, "f") == game.options


KEYS = "base name version powers game hands stock moves rules chain decks must_play ends Q 7h"
VALUES = ["british", "go-fish", "old-maid", "run", "draw 2", "AS 5H", "2C", "yes", "3"]
JUNK = st.recursive(
    st.sampled_from(VALUES)
    | st.text(max_size=6)
    | st.integers()
    | st.floats()
    | st.booleans()
    | st.dates(),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(KEYS.split()) | st.text(max_size=4), inner, max_size=3)
    ),
    max_leaves=5,
)


@given(st.sampled_from(KEYS.split()), JUNK)
def test_any_value_under_any_key_is_read_or_refused_safely(key, junk):
    whole = {"game": "british", "hands": ["2C", "3C"], "stock": "4C"}
    for read in (
        lambda: read_rules_file({"base": "british", key: junk}, "f"),
        lambda: read_rules_file({"base": "british", "powers": {key: junk}}, "f"),
        lambda: read_position(whole | {key: junk}, "f").begin(),
        lambda: read_position(whole | {"rules": {key: junk}}, "f").begin(),
        lambda: build_game("british", {key: junk}),
    ):
        try:
            read()
        except LanplayError as error:
            assert is_inert(str(error))
