"""The small bot in docs/scripting.md, as it stands there."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from lanplay.games.catalog import GAMES
from tests.support.project import ROOT, blocks


@pytest.mark.parametrize("game", GAMES)
def test_it_finishes_every_game(game):
    bot = next(b for b in blocks(ROOT / "docs/scripting.md", "python") if b.startswith("# bot.py"))
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    said = subprocess.check_output(
        [sys.executable, "-c", bot, "solo", game, "--rounds", "2", "--pace", "0"],
        env=os.environ | {"PATH": path},
        text=True,
        timeout=120,
    )
    assert said.count("The deal was fair: True") == 2
