from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lanplay.engine import wire
from lanplay.engine.cards import DECK, code, symbol, words
from lanplay.engine.errors import UnreadableMove
from lanplay.engine.moves import DRAW, PASS, TAKE, Give, Play, Take
from lanplay.engine.text.notation import read_card, read_cards, read_rank
from lanplay.engine.text.voice import Voice
from lanplay.games.catalog import GAMES
from lanplay.games.cheat.claims import Claim
from lanplay.games.go_fish.asking import Ask
from lanplay.games.rummy.turns import Add, Discard, Meld
from lanplay.games.shedding.events import NameSuit
from lanplay.games.spades.rules import Bid
from lanplay.games.twenty_one.rules import STICK
from tests.support.games.positions import cards, is_inert

EVERY_MOVE = replace(GAMES["british"])
EVERY_MOVE.move_types = tuple(
    dict.fromkeys([Give, Meld, Discard, Claim, *(k for g in GAMES.values() for k in g.move_types)])
)
read_move = EVERY_MOVE.read_move

NAMES = ["Sam", "Mum", "Sam 2", "Zoë", "Great Aunt Ivy", "Max"]

SORTED_CARDS = st.lists(st.sampled_from(DECK), min_size=1, max_size=4).map(sorted).map(tuple)
MOVES = st.one_of(
    st.sampled_from([DRAW, PASS, TAKE, STICK]),
    st.builds(
        Play,
        st.lists(st.sampled_from(DECK), min_size=1, max_size=6).map(tuple),
        st.none() | st.integers(0, 3),
        st.booleans(),
    ),
    *(st.builds(kind, SORTED_CARDS) for kind in (Give, Meld, Discard)),
    st.builds(Claim, SORTED_CARDS, st.integers(0, 12)),
    st.builds(Add, st.sampled_from(DECK), st.integers(0, 16)),
    st.builds(Bid, st.integers(0, 13)),
    st.builds(NameSuit, st.integers(0, 3)),
    st.builds(Take, st.integers(0, 60)),
    st.builds(Ask, st.integers(0, 5), st.integers(0, 12)),
)


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("play 7H 7S 2S", "play 7H 7S 2S"),
        ("  PLAY  7h,7s , 2S\r\n", "play 7H 7S 2S"),
        ("play th tS 10d", "play 10H 10S 10D"),
        ("play 7♥\ufe0f 7♤ q♣", "play 7H 7S QC"),
        ("play 7♥7♠", "play 7H 7S"),
        ("play\u00a0７Ｈ", "play 7H"),
        ("5h", "play 5H"),
        ("as", "play AS"),
        ("Queen of Hearts.", "play QH"),
        ("play five of hearts, six of hearts", "play 5H 6H"),
        ("play a five of hearts and then the 6 hearts", "play 5H 6H"),
        ("play ace of hearts suit spades last card", "play AH suit S last"),
        ("play AH last suit ♠", "play AH suit S last"),
        ("play 8h spades", "play 8H suit S"),
        ("play 5D, Last Card!", "play 5D last"),
        ("suit Hearts", "suit H"),
        ("diamonds", "suit D"),
        ("Draw", "draw"),
        ("draw 4", "draw"),
        ("pick up", "draw"),
        ("pass", "pass"),
        ("hit", "take"),
        ("Twist", "take"),
        ("take a card", "take"),
        ("stand", "stick"),
        ("take 3", "take 3"),
        ("take the third card", "take 3"),
        ("take 2nd", "take 2"),
        ("ask 2 K", "ask 2 K"),
        ("ask 2 2s", "ask 2 2"),
        ("ask seat 4 for 7's", "ask 4 7"),
        ("ask Mum for kings", "ask 2 K"),
        ("ask mum, sixes?", "ask 2 6"),
        ("ask mu for an ace", "ask 2 A"),
        ("ask Sam for 2", "ask 1 2"),
        ("ask Sam 3", "ask 1 3"),
        ("ask Sam 2 t", "ask 3 10"),
        ("ask sam  2 for twos", "ask 3 2"),
        ("ask ZOE\u0308 Q", "ask 4 Q"),
        ("ask great aunt ivy for any jacks", "ask 5 J"),
    ],
)
def test_moves_are_read_as_people_type_them(typed, move):
    assert str(read_move(typed, NAMES)) == move


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("", "is not a move"),
        ("dance", '"dance" is not a move'),
        ("s", "is not a move"),
        ("play", "which card"),
        ("play 5", "The five needs a suit"),
        ("play 5X", 'not "x"'),
        ("play 11H", '"11h" is not a card'),
        ("play A 5H", "The ace needs a suit"),
        ("play AH suit", "suit is missing"),
        ("play AH suit stars", '"stars" is not a suit'),
        ("play AH suit S suit D", "only one suit"),
        ("play AH suit S 5S", "after all the cards"),
        ("last card", "along with your play"),
        ("take 0", "Count from 1"),
        ("take -1", "Count from 1"),
        ("take " + "9" * 4500, "Count from 1"),
        ("ask", "not complete"),
        ("ask Mum", "not complete"),
        ("ask Mum for", "not complete"),
        ("ask Sam 2", "not complete"),
        ("ask m K", "could be Mum or Max"),
        ("ask Bob K", '"bob" is not a player'),
        ("ask 0 K", "not a player"),
        ("ask 17 K", "not a player"),
        ("ask 2 for jokers", '"jokers" is not a rank'),
        ("play " + "5H " * 100_000, "too long"),
    ],
    ids=lambda text: text[:24],
)
def test_what_cannot_be_read_gets_a_short_reason_and_an_example(typed, says):
    for game in GAMES.values() if says.endswith("is not a move") else [EVERY_MOVE]:
        check_unreadable(game, typed, says)


