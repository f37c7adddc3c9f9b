"""Places in a result, and how a move's lines run together."""

from lanplay.engine.cards import code
from lanplay.engine.showing.scene import Finisher, Result
from lanplay.games.catalog import GAMES
from lanplay.present.results import places_of
from lanplay.present.story import moves_told, voice_of
from tests.support.rig import started
from tests.support.screen.playing import ALL_WILD


def test_those_who_lost_share_a_place_and_equal_places_are_side_by_side():
    words = ["21", "20", "20", "18", "23 bust", "25 bust", "23 bust"]
    order = (Finisher(n, not n, said, lost="bust" in said) for n, said in enumerate(words))
    assert places_of(Result("", tuple(order))) == ["1st", "2nd", "2nd", "4th", "5th", "5th", "5th"]


def test_where_everyone_scores_places_go_by_the_points():
    order = (Finisher(n, not n, f"{n} tricks", points=p) for n, p in enumerate([-10, 3, 3, 20]))
    assert places_of(Result("", tuple(order))) == ["1st", "2nd", "2nd", "4th"]


def test_no_full_stop_follows_an_exclamation_mark():
    _, mum, _ = started(GAMES["british"].with_rules(ALL_WILD | {"hand_size": 2}))
    mum.makes(f"play {code(mum.client.round.view.hand[0])} suit C last")
    [line, *_] = moves_told(mum.news[-1], voice_of(mum.client.round, "symbols"))
    assert line.text.endswith(": Last Card! You named clubs")
