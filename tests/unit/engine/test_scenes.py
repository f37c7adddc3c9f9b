"""What a scene says of big moments and of orders, which every front end then shows."""

import pytest

from lanplay.engine.showing.staging import Story
from lanplay.engine.text.voice import Voice
from lanplay.present.compose import compose
from tests.support.games.positions import position

NAMES = ["Sam", "Mum", "Rex"]


def scene_after(game, *moves, seat=None):
    game, story = game.after(*moves), Story()
    story.add(game.round.events)
    return compose(game.game, game.round.view(seat), story, (), Voice(NAMES, seat, "symbols"))


@pytest.mark.parametrize(
    ("hand", "moves", "shout", "text"),
    [
        ("2H 3C 4C", ["play 2H"], "+2", "Mum faces 2."),
        ("JS 3C 4C", ["play JS", "play JH"], "SAVED", "Mum cancelled 7."),
        ("2H 3C 4C", ["play 2H", "draw"], "OUCH", "Mum drew 2."),
        ("QH 3C 4C", ["play QH"], "SKIP", "Mum misses a turn."),
        ("10H 3C 4C", ["play 10H"], "REVERSE", "Play turned round."),
        ("5H 3C", ["play 5H last"], "1 LEFT", "Sam is on their last card."),
        ("2H 3C", ["play 2H last"], "1 LEFT", "Mum faces 2. Sam is on their last card."),
        ("5H 3C", ["play 5H"], "OUCH", "Sam drew 7 (no call)."),
        ("5H", ["play 5H"], "OUT", "Sam is out."),
    ],
)
def test_a_big_moment_has_a_shout_and_a_sentence(hand, moves, shout, text):
    top = "9S" if "JS" in hand else "9H"
    game = position("british", [hand, "JH 6D 8D", "4D 5D"], f"{top} 3S 4S 5S 6S 8S 9C 9D")
    moment = scene_after(game, *moves).moment
    assert (moment.shout, moment.text) == (shout, text)


def test_an_ordinary_play_is_no_moment():
    game = position("british", ["5H 3C 4C", "6D 8D", "4D 5D"], "9H 3S")
    assert scene_after(game, "play 5H").moment is None


def test_only_the_player_to_move_is_given_orders():
    game = position("british", ["2H 3C 4C", "6D 8D", "4D 5D"], "9H 3S 4S")
    captions = [scene_after(game, "play 2H", seat=seat).middle[-1] for seat in range(3)]
    assert [(caption.text, caption.urgent) for caption in captions] == [
        ("Mum must draw 2, or answer", False),
        ("Draw 2, or answer with a 2", True),
        ("Mum must draw 2, or answer", False),
    ]
