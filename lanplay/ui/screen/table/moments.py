"""A big moment, on a plaque that stays up for a little while, whatever moves follow."""

from lanplay.client.news import Shown
from lanplay.engine.showing.scene import Moment
from lanplay.ui.screen.drawing.big_print import big
from lanplay.ui.screen.drawing.canvas import Area
from lanplay.ui.screen.drawing.text import width, wrap
from lanplay.ui.screen.shell import Shell

SECONDS_SHOWN = 2.5
PLAQUE_ROWS = 4
_WORDS_WIDE = 26


class MomentTimer:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._heard: tuple[int, int] | None = None
        self._moment: Moment | None = None
        self._until = 0.0

    def current(self, shown: Shown, moment: Moment | None) -> Moment | None:
        """`moment` is that of `shown`, if it has one."""
        move = shown.round.number, shown.seq
        if move != self._heard and shown.cause != "return" and (moment or shown.cause == "deal"):
            self._moment, self._until = moment, self._shell.now() + SECONDS_SHOWN
        self._heard = move
        return self._moment if self._moment and not self._shell.reached(self._until) else None


def draw_moment(area: Area, moment: Moment) -> None:
    shout = big(moment.shout)
    left = len(shout[0]) + 4
    words = wrap(moment.text, min(_WORDS_WIDE, area.width - left - 2))
    across = left + max(map(width, words)) + 2
    fits = area.height >= PLAQUE_ROWS and across <= area.width and len(words) <= len(shout)
    if area.look.plain or not fits:
        _draw_ribbon(area, moment)
        return
    # Big print leaves half a row clear beneath it, so half a row is added above.
    lip, plaque = area.centred(across, PLAQUE_ROWS).split(1)
    if area.look.rich:
        lip.overlay(0, 0, "▄" * across, f"fg:{area.look.ground_of('cheer')}")
    plaque = plaque.filled("cheer")
    plaque.stack(2, 0, shout, "gold")
    plaque.part(left).lines((len(shout) - len(words)) // 2, words)


def _draw_ribbon(area: Area, moment: Moment) -> None:
    """In one line, as much as fits: the shout goes first, and then any earlier sentence."""
    choices = f"{moment.shout}!  {moment.text}", moment.text, moment.text.rpartition(". ")[2]
    text = next((each for each in choices if width(each) + 2 <= area.width), choices[-1])
    area.centred(width(text) + 4, 1).filled("cheer").line(0, text, align="centre")
