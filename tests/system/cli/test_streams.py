"""Pipes and files at the other end of a command, and signals that come as it is ending."""

import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.support.lan.program import LANPLAY, PATIENCE

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and a POSIX shell")
PIPES = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)


def test_pipes_carry_utf_8_both_ways_whatever_the_locale(laptop):
    pc = laptop()
    pc.run("profile", "--name", "Zoë 李")
    done = pc.run("solo", "--plain", input="say où est 王?\n", LC_ALL="C", PYTHONUTF8="0")
    assert "Zoë 李" in done.stdout and "où est 王?" in done.stdout


@pytest.mark.parametrize("arguments", ["solo --plain", "solo --json", "rules", "--help"])
def test_a_pipe_whose_reader_has_gone_ends_the_program_quietly(arguments):
    with subprocess.Popen([*LANPLAY, *arguments.split()], **PIPES) as process:
        process.stdout.close()
        assert (process.wait(PATIENCE), process.stderr.read()) == (1, b"")


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_output_to_a_full_disk_is_not_called_a_bug(home):
    with Path("/dev/full").open("wb") as full:
        done = subprocess.run([*LANPLAY, "rules"], **PIPES | {"stdout": full}, timeout=PATIENCE)
    assert done.returncode == 1 and b"its disk is full" in done.stderr
    assert not (home / "crash.log").exists()


def test_the_null_device_is_not_taken_for_a_terminal():
    nowhere = dict.fromkeys(("stdin", "stdout"), subprocess.DEVNULL)
    done = subprocess.run([*LANPLAY, "solo"], **PIPES | nowhere, timeout=PATIENCE)
    assert (done.returncode, done.stderr) == (0, b"")


@posix
def test_a_program_with_no_streams_at_all_still_runs(home):
    command = ["sh", "-c", '"$@" <&- >&- 2>&-', "sh", *LANPLAY, "solo", "--plain"]
    assert subprocess.run(command, timeout=PATIENCE).returncode == 0
    assert not (home / "crash.log").exists()


@posix
@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_more_signals_while_it_is_ending_change_nothing(laptop, number):
    host = laptop().host("matchup")
    guest = laptop().join(host, "Sam", *host.address)
    for _ in range(PATIENCE * 1000):
        host.process.send_signal(number)
        if host.process.poll() is not None:
            break
        time.sleep(0.001)
    assert (host.finish(), host.errors.strip()) == (130, "")
    guest.next("status", state="closed")
