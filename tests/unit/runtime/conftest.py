import pytest

from lanplay.net import nearby
from lanplay.net.network import Network
from lanplay.runtime.guest.joining import Guest
from lanplay.runtime.laptop import Laptop, Name


@pytest.fixture
def guest(home, monkeypatch):
    monkeypatch.setattr(nearby, "SEARCH_SECONDS", 20)  # a busy machine must not end the search
    return Guest(Laptop(home, Network(["127.0.0.1"])), Name("Sam"))
