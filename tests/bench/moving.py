"""How soon everyone plays again when the table changes laptops. Each is the worst of five tries."""

import time

from tests.bench.recovery import timed
from tests.support.lan import namespaces
from tests.support.lan.evening import in_a_round

NAMES = ("Mum", "Dad", "Sam", "Ivy")
TRIES = 5


def until_playing(heir, *programs):
    """Each has been shown its hand by the new host."""
    for program in programs:
        program.next("room", host=heir)
        program.next("view")


def handing_over(lan):
    _, (mum, *guests) = in_a_round(lan, names=NAMES)
    return timed(lambda: mum.type("handover Dad"), lambda: until_playing("Dad", mum, *guests))


def taking_over(lan, pause):
    _, (mum, dad, *others) = in_a_round(lan, names=NAMES)
    mum.kill()
    dad.next("status", state="reconnecting")
    time.sleep(pause)  # so that it comes at every point of the others' search
    return timed(lambda: dad.type("takeover"), lambda: until_playing("Dad", dad, *others))


def measure(folder):
    if not namespaces.available():
        yield "moving", "", "needs network namespaces", "", None
        return
    for name, move, limit in (
        ("hand-over", lambda lan, number: handing_over(lan), 1),
        ("takeover", lambda lan, number: taking_over(lan, 0.3 * number), 2),
    ):
        seconds = []
        for number in range(TRIES):
            with namespaces.Lan(folder / f"{name}-{number}") as lan:
                seconds.append(move(lan, number))
        what, worst = f"four laptops are playing again after a {name}", max(seconds)
        yield what, f"{worst:.2f} s", "", f"{limit} s", worst <= limit
