"""Plain mode in a process of its own, heard a line at a time."""

import re
import subprocess

from tests.support.lan.program import LANPLAY


class Listener:
    """Runs lanplay on pipes, and keeps all that it says."""

    def __init__(self, pc, *arguments, **environment):
        self.said = []
        self.process = subprocess.Popen(
            [*LANPLAY, *map(str, arguments)],
            env=pc.environment | environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()

    def type(self, line):
        print(line, file=self.process.stdin, flush=True)

    def hear(self, pattern):
        for line in self.process.stdout:
            self.said.append(line)
            if found := re.search(pattern, line):
                return found
        raise AssertionError(f"never said {pattern!r}: {self.said[-8:]}")

    def play_by_hints(self):
        """Type back each hint, word for word, until the round has been checked."""
        for _ in range(3000):
            found = self.hear(r"^It is your turn|^Hint: (.*)\.$|^The deal checked out")
            if found[0].startswith("The deal"):
                return
            self.type(found[1] or "hint")
        raise AssertionError("the round never ended")
