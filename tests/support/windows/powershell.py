"""Pastes a line into PowerShell, as on a Windows laptop.

Wine cannot run Windows PowerShell 5.1. So the shell is PowerShell 7 for Linux, which refuses the
syntax that came after 5.1, and hands each Windows program to Wine.
"""

import subprocess
from pathlib import Path

from tests.support.windows.downloads import cached, conda_install

_SETTINGS = {
    "POWERSHELL_TELEMETRY_OPTOUT": "1",
    "POWERSHELL_UPDATECHECK": "Off",
    "PYTHONPATH": "",  # so that only what the line installs can be imported
    "PIP_COMPILE": "no",  # which is slow under Wine
}


def paste(pc, line, folder, typed="", **environment):
    """Run `line` in `folder` on the WindowsLaptop `pc`, with `typed` as its programs' input."""
    home = cached("powershell", lambda folder: conda_install("powershell", "linux-64", folder))
    wine, python = pc.python
    shell = home / "bin/pwsh", "-NoProfile", "-File", Path(__file__).with_name("paste.ps1")
    given = {"PASTED": line, "TYPED": typed, "WINE": wine, "WINDOWS_PYTHON": python}
    return subprocess.run(
        [*pc.enter, "env", f"--chdir={folder}", *shell],
        env=pc.environment | _SETTINGS | given | environment,
        input="",
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
