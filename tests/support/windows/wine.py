"""Windows' own Python, run by Wine on one laptop of a sealed network.

It needs x86-64 Linux, Debian's `wine64` and `binutils`, and micromamba. The first use downloads
Python and prepares Wine, in the user's cache folder. The lanplay that runs is this checkout's.
"""

import functools
import hashlib
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from tests.support.lan.program import Laptop
from tests.support.project import ROOT
from tests.support.windows.downloads import cached, conda_install, require

PYTHON_VERSION = "3.11"  # Wine 8 cannot run 3.13
WINE, WINESERVER = "/usr/lib/wine/wine64", "/usr/lib/wine/wineserver64"
_WINE_SETTINGS = {
    "WINEDEBUG": "-all",
    # No offer to download .NET or a browser engine, and no debugger waiting after a crash.
    "WINEDLLOVERRIDES": "mscoree=;mshtml=;winedbg.exe=",
    "LC_ALL": "C.UTF-8",
}
_IDLE_SECONDS = 300  # after which a server that killed tests left behind ends by itself
_PIP, _UV_PIP = [sys.executable, "-m", "pip"], [sys.executable, "-m", "uv", "pip"]
_SILENT = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)


class WindowsLaptop(Laptop):
    """Windows, on the network connection of `pc`. `python` is the command for its interpreter."""

    def __init__(self, pc):
        super().__init__(pc.home, pc.enter)
        self.sh, self.drop = pc.sh, pc.drop
        self._python_folder, self._packages = _python(), _packages()
        self._prefix = _prefix_copy(pc.home.with_name(f"{pc.home.name}-wine"))
        self.python = [WINE, str(self._python_folder / "python.exe")]
        self.command = [*self.python, "-m", "lanplay"]
        # Wine's server makes every socket, so each laptop needs its own, inside its namespace.
        self._silently(WINESERVER, f"--persistent={_IDLE_SECONDS}")
        # Wine's services inherit the pipes of the first program, and would hold them open.
        self._silently(*self.python, "-c", "")

    @property
    def environment(self):
        imports = ROOT, ROOT / "protocol", self._packages
        windows = {
            "WINEPREFIX": str(self._prefix),
            "WINEPATH": windows_path(self._python_folder / "Library/bin"),
            "PYTHONPATH": ";".join(map(windows_path, imports)),
            "LANPLAY_HOME": windows_path(self.home),
        }
        return super().environment | _WINE_SETTINGS | windows

    def switch_off(self):
        try:
            super().switch_off()
        finally:
            self._silently(WINESERVER, "--kill")

    def _silently(self, *command):
        subprocess.run([*self.enter, *command], env=self.environment, check=True, **_SILENT)


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


def _python():
    def build(folder):
        require("ld", "Run `apt-get install binutils`.")
        conda_install(f"python={PYTHON_VERSION}", "win-64", folder)
        # Rust's runtime, inside cryptography, takes random bytes from a DLL that Wine 8 lacks.
        forwarder = Path(__file__).with_name("bcryptprimitives.def")
        library = folder / "bcryptprimitives.dll"
        subprocess.run(
            ["ld", "-mi386pep", "--dll", "--entry=0", forwarder, "-o", library], check=True
        )

    return cached(f"python-{PYTHON_VERSION}", build)


@functools.cache
def wheelhouse():
    """A folder of the newest Windows wheels that building, running and testing lanplay need."""
    pyproject = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    wanted = [
        *pyproject["build-system"]["requires"],
        "editables",  # which hatchling asks for during `pip install -e`
        *pyproject["project"]["dependencies"],
        *pyproject["project"]["optional-dependencies"]["test"],
        *pyproject["project"]["optional-dependencies"]["program"],
    ]
    wheels = "--quiet", "--only-binary", ":all:", "--python-version", PYTHON_VERSION
    # Unlike pip, uv judges a requirement's markers by the system that it chooses for.
    choose = "compile", "--no-header", "--no-annotate", "--python-platform", "windows", "-"
    pinned = subprocess.check_output([*_UV_PIP, *choose, *wheels], input="\n".join(wanted).encode())

    def build(folder):
        download = "download", "--no-deps", "--platform", "win_amd64", "--dest", folder
        subprocess.run([*_PIP, *download, *wheels, *pinned.split()], check=True)

    return cached(f"wheels-{hashlib.sha256(pinned).hexdigest()[:12]}", build)


def _packages():
    def build(folder):
        target = "--python-platform", "windows", "--python-version", PYTHON_VERSION
        install = "install", "--quiet", "--no-deps", *target, "--target", folder
        subprocess.run([*_UV_PIP, *install, *wheelhouse().glob("*.whl")], check=True)

    return cached(f"installed-{wheelhouse().name}", build)


def _prefix_copy(folder):
    """A Wine prefix with its own registry, and so its own server, on a drive C that is shared."""

    def build(original):
        original.mkdir()
        # The registry is written only when the server is left to end by itself.
        script = f"{WINE} winecfg -v win10 && {WINESERVER} --wait"
        subprocess.run(
            ["unshare", "--map-root-user", "--net", "sh", "-c", script],
            env=os.environ | _WINE_SETTINGS | {"WINEPREFIX": str(original)},
            check=True,
            **_SILENT,
        )

    require(WINE, "Run `apt-get install wine64`, on Debian for x86-64.")
    version = subprocess.check_output([WINE, "--version"], text=True).split()[0]
    original = cached(version, build)
    skipped = shutil.ignore_patterns("drive_c", "wineserver")
    shutil.copytree(original, folder, symlinks=True, ignore=skipped)
    (folder / "drive_c").symlink_to(original / "drive_c")
    return folder
