"""Old Maid with a Queen, a Jack or a joker."""

import random

import pytest

from lanplay.engine.cards import DECK, JOKER, code
from lanplay.engine.errors import BadPosition
from lanplay.engine.events import Laid
from lanplay.engine.showing.staging import Story
from lanplay.engine.text.voice import Voice
from lanplay.games.catalog import GAMES, build_game
from lanplay.games.files import read_rules_file
from lanplay.present.compose import compose
from tests.support.games.positions import cards, position, random_play, random_round

VOICE = Voice([f"Player {number}" for number in range(1, 9)], None, "words")


def game(maid):
    return build_game("old-maid", {"maid": maid})


def dealt_to_each(round):
    return [len(hand) + len(laid) for hand, laid in zip(round.hands, round.laid, strict=True)]


@pytest.mark.parametrize(
    ("maid", "odd"), [("queen", cards("QC")), ("jack", cards("JC")), ("joker", [JOKER])]
)
def test_one_deck_is_used_without_the_club_or_with_one_joker(maid, odd):
    for seats in range(2, 9):
        assert sorted(game(maid).deck(seats)) == sorted(set(DECK) ^ set(odd))


@pytest.mark.parametrize(
    ("maid", "seats", "first", "sizes"),
    [
        ("queen", 2, 0, [26, 25]),
        ("queen", 3, 1, [17, 17, 17]),
        ("jack", 4, 2, [13, 12, 13, 13]),
        ("joker", 8, 6, [7, 7, 7, 6, 6, 6, 7, 7]),
    ],
)
def test_it_is_all_dealt_with_extra_cards_from_the_first_player_on(maid, seats, first, sizes):
    assert dealt_to_each(game(maid).deal(seats, first, random.Random(1).shuffle)) == sizes


def test_two_can_play_but_not_with_the_ace():
    assert game("jack").players == "2 to 8 players"
    with pytest.raises(BadPosition, match="3 to 8 players"):
        position("old-maid", ["AS 2C", "2D"])


def test_aces_pair_like_any_rank():
    table = position("old-maid", ["AS QH", "AD 2C", "2D"], maid="queen").after("take 1")
    assert Laid(0, tuple(cards("AS AD"))) in table.round.events


def test_a_joker_pairs_with_nothing():
    table = position("old-maid", ["JK JC KC", "JD KD"], maid="joker")
    assert table.counts == [3, 2]
    assert table.after("take 1", "take 2").result == ([2], [1])


@pytest.mark.parametrize(("maid", "left"), [("queen", "Q"), ("jack", "J"), ("joker", "JK")])
@pytest.mark.parametrize("seats", [2, 5, 8])
def test_whoever_is_left_with_a_card_loses_and_the_result_shows_it(maid, left, seats):
    rng = random.Random(seats)
    round = random_round(game(maid), rng, seats)
    for _ in random_play(round, rng):
        pass
    [loser] = round.outcome.losers
    result = compose(round.game, round.view(None), Story(), (), VOICE).result
    [card] = round.hands[loser]
    assert code(card).startswith(left) and result.order[-1].cards == (card,)
    assert result.headline.endswith(f"{maid}.")


@pytest.mark.parametrize("maid", ["queen", "jack", "joker"])
def test_nothing_said_of_the_game_speaks_of_the_ace(maid):
    varied = game(maid)
    said = " ".join([varied.full_title, varied.blurb, *varied.words.quick(), *varied.words.exact()])
    assert maid in said and "spades" not in said.lower() and " Ace" not in said
    assert varied.standard is GAMES["old-maid"]


@pytest.mark.parametrize("typed", ["Queen", "Q", "queens", "the odd queen"])
def test_the_maid_is_read_as_people_type_it(typed):
    assert read_rules_file({"base": "old maid", "maid": typed}, "f").options == {"maid": "queen"}
