"""The real `lanplay` in a process of its own, driven by its JSON lines."""

import contextlib
import json
import os
import random
import subprocess
import sys
import threading
from pathlib import Path

from tests.support.luck import seeds

PATIENCE = 40
LANPLAY = [sys.executable, "-m", "lanplay"]


def lanplay_after(code):
    """The command for a lanplay that has first run some Python."""
    return [sys.executable, "-c", f"{code}\nfrom lanplay.cli.main import main; main()"]


class Laptop:
    """A home folder and a network: loopback, unless `enter` leads into a namespace."""

    def __init__(self, home: Path, enter=()):
        self.home, self.enter, self.programs = home, list(enter), []
        self.command = LANPLAY
        """What starts lanplay here, which may be another release or another system's."""

    @property
    def environment(self):
        environment = os.environ | {
            "LANPLAY_HOME": str(self.home),
            "LANPLAY_INTERFACE": "127.0.0.1",
            **seeds.for_a_program(),
        }
        if self.enter:
            del environment["LANPLAY_INTERFACE"]
        return environment

    def start(self, *arguments, plays=False):
        command = [*self.enter, *self.command, *map(str, arguments), "--json"]
        self.programs.append(Program(command, self.environment, plays))
        return self.programs[-1]

    def host(self, game, *arguments, name="Mum", plays=False):
        if not self.enter:  # tests share loopback, so another could take the usual port meanwhile
            arguments = "--port", 0, *arguments
        program = self.start("host", game, "--name", name, "--pace", 0, *arguments, plays=plays)
        program.next("table")
        return program

    def join(self, host, name, *arguments, plays=False):
        program = self.start("join", host.code, "--name", name, *arguments, plays=plays)
        program.next("seated")
        return program

    def run(self, *arguments, input="", **environment):
        return subprocess.run(
            [*self.enter, *self.command, *map(str, arguments)],
            env=self.environment | environment,
            input=input,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE,
        )

    def switch_off(self):
        for program in self.programs:
            program.kill()
        assert not (crash := self.home / "crash.log").exists(), crash.read_text()


class Program:
    def __init__(self, command, environment, plays):
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(
            command, env=environment, stdin=pipe, stdout=pipe, stderr=pipe
        )
        self.plays = plays
        """Whether it answers its turns with random legal moves: a flag, or a test of the view."""
        self.lines, self.changed, self._taken, self._ended = [], threading.Condition(), 0, False
        self._random = random.Random(0)
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self):
        for text in self.process.stdout:
            if not text.endswith(b"\n"):
                break  # killed in the middle of a line
            line = json.loads(text)
            with self.changed:
                self.lines.append(line)
                if line.get("moves") and (self.plays(line) if callable(self.plays) else self.plays):
                    self._answer(line)
                self.changed.notify_all()
        with self.changed:
            self._ended = True
            self.changed.notify_all()

    def _answer(self, line):
        if line and line.get("moves") and line["type"] == "view":
            move = self._random.choice(line["moves"])
            self.type(f"{move} last" if "penalty" in line and move.startswith("play") else move)

    def play_on(self, plays=True):
        with self.changed:
            self.plays = plays
            self._answer(self.last("view"))

    def type(self, *lines):
        with contextlib.suppress(OSError, ValueError):
            self.process.stdin.write("".join(f"{line}\n" for line in lines).encode())
            self.process.stdin.flush()

    def all(self, type, **fields):
        return [line for line in list(self.lines) if _fits(line, type, None, fields)]

    def last(self, type):
        return next((line for line in self.lines[::-1] if line.get("type") == type), None)

    def next(self, type, where=None, patience=PATIENCE, **fields):
        """The first fitting line after the one that `next` last gave."""

        def found():
            while self._taken < len(self.lines):
                self._taken += 1
                if _fits(line := self.lines[self._taken - 1], type, where, fields):
                    return line
            return self._ended

        with self.changed:
            line = self.changed.wait_for(found, patience)
        assert isinstance(line, dict), f"no {type} {fields}: {self._last_words()}"
        return line

    def sees(self, name, patience=PATIENCE, **fields):
        """Wait for a room in which that player is so."""
        wanted = ({"name": name} | fields).items()
        return self.next("room", lambda r: any(wanted <= p.items() for p in r["players"]), patience)

    def move(self):
        """Make the first legal move of the latest view, and wait to see it made."""
        view = self.last("view")
        self.type(view["moves"][0])
        return self.next("view", seq=view["seq"] + 1)

    def finish(self, patience=PATIENCE):
        """Its exit status, once it has one."""
        try:
            status = self.process.wait(patience)
        except subprocess.TimeoutExpired:
            raise AssertionError(f"still running: {self._last_words()}") from None
        self._reader.join(PATIENCE)
        return status

    def kill(self):
        self.process.kill()
        self.finish()
        for stream in (self.process.stdin, self.process.stdout, self.process.stderr):
            with contextlib.suppress(OSError):
                stream.close()

    @property
    def errors(self):
        self.finish()
        return self.process.stderr.read().decode()

    @property
    def code(self):
        return (self.last("room") or self.last("table"))["code"]

    @property
    def port(self):
        return self.last("table")["port"]

    @property
    def address(self):
        return "--address", f"127.0.0.1:{self.port}"

    def _last_words(self):
        return f"{self.lines[-4:]} {self.errors if self._ended else ''}"


def _fits(line, type, where, fields):
    return (
        line.get("type") == type and fields.items() <= line.items() and (not where or where(line))
    )


def results(program):
    """Each round's winners and losers, as this program saw them."""
    return {v["round"]: (v["winners"], v["losers"]) for v in program.all("view", over=True)}
