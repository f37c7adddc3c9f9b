"""The release before this one, as a baseline. It is installed from the repository's history."""

import subprocess
import venv

from tests.support.project import ROOT

COMMIT = "cc82a4d"


def install(folder):
    """Returns the command that starts it."""
    folder.mkdir()
    source = folder / "lanplay.tar"
    archive = ["git", "archive", "--prefix=lanplay/", "--output", source, COMMIT]
    subprocess.run(archive, cwd=ROOT, check=True)
    return install_alike(folder, source)


def install_alike(folder, source=ROOT):
    """This checkout, with none of a developer's packages to slow its start."""
    venv.create(folder, with_pip=True)
    python = str(folder / "bin/python")
    subprocess.run([python, "-I", "-m", "pip", "install", "-q", source], check=True)
    return [python, "-I", "-m", "lanplay"]
