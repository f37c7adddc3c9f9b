"""Fills the folder `stick` with all that lanplay needs on any laptop that has no internet."""

import itertools
import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
STICK = ROOT / "stick"
PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
SYSTEMS = {
    "x86_64-pc-windows-msvc": ["win_amd64"],
    "aarch64-pc-windows-msvc": ["win_arm64"],
    "x86_64-apple-darwin": ["macosx_13_0_x86_64"],
    "aarch64-apple-darwin": ["macosx_13_0_arm64"],
    "x86_64-manylinux_2_28": ["manylinux_2_28_x86_64", "manylinux2014_x86_64"],
    "aarch64-manylinux_2_28": ["manylinux_2_28_aarch64", "manylinux2014_aarch64"],
}
"""Each system as uv names it, and as pip does."""


class Tools:
    """A Python environment of our own, with pip, uv and wheel."""

    def __init__(self, folder: Path) -> None:
        venv.create(folder, with_pip=True, symlinks=os.name != "nt")
        self.python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
        self.run("pip", "install", "--quiet", "--upgrade", "pip", "uv", "wheel")

    def run(self, tool: str, *arguments: str | Path, **variables: str) -> str:
        command = [self.python, "-m", tool, *arguments]
        return subprocess.check_output(command, cwd=ROOT, env=os.environ | variables, text=True)


def add_portable_zeroconf(tools: Tools, scratch: Path) -> None:
    """It has no wheel for 3.15 on an Intel Mac, but built without Cython it is plain Python."""
    from_source = "--no-deps", "--no-cache-dir", "--no-binary", "zeroconf"
    tools.run("pip", "wheel", *from_source, "--wheel-dir", scratch, "zeroconf", SKIP_CYTHON="1")
    (built,) = scratch.glob("zeroconf-*.whl")
    anywhere = "--python-tag", "py3", "--abi-tag", "none", "--platform-tag", "any"
    portable = tools.run("wheel", "tags", *anywhere, built).strip()
    (STICK / portable).write_bytes((scratch / portable).read_bytes())


def add_dependencies(tools: Tools, system: str, python: str) -> None:
    """uv chooses them, because pip would judge their markers by this laptop instead of that one."""
    wheels = "--only-binary", ":all:", "--find-links", STICK.name, "--python-version", python
    target = "--python", tools.python, "--python-platform", system
    bare_list = "--quiet", "--no-header", "--no-annotate"
    chosen = tools.run("uv", "pip", "compile", *bare_list, *wheels, *target, "pyproject.toml")
    platforms = [f"--platform={platform}" for platform in SYSTEMS[system]]
    tools.run("pip", "download", "--no-deps", "--dest", STICK, *wheels, *platforms, *chosen.split())


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        tools = Tools(Path(scratch, "tools"))
        tools.run("pip", "wheel", "--no-deps", "--wheel-dir", STICK, ROOT)
        add_portable_zeroconf(tools, Path(scratch))
        for system, python in itertools.product(SYSTEMS, PYTHONS):
            print(f"Fetching for Python {python} on {system}", flush=True)
            add_dependencies(tools, system, python)
    print(f"Done. Copy {STICK} to a USB stick.")


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError:
        sys.exit("The stick is not complete, for the reason above. Check the internet, and retry.")
