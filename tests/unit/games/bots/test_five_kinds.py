"""What the bots of Hearts, Spades, President, Cheat and Rummy do, and how well."""

import pytest

from lanplay.engine.cards import suit_of
from lanplay.engine.dice import Dice
from lanplay.engine.search.playouts import Budget
from lanplay.engine.tricks.imagining import BIT, SUIT_BITS, Knowledge
from lanplay.games.catalog import GAMES
from lanplay.runtime.simulation import simulate
from tests.support.games.bot_rounds import dealt, position
from tests.support.sweeps import sized

AIMS = [
    ("hearts", 4, 45),
    ("spades", 4, 90),
    ("president", 4, 45),
    ("cheat", 4, 45),
    ("rummy", 2, 85),
]


@sized("rounds", quick=100, soak=2000)
@pytest.mark.parametrize(("id", "seats", "percent"), AIMS)
def test_normal_beats_easy_by_the_margin_aimed_for(id, seats, percent, rounds):
    side = (GAMES[id].sides or [(0,)])[0]
    levels = ["normal" if seat in side else "easy" for seat in range(seats)]
    assert 100 * simulate(GAMES[id], levels, rounds, 11, workers=1).wins[0] >= percent * rounds


def test_in_hearts_the_queen_is_thrown_at_the_first_chance():
    game = position("hearts", ["2C AD 3D", "3C QS AH", "4C 4D 5D"], passing="none")
    assert game.after("play 2C", "play 3C", "play 4C", "play 4D").after("play AD").choices() == {
        "play QS"
    }


def test_imagined_hands_hold_the_cards_that_were_passed_and_no_suit_that_ran_out():
    watched, checked = dealt(GAMES["hearts"], 4, seed=3), 0
    for number in watched.turns("easy"):
        if number < 4:
            continue
        knowledge = Knowledge(watched.game, watched.view, watched.history)
        hands = knowledge.deal(Dice(number), Budget())
        assert [hand.bit_count() for hand in hands] == list(watched.view.counts)
        for seat, card in knowledge.given:
            assert hands[seat] & BIT[card] and card in watched.round.hands[seat]
            checked += 1
        for seat, could in enumerate(knowledge.could_hold):
            for suit in (suit for suit in range(4) if not could >> suit & 1):
                assert not hands[seat] & SUIT_BITS[suit]
                assert suit not in map(suit_of, watched.round.hands[seat])
    assert checked


def test_in_spades_a_partners_winning_card_is_not_beaten():
    game = position("spades", ["2C 2D", "KC 3D", "3C 4D", "AC 4C"]).after(*["bid 1"] * 4)
    assert game.after("play 2C", "play KC", "play 3C").choices() == {"play 4C"}


def test_in_president_a_low_pair_is_not_split():
    game = position("president", ["3C 4C", "5C 5D 9C KC", "6C"]).after("play 3C")
    assert game.choices() == {"play 9C"}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_in_cheat_a_bot_remembers_its_own_face_down_cards(level):
    hands = ["5C 5D 5H 2C 3C", "5S 9C 9D 9H 9S 8C", "6C 7C 7D"]
    game = position("cheat", hands).after("play 5C 5D 5H as 5", "play 5S 9C as 5")
    assert game.interruptions(level, 1) == {"cheat"}
    assert game.interruptions(level, 3) == game.interruptions(level, 2) == {"None"}


def test_in_rummy_the_melds_that_go_out_are_found():
    game = position("rummy", ["4H 5H 6H 7C 7D", "2C"], "7H KS").after("take")
    list(game.turns("normal", limit=3))
    assert game.round.outcome.winners == (0,)
