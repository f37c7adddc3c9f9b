"""What Windows does differently with pipes, ports and imports."""

import subprocess

import pytest

from tests.support.lan.program import PATIENCE
from tests.support.project import ROOT

pytestmark = [pytest.mark.wine, pytest.mark.timeout(900)]


def test_pipes_carry_utf_8_both_ways(windows):
    done = windows().run("solo", "--plain", "--name", "Zoë 李", input="say où est 王?\n")
    assert (done.returncode, done.stderr) == (0, "")
    assert "You are Zoë 李," in done.stdout and "où est 王?" in done.stdout


@pytest.mark.parametrize("arguments", ["solo --plain", "solo --json", "rules"])
def test_a_pipe_whose_reader_has_gone_ends_the_program_quietly(windows, arguments):
    pc = windows()
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [*pc.enter, *pc.command, *arguments.split()]
    with subprocess.Popen(command, env=pc.environment, **pipes) as process:
        process.stdout.close()
        assert (process.wait(PATIENCE), process.stderr.read()) == (1, b"")


def test_a_taken_port_is_named_as_the_cause(windows):
    pc = windows()
    port = pc.host("blackjack").port
    done = pc.run("host", "--port", port)
    assert done.returncode == 1
    assert f"port {port}: another program is already using it" in done.stderr


def test_every_test_file_can_be_imported(windows):
    pc = windows()
    every_test = "--collect-only", "-q", "-m", "", "-p", "no:cacheprovider"
    done = subprocess.run(
        [*pc.enter, *pc.python, "-m", "pytest", *every_test],
        env=pc.environment,
        cwd=ROOT,
        input="",
        capture_output=True,
        errors="replace",
    )
    assert done.returncode == 0, done.stdout[-4000:]
    assert "tests/system/terminals/test_terminals.py::" in done.stdout
