"""A history of 5,000 rounds, on the screen and as JSON; and the refusal of a huge rules file."""

import itertools
import time
from statistics import median

from lanplay.games.catalog import GAMES
from lanplay.store.profile import ProfileFile
from lanplay.store.toml_files import MAX_BYTES
from tests.bench import last_release
from tests.bench.starting import shows, written_at
from tests.support.lan.program import Laptop
from tests.support.many_rounds import keep_rounds
from tests.support.screen.terminal import Terminal

ROUNDS = 5000
TRIES = 5
IN_BOTH_RELEASES = list(GAMES)[:7]
LISTED = f"of {ROUNDS}"


def filled(opening, piece, ending="\n= ="):
    """Nearly 1 MiB: `piece` over and over, with a count wherever it has {}."""
    parts, size = [], len(opening) + 100
    while size < MAX_BYTES:
        parts.append(piece.replace("{}", str(len(parts))))
        size += len(parts[-1].encode())
    return opening + "".join(parts) + ending


def bad_rules():
    yield from (filled("", line) for line in ("k{} = 1\n", "k{} = yes\n", "[t{}]\n", "x\n", "♥"))
    yield from (filled("a = True", blank) for blank in ("\n", "#\n", " ", "\r"))
    yield from (filled("a = [", item) for item in ("1,", "x,", "[],", '"",', "["))
    yield from (filled('name = "', text, '"\n= =') for text in ("x", "\\n", "é"))
    yield from (filled("", "x", " = 1"), filled("a = 0x", "f"), filled("", "a.", "a = 1"))


def timed(pc, status, *arguments):
    began = time.perf_counter()
    assert pc.run(*arguments).returncode == status
    return time.perf_counter() - began


def opening(home, command=None):
    """Seconds until the rounds are listed, and the longest that the screen stood still."""
    with Terminal(home, command=command) as terminal:
        terminal.wait_for("Your history")
        terminal.press("y")
        times = [time.perf_counter()]
        while LISTED not in terminal.text:
            times.append(written_at(terminal))
        pressed = time.perf_counter()
        terminal.press("end")
        to_the_end = shows(terminal, "▲") - pressed
    pauses = [later - earlier for earlier, later in itertools.pairwise(times)]
    return times[-1] - times[0], max(*pauses, to_the_end)


def first_opening(home, command=None):
    (home / "history.cache").unlink(missing_ok=True)
    return opening(home, command)


def measure(folder):
    pc = Laptop(folder)
    ProfileFile(folder).change(name="Mum")
    keep_rounds(folder, ROUNDS, IN_BOTH_RELEASES)

    old = last_release.install(folder / "old")
    tries = [(*first_opening(folder, old), *first_opening(folder)) for _ in range(TRIES)]
    before, _, first, pause = map(median, zip(*tries, strict=True))
    what, baseline = "history of 5,000 rounds", f"{last_release.COMMIT} {before:.2f} s"
    still = f"{first:.2f} s; the screen is never still for over {pause * 1000:.0f} ms"
    yield f"{what}, the first time", still, baseline, "20%", first <= 0.2 * before
    screen = median(opening(folder)[0] for _ in range(TRIES))
    yield f"{what}, on the screen", f"{screen:.2f} s", "", "under 0.5 s", screen < 0.5
    as_json = median(timed(pc, 0, "history", "--json") for _ in range(TRIES))
    yield f"{what}, `--json`", f"{as_json:.2f} s", "", "under 1.5 s", as_json < 1.5

    path, refusals = folder / "bad.toml", []
    for text in bad_rules():
        path.write_bytes(text.encode())
        refusals.append(median(timed(pc, 1, "rules", path) for _ in range(3)))
    slowest = max(refusals)
    what = f"refusing a rules file of 1 MiB, the slowest of {len(refusals)} kinds"
    good = (
        f"explaining good rules {median(timed(pc, 0, 'rules', 'switch') for _ in range(3)):.2f} s"
    )
    yield what, f"{slowest:.2f} s", good, "under 1 s", slowest < 1
