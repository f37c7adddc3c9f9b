"""Finding a table, joining it, coming back and being in the deal, over links that are bad."""

from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from statistics import median

from tests.support.lan import namespaces
from tests.support.lan.slow import LOSSY, ORDINARY, SLOW, Pair

PAIRS = {SLOW: 3, LOSSY: 8}
STALLING_PAIRS = 2
STALLS = [0, 0.05, 0.15, 0.25, 0.35] * 4
"""Seconds into a deal, so that each of its four messages is caught."""


def unless_it_fails(act, *arguments):
    try:
        return act(*arguments)
    except AssertionError:
        return None


def evening(folder, link):
    with namespaces.Lan(folder) as lan:
        pair = Pair(lan, link)
        listed = [unless_it_fails(pair.list_tables) for _ in range(2)]
        joined = []
        for name in ("Ivy", "Dad", "Sam"):
            joined.append(unless_it_fails(pair.join, name))
            pair.leave()
        pair.join("Nan", "--address", "10.77.0.1")
        back = [unless_it_fails(pair.reconnect, pause) for pause in (0.1, 1.3)]
        return listed, joined, back, [pair.play_round() for _ in range(10)]


def stalled_deals(folder):
    with namespaces.Lan(folder) as lan:
        pair = Pair(lan, ORDINARY)
        pair.join("Sam")
        return [pair.play_round(stall_after) for stall_after in STALLS]


def times(what, tries):
    seconds = [taken for taken in tries if taken is not None]
    figure = f"{len(seconds)} of {len(tries)} tries"
    if seconds:
        figure += f", in {median(seconds):.1f} s; at worst {max(seconds):.1f} s"
    return what, figure, "", "every try", len(seconds) == len(tries)


def left_out(when, deals):
    missed = deals.count(False)
    figure = f"{missed} of {len(deals)}"
    return f"secrets left out, {when}", figure, "", "under 1 in 10", missed * 10 < len(deals)


def measure(folder):
    if not namespaces.can_slow_links():
        yield "slow links", "", "needs vde-switch, vde-wirefilter and nftables", "", None
        return
    # All at once, each pair on a network of its own: they spend their time waiting.
    with ThreadPoolExecutor(sum(PAIRS.values()) + STALLING_PAIRS) as pool:
        evenings = {
            link: [pool.submit(evening, folder / f"{link.loss}-{n}", link) for n in range(count)]
            for link, count in PAIRS.items()
        }
        stalled = [pool.submit(stalled_deals, folder / f"{n}") for n in range(STALLING_PAIRS)]
    for link, played in evenings.items():
        kinds = zip(*(pair.result() for pair in played), strict=True)
        listed, joined, back, deals = (list(chain(*kind)) for kind in kinds)
        yield times(f"listing a table, at {link.name}", listed)
        yield times(f"joining by code, at {link.name}", joined)
        yield times(f"reconnecting, at {link.name}", back)
        yield left_out(f"at {link.name}", deals)
    yield left_out("with a 3 s stall in each deal", list(chain(*(p.result() for p in stalled))))
