"""A host and a guest with a bad link between them, and what the guest does over it."""

import time
from typing import NamedTuple

PATIENCE = 120


class BadLink(NamedTuple):
    name: str
    round_trip: float
    loss: int = 0


SLOW = BadLink("a 2 s round trip", 2)
LOSSY = BadLink("15% loss and 600 ms", 0.6, 15)
ORDINARY = BadLink("200 ms", 0.2)


class Pair:
    """They play Twenty-One, whose rounds are the shortest."""

    def __init__(self, lan, link):
        self.host_pc, self.guest_pc = lan(), lan()
        self.guest_pc.delay(link.round_trip)
        self.guest_pc.lose(link.loss)
        self.host = self.host_pc.host("twenty-one", plays=True)

    def meet_afresh(self):
        """Finding a laptop's hardware address costs a round trip too."""
        for pc in (self.host_pc, self.guest_pc):
            pc.sh("ip neighbour flush all")

    def list_tables(self):
        self.meet_afresh()
        return _timed(lambda: self.guest_pc.start("tables").next(None, patience=PATIENCE))

    def join(self, name, *options):
        self.meet_afresh()
        self.name = name
        self.guest = self.guest_pc.start(
            "join", self.host.code, "--name", name, *options, plays=True
        )
        return _timed(lambda: self.guest.next("seated", patience=PATIENCE))

    def leave(self):
        """A goodbye may be lost, so the host makes sure that the seat is free."""
        self.guest.kill()
        self.host.type(f"remove {self.name}", "hand")
        self.host.next("hand")

    def reconnect(self, pause=0.0):
        """Seconds from the end of an outage until the guest is back."""
        self.guest.type("say Here I am.")  # once it is heard, earlier drops are past
        self.guest.next("chat", patience=PATIENCE)
        self.guest_pc.unplug()
        self.guest.next("status", state="reconnecting")
        time.sleep(pause)
        self.meet_afresh()
        self.guest_pc.plug_in()
        return _timed(lambda: self.guest.next("status", state="connected", patience=PATIENCE))

    def play_round(self, stall_after=None):
        """Whether the guest's secret was in the deal. The link can stall for 3 s during it."""
        number = len(self.host.all("audit")) + 1
        self.host.type("next" if number > 1 else "start")
        if stall_after is not None:
            time.sleep(stall_after)
            self.guest_pc.unplug()
            time.sleep(3)
            self.guest_pc.plug_in()
        self.host.next("audit", round=number, patience=PATIENCE)
        return self.guest.next("audit", round=number, patience=PATIENCE)["ok"] is True


def _timed(wait):
    began = time.perf_counter()
    wait()
    return time.perf_counter() - began
