"""The `lanplay` command: finds the subcommand, and turns every error into advice."""

import contextlib
import errno
import gc
import importlib
import sys
from typing import NoReturn

import click

from lanplay import __version__
from lanplay.cli import options
from lanplay.cli.interrupts import INTERRUPTED, ignore_interrupts, on_interrupt
from lanplay.cli.streams import reopen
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
            from lanplay.engine.text.spelling import nearest, quoted

            closest = nearest(args[0], _MODULES)
            ctx.fail(f'There is no command {quoted(args[0])}; the nearest is "{closest}".')
        return super().resolve_command(ctx, args)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        module = importlib.import_module(f"lanplay.cli.commands.{_MODULES[cmd_name]}")
        command: click.Command = getattr(module, cmd_name)
        return command


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    subcommand_metavar="[COMMAND]",
    context_settings={"help_option_names": ["-h", "--help"]},
)
@options.stacked(options.name, options.plain, options.browser, options.interface)
@click.version_option(__version__, prog_name="lanplay", message="%(prog)s %(version)s")
def lanplay() -> None:
    """Play cards between laptops on the same network.

    With no command, this opens the home screen or, with --browser, the home page.
    """
    if click.get_current_context().invoked_subcommand is None:
        from lanplay.cli.launch import launch
        from lanplay.ui.destinations import Home

        launch(Home())


def main() -> NoReturn:
    gc.set_threshold(200_000)  # at the usual 700, a tenth of starting up goes on finding no garbage
    sys.stdout, output = reopen(sys.stdout)
    sys.stderr, _ = reopen(sys.stderr)
    try:
        on_interrupt(_raise_interrupt)
        status = _run_command()
        on_interrupt(lambda: None)
    except KeyboardInterrupt:
        status = INTERRUPTED
    if status == INTERRUPTED:  # what is left to write may be stuck behind a full pipe
        output.failure = InterruptedError()
    with contextlib.suppress(BrokenPipeError):
        sys.stdout.flush()
    if output.failure:
        status = status or 1
        if output.failure.errno in (errno.ENOSPC, errno.EDQUOT):
            _complain("The output is cut short, because its disk is full. Free some disk space.")
    ignore_interrupts()
    sys.exit(status)


def _run_command() -> int:
    """Returns the exit status."""
    try:
        return lanplay.main(prog_name="lanplay", standalone_mode=False) or 0
    except SystemExit as stop:  # which is how click ends on a broken pipe
        return int(stop.code or 0)
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else "lanplay"
        _complain(f"{error.format_message()} See `{command} --help`.")
        return 2
    except click.Abort:
        return INTERRUPTED
    except LanplayError as error:
        _complain(str(error))
    except BrokenPipeError:
        pass
    except Exception as error:
        from lanplay.cli.crash import log_crash

        _complain(log_crash(error))
    return 1


def _raise_interrupt() -> NoReturn:
    raise KeyboardInterrupt


def _complain(message: str) -> None:
    with contextlib.suppress(BrokenPipeError):
        print(message, file=sys.stderr)
