"""Each way of installing gives a lanplay that hosts and plays a round, away from this checkout.

These fetch packages through pip, so they run with the soaks.
"""

import itertools
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from docs.fill_stick import PYTHONS, SYSTEMS
from lanplay.net.web.page import BUILT, FILES
from tests.support.lan import program
from tests.support.lan.own_page import Started, Tab, call
from tests.support.lan.web import Caller
from tests.support.project import ROOT, blocks

pytestmark = [pytest.mark.soak, pytest.mark.timeout(1500)]


def shell(script, folder, *enter):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {"PATH": path}
    subprocess.run([*enter, "bash", "-ec", script], cwd=folder, env=environment, check=True)


@pytest.fixture
def plays(laptop, tmp_path, monkeypatch):
    def check(command):
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr(program, "LANPLAY", [str(command)])
        options = "--rules", "switch", "--players", 3, "--rounds", 1, "--bots", 1
        host = laptop().host("british", *options, "--bot-level", "hard", plays=True)
        guest = laptop().join(host, "Sam", plays=True)
        home_page = Tab(Started(laptop(), "--browser").link)
        assert (
            home_page.place["games"]
            and "Host a table" in call(home_page.port, "GET", "/home.js")[1]
        )
        return guest.next("audit", patience=300)["ok"] and host.finish() == 0

    return check


def test_a_wheel(checkout, plays, laptop, monkeypatch):
    shell(
        "pip wheel -q --no-deps . && python -m venv ../v && ../v/bin/pip install -q *.whl", checkout
    )
    shutil.rmtree(checkout)
    assert plays(checkout.parent / "v/bin/lanplay")

    (web,) = checkout.parent.glob("v/lib/*/site-packages/lanplay/ui/web")
    assert [entry.name for entry in web.iterdir()] == ["built"]
    monkeypatch.setenv("PATH", "")  # so there is no Node to be found
    with Caller(laptop().host("matchup", "--port", 0)) as browser:
        for path, (name, _) in FILES.items():
            assert browser.ask("GET", path).body == (BUILT / name).read_bytes()
        browser.open_wire()


def test_a_git_address(checkout, plays):
    commit = (
        "git init -q; git add .; git -c user.name=Test -c user.email=test@example.org commit -qm."
    )
    shell(
        f"{commit}; python -m venv ../v; ../v/bin/pip install -q git+{checkout.as_uri()}", checkout
    )
    shutil.rmtree(checkout)
    assert plays(checkout.parent / "v/bin/lanplay")


def test_the_readmes_line(checkout):
    line = next(text for text in blocks(ROOT / "README.md", "sh") if "bin/lanplay" in text)
    shell(f"{line.strip()} solo 21 --pace 0 <<< stick > ../said", checkout)
    assert "The deal checked out" in (checkout.parent / "said").read_text("utf-8")


def chosen(system, python, *options):
    """The versions that would be installed there."""
    target = "--python", sys.executable, "--python-platform", system, "--python-version", python
    bare_list = "--quiet", "--no-header", "--no-annotate"
    command = [sys.executable, "-m", "uv", "pip", "compile", *bare_list, *target, *options]
    return subprocess.check_output([*command, ROOT / "pyproject.toml"], text=True).split()


@pytest.mark.parametrize("python", PYTHONS)
@pytest.mark.parametrize("system", SYSTEMS)
def test_nothing_has_to_be_compiled(system, python):
    """pip takes the newest version even if only an older one has a wheel, so the two must agree."""
    wheels = ["--only-binary", ":all:"]
    if (system, python) == ("x86_64-apple-darwin", "3.15"):
        wheels += ["--no-binary", "zeroconf"]  # which builds as plain Python
    assert chosen(system, python) == chosen(system, python, *wheels)


def test_the_manuals_usb_stick_on_laptops_with_no_network(checkout, plays, lan):
    fill, install = [text for text in blocks(ROOT / "docs/install.md", "sh") if "stick" in text]
    shell(fill, checkout)
    for system, python in itertools.product(SYSTEMS, PYTHONS):
        from_the_stick = "--no-index", "--find-links", checkout / "stick", "--only-binary", ":all:"
        assert chosen(system, python, *from_the_stick)
    shell(f"cd {checkout}; {install}", checkout, *lan(None).enter)
    assert plays(checkout / "cards/bin/lanplay")
