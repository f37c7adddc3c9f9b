import pytest

from lanplay.errors import LanplayError
from lanplay.games.files import read_position
from tests.support.games.positions import cards, position

WHOLE = {"game": "blackjack", "hands": ["2C 5H 9D", "JC KS 3D", "JH 4S"], "stock": "5C 4H 6C 8D"}


def test_a_position_is_played_by_the_same_engine_as_a_table():
    read = read_position(WHOLE | {"moves": ["play 2C", "play JC", "play JH"]}, "a.toml")
    round = read.begin()
    for move in read.moves:
        round.apply(round.turn, round.game.read_move(move))
    assert round.hands == [cards("5H 9D"), cards("KS 3D"), cards("4S 4H 6C")]
    assert read.begin().hands[0] == cards("2C 5H 9D")


def test_it_is_read_as_people_type_it():
    typed = {
        "Game": "Black Jack",
        "HANDS": ["2♣, 5h, nine of diamonds", ["JC", "KS", "3D"], "jh 4s"],
        "Stock": ["5C", "4H 6C", "8D"],
        "Moves": "play 2C\n\n draw\n",
    }
    assert read_position(typed, "a") == read_position(WHOLE | {"moves": ["play 2C", "draw"]}, "a")


def test_rules_are_those_of_a_house_rules_file():
    rules = {"Must-Play": "no", "name": "Ours", "base": "blackjack", "powers": {"5h": "wild"}}
    game = read_position(WHOLE | {"rules": rules}, "a").game
    assert (game.house_name, game.options) == (
        "Ours",
        {"must_play": False, "powers": {"5H": "wild"}},
    )


def test_the_house_rules_decide_how_many_of_a_card_there_are():
    assert position("british", ["2C 2C", "2C"], "5C", decks=3).counts == [2, 1]


def test_an_empty_hand_is_already_out():
    assert position("blackjack", ["", "2C", "3C"], "5C").turn == 2
    assert position("british", ["2C", ""], "5C").result == ([2], [])


@pytest.mark.parametrize(
    ("change", "says"),
    [
        ({"game": None}, "`game`: No game is named"),
        (
            {"game": "blakjack"},
            '`game`: There is no game called "blakjack". The nearest is "blackjack"',
        ),
        ({"hand": []}, "The nearest is `hands`"),
        ({"hands": None}, "`hands`: Give a list"),
        ({"hands": ["2C"]}, "`hands`: Blackjack is for 2 to 8 players"),
        ({"hands": ["2C 1H", "3C"]}, '`hands`: "1h" is not a card'),
        ({"hands": [2, 3]}, "`hands`: Write cards as in"),
        ({"hands": ["2C 2C", "2C"]}, "`hands`: 2C appears 3 times, but Blackjack has 2"),
        ({"stock": "2C 2C"}, "`stock`: 2C appears 3 times"),
        ({"stock": None}, "`stock`: The stock needs at least one card"),
        ({"game": "old-maid"}, "`stock`: Old Maid has no stock"),
        ({"game": "old-maid", "hands": ["AH", "2C", "2D"], "stock": ""}, "AH appears once"),
        ({"moves": [1]}, "`moves`: Give a list of moves"),
        ({"rules": "switch"}, "`rules`: Write [rules]"),
        ({"rules": {"decks": 9}}, "`decks`: 9 is outside the range"),
        ({"rules": {"base": "british"}}, "Leave `base` out"),
        ({"rules": {"moves": []}}, 'Move "moves" above'),
    ],
)
def test_a_mistake_names_the_file_and_the_key(change, says):
    data = {key: value for key, value in (WHOLE | change).items() if value is not None}
    with pytest.raises(LanplayError, match=r"^a\.toml") as error:
        read_position(data, "a.toml")
    assert says in str(error.value)
