"""Measure lanplay beside its baselines: python -m tests.bench [NAME...]

It needs Linux. Everything runs on loopback, or in network namespaces of its own.
"""

import importlib
import os
import platform
import sys
import tempfile
from pathlib import Path

NAMES = [
    "moves",
    "starting",
    "program",
    "keys",
    "engine",
    "footprint",
    "recovery",
    "moving",
    "slow_links",
    "history",
    "browsers",
    "phones_cost",
]

if unknown := set(sys.argv[1:]) - set(NAMES):
    sys.exit(f"There is no benchmark {unknown.pop()}. Choose from: {' '.join(NAMES)}.")
os.environ["LANPLAY_INTERFACE"] = "127.0.0.1"
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
print(f"Python {platform.python_version()}, {platform.platform()}, {os.cpu_count()} cores\n")
print("| what | lanplay | baseline | target | met |\n|---|---|---|---|---|")
for name in sys.argv[1:] or NAMES:
    # Not in /tmp, which may be memory: the journal must reach a real disk.
    with tempfile.TemporaryDirectory(dir=Path(__file__).parent, prefix=".scratch") as folder:
        for *cells, met in importlib.import_module(f"tests.bench.{name}").measure(Path(folder)):
            verdict = {True: "yes", False: "**no**", None: ""}[met]
            print("|", " | ".join([*cells, verdict]), "|", flush=True)
