"""The way in to the program that needs no Python. Started with no arguments, it opens its page."""

import os
import sys


def main() -> None:
    # Its own libraries were found at start-up. A browser that it opens must not be given them.
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.get("LD_LIBRARY_PATH_ORIG"):
            os.environ["LD_LIBRARY_PATH"] = original
    # It is its own Python too, for the processes in which bots think.
    if sys.argv[1:3] == ["-P", "-m"]:
        from lanplay.runtime.hosting.bot_worker import serve

        serve()
        return
    if any("multiprocessing" in argument for argument in sys.argv[1:]):
        import multiprocessing

        multiprocessing.freeze_support()
    from lanplay.cli.main import main as command

    sys.argv[1:] = sys.argv[1:] or ["--browser"]
    command()


if __name__ == "__main__":
    main()