def check_unreadable(game, typed, says):
    with pytest.raises(UnreadableMove) as error:
        game.read_move(typed, NAMES)
    assert says in str(error.value)
    assert str(error.value).endswith('".')
    assert len(str(error.value)) < 200


def test_a_game_reads_its_own_moves_and_the_common_ones():
    matchup = GAMES["matchup"]
    assert matchup.read_move("draw") == DRAW
    with pytest.raises(UnreadableMove, match='Moves look like "play 5H" or "pass"'):
        matchup.read_move("stick")


def test_a_number_is_a_seat_even_when_it_is_also_a_name():
    assert read_move("ask 2 K", ["2", "Mum"]) == Ask(1, 12)
    assert read_move("ask 7 K", ["7", "Mum"]) == Ask(0, 12)


def test_every_card_is_read_in_every_way_that_it_is_written():
    for write in (code, symbol, words):
        assert [read_card(write(card)) for card in DECK] == list(DECK)
        assert read_cards(", ".join(map(write, DECK * 4))) == list(DECK * 4)


def test_2s_is_a_card_among_cards_and_a_rank_among_ranks():
    assert (read_cards("2s"), read_rank("2s")) == (cards("2S"), 1)


@given(MOVES)
def test_what_the_program_writes_is_read_back(move):
    assert read_move(str(move), NAMES) == move


@given(
    MOVES,
    st.lists(
        st.text(min_size=1, max_size=8) | st.sampled_from(["2", "for", "a", "seat 1", "You", "?"]),
        min_size=6,
        max_size=6,
    ),
    st.sampled_from(["symbols", "ascii", "words"]),
)
def test_a_described_move_can_be_typed_back_whatever_the_players_are_called(move, names, style):
    assert read_move(move.advice(Voice(names, 0, style)), names) == move


WORDS = "play ask take suit last card for a of Sam 2 0 99 10 K as 5h ♥ hearts , \x1b[2J ٣ ²"


@given(st.text() | st.lists(st.sampled_from(WORDS.split()), max_size=6).map(" ".join))
def test_any_text_is_a_move_that_can_be_sent_or_else_a_safe_message(text):
    try:
        move = read_move(text, NAMES)
    except UnreadableMove as error:
        assert is_inert(str(error))
    else:
        assert wire.read_move(EVERY_MOVE, wire.write(move)) == move
    with suppress(UnreadableMove):
        assert set(read_cards(text)) <= set(DECK)
