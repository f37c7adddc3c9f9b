"""Runs the boardgame.io baseline, where `npm install --prefix .venv boardgame.io` has been done."""

import functools
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

MISSING = "boardgame.io is not installed"


@functools.cache
def boardgame_io(players, moves):
    modules = Path(sys.prefix, "node_modules")
    if not (shutil.which("node") and (modules / "boardgame.io").exists()):
        return None
    command = ["node", Path(__file__).with_suffix(".cjs"), str(players), str(moves)]
    return json.loads(
        subprocess.check_output(command, env=os.environ | {"NODE_PATH": str(modules)})
    )
