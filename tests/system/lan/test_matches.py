"""Matches between real processes, as a script sees them."""

import json

import pytest

from tests.support.lan.evening import in_a_round, passed

pytestmark = pytest.mark.soak


def test_a_match_to_points_is_the_same_for_every_seat_and_in_the_records(laptop):
    pc = laptop()
    flags = "--match-points", 30, "--players", 2, "--rounds", 4
    mum = pc.host("crazy-eights", *flags, plays=True)
    sam = laptop().join(mum, "Sam", plays=True)
    assert (mum.finish(), sam.finish()) == (0, 0)

    totals, champion = {}, None
    expected = [{}]
    for view in mum.all("view", over=True):
        for name, points in zip(view["names"], view["points"], strict=True):
            totals[name] = totals.get(name, 0) + (0 if champion else points)
        champion = next((name for name in totals if totals[name] >= 30), None)
        crowned = {"champion": champion, "champions": [champion] * bool(champion)}
        expected.append({"totals": dict(totals), "over": bool(champion), **crowned})
    unplayed = {"type": "match", "to": "points", "target": 30, "totals": {}}
    unplayed |= {"over": False, "champion": None, "champions": []}
    assert mum.all("match") == sam.all("match") == [unplayed | each for each in expected]
    assert len(expected) == 5, "--rounds counts on regardless"

    for seat in (mum, sam):
        order = [line for line in seat.lines if line["type"] in ("view", "match")]
        after = [order[n + 1] for n, line in enumerate(order) if "seq" in line and line["over"]]
        assert after == seat.all("match")[1:]
        assert {view["points"] for view in seat.all("view", over=False)} == {None}
        assert [line["type"] for line in seat.lines[-2:]] == ["standings", "status"]
    assert sum(place["won"] for place in sam.last("standings")["places"]) == 4

    replayed = pc.run("replay", "--json", *sorted((pc.home / "rounds").iterdir())).stdout
    points = [json.loads(line)["points"] for line in replayed.splitlines()]
    assert points == [view["points"] for view in mum.all("view", over=True)]


def test_a_match_is_typed_in_outlives_resume_and_is_on_the_sheet(laptop):
    pc = laptop()
    mum = pc.host("twenty-one", "--bots", 1, plays=True)
    mum.type("match points 100", "match wins 100", "match wins 9", "start")
    assert "Twenty-One has no points" in mum.next("refused")["message"]
    assert "1 to 99 wins" in mum.next("refused")["message"]
    assert mum.next("match")["totals"] == {}
    assert mum.next("view", over=True)["points"] is None
    stood = mum.next("match")
    mum.kill()

    mum = pc.start("resume")
    assert mum.next("match") == stood
    mum.type("sheet", "match off")
    sheet = mum.next("sheet")
    assert {place["name"]: place["score"] for place in sheet["places"]} == stood["totals"]
    assert [(row["round"], row["players"]) for row in sheet["rounds"]] == [(1, ["Mum", "Rex"])]
    mum.next("room", match=None)


@pytest.mark.parametrize("how", ["handover", "takeover"])
def test_a_match_and_its_sheet_move_to_another_laptop_with_the_table(laptop, how):
    _, (mum, dad, sam) = in_a_round(laptop, "--match-points", 9999)
    assert passed(1, mum, dad, sam)
    stood = sam.last("match")
    mum.type("next")
    for guest in (dad, sam):
        guest.next("view", round=2)
    last = 2 if how == "handover" else 3  # a takeover cannot carry the hands on
    if how == "handover":
        mum.type("handover Dad")
    else:
        mum.kill()
        dad.next("status", state="reconnecting")
        dad.type("takeover")
    for guest in (dad, sam):
        guest.next("room", host="Dad")
        guest.next("view", round=last)
    assert passed(last, *([mum] if how == "handover" else []), dad, sam)

    view = sam.last("view")
    scored = zip(view["names"], view["points"], strict=True)
    assert sam.last("match")["totals"] == {name: stood["totals"][name] + n for name, n in scored}
    sam.type("sheet")
    assert [row["round"] for row in sam.next("sheet")["rounds"]] == [1, last]


def test_a_served_table_writes_the_match_and_the_final_standings(laptop):
    flags = "--bots", 2, "--players", 2, "--rounds", 1, "--pace", 0, "--port", 0
    table = laptop().start("serve", "matchup", "--match-wins", 1, *flags)
    assert table.finish() == 0
    assert [line["over"] for line in table.all("match")] == [False, True]
    assert table.last("standings")["places"][0]["name"] == table.last("match")["champion"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["solo", "--match-wins", 0], "1 to 99 wins, not 0"),
        (["host", "matchup", "--match-points", 10000], "1 to 9,999 points, not 10000"),
        (["serve", "go-fish", "--match-points", 100], "Go Fish has no points"),
        (["solo", "--match-wins", 3, "--match-points", 100], "not both"),
    ],
)
def test_a_match_that_cannot_be_played_opens_no_table(laptop, arguments, cause):
    pc = laptop()
    done = pc.run(*arguments)
    assert done.returncode == 2 and cause in done.stderr
    assert not list(pc.home.glob("tables/*"))
