"""A big moment, on a plaque that stays up for a little while, whatever moves follow."""

from lanplay.client.news import Shown
from lanplay.engine.scene import Moment
from lanplay.ui.screen.drawing.big_print import big
from lanplay.ui.screen.drawing.canvas import Area
from lanplay.ui.screen.drawing.text import fit, width, wrap
from lanplay.ui.screen.shell import Shell

SECONDS_SHOWN = 2.5
PLAQUE_ROWS = 4
_WORDS_WIDE = 26


class Announcer:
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
    shout, words = big(moment.shout), wrap(moment.text, _WORDS_WIDE)[:3]
    across = len(shout[0]) + max(map(width, words)) + 9
    if area.height >= PLAQUE_ROWS and across <= area.width and not area.look.plain:
        # Big print leaves half a row clear beneath it, so half a row is added above.
        lip, plaque = area.centred(across, PLAQUE_ROWS).split(1)
        if area.look.rich:
            lip.overlay(0, 0, "▄" * across, f"fg:{area.look.ground_of('cheer')}")
        plaque = plaque.filled("cheer")
        for y, line in enumerate(shout):
            plaque.put(3, y, line, "gold")
        for y, line in enumerate(words, (3 - len(words)) // 2):
            plaque.part(len(shout[0]) + 6).line(y, line)
    else:
        text = f"{moment.shout}!  {moment.text}"
        text = fit(moment.text, area.width - 2) if width(text) + 4 > area.width else text
        area.centred(width(text) + 4, 1).filled("cheer").line(0, text, align="centre")
