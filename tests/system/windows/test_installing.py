"""The manual's PowerShell lines work as pasted. What pip would download is fetched beforehand."""

import shutil
import subprocess
import sys

import pytest

from tests.support.project import ROOT, blocks
from tests.support.windows.powershell import paste
from tests.support.windows.wine import wheelhouse, windows_path

pytestmark = [pytest.mark.wine, pytest.mark.timeout(900)]


def line_with(page, word):
    return next(line for line in blocks(ROOT / page, "powershell") if word in line)


def as_if_online():
    return {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": windows_path(wheelhouse())}


def test_the_readme_installs_and_starts_lanplay(windows, checkout):
    line = line_with("README.md", r"Scripts\lanplay").strip() + " solo 21 --pace 0"
    done = paste(windows(), line, checkout, typed="stick\n", **as_if_online())
    assert done.returncode == 0 and "The deal checked out" in done.stdout, done.stdout


def test_the_readme_installs_and_runs_the_tests(windows, checkout):
    line = line_with("README.md", "pytest").strip() + " -k test_version_and_help tests/system/cli"
    done = paste(windows(), line, checkout, **as_if_online())
    assert done.returncode == 0 and "1 passed" in done.stdout, done.stdout


def test_the_manual_installs_from_a_stick(windows, tmp_path):
    stick = shutil.copytree(wheelhouse(), tmp_path / "stick")
    build = [sys.executable, "-m", "uv", "build", "--quiet", "--wheel", "--out-dir", stick, ROOT]
    subprocess.run(build, check=True)
    line = line_with("docs/install.md", "--no-index") + r".\cards\Scripts\lanplay --version"
    done = paste(windows(), line, tmp_path)
    assert done.returncode == 0 and done.stdout.splitlines()[-1].startswith("lanplay "), done.stdout


def test_what_only_a_newer_powershell_understands_is_refused(windows, tmp_path):
    done = paste(windows(), "py --version && py --version", tmp_path)
    assert done.returncode == 1 and "5.1 has no &&" in done.stdout
