"""How soon a pulled cable is noticed, and got over. Each figure is the worst of five tries."""

import subprocess
import time

from tests.support.lan import namespaces
from tests.support.lan.program import LANPLAY


def timed(act, wait):
    began = time.perf_counter()
    act()
    wait()
    return time.perf_counter() - began


def outage(host, host_pc, guest, guest_pc, seconds, address):
    away = timed(guest_pc.unplug, lambda: host.sees("Sam", away=True))
    guest.next("status", state="reconnecting")
    time.sleep(seconds)  # so that the network returns at every point of the retrying
    host_pc.set_address(address)
    return away, timed(guest_pc.plug_in, lambda: guest.next("view"))


def vanishing(host_pc, pc, seconds):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*pc.enter, *LANPLAY], env=pc.environment, **pipes) as home:
        next(line for line in home.stdout if "Mum's table" in line)
        time.sleep(seconds)
        gone = timed(host_pc.unplug, lambda: next(x for x in home.stdout if "has gone" in x))
    host_pc.plug_in()
    return gone


def measure(folder):
    if not namespaces.available():
        yield "recovery", "", "needs network namespaces", "", None
        return
    pauses = [0.1, 0.5, 0.9, 1.3, 2.7]
    with namespaces.Lan(folder) as lan:
        host_pc, guest_pc, third = lan(), lan(), lan()
        host = host_pc.host("matchup", "--players", 2)
        guest = guest_pc.join(host, "Sam")
        guest.next("view")
        table = host, host_pc, guest, guest_pc
        same = [outage(*table, pause, "10.77.0.1/24") for pause in pauses]
        moved = [outage(*table, pause, f"10.77.0.{50 + n}/24") for n, pause in enumerate(pauses)]
        for what, seconds, limit in (
            ("a silent player shows as away", [away for away, _ in same + moved], 6),
            ("playing again once the network is back", [back for _, back in same], 3),
            ("the same, with the host at a new address", [back for _, back in moved], 3),
            ("a dead table leaves the list", [vanishing(host_pc, third, p) for p in pauses], 5),
        ):
            yield what, f"{max(seconds):.1f} s", "", f"{limit} s", max(seconds) <= limit
