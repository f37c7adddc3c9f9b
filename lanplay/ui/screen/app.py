"""The way in to the full-screen interface."""

from functools import partial

from lanplay.ui import destinations as to
from lanplay.ui.screen.display import Interrupted, TerminalDisplay
from lanplay.ui.screen.shell import Shell
from lanplay.ui.screen.widgets.dialogs import ask_name, tell
from lanplay.ui.spool import Spool
from lanplay.ui.terminal import hang_up, surviving_suspension


async def run_screen(user: to.LocalUser, start: to.Destination, spool: Spool) -> str:
    """Returns a last sentence to print, if any. The terminal is restored however this ends."""
    display = TerminalDisplay(user, spool)
    spool.on_gone = hang_up

    def put_away() -> None:
        display.put_away()
        spool.drain_briefly()

    try:
        with surviving_suspension(display.app.input, put_away, display.redraw):
            return await display.app.run_async(
                pre_run=lambda: display.shell.do(partial(_greet, display.shell, start)),
                set_exception_handler=False,
                handle_sigint=False,
            )
    except Interrupted:
        raise KeyboardInterrupt from None
    except EOFError:
        hang_up()
    finally:
        await display.shell.close()


def _greet(shell: Shell, start: to.Destination) -> None:
    def named(name: str) -> None:
        shell.remember(name=name)
        _begin(shell, start)

    user = shell.user
    known = user.given_name or shell.profile.name or user.profile_file.problem
    if known or isinstance(start, (to.Resuming, to.Replaying, to.Seated)):
        _begin(shell, start)
    else:
        ask_name(shell, "Welcome to lanplay", "What should the other players call you?", named)
    if user.profile_file.problem:
        tell(shell, "Your profile could not be read", user.profile_file.problem, insistent=True)


def _begin(shell: Shell, start: to.Destination) -> None:
    """Each page is imported only when it is the first, which then shows sooner."""
    match start:
        case to.Home() | to.Joining(None, None):
            from lanplay.ui.screen.pages.home import HomePage

            shell.home = partial(HomePage, watch=isinstance(start, to.Joining) and start.watch)
            shell.open(shell.home(shell))
        case to.Joining():
            from lanplay.ui.screen.pages.arriving import join

            join(shell, start)
        case to.Hosting(choices, chosen=False):
            from lanplay.ui.screen.pages.setup import set_up_table

            set_up_table(shell, choices, solo=False)
        case to.Replaying(playbacks):
            from lanplay.ui.screen.pages.replay import ReplayPage

            shell.open(ReplayPage(shell, playbacks))
        case _:
            from lanplay.ui.screen.pages.arriving import open_table

            open_table(shell, start)
