"""Go Fish in pairs, and by exact card."""

import pytest

from lanplay.engine.errors import UnreadableMove
from lanplay.engine.events import narrate, seen_by
from lanplay.engine.picks import DONE, Pick
from lanplay.engine.showing.staging import Story
from lanplay.engine.text.voice import Voice
from lanplay.games.catalog import GAMES, build_game
from lanplay.games.files import read_rules_file
from lanplay.present.compose import compose
from tests.support.games.positions import cards, position

NAMES = ["Ann", "Bob", "Sam 2"]
BY_CARD = build_game("go-fish", {"ask_for": "card"})


def in_pairs(hands, stock="", **rules):
    return position("go-fish", hands, stock, set_size=2, **rules)


def by_card(hands, stock="", **rules):
    return position("go-fish", hands, stock, ask_for="card", **rules)


def told(table):
    return narrate(seen_by(None, table.round.events), Voice(NAMES, None, "ascii"))


@pytest.mark.parametrize("typed", [2, "2", "two", "Pairs", "a pair"])
def test_pairs_are_asked_for_as_people_type_it(typed):
    assert read_rules_file({"base": "go fish", "set size": typed}, "f").options == {"set_size": 2}


def test_of_three_dealt_the_last_is_kept_and_four_are_two_pairs():
    table = in_pairs(["KS 2C KD KC", "5C 5D 5H 5S 9C"])
    assert (table.hand(1), table.hand(2)) == (cards("2C KC"), cards("9C"))
    facts = table.view().facts()
    assert facts["sets"] == [["K"], ["5", "5"]]
    assert facts["pairs"] == [[["KD", "KS"]], [["5C", "5D"], ["5H", "5S"]]]


def test_a_card_that_is_handed_over_is_laid_at_once_and_the_asker_moves_again():
    table = in_pairs(["KS 2C", "KD 9C"]).after("ask 2 K")
    assert told(table) == ["Ann asked Bob for kings and got 1", "Ann laid a pair of kings"]
    assert (table.hand(1), table.turn) == (cards("2C"), 1)


@pytest.mark.parametrize(("drawn", "kept", "turn"), [("KD", "2C", 1), ("2D", "KS", 2)])
def test_a_drawn_card_pairs_too_but_only_the_rank_asked_for_earns_a_turn(drawn, kept, turn):
    table = in_pairs(["KS 2C", "9C"], drawn).after("ask 2 K")
    assert (table.hand(1), table.turn) == (cards(kept), turn)


def test_when_a_pair_empties_both_hands_the_giver_was_first():
    assert in_pairs(["KS", "KD"]).after("ask 2 K").result == ([2], [])


def test_the_most_pairs_win():
    table = in_pairs(["KS 2C", "KD 2D 5C 5D"], ends="most-sets").after("ask 2 K", "ask 2 2")
    assert table.game.words.result(table.view(), Voice(NAMES, None, "words"))[:2] == [
        "Ann wins, with the most pairs.",
        "Ann laid 2 pairs: kings and twos.",
    ]


def test_nothing_said_of_pairs_speaks_of_four():
    game = in_pairs(["KS", "2D"], ends="most-sets").game
    said = " ".join([game.blurb, *game.words.quick(), *game.words.exact()]).lower()
    assert "four" not in said and " set" not in said


def test_you_must_hold_the_rank_and_not_the_card():
    table = by_card(["KS KD", "KH 9C"])
    assert table.moves == {"ask 2 KC", "ask 2 KH"}
    assert "You hold KS already" in table.refusal("ask 2 KS")
    assert "You hold no nines" in table.refusal("ask 2 9C")
    assert "one exact card, such as KC" in table.refusal("ask 2 kings")


def test_only_that_card_is_handed_over():
    table = by_card(["KS", "KH KD"]).after("ask 2 KH")
    assert (table.hand(1), table.hand(2), table.turn) == (cards("KS KH"), cards("KD"), 1)
    assert told(table) == ["Ann asked Bob for KH and got it"]


@pytest.mark.parametrize(("drawn", "turn", "shown"), [("KC", 1, True), ("KH", 2, False)])
def test_only_drawing_that_very_card_earns_another_turn(drawn, turn, shown):
    table = by_card(["KS", "KD"], drawn).after("ask 2 KC")
    assert (table.turn, table.hand(2)) == (turn, cards("KD"))
    assert (f"Ann caught {drawn}" in told(table)) == shown


def test_a_set_made_by_the_wrong_card_is_laid_and_the_turn_passes():
    table = by_card(["KS", "9D"], "KH", set_size=2, ends="most-sets").after("ask 2 KC")
    assert table.view().sets == ((12,), ())


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("ask 2 KH", "ask 2 KH"),
        ("Ask Bob for the king of hearts", "ask 2 KH"),
        ("ask bob k ♥", "ask 2 KH"),
        ("ask 2 2s", "ask 2 2S"),
        ("ask Sam 2 for AS", "ask 3 AS"),
        ("ask sam 2 ten of clubs", "ask 3 10C"),
        ("ask 2 for a king", "ask 2 K"),
    ],
)
def test_a_card_is_asked_for_as_people_type_it(typed, move):
    assert str(BY_CARD.read_move(typed, NAMES)) == move


@pytest.mark.parametrize("typed", ["ask KH", "ask 2 joker", "ask 2 for hearts", "ask 2 for"])
def test_what_is_not_a_player_and_a_card_is_unreadable(typed):
    with pytest.raises(UnreadableMove):
        BY_CARD.read_move(typed, NAMES)


def test_under_rank_ks_and_as_still_mean_kings_and_aces():
    assert [str(GAMES["go-fish"].read_move(f"ask 2 {s}")) for s in ("KS", "AS")] == [
        "ask 2 K",
        "ask 2 A",
    ]


def test_the_suit_is_a_question_that_begins_on_a_card_still_in_play():
    table = by_card(["KC KD KH", "9C"], set_size=2)
    picks = table.game.picks_of(table.view(1), table.game.read_move("ask 2 kings"))
    assert picks == (Pick("player", 1), Pick("rank", 12), DONE)
    asked = compose(table.game, table.view(1), Story(), picks, Voice(NAMES, 0, "symbols")).question
    assert [offer.label for offer in asked.offers] == ["K♣", "K♦", "K♠"]
    assert (asked.heading, asked.likely) == ("Which king do you ask for?", 2)
