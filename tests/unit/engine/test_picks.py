"""Moves are made by picks, and a scene says what may be picked next."""

import random
from itertools import islice

import msgspec
import pytest

from lanplay.engine.errors import IllegalMove
from lanplay.engine.events import seen_by
from lanplay.engine.moves import DRAW, LAST_CARD
from lanplay.engine.picks import DONE, Pick
from lanplay.engine.showing.scene import Scene
from lanplay.engine.showing.staging import Story
from lanplay.engine.text.voice import Voice
from lanplay.games.catalog import GAMES
from lanplay.present.compose import compose
from tests.support.games.positions import (
    LATER_GAMES,
    cards,
    position,
    random_house_rules,
    random_play,
    random_round,
)
from tests.support.sweeps import first_few

NAMES = [f"Player {number}" for number in range(16)]
EVERY_TABLE = pytest.mark.parametrize("id", [*GAMES, *LATER_GAMES, *first_few(range(20), 4)])


def card(text):
    return Pick("card", *cards(text))


def scene(table, *picks, seat=1):
    made = ()
    for pick in picks:
        made = table.game.with_pick(table.view(seat), made, pick)
    story = Story()
    story.add(seen_by(seat - 1, table.round.events))
    return compose(table.game, table.view(seat), story, made, Voice(NAMES, seat - 1, "symbols"))


def turns(id):
    rng = random.Random(id)
    round = random_round((GAMES | LATER_GAMES).get(id) or random_house_rules(rng), rng)
    return round, rng, islice(random_play(round, rng), 60)


@EVERY_TABLE
def test_every_legal_move_can_be_picked(id):
    round, _, steps = turns(id)
    game = round.game
    for view, longer in steps:
        for move in (longer, *game.moves(view)[:12]):
            assert game.move_from(game.picks_of(view, move), view) == move


@EVERY_TABLE
def test_whatever_is_picked_leads_to_a_legal_move_through_scenes_that_are_plain_data(id):
    round, rng, steps = turns(id)
    game = round.game
    for view, _ in steps:
        picks, voice = (), Voice(NAMES, view.seat, "symbols")
        for _ in range(1000):
            made = compose(game, view, Story(), picks, voice)
            assert msgspec.msgpack.decode(msgspec.msgpack.encode(made), type=Scene) == made
            if not made.next_picks:
                break
            assert made.prompt or made.named_move or made.question
            picks = rng.choice(list(game.allowed_picks(view, picks).values()))
        game.check(view, game.move_from(picks, view))


@EVERY_TABLE
def test_nobody_without_a_move_can_pick(id):
    round, _, steps = turns(id)
    for view, move in islice(steps, 10):
        for seat in {None, *range(len(view.counts))} - {*view.awaited, *view.may_interrupt}:
            other = round.view(seat)
            assert not compose(
                round.game, other, Story(), (), Voice(NAMES, seat, "words")
            ).next_picks
            with pytest.raises(IllegalMove):
                round.game.with_pick(other, (), move.picks()[0])


def test_a_chain_is_offered_one_card_at_a_time():
    table = position("blackjack", ["5H 5C 9C 2S", "4D"], "6H")
    assert scene(table).next_picks == (card("5H"),)
    assert scene(table, card("5H")).next_picks == (card("5C"), DONE)
    two = scene(table, card("5H"), card("5C"))
    assert [(held.place, held.playable) for held in two.hand] == [
        (1, True),
        (2, True),
        (0, True),
        (0, False),
    ]
    assert two.named_move == "Play 5♥ 5♣" and two.hand[3].power == "draw 2"


def test_a_pick_that_is_refused_names_the_rule():
    table = position("crazy-eights", ["5H 9C", "4D"], "6H 2C")
    with pytest.raises(IllegalMove, match="9C does not match 6H"):
        scene(table, card("9C"))
    with pytest.raises(IllegalMove, match="you must play, not draw"):
        scene(table, card("5H"), DRAW.call())
    with pytest.raises(IllegalMove, match="can't be picked"):
        scene(table, DONE)


def test_another_card_is_a_change_of_mind_where_none_can_follow():
    table = position("crazy-eights", ["5H 6C", "4D"], "6H")
    assert scene(table, card("5H"), card("6C")).picks == (card("6C"),)
    with pytest.raises(IllegalMove):
        table.game.picks_of(table.view(1), table.game.read_move("play 5H 6C"))


def test_the_suit_is_asked_for_and_then_a_call_that_is_due():
    table = position("british", ["AH 9C", "4D"], "6H")
    asked = scene(table, card("AH"), DONE).question
    assert asked.offers[asked.likely].label == "♣ clubs" and not asked.unprompted
    assert scene(table, card("AH"), DONE, Pick("suit", 0)).question.unprompted
    assert not scene(table, LAST_CARD, card("AH"), DONE, Pick("suit", 0)).next_picks


def test_a_player_and_a_rank_are_picked_in_either_order():
    table = position("go-fish", ["KH 2C", "4D", "5D"], "6H")
    king, third = Pick("rank", 12), Pick("player", 2)
    for picks in ((king, third), (third, king), (Pick("player", 1), king, third)):
        made = scene(table, *picks)
        assert made.named_move == "Ask Player 2 for kings" and made.seats[2].aimed_at


def test_only_cards_received_since_your_own_last_move_are_new():
    table = position("twenty-one", ["2H 2C", "4D 5D"], "2H 3S").after("take")
    assert [held.new for held in scene(table).hand].count(True) == 1
    story = Story()
    story.add(table.round.events)
    story.add(table.after("take").round.events, own_move=True)
    assert story.new_cards == cards("3S")
