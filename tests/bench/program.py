"""The program that needs no Python: its download, and how soon it has its home page to show."""

import time
from statistics import median

from tests.support.built import download
from tests.support.lan.own_page import Started, Tab, call
from tests.support.lan.program import LANPLAY, Laptop

TRIES = 21


def to_home_page(folder, command):
    """Until all that the page is drawn from has come. A browser would add the same to each."""
    pc = Laptop(folder / "home")
    pc.command = command
    began = time.perf_counter()
    tab = Tab(Started(pc, "--browser", BROWSER="/bin/true").link)
    for path in ("/app.css", "/home.css", "/home.js"):
        assert call(tab.port, "GET", path)[0] == 200
    seconds = time.perf_counter() - began
    pc.switch_off()
    return seconds


def measure(folder):
    archive, built = download(folder)
    size = archive.stat().st_size / 1e6
    yield "the program's download, for Linux", f"{size:.1f} MB", "", "under 45 MB", size < 45
    tries = [[to_home_page(folder, command) for command in (built, LANPLAY)] for _ in range(TRIES)]
    ours, usual = map(median, zip(*tries, strict=True))
    what, baseline = "from launch to the program's home page", f"from a venv {usual * 1000:.0f} ms"
    yield what, f"{ours * 1000:.0f} ms", baseline, "1.5×", ours <= 1.5 * usual
