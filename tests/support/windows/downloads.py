"""Programs that the Windows tests fetch once, and keep in the user's cache folder."""

import shutil
import subprocess

import platformdirs
from filelock import FileLock

_CACHE = platformdirs.user_cache_path("lanplay-tests")


def require(program, remedy):
    assert shutil.which(program), f"The Windows tests need {program}. {remedy}"


def cached(name, build):
    """The cache's folder of that name, which `build(folder)` first fills if nobody has."""
    folder, finished = _CACHE / name, _CACHE / f"{name}.finished"
    _CACHE.mkdir(parents=True, exist_ok=True)
    with FileLock(_CACHE / f"{name}.lock"):
        if not (finished.exists() and folder.exists()):
            finished.unlink(missing_ok=True)
            shutil.rmtree(folder, ignore_errors=True)
            build(folder)
            finished.touch()
    return folder


def conda_install(package, platform, folder):
    require("micromamba", f"Install it: it fetches {package} from conda-forge.")
    source = "--override-channels", "--channel", "conda-forge", "--platform", platform
    places = "--root-prefix", _CACHE / "mamba", "--prefix", folder
    subprocess.run(["micromamba", "create", "-qy", *source, *places, package], check=True)
