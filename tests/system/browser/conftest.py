import contextlib
import importlib.util

import pytest

# The README's command installs no Playwright, and so could not even import these tests.
if not importlib.util.find_spec("playwright"):
    collect_ignore_glob = ["test_*.py"]


@pytest.fixture(scope="module")
def playwright():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as started:
        yield started


@pytest.fixture
def house(playwright, lan):
    from tests.support.browser.house import House

    with contextlib.closing(House(playwright, lan)) as made:
        yield made
    assert [fault for phone in made.phones for fault in phone.faults] == []
