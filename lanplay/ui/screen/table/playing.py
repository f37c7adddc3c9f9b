"""A round being played: the felt above, and the player's hand below."""

import math

from lanplay.ui.screen.drawing.canvas import Area
from lanplay.ui.screen.drawing.cards import SMALL
from lanplay.ui.screen.drawing.text import fit, width
from lanplay.ui.screen.table import frame
from lanplay.ui.screen.table.board import Board
from lanplay.ui.screen.table.middle import Middle, has_foot
from lanplay.ui.screen.table.seats import SeatCard, draw_seats, rows_wanted
from lanplay.ui.screen.table.shown_table import ShownTable
from lanplay.ui.screen.widgets.buttons import draw_button
from lanplay.ui.screen.widgets.sheets import Passage

_ROOMY_ROWS = 30


def draw_round(area: Area, table: ShownTable, board: Board) -> None:
    cramped, roomy = frame.is_cramped(area), area.height >= _ROOMY_ROWS
    hand_rows = 11 if roomy else 7 if area.height >= 17 else 3 if area.height >= 10 else 2
    hand_rows += not (cramped or roomy) and area.look.design == "large-print"
    advice_rows = 1 if hand_rows == 8 else 2
    upper, lower = area.split(-(1 + hand_rows + advice_rows + roomy))
    status, lower = lower.part(y=roomy).split(1)
    hand, advice = lower.split(hand_rows)

    felt = frame.beside_log(upper, table)
    felt = felt.filled("felt") if cramped else felt.boxed("felt")
    # The cards in the middle are no taller than those in the hand.
    _draw_felt(felt, max(hand_rows - 2, SMALL.height) + has_foot(board.scene.middle), table, board)
    _draw_status(status.inset(not cramped), table, board)
    if board.scene.hand:
        board.hand_picture().draw(hand.inset(not cramped))
    else:
        hand.centred(height=2).paragraph(0, _empty_handed(table, board), "muted", "centre")
    frame.draw_advice(advice, table, _advice(table, board), not frame.has_log(area))


def _draw_felt(felt: Area, tallest: int, table: ShownTable, board: Board) -> None:
    seats = [_seat(table, board, seat) for seat in range(len(board.scene.seats))]
    felt = felt.inset(0, felt.height >= 16)
    middle = 8 if felt.height >= 15 else 6 if felt.height >= 10 else 5 if felt.height >= 7 else 2
    rows = rows_wanted(felt.split(-middle)[0], len(seats))
    above, below = felt.split(rows)
    draw_seats(above, seats, board.scene.direction)
    gap = below.height > tallest
    drawing = Middle(board.scene.middle, board.controls(), board.voice)
    drawing.draw(below.inset(1).part(y=gap).centred(height=tallest))


def _seat(table: ShownTable, board: Board, seat: int) -> SeatCard:
    scene, member = board.intended, table.sitter(board.shown, seat)
    place = scene.seats[seat]
    bot = board.shown.round.deal.terms.seating[seat].bot
    absence = member and ("bot plays" if member.stand_in else "away" if member.away else "")
    return SeatCard(
        name=place.name,
        role="you" if seat == scene.seat else "bot" if bot else "",
        cards=place.cards,
        note=absence or place.note,
        moving=seat == scene.turn,
        aimed_at=place.aimed_at and table.my_turn,
        click=board.seat_action(seat),
    )


def _draw_status(area: Area, table: ShownTable, board: Board) -> None:
    scene = board.scene
    if frame.banner(table):
        state = "PAUSED" if table.session.status == "connected" else "RECONNECTING"
        area.filled("alarm").line(0, state, align="centre")
        return
    if scene.turn is None:
        area.line(0, "The round is over.", "strong", "centre")
        return
    clock = _clock(table)
    if not table.my_turn:
        whose = "" if scene.turn == scene.seat else scene.prompt
        area.line(0, f"{whose}{clock}", "muted", "centre")
        return
    button = board.main_button()
    room = area.width - (width(button.label) + 6 if button else 0) - width(clock)
    badge = f" YOUR TURN, {table.client.name} "
    badge = badge if width(badge) <= room else fit(" YOUR TURN ", room)
    x = area.put(area.put((room - width(badge)) // 2, 0, badge, "turn"), 0, clock, "warning")
    if button:
        draw_button(area, x + 2, 0, button, chosen=False)


def _clock(table: ShownTable) -> str:
    if not table.room.turn_seconds or table.pacer.queue:
        return ""
    seconds = max(0, math.ceil(table.turn_ends - table.shell.now()))
    if seconds:
        table.shell.reached(table.turn_ends - seconds + 1)
    return f"  {seconds}s left"


def _advice(table: ShownTable, board: Board) -> Passage:
    turn, me = board.scene.turn, table.client.me
    mover = None if turn is None else table.sitter(board.shown, turn)
    if why := frame.banner(table):
        return Passage(why, "warning")
    if me and me.stand_in:
        return Passage("A bot is playing for you. Press B to take your seat back.", "warning")
    if mover and (mover.away or mover.stand_in) and not table.pacer.queue:
        return Passage(table.session.waiting_for(), "warning")
    return Passage(board.advice() if table.my_turn else "")


def _empty_handed(table: ShownTable, board: Board) -> str:
    me = table.client.me
    if board.scene.seat is not None:
        return "You have no cards left."
    if me and me.watching:
        return "You are watching. Press B to ask for a seat."
    return "You are watching, and will be dealt in when a seat is free."
