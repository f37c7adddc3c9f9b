"""Many rounds, while guests are cut off and killed and the host is killed and resumed."""

import random
from collections import Counter

import pytest

from lanplay.engine.cards import code
from lanplay.runtime.history.replaying import open_playback
from lanplay.store.records import load_record, record_paths
from tests.support.lan.program import PATIENCE

pytestmark = pytest.mark.soak

NAMES = ["Mum", "Sam", "Ivy"]


class Evening:
    def __init__(self, lan, rounds):
        self.laptops, self.rounds = [lan() for _ in NAMES], rounds
        host = self.laptops[0].host(
            "crazy-eights", "--players", 3, "--rounds", rounds, plays=self.before_the_last_round
        )
        self.first = host
        for seat in (1, 2):
            self.restart(seat)

    def before_the_last_round(self, view):
        """Play stops there, so that the table cannot end while a fault is being made."""
        return view["round"] < self.rounds

    def running(self, seat):
        return self.laptops[seat].programs[-1]

    def restart(self, seat):
        pc = self.laptops[seat]
        if seat:
            pc.join(self.first, NAMES[seat], plays=self.before_the_last_round)
        else:
            pc.start("resume", plays=self.before_the_last_round).next("table")

    def kill(self, seat):
        self.running(seat).kill()
        self.restart(seat)

    def cut_off(self, seat):
        self.laptops[seat].unplug()
        program = self.running(seat)

        def noticed():  # or it has yet to get back from the fault before
            return (program.last("status") or {}).get("state") == "reconnecting"

        with program.changed:
            assert program.changed.wait_for(noticed, PATIENCE), program.lines[-5:]
        self.laptops[seat].plug_in()

    def play_on(self, moves):
        """Wait for that many more moves with everyone present. Returns the round reached."""
        host = self.running(0)
        goal = (host.last("view") or {"seq": 0})["seq"] + moves
        for seat in range(len(NAMES)):
            view = self.running(seat).next(
                "view", lambda v: v["seq"] >= goal or v["round"] == self.rounds
            )
        return view["round"]

    def views(self, seat):
        return [view for program in self.laptops[seat].programs for view in program.all("view")]


@pytest.mark.timeout(1500)
@pytest.mark.parametrize("rounds", [200])
def test_no_acknowledged_move_is_lost_or_applied_twice(lan, rounds):
    rng, evening, faults = random.Random(5), Evening(lan, rounds), Counter()
    kinds = [(evening.kill, 0), (evening.kill, 1), (evening.cut_off, 2)]
    kinds += [(evening.kill, 0), (evening.kill, 2), (evening.cut_off, 1)] * (rounds > 10)
    while evening.play_on(rng.randint(5, 120)) < rounds:
        fault, seat = rng.choice(kinds) if faults.total() >= 3 else kinds[faults.total()]
        fault(seat)
        faults[fault.__name__, seat] += 1
    for seat in range(3):
        evening.running(seat).play_on()
    assert [evening.running(seat).finish(200) for seat in range(3)] == [0, 0, 0]
    print(f"faults: {dict(faults)}")
    assert faults

    # The host's signed records are the truth. Every view that anyone ever saw must be in them.
    truth = {}
    for pc in evening.laptops:
        for path in record_paths(pc.home):
            playback = open_playback(path)
            # A player who was killed during a deal had no part in it, and so confirmed nothing.
            assert playback.verdict.ok is not False
            if playback.verdict.ok:
                truth[load_record(path).terms.round] = playback.snapshots
    assert sorted(truth) == list(range(1, rounds + 1))
    moments = [moment for number in sorted(truth) for moment in truth[number]]
    for seat in range(3):
        views = evening.views(seat)
        for view in views:
            moment = moments[view["seq"] - 1]
            assert view["hand"] == [code(card) for card in moment.hands[seat]]
            assert (view["counts"], view["top"]) == (
                list(moment.view.counts),
                code(moment.view.top),
            )
        assert [view["seq"] for view in views] == sorted(view["seq"] for view in views)
        assert views[-1]["seq"] == len(moments)
        programs = evening.laptops[seat].programs
        assert not [audit for program in programs for audit in program.all("audit", ok=False)]
    players = evening.running(0).last("room")["players"]
    won = Counter(seat for number in truth for seat in truth[number][-1].view.outcome.winners)
    assert [(p["played"], p["won"]) for p in players] == [(rounds, won[seat]) for seat in range(3)]
