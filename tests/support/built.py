"""The program that needs no Python, as someone has it who has downloaded it."""

import shutil
import subprocess
import sys

from tests.support.project import ROOT


def download(folder):
    """Builds it, and unpacks it. Returns the download, and the command, which has no `PATH`."""
    subprocess.run(
        [sys.executable, ROOT / ".ci/build-program", folder / "built"],
        check=True,
        stdout=subprocess.DEVNULL,
    )
    (archive,) = folder.glob("built/*.tar.gz")
    shutil.rmtree(folder / "built/lanplay")
    subprocess.run(["tar", "-xf", archive, "-C", folder], check=True)
    return archive, ["env", "-u", "PYTHONPATH", "PATH=", str(folder / "lanplay/lanplay")]
