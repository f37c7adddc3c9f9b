"""What guests in a browser wait for, and what they cost a host, whether they come or not."""

import shutil
from statistics import median

from lanplay.net.web.page import FILES, PageFiles
from lanplay.store.profile import ProfileFile
from tests.bench import last_release, phones
from tests.bench.boardgame_io import MISSING, boardgame_io
from tests.bench.starting import launching

LAUNCHES = 41


def beside_the_last_release(what, ours, theirs, ratio):
    """Of milliseconds."""
    baseline = f"{last_release.COMMIT} {theirs:.0f} ms"
    return what, f"{ours:.0f} ms", baseline, f"{ratio}×", ours <= ratio * theirs


def starting(folder, commands):
    """Each launch leaves an unfinished table, and a new table reads those to come after them."""
    ProfileFile(folder).change(name="Mum")

    def launch(word, text, command, tidy):
        if tidy:
            shutil.rmtree(folder / "tables", ignore_errors=True)
        return 1000 * launching(folder, text, word, "blackjack", "--port", 0, command=command)

    for word, text, tidy in (
        ("host", "Share this code", True),
        ("serve", "The room code is", True),
        ("serve", "The room code is", False),
    ):
        tries = [[launch(word, text, each, tidy) for each in commands] for _ in range(1 + LAUNCHES)]
        medians = map(median, zip(*tries[1:], strict=True))  # the first compiles
        among = "" if tidy else f", among about {LAUNCHES} unfinished tables"
        yield beside_the_last_release(f"from launching `{word}` to its code{among}", *medians, 1.1)


def measure(folder):
    size = sum(len(PageFiles().response(path, "gzip").body) for path in FILES) / 1000
    yield "the whole page, compressed", f"{size:.1f} KB", "", "100 KB", size < 100
    commands = last_release.install_alike(folder / "new"), last_release.install(folder / "old")
    ours, theirs = phones.measure(folder, commands)
    for what, *figures in (
        ("a browser's name screen, processor slowed 4×", ours.name_ms, theirs.name_ms, 1.1),
        ("from Join to a seat, processor slowed 4×", ours.seat_ms, theirs.seat_ms, 1.1),
        ("a tap shows on another browser", ours.tap_ms, theirs.tap_ms, 0.6),
    ):
        yield beside_the_last_release(what, *figures)
    memory, peer = ours.host_mebibytes, boardgame_io(4, 3000)
    limit = peer and peer["memory"] / 2**20
    baseline = f"boardgame.io idle {limit:.1f} MiB" if peer else MISSING
    what = "host's memory, 8 browsers"
    yield what, f"{memory:.1f} MiB", baseline, "under", limit and memory < limit
    yield from starting(folder, commands)
