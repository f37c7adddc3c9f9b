"""What guests in a browser wait for, and what they cost a host, whether they come or not."""

import subprocess
import sys
import tarfile
from statistics import median

from lanplay.net.web.page import FILES, PageFiles
from lanplay.store.profile import ProfileFile
from tests.bench import phones
from tests.bench.boardgame_io import MISSING, boardgame_io
from tests.bench.starting import TRIES, launching
from tests.support.project import ROOT
from tests.system.release.conftest import RELEASES


def command_from(source):
    path = f"PYTHONPATH={source}:{source / 'protocol'}"
    return ["env", path, sys.executable, "-P", "-m", "lanplay"]


def starting(folder):
    archive, old = folder / "1.0.tar", folder / "1.0"
    subprocess.run(["git", "archive", "--output", archive, RELEASES[-1]], cwd=ROOT, check=True)
    with tarfile.open(archive) as files:
        files.extractall(old, filter="data")
    ProfileFile(folder).change(name="Mum")
    for word, text in (("host", "Share this code"), ("serve", "The room code is")):
        arguments = word, "blackjack", "--port", 0
        tries = [
            [launching(folder, text, *arguments, command=command_from(at)) for at in (ROOT, old)]
            for _ in range(1 + TRIES)
        ]
        ours, theirs = map(median, zip(*tries[1:], strict=True))  # the first compiles
        what, baseline = f"from launching `{word}` to its code", f"1.0 {theirs * 1000:.0f} ms"
        yield what, f"{ours * 1000:.0f} ms", f"release {baseline}", "1.1×", ours <= 1.1 * theirs


def measure(folder):
    size = sum(len(PageFiles().response(path, "gzip").body) for path in FILES) / 1000
    yield "the whole page, compressed", f"{size:.1f} KB", "", "100 KB", size < 100
    found = phones.measure(folder)
    for what, ms, limit in (
        ("a browser's name screen, processor slowed 4×", found.name_ms, 1000),
        ("from Join to a seat, processor slowed 4×", found.seat_ms, 1500),
        ("a tap shows on another browser", found.tap_ms, 50),
    ):
        yield what, f"{ms:.0f} ms", "", f"{limit:,} ms", ms <= limit
    memory, peer = found.host_mebibytes, boardgame_io(4, 3000)
    limit = peer and peer["memory"] / 2**20
    baseline = f"boardgame.io idle {limit:.1f} MiB" if peer else MISSING
    what = "host's memory, 8 browsers"
    yield what, f"{memory:.1f} MiB", baseline, "under", limit and memory < limit
    yield from starting(folder)
