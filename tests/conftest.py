"""Keeps every test off the real network and out of the real home folder."""

import contextlib
import itertools
import os
import shutil
import signal

import pytest
from hypothesis import HealthCheck, settings

from tests.support.lan import namespaces
from tests.support.lan.program import Laptop
from tests.support.luck import seeds
from tests.support.windows.wine import WindowsLaptop

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
# A shell's background job ignores Ctrl-C, and the programs under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_addoption(parser):
    parser.addoption("--luck", default="0", help="any other word deals every test other cards")


@pytest.fixture(autouse=True)
def luck(request):
    seeds.begin(f"{request.config.option.luck} {request.node.nodeid}")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("LANPLAY_INTERFACE", "127.0.0.1")
    monkeypatch.setenv("LANPLAY_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("BROWSER", "true")  # a command that opens nothing
    monkeypatch.setenv("WAKEPY_FORCE_FAILURE", "1")  # so that no test calls on the desktop
    # Programs under test run as they would for a player: compiled once, and with buffered output.
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    return tmp_path / "home"


@pytest.fixture
def checkout(pytestconfig, tmp_path):
    """This project's folder, as someone has it who has installed nothing yet."""
    ignored = shutil.ignore_patterns(".*", "__pycache__", "node_modules", "stick", "dist")
    return shutil.copytree(pytestconfig.rootpath, tmp_path / "checkout", ignore=ignored)


@pytest.fixture
def laptop(tmp_path):
    """Makes laptops that share the loopback network, each with a home folder of its own."""
    with contextlib.ExitStack() as cleanup:
        numbers = itertools.count(1)

        def make():
            made = Laptop(tmp_path / f"laptop{next(numbers)}")
            cleanup.callback(made.switch_off)
            return made

        yield make


@pytest.fixture
def lan(tmp_path):
    """Makes laptops on a sealed network of their own."""
    if not namespaces.available():
        assert not os.environ.get("CI"), "CI must be able to make network namespaces"
        pytest.skip("needs Linux network namespaces, iproute2 and util-linux")
    network = namespaces.Lan(tmp_path)
    with contextlib.ExitStack() as cleanup:
        cleanup.callback(network.switch.close)
        yield network
        for made in network.laptops:
            cleanup.callback(made.switch_off)


@pytest.fixture
def windows(lan):
    """Makes Windows laptops on the sealed network, for tests that are marked `wine`."""
    with contextlib.ExitStack() as cleanup:

        def make(**connection):
            made = WindowsLaptop(lan(**connection))
            cleanup.callback(made.switch_off)
            return made

        yield make
