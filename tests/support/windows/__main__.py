"""Runs Windows' Python in a sealed network, as in `python -m tests.support.windows -m pytest`."""

import contextlib
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support.lan.namespaces import Lan
from tests.support.windows.wine import WindowsLaptop

with contextlib.ExitStack() as cleanup:
    lan = Lan(Path(cleanup.enter_context(tempfile.TemporaryDirectory())))
    cleanup.callback(lan.switch.close)
    cleanup.callback((linux := lan()).switch_off)
    cleanup.callback((windows := WindowsLaptop(linux)).switch_off)
    # Under Wine, Python can start on pipes but not on a redirected file.
    python = subprocess.Popen(
        [*windows.enter, *windows.python, *sys.argv[1:]],
        env=windows.environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        bufsize=0,
    )
    with open(sys.stdout.fileno(), "wb", buffering=0, closefd=False) as output:
        shutil.copyfileobj(python.stdout, output)
    sys.exit(python.wait())
