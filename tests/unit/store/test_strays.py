"""What systems, editors and sync tools leave in lanplay's folder is never taken for its own."""

import shutil
from pathlib import Path

import pytest

from lanplay.games.catalog import GAMES
from lanplay.runtime.history.past_rounds import read_history
from lanplay.store.house_rules import RuleShelf
from lanplay.store.journal import saved_tables
from lanplay.store.seats import saved_seats

APPLE_DOUBLE = b"\0\5\x16\7\0\2\0\0Mac OS X        \0\2\0\0\0\x09"
KNOWN_BY_NAME = [
    "._{stem}{suffix}",
    ".#{stem}{suffix}",
    ".{stem}{suffix}.swp",
    ".{stem}{suffix}.icloud",
    "~${stem}{suffix}",
    "#{stem}{suffix}#",
    "{stem}{suffix}~",
    "{stem}{suffix}.bak",
    "{stem} (Sam's conflicted copy 2025-03-01){suffix}",
    "{stem} (conflicted copy 2025-03-01 101500){suffix}",
    "{stem}.sync-conflict-20250301-101500-ABCDEFG{suffix}",
    "{stem}_conflict-20250301-101500{suffix}",
    "{stem} (SFConflict sam 2025-03-01){suffix}",
    ".DS_Store",
    "Thumbs.db",
    "desktop.ini",
]
COPIES = [
    "{stem} 2{suffix}",
    "{stem} (1){suffix}",
    "{stem} - Copy{suffix}",
    "{stem}-LAPTOP-7QK2{suffix}",
    "{stem} (Konflikt von Sam){suffix}",
    "Copy of {stem}{suffix}",
]


@pytest.fixture(autouse=True)
def stored(home):
    shutil.copytree(Path(__file__).with_name("format_1") / "host", home)


def leave_beside(path, patterns, data):
    for pattern in patterns:
        path.with_name(pattern.format(stem=path.stem, suffix=path.suffix)).write_bytes(data)


def test_among_rounds(home):
    before = read_history(home)
    path = before.rounds[0].path
    for data in (APPLE_DOUBLE, path.read_bytes()):
        leave_beside(path, KNOWN_BY_NAME + COPIES, data)
        assert read_history(home) == before


def test_among_tables(home):
    (path,) = home.glob("tables/*.sqlite")
    for data in (APPLE_DOUBLE, path.read_bytes()):
        leave_beside(path, KNOWN_BY_NAME + COPIES, data)
        assert [table.path for table in saved_tables(home)] == [path]


def test_among_seats(home):
    (path,) = home.glob("seats/*.json")
    table = bytes.fromhex(path.name[:32])
    (seat,) = saved_seats(home, table).values()
    older = path.read_bytes().replace(b'"code":"%s"' % seat.code.encode(), b'"code":"10-000-000"')
    assert older != path.read_bytes()
    leave_beside(path, KNOWN_BY_NAME + COPIES, older)
    assert list(saved_seats(home, table).values()) == [seat]


def test_among_rules(home):
    shelf = RuleShelf(home)
    for data in (APPLE_DOUBLE, b"base = go fish"):
        leave_beside(home / "rules/nans.toml", KNOWN_BY_NAME, data)
        assert ([game.house_name for game in shelf.saved()], shelf.problems()) == (["Nan's"], [])


@pytest.mark.parametrize("copy", COPIES)
def test_a_copy_of_saved_rules_is_pointed_out_and_never_used_or_replaced(home, copy):
    shelf, path = RuleShelf(home), home / "rules/nans.toml"
    leave_beside(path, [copy], b"name = Nan's\nbase = go fish")
    assert [game.id for game in shelf.saved()] == [shelf.find("Nan's").id] != ["go-fish"]
    assert ["same name as nans.toml" in problem for problem in shelf.problems()] == [True]
    assert shelf.save(GAMES["british"], "Nan's") == path


@pytest.mark.parametrize("name", ["Conflict", "Sync conflict 1", "Conflicted copy", ".Nan", "~"])
def test_no_name_that_rules_are_saved_under_makes_a_stray(home, name):
    RuleShelf(home).save(GAMES["go-fish"], name)
    assert name in [game.house_name for game in RuleShelf(home).saved()]
