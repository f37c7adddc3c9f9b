"""Asks whether someone may have a seat back.

It is no dialog, since one that opened under a player's fingers could take a key meant for the
cards, or a letter of chat, as a yes.
"""

from functools import partial

from lanplay.table.actions import ACTIONS, claims_for, say_claim
from lanplay.ui.screen.bars import Key
from lanplay.ui.screen.drawing.canvas import Area
from lanplay.ui.screen.drawing.text import wrap
from lanplay.ui.screen.table.shown_table import ShownTable
from lanplay_protocol.from_host import Member


def _claimed(table: ShownTable) -> Member | None:
    connected = table.session.status == "connected"
    return next(iter(claims_for(table.room, table.client.player)), None) if connected else None


def claim_keys(table: ShownTable) -> list[Key]:
    claimed = _claimed(table)
    if claimed is None:
        return []
    return [
        Key(key, word, partial(table.ask, ACTIONS[word].request(claimed.id)))
        for key, word in (("y", "allow"), ("n", "deny"))
    ]


def draw_claim(area: Area, table: ShownTable) -> None:
    """Over the top of whatever is there, so that no card moves."""
    if claimed := _claimed(table):
        lines = [*wrap(say_claim(claimed), area.width - 2), "Press Y to allow it, or N to deny it."]
        area.part(height=len(lines)).filled("turn").lines(0, lines, align="centre")
