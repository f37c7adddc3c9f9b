import json
import os
import select
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

COMMAND = [sys.executable, "-m", "lanplay", "simulate"]


def run(*arguments):
    return subprocess.run([*COMMAND, *arguments], capture_output=True, text=True, timeout=120)


def figures(*arguments):
    result = run(*arguments, "--json")
    assert (result.returncode, result.stderr) == (0, "")
    return json.loads(result.stdout.splitlines()[-1])


@pytest.fixture
def rules(tmp_path):
    path = tmp_path / "short.toml"
    path.write_text('name = "Short"\nbase = "crazy-eights"\nhand_size = 2\nmax_players = 3\n')
    return str(path)


def test_json_counts_in_the_order_of_the_bots():
    result = figures("blackjack", "--bots", "Easy, normal", "--rounds", "60")
    assert result["rounds"] == sum(result["wins"]) == 60
    assert result["wins"][0] < result["wins"][1]
    assert result["losses"] == result["wins"][::-1]
    assert result["moves"] > result["longest"] > 0 < result["seconds"]
    low, high = result["win_intervals"][1]
    assert low < result["wins"][1] / 60 < high


def test_the_report_tells_the_same_figures():
    arguments = "british", "--bots", "normal,easy", "--rounds", "40", "--seed", "8"
    result, lines = figures(*arguments), run(*arguments).stdout.splitlines()
    assert lines[0] == "British Black Jack: 40 rounds, seed 8"
    assert lines[3].split()[:3] == ["1", "normal", f"{result['wins'][0] / 40:.1%}"]
    assert f"takes {result['moves'] / 40:.1f} moves" in lines[-2]
    assert f"who starts wins {result['first_wins'] / 40:.1%}" in lines[-1]


def test_house_rules_need_no_game_and_seat_as_many_as_they_allow(rules):
    short = figures("--rules", rules, "--rounds", "30")
    assert (short["game"], short["bots"]) == ("crazy-eights", ["normal"] * 3)
    assert short["moves"] < figures("crazy-eights", "--rounds", "30")["moves"] / 2


def test_house_rules_for_another_game_are_wrong_usage(rules):
    result = run("british", "--rules", rules)
    assert result.returncode == 2
    assert "for Crazy Eights, not British Black Jack" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "status", "advice"),
    [
        ("", 2, "Name a game"),
        ("britsh", 2, 'The nearest is "british"'),
        ("british --bots hard,clever", 2, '"clever" is not a level'),
        ("old-maid --bots easy,easy", 2, "for 3 to 8 players"),
        ("british --rounds 0", 2, "--rounds"),
        ("--rules missing.toml", 1, "missing.toml"),
    ],
)
def test_bad_input_gets_one_line_of_advice(arguments, status, advice):
    result = run(*arguments.split())
    assert (result.returncode, result.stdout) == (status, "")
    assert advice in result.stderr
    assert len(result.stderr.splitlines()) == 1


@contextmanager
def long_run():
    """A simulation in its own process group, once its progress bar has shown on a terminal."""
    screen, terminal = os.openpty()
    arguments = [*COMMAND, "british", "--rounds", "10000000"]
    with subprocess.Popen(
        arguments, stdout=subprocess.PIPE, stderr=terminal, start_new_session=True
    ) as process:
        os.close(terminal)
        try:
            assert b"Playing" in read(screen, until=lambda shown: b"Playing" in shown)
            yield process, screen
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            os.close(screen)


def read(screen, until=lambda shown: False):
    """What is shown until the condition holds, or every process has left the terminal."""
    shown = b""
    for _ in range(6000):
        try:
            if select.select([screen], [], [], 0.01)[0]:
                shown += os.read(screen, 4096)
        except OSError:
            return shown
        if until(shown):
            return shown
    pytest.fail(f"Still running after showing {shown[-300:]}")


def workers(process):
    children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
    return [int(pid) for pid in children if b"spawn" in Path(f"/proc/{pid}/cmdline").read_bytes()]


with_workers = pytest.mark.skipif(
    sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2,
    reason="finds the workers in /proc, and one core gets none",
)


@with_workers
@pytest.mark.parametrize("interrupt", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_stops_every_worker_quietly_even_while_they_start(interrupt):
    with long_run() as (process, screen):
        read(screen, until=lambda shown: workers(process))
        os.killpg(process.pid, interrupt)
        shown = read(screen)
        assert process.wait(60) == 130
        assert b"Traceback" not in shown and b"Warning" not in shown


@with_workers
def test_workers_do_not_outlive_a_simulation_that_is_killed():
    with long_run() as (process, screen):
        read(screen, until=lambda shown: len(workers(process)) > 1)
        process.kill()
        read(screen)
        assert process.stdout.read() == b""


@with_workers
def test_losing_a_worker_is_explained():
    with long_run() as (process, screen):
        read(screen, until=lambda shown: len(workers(process)) > 1)
        os.kill(workers(process)[0], signal.SIGKILL)
        shown = read(screen)
        assert process.wait(60) == 1
        assert b"worker processes was stopped" in shown and b"Traceback" not in shown
