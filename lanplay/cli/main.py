"""The `lanplay` command: finds the subcommand, and turns every error into advice."""

import importlib
import io
import os
import signal
import sys
from typing import NoReturn

import click

from lanplay import __version__
from lanplay.cli import options
from lanplay.errors import LanplayError

_MODULES = {
    "host": "hosting",
    "serve": "hosting",
    "join": "joining",
    "tables": "network",
    "solo": "hosting",
    "resume": "hosting",
    "rules": "rules",
    "profile": "profile",
    "history": "history",
    "replay": "replay",
    "simulate": "simulate",
    "doctor": "network",
}


class _Commands(click.Group):
    """Imports a command's module only when that command is wanted."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in _MODULES:
            from lanplay.engine.spelling import nearest, quoted

            closest = nearest(args[0], _MODULES)
            ctx.fail(f'There is no command {quoted(args[0])}; the nearest is "{closest}".')
        return super().resolve_command(ctx, args)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        module = importlib.import_module(f"lanplay.cli.{_MODULES[cmd_name]}")
        command: click.Command = getattr(module, cmd_name)
        return command


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    subcommand_metavar="[COMMAND]",
    context_settings={"help_option_names": ["-h", "--help"]},
)
@options.stacked(options.name, options.plain, options.interface)
@click.version_option(__version__, prog_name="lanplay", message="%(prog)s %(version)s")
def lanplay() -> None:
    """Play cards between laptops on the same network.

    With no command, this opens the home screen.
    """
    if click.get_current_context().invoked_subcommand is None:
        from lanplay.cli.launch import launch
        from lanplay.ui.destinations import Home

        launch(Home())


def main() -> NoReturn:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a name may not fit the locale's encoding
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that it tidies up as on Ctrl-C
    try:
        status = lanplay.main(prog_name="lanplay", standalone_mode=False)
        sys.stdout.flush()
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else "lanplay"
        _fail(f"{error.format_message()} See `{command} --help`.", 2)
    except (click.Abort, KeyboardInterrupt):
        sys.exit(130)
    except LanplayError as error:
        _fail(str(error), 1)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except Exception as error:
        from lanplay.cli.crash import log_crash

        _fail(log_crash(error), 1)
    sys.exit(status or 0)


def _fail(message: str, status: int) -> NoReturn:
    print(message, file=sys.stderr)
    sys.exit(status)
