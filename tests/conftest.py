"""Keeps every test off the real network and out of the real home folder."""

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("LANPLAY_INTERFACE", "127.0.0.1")
    monkeypatch.setenv("LANPLAY_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
