"""Each way of installing gives a lanplay that hosts and plays a round, away from this checkout.

These fetch packages through pip, so they run with the soaks.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.lan import program
from tests.test_manual import ROOT, blocks

pytestmark = [pytest.mark.soak, pytest.mark.timeout(1500)]


def shell(script, folder, *enter):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {"PATH": path}
    subprocess.run([*enter, "bash", "-ec", script], cwd=folder, env=environment, check=True)


@pytest.fixture
def copy(tmp_path):
    ignored = shutil.ignore_patterns(".*", "__pycache__", "stick", "dist")
    return shutil.copytree(ROOT, tmp_path / "copy", ignore=ignored)


@pytest.fixture
def plays(laptop, tmp_path, monkeypatch):
    def check(command):
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr(program, "LANPLAY", [str(command)])
        options = "--rules", "switch", "--players", 3, "--rounds", 1, "--bots", 1
        host = laptop().host("british", *options, "--bot-level", "hard", plays=True)
        guest = laptop().join(host, "Sam", plays=True)
        return guest.next("audit", patience=300)["ok"] and host.finish() == 0

    return check


def test_a_wheel(copy, plays):
    shell("pip wheel -q --no-deps . && python -m venv ../v && ../v/bin/pip install -q *.whl", copy)
    shutil.rmtree(copy)
    assert plays(copy.parent / "v/bin/lanplay")


def test_a_git_address(copy, plays):
    commit = (
        "git init -q; git add .; git -c user.name=Test -c user.email=test@example.org commit -qm."
    )
    shell(f"{commit}; python -m venv ../v; ../v/bin/pip install -q git+{copy.as_uri()}", copy)
    shutil.rmtree(copy)
    assert plays(copy.parent / "v/bin/lanplay")


def test_the_manuals_usb_stick_on_a_laptop_with_no_network(copy, plays, lan):
    fill, install = [text for text in blocks(ROOT / "docs/install.md", "sh") if "stick" in text]
    shell(fill, copy)
    wheels = [wheel.name for wheel in copy.glob("stick/cryptography*")]
    assert all(any(system in name for name in wheels) for system in ("win", "macosx", "linux"))
    shell(f"cd {copy}; {install}", copy, *lan(None).enter)
    assert plays(copy / "cards/bin/lanplay")
