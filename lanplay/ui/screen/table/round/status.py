"""What a round says to the player: whose turn it is, and what to do about it."""

import math

from lanplay.present import waiting
from lanplay.present.waiting import nudge, when_dealt_in
from lanplay.ui.screen.drawing.canvas import Area
from lanplay.ui.screen.drawing.text import fit, width
from lanplay.ui.screen.table import frame
from lanplay.ui.screen.table.round.board import Board
from lanplay.ui.screen.table.round.ring import draw_plate
from lanplay.ui.screen.table.round.seats import SeatCard, draw_note
from lanplay.ui.screen.table.shown_table import ShownTable
from lanplay.ui.screen.widgets.buttons import draw_button
from lanplay.ui.screen.widgets.panels import Passage


def draw_status(area: Area, table: ShownTable, board: Board, own: SeatCard | None = None) -> None:
    """`own` is the player's seat, if this line is all that shows of it."""
    scene = board.scene
    if frame.banner(table):
        state = "PAUSED" if table.session.status == "connected" else "RECONNECTING"
        area.centred(56).filled("alarm").line(0, state, align="centre")
        return
    clock = "" if scene.turn is None else _clock(table)
    if own:
        left = area.part(width=area.width // 2 - width(own.name) // 2 - 14)
        draw_note(left.part(left.width - 18), own)
    if table.my_turn:
        _draw_your_turn(area, table, board, clock)
        return
    if buttons := board.call_buttons():
        draw_button(area, (area.width - width(buttons[0].label)) // 2 - 2, 0, buttons[0], False)
        return
    whose = "" if scene.turn == scene.seat else scene.prompt
    said = "The round is over." if scene.turn is None else f"{whose}{clock}"
    if own:
        plate = area.centred(max(17, width(own.name) + 10))
        draw_plate(plate, own)
        area.part(plate.x + plate.width + 2 - area.x).line(0, said, "muted")
    else:
        area.line(0, said, "strong" if scene.turn is None else "muted", "centre")


def _draw_your_turn(area: Area, table: ShownTable, board: Board, clock: str) -> None:
    buttons = [*filter(None, [board.main_button()]), *board.call_buttons()]
    room = area.width - sum(width(button.label) + 6 for button in buttons) - width(clock)
    badge = f" YOUR TURN, {table.client.name} "
    badge = badge if width(badge) <= room else fit(" YOUR TURN ", room)
    x = area.put(area.put((room - width(badge)) // 2, 0, badge, "turn"), 0, clock, "warning")
    for button in buttons:
        x = draw_button(area, x + 2, 0, button, chosen=False)


def _clock(table: ShownTable) -> str:
    if not table.room.turn_seconds or table.behind:
        return ""
    seconds = max(0, math.ceil(table.turn_ends - table.shell.now()))
    if seconds:
        table.shell.reached(table.turn_ends - seconds + 1)
    return f"  {seconds}s left"


def advice(table: ShownTable, board: Board, for_watchers: bool = False) -> Passage:
    """`for_watchers` is for a layout that has no empty hand in which to tell them."""
    turn, me = board.scene.turn, table.client.me
    mover = None if turn is None else table.sitter(board.shown, turn)
    if me and me.stand_in:
        return Passage("A bot is playing for you. Press B to take your seat back.", "warning")
    if mover and (mover.away or mover.stand_in) and not table.behind:
        return Passage(table.session.waiting_for(), "warning")
    called = "" if table.my_turn or table.behind else nudge(board.shown.round, board.shown.view)
    if called and table.shell.reached(table.shown_at + waiting.NUDGE_SECONDS):
        return Passage(called, "turn")
    if for_watchers and board.scene.seat is None:
        return Passage(empty_handed(table, board))
    return Passage(board.advice() if table.my_turn else board.scene.prompt * table.may_move)


def empty_handed(table: ShownTable, board: Board) -> str:
    if board.scene.seat is not None:
        return "You have no cards left."
    return when_dealt_in(table.client) or "You are watching. Press B to ask for a seat."
