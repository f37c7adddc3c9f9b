"""Many rounds, while the table is handed over, taken over and split, and hosts are killed."""

import random
import shutil
import time
from collections import Counter

import pytest

from tests.lan.evening import holders
from tests.lan.program import PATIENCE

NAMES = ("Mum", "Dad", "Sam", "Ivy")
ROUNDS_PER_FAULT = 7


def until(condition, describe=lambda: ""):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, describe()
        time.sleep(0.005)


class Evening:
    def __init__(self, lan, rng):
        self.pcs, self.rng, self.last_round = [lan() for _ in NAMES], rng, 1
        self.scored = {}
        self.kept = []
        """Lines from a table that was given up, and whose scores were not carried on."""
        self.first = self.pcs[0].host(
            "twenty-one", "--players", len(NAMES), "--rounds", 10**6, plays=self.plays
        )
        for seat in range(1, len(NAMES)):
            self.join(seat)
        self.settle()

    def plays(self, view):
        return view["round"] < self.last_round

    def running(self, seat):
        return self.pcs[seat].programs[-1]

    def room(self, seat):
        return self.running(seat).last("room") or {"host": None, "players": []}

    def is_lost(self, seat):
        return (self.running(seat).last("status") or {}).get("state") == "reconnecting"

    def hosts(self):
        return [seat for seat, name in enumerate(NAMES) if self.room(seat)["host"] == name]

    def others(self, seat):
        return self.rng.sample([n for n in range(len(NAMES)) if n != seat], len(NAMES) - 1)

    def join(self, seat):
        self.pcs[seat].join(self.first, NAMES[seat], plays=self.plays)

    def restart(self, seat):
        if seat in holders(self.pcs):
            self.pcs[seat].start("resume", plays=self.plays).next("room")
        else:
            self.join(seat)

    def wait(self, condition):
        until(condition, lambda: [self.running(seat).lines[-3:] for seat in range(len(NAMES))])

    def settle(self):
        """Until all are at one table, which is the only one saved, and have played their rounds."""

        def settled():
            rooms = [self.room(seat) for seat in range(len(NAMES))]
            views = [self.running(seat).last("view") or {} for seat in range(len(NAMES))]
            return (
                holders(self.pcs) == self.hosts() != []
                and len({room["host"] for room in rooms}) == 1
                and not any(player["away"] for room in rooms for player in room["players"])
                and not any(room["heir"] for room in rooms)
                and not any(map(self.is_lost, range(len(NAMES))))
                and all(view.get("round", 0) >= self.last_round for view in views)
            )

        self.wait(settled)

    def lines(self):
        left_behind = set(map(id, self.kept))
        programs = [program for pc in self.pcs for program in pc.programs]
        return [line for each in programs for line in each.lines if id(line) not in left_behind]

    def told_of_going_back(self):
        """By seat, how often."""
        return [
            sum(len(program.all("notice", went_back=True)) for program in pc.programs)
            for pc in self.pcs
        ]

    def endings_left_behind(self):
        """By seat, how many rounds it was shown the end of, at a table that it then gave up."""
        left_behind = set(map(id, self.kept))
        endings = ([v for p in pc.programs for v in p.all("view", over=True)] for pc in self.pcs)
        return [sum(id(view) in left_behind for view in views) for views in endings]

    def check_scores(self):
        """Every result that anyone was shown is on the sheet, and the totals are the sheet's."""
        host = self.running(self.hosts()[0])
        already = len(host.all("sheet"))
        host.type("sheet all")
        self.wait(lambda: len(host.all("sheet")) > already)
        self.scored |= {row["round"]: row["winners"] for row in host.last("sheet")["rounds"]}
        for line in self.lines():
            if line["type"] == "view" and line["over"]:
                winners = [line["names"][seat - 1] for seat in line["winners"]]
                assert sorted(self.scored.get(line["round"], ["nobody"])) == sorted(winners), line
        won = Counter(name for winners in self.scored.values() for name in winners)
        for place in host.last("sheet")["places"]:
            assert (place["played"], place["won"]) == (len(self.scored), won[place["name"]])

    def play_into(self, rounds):
        """Returns while play is going on."""
        host = self.running(self.hosts()[0])
        view = host.last("view")
        self.last_round = view["round"] + rounds
        for seat in range(len(NAMES)):
            self.running(seat).play_on(self.plays)
        seq = view["seq"] + self.rng.randint(1, 4 * rounds)
        self.wait(lambda: host.last("view")["seq"] >= seq)

    def take_over(self, host):
        guests = self.others(host)
        heirs = guests[: self.rng.choice([1, 1, 2])]
        self.wait(lambda: all(map(self.is_lost, heirs)))
        for heir in heirs:
            self.running(heir).type("takeover")
        self.wait(lambda: all(self.room(n)["host"] != NAMES[host] for n in guests))

    # The faults

    def hand_over(self, host):
        heir = self.others(host)[0]
        self.running(host).type(f"handover {NAMES[heir]}")
        self.wait(lambda: self.hosts() == [heir])

    def kill_the_host_for_good(self, host):
        self.running(host).kill()
        shutil.rmtree(self.pcs[host].home / "tables")
        self.take_over(host)
        self.join(host)

    def kill_the_host_for_a_while(self, host):
        self.running(host).kill()
        self.take_over(host)
        self.restart(host)
        self.wait(lambda: self.room(host)["host"] != NAMES[host])
        # It may have saved a round's last move, and died before anyone heard. That round was dealt
        # afresh, and only the moment before it gives way shows how it would have ended.
        self.kept += self.running(host).all("view")[:1]

    def kill_the_giver(self, host):
        self.kill_in_a_hand_over(host, victim=0)

    def kill_the_heir(self, host):
        self.kill_in_a_hand_over(host, victim=1)

    def kill_in_a_hand_over(self, host, victim):
        heir, onlooker, _ = self.others(host)
        seen = len(self.running(onlooker).all("room", heir=NAMES[heir]))
        self.running(host).type(f"handover {NAMES[heir]}")
        self.wait(lambda: len(self.running(onlooker).all("room", heir=NAMES[heir])) > seen)
        time.sleep(self.rng.uniform(0, 0.06))
        self.running((host, heir)[victim]).kill()
        self.restart((host, heir)[victim])

    def cut_off_a_guest_who_takes_over(self, host):
        seat = self.others(host)[0]
        guest = self.running(seat)
        self.pcs[seat].unplug()
        self.wait(lambda: self.is_lost(seat))
        told = len(guest.all("notice"))
        guest.type("takeover")
        self.wait(lambda: any("Waiting for" in line["text"] for line in guest.all("notice")[told:]))
        self.pcs[seat].plug_in()
        self.wait(lambda: not self.is_lost(seat))
        assert self.hosts() == [host]

    def cut_off_the_host(self, host, *typed_alone):
        old, already = self.running(host), len(self.running(host).lines)
        self.pcs[host].unplug()
        old.type(*typed_alone)
        self.take_over(host)
        (heir,) = set(self.hosts()) - {host}
        new, told = self.running(heir), len(self.running(heir).all("notice", two_hosts=True))
        self.pcs[host].plug_in()

        def announced():
            here = any(line.get("two_hosts") for line in old.lines[already:])
            return here and len(new.all("notice", two_hosts=True)) > told

        self.wait(lambda: self.hosts() == [heir] or announced())
        if host in self.hosts():
            old.type("quit")
            assert old.finish() == 0
            self.kept += old.lines[already:]
            shutil.rmtree(self.pcs[host].home / "tables")
            self.join(host)
            return "announced"
        return None


