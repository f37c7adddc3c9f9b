"""A laptop with release 1.0 hosts, and joins, a table with today's."""

import pytest

from tests.lan.program import results

pytestmark = [pytest.mark.soak, pytest.mark.timeout(900)]

GAMES_OF_1_0 = (
    "blackjack",
    "british",
    "crazy-eights",
    "matchup",
    "twenty-one",
    "old-maid",
    "go-fish",
)
SHIPPED_WITH_1_0 = ("switch", "draw-until-you-can-play", "most-sets")


@pytest.fixture(params=["1.0 hosts", "1.0 joins"])
def laptops(request, old_laptop, laptop):
    """The host's, and the guest's."""
    pair = old_laptop(), laptop()
    return pair if request.param == "1.0 hosts" else pair[::-1]


def audits(*programs):
    return [program.next("audit")["ok"] for program in programs]


def test_every_game_is_played_with_passed_audits(laptops):
    host = laptops[0].host("blackjack", "--bots", 1, "--bot-level", "easy", plays=True)
    guest = laptops[1].join(host, "Sam", plays=True)
    for number, game in enumerate(GAMES_OF_1_0 + SHIPPED_WITH_1_0, 1):
        host.type(f"game {game}", "next")
        for program in (host, guest):
            audit = program.next("audit", round=number)
            assert (audit["ok"], audit["redeals"]) == (True, 0), game
    played = [view["game"] for view in guest.all("view", over=True)]
    assert played == [*GAMES_OF_1_0, "british", "crazy-eights", "go-fish"]
    assert results(guest) == results(host)
    assert guest.last("seated")["seal"] == host.last("table")["seal"]
    host.type("end")
    assert (host.finish(), guest.finish()) == (0, 0)
    assert not host.all("refused") + guest.all("refused")


def test_chat_arrives_once_each_way(laptops):
    host = laptops[0].host("matchup")
    guest = laptops[1].join(host, "Sam")
    said = [(guest, "Sam", "tea?"), (host, "Mum", "yes"), (guest, "Sam", "tea?")]
    for speaker, name, text in said:
        speaker.type(f"say {text}")
        for program in (host, guest):
            program.next("chat", name=name, text=text)
    host.type("end")
    for program in (host, guest):
        assert program.finish() == 0
        assert [line["text"] for line in program.all("chat")] == ["tea?", "yes", "tea?"]


def test_a_round_outlives_a_restart_of_either_laptop(laptops):
    host = laptops[0].host("matchup", "--players", 2)
    guest = laptops[1].join(host, "Sam")
    host.next("view")
    host.move()
    before = guest.next("view", seq=2)

    guest.kill()
    host.sees("Sam", away=True)
    guest = laptops[1].join(host, "Sam")
    assert guest.next("view")["hand"] == before["hand"]

    host.kill()
    guest.next("status", state="reconnecting")
    host = laptops[0].start("resume")
    host.next("room", awaited=[])
    guest.next("view", seq=2)
    for program in (host, guest):
        program.play_on()
    assert audits(host, guest) == [True, True]


def test_the_round_after_an_abandoned_one_checks_out(laptops):
    host = laptops[0].host("matchup", "--players", 2)
    guest = laptops[1].join(host, "Sam")
    guest.next("view")
    host.type("abandon", "next")
    for program in (host, guest):
        program.next("view", round=2)
        program.play_on()
    assert [program.next("audit", round=2)["ok"] for program in (host, guest)] == [True, True]
    assert not host.all("audit", ok=False) + guest.all("audit", ok=False)


@pytest.mark.parametrize("game", GAMES_OF_1_0)
def test_the_json_lines_have_every_field_that_they_had(old_laptop, laptop, game):
    def fields(pc):
        solo = pc.start("solo", game, "--rounds", 1, "--pace", 0, "--bot-level", "easy", plays=True)
        assert solo.finish() == 0
        return {(line["type"], field) for line in solo.lines for field in line}

    had = fields(old_laptop())
    assert ("view", "moves") in had
    assert had <= fields(laptop())
