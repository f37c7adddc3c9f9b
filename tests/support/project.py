"""The project's own files."""

import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def blocks(page, *kinds):
    fenced = re.findall(r"^```(\w+)\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)
    return [text for kind, text in fenced if kind in kinds]


def run_examples(page, folder):
    """A `console` block is commands and their output, where `...` stands for anything.

    A `toml` or `python` block that starts with `# NAME` is first saved under that name.
    """
    for text in blocks(page, "toml", "python"):
        if named := re.match(r"# (\S+\.\w+)\n", text):
            (folder / named[1]).write_text(text, "utf-8")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    for example in re.split(r"^\$ ", "".join(blocks(page, "console")), flags=re.M)[1:]:
        command, _, shown = example.partition("\n")
        done = subprocess.run(
            command,
            shell=True,
            cwd=folder,
            env=os.environ | {"PATH": path, "COLUMNS": "80"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            timeout=120,
        )
        pattern = re.escape(shown).replace("\\.\\.\\.\\\n", "(?:.*\n)?").replace(r"\.\.\.", ".*")
        assert re.fullmatch(pattern, done.stdout, re.S), f"{command}\n{done.stdout}"
