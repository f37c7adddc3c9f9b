"""Windows at a table with other systems."""

import contextlib
import os
import select
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.lan.program import PATIENCE, results
from tests.support.macos.laptop import as_mac

pytestmark = [pytest.mark.wine, pytest.mark.timeout(900)]

RESETS = """
import socket, struct, sys
for _ in range(20):
    with socket.create_connection((sys.argv[1], int(sys.argv[2])), timeout=20) as caller:
        caller.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
"""


@pytest.mark.parametrize("ipv6", [True, False], ids=["ipv6", "no-ipv6"])
@pytest.mark.parametrize("dropped", [(), ("mcast",)], ids=["multicast", "no-multicast"])
def test_three_systems_find_each_other_by_code_whichever_hosts(windows, lan, ipv6, dropped):
    pcs = {"Win": windows(ipv6=ipv6), "Linux": lan(ipv6=ipv6), "Mac": as_mac(lan(ipv6=ipv6))}
    for pc in pcs.values():
        pc.drop(*dropped)
        if ipv6:
            ready = "ip -6 address show eth0 -tentative | grep -q fe80"
            pc.sh(f"for n in $(seq 100); do {ready} && break; sleep 0.1; done; {ready}")
    for hosting, host_pc in pcs.items():
        host = host_pc.host("twenty-one", "--players", 3, "--rounds", 1, name=hosting, plays=True)
        guests = [pc.join(host, name, plays=True) for name, pc in pcs.items() if name != hosting]
        for program in (host, *guests):
            assert program.next("audit")["ok"]
            assert (program.finish(), program.errors) == (0, "")
        assert all(results(guest) == results(host) != {} for guest in guests)


@pytest.mark.parametrize("hosting", ["windows", "lan"])
def test_a_killed_host_resumes_and_its_guest_finds_it_again(windows, lan, hosting):
    host_pc, guest_pc = (windows(), lan()) if hosting == "windows" else (lan(), windows())
    host = host_pc.host("matchup", "--players", 2, "--rounds", 1)
    guest = guest_pc.join(host, "Sam")
    host.next("view")
    host.move()
    before = guest.next("view", seq=2)
    host.kill()
    guest.next("status", state="reconnecting")

    resumed = host_pc.start("resume")
    assert resumed.next("table")["code"] == host.code
    resumed.next("room", awaited=[])
    after = guest.next("view")
    assert (after["seq"], after["hand"]) == (before["seq"], before["hand"])
    resumed.play_on()
    guest.play_on()
    assert guest.next("audit")["ok"] and resumed.next("audit")["ok"]


def test_a_host_still_answers_after_callers_reset_their_connections(windows, lan):
    host, pc = windows().host("twenty-one", "--players", 2, plays=True), lan()
    address = host.last("table")["addresses"][0]
    subprocess.run([*pc.enter, sys.executable, "-c", RESETS, address, str(host.port)], check=True)
    assert pc.join(host, "Sam", plays=True).next("audit")["ok"]


def bot_workers(host):
    """Wine's programs are nobody's children, so they are known by the network that they are on."""
    network = Path(f"/proc/{host.process.pid}/ns/net").readlink()
    for process in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            on_its_laptop = (process / "ns/net").readlink() == network
            if on_its_laptop and b"bot_worker" in (process / "cmdline").read_bytes():
                yield int(process.name)


def test_hard_bots_think_in_a_worker_that_ends_with_the_table(windows):
    bots = "--bots", 1, "--bot-level", "hard"
    host = windows().host("crazy-eights", "--players", 2, *bots, plays=True)
    assert host.next("audit", patience=300)["ok"]
    (worker,) = bot_workers(host)
    with os.fdopen(os.pidfd_open(worker)) as exited:
        host.kill()
        assert select.select([exited], [], [], PATIENCE)[0], "the worker outlived its table"
