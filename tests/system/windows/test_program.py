"""Windows' program is built, and plays with no Python to be found."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.lan.own_page import Started
from tests.support.project import ROOT
from tests.support.windows.wine import WINE, wheelhouse, windows_path

pytestmark = [pytest.mark.wine, pytest.mark.timeout(1200)]


def test_the_program_plays_a_round_and_opens_its_home_page(windows, lan, tmp_path):
    pc, offline = windows(), {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": windows_path(wheelhouse())}
    build = *pc.python, *map(windows_path, (ROOT / ".ci/build-program", tmp_path / "built"))
    done = subprocess.run(
        [*pc.enter, *build], env=pc.environment | offline, input=b"", capture_output=True
    )
    assert done.returncode == 0, done.stderr.decode(errors="replace")
    (download,) = tmp_path.glob("built/*.zip")
    assert download.stat().st_size < 45e6
    shutil.unpack_archive(download, tmp_path)
    # Windows has this library, and Wine does not.
    shutil.copy(Path(pc.python[1]).with_name("bcryptprimitives.dll"), tmp_path / "lanplay")
    pc.command = [
        "env",
        "-u",
        "PYTHONPATH",
        "-u",
        "WINEPATH",
        WINE,
        tmp_path / "lanplay/lanplay.exe",
    ]

    table = "--players", 3, "--rounds", 1, "--bots", 1, "--bot-level", "hard"
    host = pc.host("twenty-one", *table, plays=True)
    guest = lan().join(host, "Sam", plays=True)
    assert host.next("audit")["ok"] and guest.next("audit")["ok"]
    assert (host.finish(), host.errors) == (0, "")

    link = Started(pc, BROWSER="cmd /c rem %s").link
    fetch = "import sys, urllib.request as u; print(u.urlopen(sys.argv[1]).read())"
    assert "/home.js" in pc.sh(f"{sys.executable} -c '{fetch}' {link}")
