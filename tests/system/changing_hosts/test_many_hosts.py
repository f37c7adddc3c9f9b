"""Many rounds, while the table is handed over, taken over, split and ended, and people slip."""

import random
import shutil
import signal
import time
from collections import Counter

import pytest

from lanplay.store.journal import saved_tables
from tests.support.lan.evening import holders
from tests.support.lan.program import PATIENCE

NAMES = ("Mum", "Dad", "Sam", "Ivy")
SEATS = range(len(NAMES))
ROUNDS_PER_FAULT = 7


def until(condition, describe=lambda: ""):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, describe()
        time.sleep(0.005)


def person(name):
    """Whatever they have renamed themselves to, it begins with their first name."""
    return name and name.split()[0]


def result(round, winners):
    return round, frozenset(map(person, winners))


class Evening:
    def __init__(self, lan, rng):
        self.pcs, self.rng, self.last_round = [lan() for _ in NAMES], rng, 1
        self.scored = []
        self.set_aside = [set() for _ in NAMES]
        """By laptop, the results that only a journal there has, of a table that was left."""
        options = "--players", len(NAMES), "--rounds", 10**6, "--match-wins", 99
        self.first = self.pcs[0].host("twenty-one", *options, plays=self.plays)
        for seat in SEATS[1:]:
            self.join(seat)
        self.settle()

    def plays(self, view):
        return view["round"] < self.last_round

    def running(self, seat):
        return self.pcs[seat].programs[-1]

    def room(self, seat):
        return self.running(seat).last("room") or {"host": None, "players": []}

    def host_of(self, seat):
        return person(self.room(seat)["host"])

    def name(self, seat):
        return self.running(seat).last("seated")["name"]

    def is_lost(self, seat):
        return (self.running(seat).last("status") or {}).get("state") == "reconnecting"

    def hosts(self):
        return [seat for seat, name in enumerate(NAMES) if self.host_of(seat) == name]

    def others(self, seat):
        return self.rng.sample([n for n in SEATS if n != seat], len(NAMES) - 1)

    def join(self, seat):
        self.pcs[seat].join(self.first, NAMES[seat], plays=self.plays)

    def restart(self, seat):
        if seat in holders(self.pcs):
            self.pcs[seat].start("resume", plays=self.plays).next("room")
        else:
            self.join(seat)

    def wait(self, condition):
        until(condition, lambda: [self.running(seat).lines[-3:] for seat in SEATS])

    def settle(self):
        """Until all are at one table, which is the only one saved, and have played their rounds."""

        def settled():
            rooms = [self.room(seat) for seat in SEATS]
            views = [self.running(seat).last("view") or {} for seat in SEATS]
            return (
                holders(self.pcs) == self.hosts() != []
                and len({room["host"] for room in rooms}) == 1
                and not any(player["away"] for room in rooms for player in room["players"])
                and not any(room["heir"] for room in rooms)
                and not any(map(self.is_lost, SEATS))
                and all(view.get("round", 0) >= self.last_round for view in views)
            )

        self.wait(settled)

    def lines(self, seats=SEATS):
        return [line for n in seats for program in self.pcs[n].programs for line in program.lines]

    def results_shown(self, seats=SEATS):
        ends = (line for line in self.lines(seats) if line["type"] == "view" and line["over"])
        return {result(v["round"], (v["names"][n - 1] for n in v["winners"])) for v in ends}

    def told_of_going_back(self):
        return [any(line.get("went_back") for line in self.lines([seat])) for seat in SEATS]

    def check_scores(self):
        """Every result that anyone was shown is on the sheet, or in a journal that was kept."""
        shown, host = self.results_shown(), self.running(self.hosts()[0])
        already = len(host.all("sheet"))
        host.type("sheet all")
        self.wait(lambda: len(host.all("sheet")) > already)
        rows = [result(row["round"], row["winners"]) for row in host.last("sheet")["rounds"]]
        self.scored = [row for row in self.scored if row[0] < rows[0][0]] + rows
        assert shown <= set(self.scored).union(*self.set_aside)
        won = Counter(name for _, winners in self.scored for name in winners)
        places = host.last("sheet")["places"]
        assert {person(p["name"]): (p["played"], p["won"]) for p in places} == {
            name: (len(self.scored), won[name]) for name in NAMES
        }

    def play_into(self, rounds):
        """Returns while play is going on."""
        host = self.running(self.hosts()[0])
        view = host.last("view")
        self.last_round = view["round"] + rounds
        for seat in SEATS:
            self.running(seat).play_on(self.plays)
        seq = view["seq"] + self.rng.randint(1, 4 * rounds)
        self.wait(lambda: host.last("view")["seq"] >= seq)

    def take_over(self, host, heirs=None):
        guests = self.others(host)
        heirs = heirs or guests[: self.rng.choice([1, 1, 2])]
        self.wait(lambda: all(map(self.is_lost, heirs)))
        for heir in heirs:
            self.running(heir).type("takeover")
        self.wait(lambda: all(self.host_of(n) != NAMES[host] for n in guests))

    def advice(self, seat, since):
        lines = self.running(seat).lines[since.get(self.running(seat), 0) :]
        warnings = [line["text"] for line in lines if line.get("two_hosts")]
        return warnings and ("leave" if "Keep that one" in warnings[-1] else "keep")

    def become_one_table(self, old_host, come_back):
        """The old host gives way, or else everyone does as they are advised."""
        since = {self.running(seat): len(self.running(seat).lines) for seat in SEATS}
        (heir,) = set(self.hosts()) - {old_host}
        come_back()
        both = old_host, heir

        def advised():
            return {self.advice(seat, since) or "" for seat in both} == {"leave", "keep"}

        self.wait(lambda: self.hosts() == [heir] or advised())
        if self.hosts() == [heir]:
            return None
        (leaver,) = (seat for seat in both if self.advice(seat, since) == "leave")
        leaving = [n for n in self.others(leaver) if self.host_of(n) == NAMES[leaver]]
        self.running(leaver).type("quit")
        assert [self.running(seat).finish() for seat in (leaver, *leaving)] == [
            0,
            *[0] * len(leaving),
        ]
        for seat in (*leaving, leaver):
            self.join(seat)
        for saved in saved_tables(self.pcs[leaver].home):
            names = {player.id: player.name for player in saved.state.players}
            rows = saved.state.scored
            self.set_aside[leaver] |= {result(r.round, map(names.get, r.winners)) for r in rows}
            saved.put_away()
        return "announced"

    # The faults

    def hand_over(self, host):
        heir = self.others(host)[0]
        self.running(host).type(f"handover {self.name(heir)}")
        self.wait(lambda: self.hosts() == [heir])

    def kill_the_host_for_good(self, host):
        self.running(host).kill()
        shutil.rmtree(self.pcs[host].home / "tables")
        self.take_over(host)
        self.join(host)

    def kill_the_host_for_a_while(self, host, heirs=None):
        self.running(host).kill()
        self.take_over(host, heirs)
        return self.become_one_table(host, lambda: self.restart(host))

    def take_over_from_a_stale_copy(self, host):
        seat = self.others(host)[0]
        sleeper, leader = self.running(seat), NAMES.index(person(self.room(host)["leader"]))
        if leader == seat:
            sleeper.type(f"leader {self.name(leader := host)}")
            self.wait(lambda: person(self.room(host)["leader"]) == NAMES[host])
        sleeper.process.send_signal(signal.SIGSTOP)
        away = {"name": self.name(seat), "away": True}.items()
        self.wait(lambda: any(away <= player.items() for player in self.room(host)["players"]))
        self.running(leader).type(f"standin {self.name(seat)}")
        self.last_round += 3
        for other in self.others(seat):
            self.running(other).play_on(self.plays)
        self.wait(lambda: self.running(host).last("view")["round"] >= self.last_round)
        self.running(host).kill()
        sleeper.process.send_signal(signal.SIGCONT)
        return self.kill_the_host_for_a_while(host, [seat])

    def kill_the_giver(self, host):
        self.kill_in_a_hand_over(host, victim=0)

    def kill_the_heir(self, host):
        self.kill_in_a_hand_over(host, victim=1)

    def kill_in_a_hand_over(self, host, victim):
        heir, onlooker, _ = self.others(host)
        name = self.name(heir)
        seen = len(self.running(onlooker).all("room", heir=name))
        self.running(host).type(f"handover {name}")
        self.wait(lambda: len(self.running(onlooker).all("room", heir=name)) > seen)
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
        self.pcs[host].unplug()
        self.running(host).type(*typed_alone)
        self.take_over(host)
        return self.become_one_table(host, self.pcs[host].plug_in)

    def rename_and_repeat(self, host):
        seat = self.rng.choice(SEATS)
        name = f"{NAMES[seat]} {self.rng.randrange(1000)}"
        self.running(seat).type(f"rename {name}", f"rename {name}")
        self.wait(lambda: self.name(seat) == name)
        leader = self.running(NAMES.index(person(self.room(host)["leader"])))
        leader.type("lock", "lock", "unlock", "unlock", "match wins 99", "match wins 99")

    def end_and_reopen(self, host):
        self.running(host).type("end", "end")
        assert [self.running(seat).finish() for seat in SEATS] == [0] * len(NAMES)
        self.pcs[host].start("resume", "--ended", plays=self.plays).next("room")
        for seat in self.others(host):
            self.join(seat)


FAULTS = [
    Evening.hand_over,
    Evening.kill_the_host_for_good,
    Evening.kill_the_host_for_a_while,
    Evening.take_over_from_a_stale_copy,
    Evening.kill_the_giver,
    Evening.kill_the_heir,
    Evening.cut_off_a_guest_who_takes_over,
    Evening.cut_off_the_host,
    Evening.rename_and_repeat,
    Evening.end_and_reopen,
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
    for seat, told in enumerate(evening.told_of_going_back()):
        assert not told or evening.results_shown([seat]) - set(evening.scored)


@pytest.mark.soak
def test_a_round_that_a_host_ended_alone_stays_in_her_journal_and_only_she_is_told(lan):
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
    evening.last_round = view["round"] + 4
    assert evening.cut_off_the_host(0, "stick") == "announced"
    evening.settle()
    evening.check_scores()
    assert [number for number, _ in evening.set_aside[0] - set(evening.scored)] == [view["round"]]
    assert evening.told_of_going_back() == [True, False, False, False]
