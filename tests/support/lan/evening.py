"""Three laptops in the middle of a round, for the tests in which the table changes laptops."""

import signal

import pytest

NAMES = ("Mum", "Dad", "Sam")

stops = pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="needs to stop a process")


def in_a_round(laptop, *options, names=NAMES):
    """The laptops and their programs, once the host has made the round's first move."""
    pcs = [laptop() for _ in names]
    programs = [pcs[0].host("matchup", "--players", len(names), *options)]
    programs += [pc.join(programs[0], name) for pc, name in zip(pcs[1:], names[1:], strict=True)]
    programs[0].next("view")
    programs[0].move()
    for guest in programs[1:]:
        guest.next("view", seq=2)
    return pcs, programs


def passed(round, *programs):
    """Play the round out. Returns whether it checked out for them all."""
    for program in programs:
        program.play_on()
    audits = [program.next("audit", round=round) for program in programs]
    for program in programs:
        program.next("room", phase="over")
        program.plays = False
    return all(audit["ok"] for audit in audits)


def scores(program, count="played"):
    return {player["name"]: player[count] for player in program.last("room")["players"]}


def holders(pcs):
    """Which of the laptops have a saved table."""
    return [number for number, pc in enumerate(pcs) if list(pc.home.glob("tables/*.sqlite"))]


def take_over(heir, name, *others):
    heir.next("status", state="reconnecting")
    heir.type("takeover")
    for program in (heir, *others):
        program.next("room", host=name)
        program.next("view")


def play_a_round(host_pc, guest_pc, *options):
    host = host_pc.host("twenty-one", "--players", 2, "--rounds", 1, *options, plays=True)
    guest = guest_pc.join(host, "Sam", plays=True)
    assert guest.next("audit")["ok"] and guest.finish() == 0
    return host


def wait_for_ipv6(pc):
    ready = "ip -6 address show eth0 -tentative | grep -q fe80"
    pc.sh(f"for n in $(seq 100); do {ready} && break; sleep 0.1; done")
