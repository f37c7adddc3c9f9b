"""Jokers in the shedding games."""

import pytest

from lanplay.engine.bots import choose_move
from lanplay.engine.cards import JOKER, code, symbol, words
from lanplay.engine.errors import BadPosition, BadRules
from lanplay.engine.house_rules import differences
from lanplay.engine.text.voice import Voice
from lanplay.games.catalog import GAMES, build_game
from tests.support.games.positions import plain, position

VOICE = Voice(["Ann", "Bob", "Cat"], None, "words")
STOCK = "9C 9D 9H 9S KC KD KH KS QC QD QH"


@pytest.mark.parametrize("decks", [1, 3])
def test_the_count_is_in_all_and_not_for_each_deck(decks):
    deck = build_game("british", {"jokers": 2, "decks": decks}).deck(2)
    assert (deck.count(JOKER), len(deck)) == (2, 52 * decks + 2)


def test_they_count_among_the_cards_that_must_go_round():
    assert build_game("british", {"hand_size": 13, "jokers": 1}).max_seats == 3
    assert build_game("british", {"hand_size": 13, "jokers": 2}).max_seats == 4


def test_a_position_has_no_more_than_the_rules_do():
    with pytest.raises(BadPosition, match="JK appears once, but Crazy Eights has none"):
        plain(["JK", "2C"], STOCK)
    with pytest.raises(BadPosition, match="JK appears 2 times, but Crazy Eights has 1"):
        plain(["JK", "JK"], STOCK, jokers=1)


@pytest.mark.parametrize("typed", ["play JK suit H", "jk hearts", "play a joker, suit ♥", "🃏 h"])
def test_it_is_written_jk_however_it_is_typed(typed):
    assert str(GAMES["british"].read_move(typed)) == "play JK suit H"
    assert (code(JOKER), symbol(JOKER), words(JOKER)) == ("JK", "JK", "joker")


def test_it_is_always_wild_and_the_named_suit_or_another_joker_follows():
    table = plain(["JK 2C", "JK JC JS 4H 4C"], STOCK, jokers=2)
    assert VOICE.restyle(table.refusal("play JK")).startswith("The joker names a suit")
    table = table.after("play JK suit H")
    assert {move[:7] for move in table.moves} == {"play JK", "play 4H"}
    assert table.refusal("play JC") == "JC is not of the suit that was named for the joker: hearts."
    assert table.game.words.demand(table.view(), VOICE) == "Play a heart, a joker or an eight"
    assert table.view().facts()["top"] == "JK"


def test_a_power_for_jacks_is_not_one_for_jokers():
    assert (
        str(plain(["JK", "2C"], STOCK, jokers=1, powers={"J": "again"}).game.powers[52]) == "wild"
    )


@pytest.mark.parametrize(
    "powers", [{"JK": "wild, draw 5"}, {"JK": "draw 5"}, {"Jokers": "pick up five and wild"}]
)
def test_it_may_be_given_a_second_power(powers):
    table = plain(["JK 2C", "3C"], STOCK, jokers=1, powers=powers)
    assert table.game.options["powers"] == {"JK": "wild, draw 5"}
    assert table.after("play JK suit H").penalty == 5


@pytest.mark.parametrize("power", ["none", "suit", "again", "suit, draw 2"])
def test_it_cannot_stop_being_wild(power):
    with pytest.raises(BadRules, match=r"`powers\.JK`: A joker is always wild"):
        plain(["JK", "3C"], STOCK, jokers=1, powers={"JK": power})
    with pytest.raises(BadRules, match="always wild"):
        build_game("british", {"powers": {"JK": power}})


def test_a_power_for_jokers_that_are_not_there_is_said_to_have_no_effect():
    game = build_game("british", {"powers": {"JK": "wild, reverse"}})
    assert "no effect" in differences(game)[-1]
    assert game.words.exact() == GAMES["british"].words.exact()


@pytest.mark.parametrize("chain", ["rank", "match", "run"])
def test_within_a_play_it_goes_only_with_another_joker(chain):
    table = plain(["JK JK JC KC AC 2S", "3C"], "9C", jokers=2, chain=chain)
    assert table.after("play JK JK suit S").counts == [4, 1]
    for card in ("JC", "KC", "AC"):
        assert "only with another joker" in table.refusal(f"play JK {card}")
        assert "only with another joker" in table.refusal(f"play {card} JK suit S")


def test_it_follows_nothing_without_a_chain_not_even_a_dump():
    table = position("british", ["JK JK 7C 2S", "3C"], "9C", jokers=2)
    assert "one card" in table.refusal("play JK JK suit S")
    assert "only clubs" in table.refusal("play 7C JK suit S")


@pytest.mark.parametrize(
    ("stacking", "answers"),
    [("same-rank", {"JK"}), ("suited-jacks", {"JK"}), ("any", {"JK", "JC", "2C"}), ("none", set())],
)
def test_only_another_joker_is_of_its_rank_in_a_penalty(stacking, answers):
    rules = {"jokers": 2, "stacking": stacking, "powers": {"JK": "draw 5"}}
    table = position("blackjack", ["JK 3C", "JK JC JH 2C"], STOCK, **rules).after("play JK suit C")
    assert {move[5:7] for move in table.moves - {"draw"}} == answers


def test_a_plain_joker_answers_no_penalty():
    table = position("british", ["2C 3C 4C", "JK"], STOCK, jokers=1).after("play 2C")
    assert table.moves == {"draw"}


@pytest.mark.parametrize(("acts", "penalty"), [(False, 0), (True, 5)])
def test_when_one_starts_the_pile_the_dealer_names_a_suit(acts, penalty):
    rules = {"jokers": 1, "starter_acts": acts, "powers": {"JK": "draw 5"}}
    table = plain(["2C", "3C", "4C"], f"JK {STOCK}", **rules)
    assert (table.turn, table.moves) == (3, {"suit C", "suit D", "suit H", "suit S"})
    table = table.after("suit D")
    assert (table.turn, table.view().suit, table.penalty) == (1, 1, penalty)


def test_one_left_in_a_hand_is_worth_fifty():
    assert plain(["9H", "JK 2C"], "9C", jokers=1).after("play 9H").round.points().by_seat == (52, 0)


def test_the_hint_keeps_a_joker_for_when_nothing_else_will_go_and_names_its_longest_suit():
    def hint(hand):
        table = plain([hand, "3C 4C 5C"], "9C", jokers=1)
        return str(choose_move("normal", table.game, table.view(1), [], 0))

    assert hint("JK 2C 4H 5H") == "play 2C"
    assert hint("JK 2S 4H 5H") == "play JK suit H"