FAULTS = [
    Evening.hand_over,
    Evening.kill_the_host_for_good,
    Evening.kill_the_host_for_a_while,
    Evening.kill_the_giver,
    Evening.kill_the_heir,
    Evening.cut_off_a_guest_who_takes_over,
    Evening.cut_off_the_host,
]


@pytest.mark.soak
@pytest.mark.timeout(1500)
def test_no_score_is_lost_no_split_is_silent_and_no_audit_fails(lan):
    rng = random.Random(15)
    evening, faults, to_come = Evening(lan, rng), Counter(), []
    for _ in range(200):
        to_come = to_come or rng.sample(FAULTS, len(FAULTS))
        fault, (host,) = to_come.pop(), evening.hosts()
        evening.play_into(ROUNDS_PER_FAULT)
        print(f"after {len(evening.scored)} rounds, with {NAMES[host]} hosting: {fault.__name__}")
        faults[fault.__name__, fault(evening, host)] += 1
        evening.settle()
        evening.check_scores()
        if len(evening.scored) >= 200:
            break
    audits = Counter(line["ok"] for line in evening.lines() if line["type"] == "audit")
    print(f"faults: {dict(faults)}\naudits: {dict(audits)}")
    assert not audits[False]
    assert audits[True] > 3 * 200
    for told, cause in zip(
        evening.told_of_going_back(), evening.endings_left_behind(), strict=True
    ):
        assert told <= cause


@pytest.mark.soak
def test_only_a_host_who_ended_a_round_alone_is_told_that_the_scores_fell(lan):
    evening = Evening(lan, random.Random(1))
    mum = evening.running(0)
    for _ in range(20):
        view = mum.last("view")
        if view["moves"] and len(view["stuck"]) == len(NAMES) - 1:
            break
        if not view["over"]:
            mover = evening.running(NAMES.index(view["names"][view["turn"] - 1]))
            evening.wait(lambda mover=mover: mover.last("view")["moves"])
            mover.type("stick")
        mum.next("view", seq=view["seq"] + 1)
    assert evening.cut_off_the_host(0, "stick") == "announced"
    evening.settle()
    evening.check_scores()
    assert evening.told_of_going_back() == evening.endings_left_behind() == [1, 0, 0, 0]
