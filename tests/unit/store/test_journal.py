import contextlib
import shutil
import sqlite3

import pytest

from lanplay.games.catalog import GAMES
from lanplay.store.files import StoreError
from lanplay.store.journal import Journal, saved_tables
from lanplay.table.state import SavedMove, Settings
from lanplay.table.table import new_table
from lanplay_protocol import from_guest as ask
from tests.support.rig import started


def saved(home, title="Mum's table"):
    state = new_table(title, GAMES["blackjack"], Settings(turn_seconds=30), bots=2)
    journal = Journal.create(home, state)
    journal.save(None, SavedMove(2, ["draw"], "", b"proof"))
    journal.close()
    return journal.path, state


def sql(path, statement):
    with contextlib.closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement).fetchall()


def test_what_was_saved_comes_back_newest_first(home):
    saved(home, "Old")
    _, state = saved(home, "New")
    newest, oldest = saved_tables(home)
    loaded, moves, _ = newest.load()
    assert (loaded, moves, oldest.state.title) == (
        state,
        [SavedMove(2, ["draw"], "", b"proof")],
        "Old",
    )


def test_a_table_that_is_running_is_not_offered(home):
    journal = Journal.create(home, new_table("T", GAMES["blackjack"], Settings()))
    assert saved_tables(home) == []
    assert journal._db.execute("PRAGMA synchronous").fetchone() == (2,), "FULL"
    for pragma in ("fullfsync", "checkpoint_fullfsync"):
        assert journal._db.execute(f"PRAGMA {pragma}").fetchone() == (1,)
    journal.delete()
    assert list((home / "tables").iterdir()) == []


def test_only_the_last_two_rounds_are_kept(home):
    rig, mum, _ = started("matchup")
    journal = Journal.create(home, rig.table.state)
    for _ in range(4):
        rig.play()
        for move in rig.saved_moves:
            journal.save(rig.table.state, move)
        rig.saved_moves.clear()
        kept = sum(round.seq - round.dealt.seq for round in rig.table.dealer.rounds)
        mum.does(ask.Start())
    journal.close()
    assert sql(journal.path, "SELECT count(*) FROM moves") == [(kept,)]


def test_a_log_that_is_cut_anywhere_costs_only_the_latest_moves(home, tmp_path):
    state = new_table("T", GAMES["blackjack"], Settings(), bots=2)
    journal = Journal.create(home, state)
    for seq in range(2, 30):
        journal.save(None, SavedMove(seq, ["draw"], "", b""))
        if seq % 10 == 0:
            state.shared.players[0].won += 1
            journal.save(state, None)
            journal.checkpoint()
    log = journal.path.with_suffix(".sqlite-wal")
    kept = set()
    for size in range(0, log.stat().st_size, 700):
        copy = shutil.copytree(home, tmp_path / str(size), ignore=shutil.ignore_patterns("*.lock"))
        (copy / "tables" / log.name).write_bytes(log.read_bytes()[:size])
        loaded, moves, lock = saved_tables(copy)[0].load()
        lock.release()
        assert loaded == state
        assert [move.seq for move in moves] == list(range(2, moves[-1].seq + 1))
        kept.add(moves[-1].seq)
    journal.close()
    assert kept == set(range(20, 30))


DAMAGE = {
    "emptied": lambda path: path.write_bytes(b""),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:1500]),
    "overwritten": lambda path: path.write_bytes(b"not a database" * 500),
    "one bit of state": lambda path: path.write_bytes(
        path.read_bytes().replace(b"Mum's", b"Num's")
    ),
    "one bit of a move": lambda path: path.write_bytes(
        path.read_bytes().replace(b"proof", b"proog")
    ),
    "no state": lambda path: sql(path, "DELETE FROM state"),
    "from a newer release": lambda path: sql(path, "PRAGMA user_version = 2"),
}


@pytest.mark.parametrize("how", DAMAGE)
def test_a_journal_that_cannot_be_used_is_explained_and_left_alone(home, how):
    path, _ = saved(home)
    DAMAGE[how](path)
    before = path.read_bytes()
    with pytest.raises(StoreError, match="left as it is") as error:
        saved_tables(home)[0].load()
    assert ("newer lanplay" in str(error.value)) == ("newer" in how)
    assert path.read_bytes() == before
