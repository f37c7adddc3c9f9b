"""A file is written whole and for good, or the real cause is named."""

import errno
import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from lanplay.store import files
from lanplay.store.files import StoreError, diagnose, write_file


def pretend_to_be(system, monkeypatch):
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform=system))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot open a folder")
@pytest.mark.parametrize("supported", [True, False])
def test_a_mac_flushes_the_file_and_then_its_folder_past_the_drives_cache(
    supported, tmp_path, monkeypatch
):
    flushed, path = [], tmp_path / "seat"

    def note(how, descriptor):
        flushed.append((how, os.fstat(descriptor).st_ino, path.exists()))

    def fcntl(descriptor, command):
        if not supported:
            raise OSError(errno.ENOTSUP, "as on a shared drive")
        note(command, descriptor)

    pretend_to_be("darwin", monkeypatch)
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=fcntl, F_FULLFSYNC="full"))
    monkeypatch.setattr(os, "fsync", lambda descriptor: note("plain", descriptor))
    write_file(path, b"key")
    how = "full" if supported else "plain"
    assert flushed == [(how, path.stat().st_ino, False), (how, tmp_path.stat().st_ino, True)]


def hold_on_windows(tries, monkeypatch):
    """Have so many renames fail, as they do while another program has the file open."""
    errors, replace = [PermissionError(errno.EACCES, "Access is denied")] * tries, Path.replace

    def replace_unless_held(draft, path):
        if errors:
            raise errors.pop()
        return replace(draft, path)

    pretend_to_be("win32", monkeypatch)
    monkeypatch.setattr(Path, "replace", replace_unless_held)


def test_windows_waits_out_a_virus_scanner(tmp_path, monkeypatch):
    hold_on_windows(3, monkeypatch)
    write_file(tmp_path / "profile", b"new")
    assert (tmp_path / "profile").read_bytes() == b"new"


def test_a_file_that_stays_held_is_kept_and_the_cause_is_named(tmp_path, monkeypatch):
    write_file(path := tmp_path / "profile", b"old")
    hold_on_windows(100, monkeypatch)
    with pytest.raises(StoreError, match="another program is using it") as refusal:
        write_file(path, b"new")
    assert "space" not in str(refusal.value)
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]


def test_only_a_full_disk_is_called_full(tmp_path):
    assert diagnose(OSError(errno.ENOSPC, "")).remedy == "free some disk space"
    (tmp_path / "seats").touch()
    with pytest.raises(StoreError, match="a file is where a folder should be"):
        write_file(tmp_path / "seats" / "seat", b"")


def test_a_database_that_another_program_has_locked_is_said_to_be_in_use(tmp_path):
    holder, writer = (sqlite3.connect(tmp_path / "table", timeout=0) for _ in range(2))
    with closing(holder), closing(writer), pytest.raises(sqlite3.Error) as refusal:
        holder.execute("BEGIN EXCLUSIVE")
        writer.execute("CREATE TABLE moves (move)")
    assert diagnose(refusal.value).cause == "another program is using it"
