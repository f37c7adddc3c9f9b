"""A match, led and followed from a browser."""

from lanplay_protocol import from_guest as ask
from lanplay_protocol.from_host import Sheet
from tests.support.rig import Rig
from tests.support.rig_phone import phones


def choices(phone):
    return {choice["label"]: choice for choice in phone.action("match")["choices"]}


def test_a_phone_sets_a_match_and_is_shown_the_points_the_champion_and_a_rematch():
    rig = Rig("matchup", bots=2)
    (gran,) = phones(rig, "Gran")
    assert "Drop this match" not in choices(gran) and gran.action("rematch") is None
    gran.press(choices(gran)["First to 100 points"])
    assert choices(gran)["First to 100 points"]["chosen"] and "Drop this match" in choices(gran)
    assert gran.documents["sheet"]["sheet"]["title"] == "First to 100 points"

    gran.does(ask.SetMatch(ask.Goal("points", 1)))
    gran.does(ask.StandIn(gran.id))
    gran.does(ask.Start())
    sheet, (winner, *others) = gran.documents["sheet"]["sheet"], gran.scene["result"]["order"]
    assert sheet["match"]["champion"] == sheet["places"][0]["player"]
    assert winner["points"] == sheet["places"][0]["score"] > 0
    assert all(each["cards"] for each in others)
    assert not any(isinstance(message, Sheet) for message in gran.heard)

    gran.press(gran.action("rematch"))
    assert gran.round["number"] == 2
