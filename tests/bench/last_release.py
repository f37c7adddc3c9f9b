"""The release before this one, as a baseline. It is installed from the repository's history."""

import subprocess
import venv

from tests.support.project import ROOT

COMMIT = "cc82a4d"


def install(folder):
    """Returns the command that starts it."""
    venv.create(folder, with_pip=True)
    python, source = str(folder / "bin/python"), folder / "lanplay.tar"
    archive = ["git", "archive", "--prefix=lanplay/", "--output", source, COMMIT]
    subprocess.run(archive, cwd=ROOT, check=True)
    subprocess.run([python, "-I", "-m", "pip", "install", "-q", source], check=True)
    return [python, "-I", "-m", "lanplay"]
