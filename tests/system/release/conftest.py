"""Each earlier release, installed from this repository's history, with packages from pip."""

import subprocess
import sys
import venv

import pytest
from filelock import FileLock

RELEASES = "2459a24", "cc82a4d"


@pytest.fixture(scope="session", params=RELEASES)
def release(request):
    return request.param


@pytest.fixture(scope="session")
def old_python(release, pytestconfig, tmp_path_factory):
    """The Python of a venv that holds a release, kept in pytest's cache for the next run."""
    folder = pytestconfig.cache.mkdir(f"release-{release}-{sys.implementation.cache_tag}")
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    with FileLock(folder / "lock"):
        if not (installed := folder / "installed").exists():
            source = tmp_path_factory.mktemp("release") / "lanplay.tar"
            git = ["git", "archive", "--prefix=lanplay/", "--output", source, release]
            archived = subprocess.run(git, cwd=pytestconfig.rootpath)
            assert archived.returncode == 0, "This needs a clone with its whole history."
            venv.create(folder, with_pip=True)
            subprocess.run([python, "-I", "-m", "pip", "install", "-q", source], check=True)
            installed.touch()
    where = [python, "-I", "-c", "import lanplay; print(lanplay.__file__)"]
    assert folder.name in subprocess.check_output(where, text=True), "it is today's lanplay"
    return python


@pytest.fixture
def old_laptop(laptop, old_python):
    """Makes laptops that run an earlier release."""

    def make():
        pc = laptop()
        pc.command = [str(old_python), "-I", "-m", "lanplay"]
        return pc

    return make
