import random
import re
from itertools import islice
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lanplay.engine import events as e
from lanplay.engine.cards import DECK
from lanplay.engine.events import narrate
from lanplay.engine.moves import Play
from lanplay.engine.picks import Pick
from lanplay.engine.showing.staging import Story
from lanplay.engine.text.voice import Voice
from lanplay.games.catalog import GAMES
from lanplay.present.compose import compose
from tests.support.games.positions import position, random_house_rules, random_play, random_round

NAMES = ["Sam", "Mum", "Dad", "Ivy"]
SHORT, WORDS = Voice(NAMES, 0, "symbols"), Voice(NAMES, 0, "words")
STYLES = ("symbols", "ascii", "words")


def heard(game, voice):
    return narrate(e.seen_by(voice.me, game.round.events), voice)


def preview(game, view, play, voice):
    return compose(game, view, Story(), tuple(Pick("card", c) for c in play.cards), voice).preview


def said(telling, game, voice=SHORT):
    return getattr(game.game.words, telling)(game.round.view(voice.me), voice)


@pytest.mark.parametrize(
    ("style", "text"),
    [
        ("symbols", "J♠ can't stack on 10♣. A♦ is a QSO."),
        ("ascii", "JS can't stack on 10C. AD is a QSO."),
        (
            "words",
            "The jack of spades can't stack on the ten of clubs. The ace of diamonds is a QSO.",
        ),
    ],
)
def test_a_refusal_is_restyled(style, text):
    assert Voice(NAMES, 0, style).restyle("JS can't stack on 10C. AD is a QSO.") == text


def test_a_seat_without_a_name_still_has_one():
    assert [SHORT.name(seat) for seat in (0, 1, 9)] == ["You", "Mum", "Seat 10"]


def test_a_play_is_short_in_a_log_and_whole_in_words():
    game = position("blackjack", ["2H 2C 9S", "4D"], "5H").after("play 2H 2C")
    assert heard(game, SHORT) == ["You played 2♥ 2♣", "Mum faces 4"]
    assert heard(game, Voice(NAMES, 1, "words")) == [
        "Sam played the two of hearts and the two of clubs.",
        "You face a penalty of 4 cards.",
    ]


def test_only_the_player_who_drew_hears_which_cards():
    game = position("blackjack", ["9S", "4D"], "2H 5C 6C").after("draw")
    assert heard(game, SHORT) == ["You drew 5♣ 6♣"]
    assert heard(game, Voice(NAMES, 1, "words")) == ["Sam drew 2 cards as a penalty."]


def test_a_forgotten_call_is_explained():
    game = position("british", ["5D 9S", "4S"], "5C 3H", last_card_penalty=1).after("play 5D")
    assert heard(game, WORDS)[1] == 'You drew the three of hearts for not calling "Last Card".'


def test_the_pairs_of_a_deal_are_one_line_a_player():
    game = position("old-maid", ["5C 5D 9C 9D 4S", "KC KD AS", "4D"])
    assert heard(game, SHORT) == ["You laid 2 pairs", "Mum laid a pair of kings"]
    assert heard(game, WORDS)[0] == "You laid 2 pairs, of fives and nines."


def test_a_take_is_told_three_ways():
    game = position("old-maid", ["4S", "AS 5C", "4D"]).after("take 1")
    assert [heard(game, Voice(NAMES, me, "ascii")) for me in range(3)] == [
        ["You took AS from Mum"],
        ["Sam took AS from you"],
        ["Sam took a card from Mum"],
    ]


def test_an_ask_is_one_line():
    game = position("go-fish", ["KC", "KD KH 4D"], "9C").after("ask 2 K")
    assert heard(game, SHORT) == ["You asked Mum for kings and got 2"]


@pytest.mark.parametrize(
    ("game", "top", "rules", "line"),
    [
        ("blackjack", "9H", {}, "Play a heart or a 9"),
        ("blackjack", "AH", {}, "Name the suit to follow"),
        ("blackjack", "2C", {}, "Draw 2, or answer with a 2 or the J♣"),
        ("blackjack", "JC", {}, "Draw 5, or answer with the J♣, the J♦ or the J♥"),
        ("blackjack", "2C", {"stacking": "none"}, "Draw 2"),
        ("british", "JC", {"starter_acts": True}, "Draw 7, or answer with a jack"),
        ("crazy-eights", "KS", {}, "Play a spade, a king or an 8"),
        ("crazy-eights", "8S", {}, "Play a spade or an 8"),
    ],
)
def test_the_demand_comes_from_the_rules(game, top, rules, line):
    assert said("demand", position(game, ["3D", "4D"], top, **rules)) == line


@pytest.mark.parametrize(
    ("game", "hands", "stock", "lines"),
    [
        (
            "blackjack",
            ["2H JC 9D", "4D"],
            "2C",
            "The top card is 2♣. You face a penalty of 2 cards. You can play 2♥ or J♣, or draw 2.",
        ),
        (
            "british",
            ["9D", "4D"],
            "5C 6C",
            "The top card is 5♣. You have no card to play, so draw.",
        ),
        ("matchup", ["9D", "4D"], "", "No card has been played yet. You may lead any card."),
        ("twenty-one", ["AD 6D", "4D"], "5C", "Your total is 17. You can take a card, or stick."),
        (
            "old-maid",
            ["9D", "4D AS", "9C"],
            "",
            "You take from Mum, who has 2 cards. Take any card from 1 to 2.",
        ),
        (
            "go-fish",
            ["KD 6D", "4D", "9C"],
            "5C",
            "The stock has 1 card. You can ask Mum or Dad for sixes or kings.",
        ),
    ],
)
def test_what_a_player_hears_on_their_turn(game, hands, stock, lines):
    assert " ".join(said("situation", position(game, hands, stock))) == lines


