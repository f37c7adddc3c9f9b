import asyncio
import os
import time

import pytest

from lanplay.runtime.history.past_rounds import History, read_history, read_in_steps
from lanplay.store import summaries
from lanplay.ui.screen.pages import history as history_page
from tests.support.many_rounds import keep_rounds
from tests.support.screen.desk import desk


@pytest.fixture
def paths(home):
    return keep_rounds(home, 4, ["twenty-one"])


@pytest.fixture
def parsed(monkeypatch):
    """The records that have been parsed, as opposed to found in the cache."""
    seen, parse = [], summaries.parse_record
    monkeypatch.setattr(
        summaries, "parse_record", lambda raw, path: seen.append(path) or parse(raw, path)
    )
    return seen


def test_a_record_is_parsed_once_and_reads_the_same_afterwards(home, paths, parsed):
    assert read_history(home) == read_history(home)
    assert parsed == paths


def test_an_edit_is_noticed_though_the_size_and_the_date_are_as_they_were(home, paths):
    read_history(home)
    status = paths[1].stat()
    paths[1].write_bytes(paths[1].read_bytes().replace(b"redeals = 0", b"redeals = 1"))
    os.utime(paths[1], ns=(status.st_atime_ns, status.st_mtime_ns))
    audits = [past.audit for past in read_history(home).rounds]
    assert audits == ["passed", "failed", "passed", "passed"]


def test_a_deleted_record_leaves_no_trace_and_a_renamed_one_is_followed(home, paths):
    read_history(home)
    renamed = paths[0].rename(paths[0].with_name("best.toml"))
    for path in paths[1:]:
        path.unlink()
    assert [past.path for past in read_history(home).rounds] == [renamed]
    renamed.unlink()
    assert read_history(home) == History()
    assert b"Mum" not in (home / "history.cache").read_bytes()


@pytest.mark.parametrize(
    "spoil",
    [lambda _: b"", lambda data: data[:-9], lambda data: data.replace(b"Mum", b"Dad")],
    ids=["emptied", "cut", "altered"],
)
def test_a_damaged_cache_is_made_again(home, paths, spoil):
    history, cache = read_history(home), home / "history.cache"
    whole = cache.read_bytes()
    cache.write_bytes(spoil(whole))
    assert read_history(home) == history
    assert cache.read_bytes() == whole


def test_a_cache_that_cannot_be_written_is_done_without(home, paths):
    (home / "history.cache").mkdir()
    assert [past.path for past in read_history(home).rounds] == paths


def test_an_empty_history_writes_nothing(home):
    assert read_history(home) == History()
    assert not home.exists()


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="needs to change the time zone")
def test_times_follow_the_laptop_to_another_time_zone(home, paths, monkeypatch):
    read_history(home)
    with monkeypatch.context() as abroad:
        abroad.setenv("TZ", "JST-9")
        time.tzset()
        played = read_history(home).rounds[0].played
    time.tzset()
    assert played.isoformat().endswith("+09:00")


def test_reading_that_is_given_up_is_not_done_again(home, paths, parsed):
    steps = read_in_steps(home, History())
    assert [next(steps) for _ in range(3)] == [0, 0.25, 0.5]
    steps.close()
    read_history(home)
    assert parsed == paths


def test_the_screen_answers_keys_while_a_long_history_is_read(home, paths, monkeypatch):
    monkeypatch.setattr(history_page, "_STINT", -1)  # as though each file took a whole stint

    async def scenario():
        async with desk(home) as sam:
            for _ in range(2):
                sam.shell.open(history_page.HistoryPage(sam.shell))
            assert "Reading your rounds: 0%" in sam.text()
            sam.press("down", "enter", "escape")
            assert len(sam.shell.pages) == 1
            await sam.shows("of 4")

    asyncio.run(scenario())