def test_table_facts():
    game = position("british", ["10C 3S 3D", "4D", "AC 6D 6S"], "5C 9D")
    assert said("facts", game.after("play 10C", "play AC suit H")) == [
        *("You have 2 cards.", "Mum has 1 card.", "Dad has 2 cards."),
        *("The top card is A♣.", "The suit to follow is hearts.", "The stock has 1 card."),
        "Play goes against the seat order.",
    ]


@pytest.mark.parametrize(
    ("hand", "play", "effect"),
    [
        ("2H 2C JC 9S", "2H 2C JC", "Mum would face 9."),
        ("8H 9S", "8H", "Skips Mum."),
        ("AH 9S", "AH", "You name the suit."),
        ("7H", "7H", "You would draw 1. You would go again."),
        ("4H", "4H", "You would be out."),
        ("4H 9S", "4H", ""),
    ],
)
def test_a_preview_gives_the_effect_of_a_play(hand, play, effect):
    game = position("blackjack", [hand, "4D", "6D"], "5H 9C")
    assert preview(game.game, game.view(1), game.game.read_move(play), SHORT) == effect


def test_a_preview_does_not_remember_last_card_for_you():
    game = position("british", ["QH 9S", "4D", "6D"], "5H 9C")
    assert preview(game.game, game.view(1), game.game.read_move("QH"), SHORT) == "Skips Mum."


def test_a_hint_is_in_words():
    assert GAMES["matchup"].read_move("5H").advice(WORDS) == "play the five of hearts"
    assert GAMES["go-fish"].read_move("ask 2 K").advice(WORDS) == "ask Mum for kings"


def test_a_result_gives_the_winner_the_loser_and_the_order():
    game = position("blackjack", ["3S", "6C", "4C"], "5C 9D").after("draw", "6C", "4C")
    assert said("result", game) == [
        "Mum wins.",
        "You lose, the last with cards.",
        "Finishing order: Mum, Dad, You.",
    ]


@pytest.mark.parametrize(
    ("hands", "verdict"),
    [
        (["KC 9C", "KD 8D"], "You win with 19, the highest total."),
        (["KC 9C", "KD 4D 5D"], "Mum wins with 19, by holding more cards."),
        (["KC 9C", "KD 9D"], "You and Mum share the win with 19 and 2 cards each."),
    ],
)
def test_twenty_one_says_why_a_hand_won(hands, verdict):
    lines = said("result", position("twenty-one", hands).after("stick", "stick"))
    assert lines[0] == verdict
    assert "You had 19: K♣ 9♣." in lines


@pytest.mark.parametrize("id", [*GAMES, *range(30)])
def test_every_step_of_a_round_can_be_told_in_every_style(id):
    rng = random.Random(id)
    game = GAMES.get(id) or random_house_rules(rng)
    round = random_round(game, rng)

    def check(seat, move):
        style = rng.choice(STYLES)
        view = round.view(seat)
        voice = Voice((NAMES * 4)[: len(view.counts)], seat, style)
        story = narrate(e.seen_by(seat, round.events), voice)
        turn, ending = game.words.situation(view, voice), game.words.result(view, voice)
        sentences = turn + game.words.facts(view, voice) + ending
        lines = story + sentences + [game.words.demand(view, voice)] * (round.turn is not None)
        assert story or not round.events
        assert turn or not view.my_turn
        assert bool(ending) == (round.turn is None)
        assert game.words.demand(view, voice) == game.words.demand(round.view(None), voice)
        assert all(line.endswith(".") for line in sentences + story * voice.spoken)
        if isinstance(move, Play) and view.my_turn:
            lines += filter(None, [preview(game, view, move, voice)])
        for line in lines:
            assert line[0].isupper() and "  " not in line, line
            assert style == "symbols" or line.isascii()
            assert style == "ascii" or not re.search(r"\b(10|[2-9AJQK])[CDHS]\b", line)

    steps = random_play(round, rng)
    for view, move in islice(steps, 150):
        check(view.seat, move)
        check(rng.choice([None, 0]), move)
    for _ in steps:
        pass
    check(0, None)


SOME_CARDS = st.lists(st.sampled_from(DECK), max_size=5).map(tuple)
FIELDS = {
    **dict.fromkeys(
        ["seat", "giver", "count", "penalty", "suit", "points", "meld"], st.integers(0, 3)
    ),
    "card": st.sampled_from(DECK),
    "cards": SOME_CARDS,
    "rank": st.integers(0, 12),
    "seats": st.lists(st.integers(0, 15), max_size=3).map(tuple),
    "called_last": st.booleans(),
    "reason": st.sampled_from(get_args(e.DrawReason)),
}


EVENTS = [
    st.builds(kind, *(FIELDS[name] for name in kind.__struct_fields__))
    for kind in {k: None for game in GAMES.values() for k in game.events_by_name.values()}
]


@given(st.tuples(*EVENTS).flatmap(st.permutations), st.sampled_from(STYLES))
def test_every_kind_of_event_is_told_in_any_order(events, style):
    voice = Voice(NAMES[:2], 1, style)
    assert all(len(narrate([event], voice)) == 1 for event in events)
    assert all(line[0].isupper() for line in narrate(events, voice))
