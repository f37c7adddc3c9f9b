"""A round being played: round the table where there is room, and else in rows above the hand."""

from lanplay.engine.events import Place
from lanplay.present.member_notes import absence_of
from lanplay.ui.screen.drawing.canvas import Area
from lanplay.ui.screen.drawing.cards import GRAND, ROOMY, SMALL, WITH_PIPS, sizes
from lanplay.ui.screen.drawing.felt import draw_direction, draw_table, felt_of
from lanplay.ui.screen.table import flights, frame
from lanplay.ui.screen.table.moments import PLAQUE_ROWS, draw_moment
from lanplay.ui.screen.table.round import ring, status
from lanplay.ui.screen.table.round.board import Board
from lanplay.ui.screen.table.round.middle import Middle, foot_rows
from lanplay.ui.screen.table.round.seats import SeatCard, draw_seats, rows_wanted
from lanplay.ui.screen.table.shown_table import ShownTable

BUBBLE_SECONDS = 8.0
_RING_COLUMNS, _RING_ROWS = 96, 26


class RoundPicture:
    def __init__(self, table: ShownTable, board: Board) -> None:
        self.table, self.board, self.scene = table, board, board.scene
        self.moving = table.flights.advance(table.shell.now())
        self.seats = self._seats()
        self.middle = Middle(self.scene.middle, board.controls(), board.voice, table.flights)
        self.moment = table.moment_timer.current(board.shown, self.scene.moment)
        self.places: dict[Place, tuple[int, int]] = {}

    def draw(self, area: Area) -> None:
        roomy = area.width >= _RING_COLUMNS and area.height >= _RING_ROWS
        if not (roomy and self._draw_in_the_round(area)):
            self._draw_in_rows(area)
        if self.moving:
            self.table.flights.draw(area, self.places | self.middle.places, self.middle.size)
            self.table.shell.reached(self.table.shell.now() + flights.FRAME)

    def _seats(self) -> list[SeatCard]:
        table, board = self.table, self.board
        scene, seats = board.intended, []
        for seat, place in enumerate(scene.seats):
            member, bot = table.sitter(board.shown, seat), board.shown.round.seating[seat].bot
            own_side = None if scene.seat is None else scene.seats[scene.seat].side
            ally = own_side is not None and place.side == own_side
            card = SeatCard(
                number=seat,
                name=place.name,
                company=board.shown.round.names,
                role="you" if seat == scene.seat else "partner" if ally else "bot" if bot else "",
                cards=table.flights.count_at(seat, place.cards) if self.moving else place.cards,
                note=(member and absence_of(member)) or place.note,
                moving=seat == scene.turn or place.awaited,
                aimed_at=place.aimed_at and table.my_turn,
                click=board.seat_action(seat),
            )
            seats.append(card)
        return seats

    # Round the table

    def _draw_in_the_round(self, area: Area) -> bool:
        """False, with nothing drawn, if the seats do not fit."""
        whole, advice = area.part(width=area.width - frame.side_width(area)).split(-2)
        felt = felt_of(whole)
        tallest = GRAND if felt.height >= 44 else WITH_PIPS if felt.height >= 32 else ROOMY
        size = sizes(area.look, tallest.height)[0]
        grown, airy = felt.height > 32, felt.height >= 36
        # Where rows are short, the pointer under the hand lies on the rail.
        upper, lower = felt.split(-(size.height + 2 + grown + airy))
        upper = upper.part(y=airy)
        middle_rows = size.height + (3 if tallest == ROOMY else PLAQUE_ROWS + 4)
        seat_rows = ring.rows_for_a_seat(upper.height - middle_rows)
        near = self.scene.seat or 0
        others = self.seats[near + 1 :] + self.seats[:near]
        if (layout := ring.ring(upper.inset(2 * grown), len(others), seat_rows)) is None:
            return False
        places, centre = layout

        frame.beside_log(area, self.table, self.scene.powers)
        draw_table(whole)
        if len(self.seats) > 2:
            draw_direction(whole, clockwise=self.scene.direction > 0)
        if self.scene.seat is None:
            # Someone watching looks over the shoulder of the first seat.
            others, places = [*others, self.seats[near]], [*places, lower.centred(26, seat_rows)]
        for seat, place in zip(others, places, strict=True):
            ring.draw_seat(place, seat)
            self.places[seat.number] = place.centre
        self._draw_centre(centre, size.height)
        line, hand = lower.part(y=airy).split(1)
        if self.scene.seat is None:
            status.draw_status(lower.part(y=lower.height - 1), self.table, self.board)
        else:
            status.draw_status(line, self.table, self.board, self.seats[near])
            hand = whole.on("felt").part(hand.x - whole.x, hand.y - whole.y, hand.width)
            self._draw_hand(
                hand.part(height=size.height + 2).inset(hand.width // (11 if grown else 24))
            )
        spoken = {said.name: said.text for said in self.table.said_within(BUBBLE_SECONDS)}
        for seat, place in zip(others, places, strict=True):
            if seat.name in spoken:
                ring.draw_bubble(felt, place, spoken[seat.name])
        frame.draw_advice(advice, self.table, status.advice(self.table, self.board, True), False)
        return True

    def _draw_centre(self, area: Area, tallest: int) -> None:
        """The middle, under a band that is kept for big moments."""
        spare = area.height - tallest - 1
        band = max(PLAQUE_ROWS, spare // 2 - 1) if spare >= PLAQUE_ROWS else 1
        above, below = area.split(band)
        self.middle.draw(below.inset(1), tallest)
        self.places["middle"] = below.centre
        if self.moment:
            draw_moment(above, self.moment)

    # In rows

    def _draw_in_rows(self, area: Area) -> None:
        table, board, cramped = self.table, self.board, frame.is_cramped(area)
        hand_rows = 9 if area.height >= 28 else 7 if area.height >= 17 else 2 + (area.height >= 10)
        hand_rows += hand_rows == 7 and not cramped and area.look.design == "large-print"
        upper, lower = area.split(-(1 + hand_rows + (1 if hand_rows == 8 else 2)))
        shelf, advice = lower.split(1 + hand_rows)
        line, hand = shelf.filled("felt shelf").inset(not cramped).split(1)

        whole = frame.beside_log(upper, table, self.scene.powers)
        felt = whole.filled("felt") if cramped else draw_table(whole)
        self._draw_felt(felt, max(hand_rows - 2, SMALL.height))
        if self.moment and not (cramped and table.may_move):
            draw_moment(line if cramped else whole.part(y=whole.height - 1), self.moment)
        if not (cramped and self.moment) or table.may_move or frame.banner(table):
            status.draw_status(line, table, board)
        self._draw_hand(hand)
        frame.draw_advice(advice, table, status.advice(table, board), not frame.has_log(area))

    def _draw_felt(self, felt: Area, tallest: int) -> None:
        felt = felt.inset(0, felt.height >= 16)
        middle = (
            8 if felt.height >= 15 else 6 if felt.height >= 10 else 5 if felt.height >= 7 else 2
        )
        above, below = felt.split(rows_wanted(felt.split(-middle)[0], len(self.seats)))
        self.places |= draw_seats(above, self.seats, self.scene.direction)
        gap = below.height > tallest + foot_rows(self.scene.middle)
        self.middle.draw(below.inset(1).part(y=gap), tallest)
        self.places["middle"] = below.centre

    def _draw_hand(self, area: Area) -> None:
        seat, moves = self.scene.seat, self.table.flights
        if seat is not None:
            self.places[seat] = area.centre
        if seat is not None and self.scene.hand:
            self.board.hand_picture().draw(area, moves.coming_to(seat), moves.dealing)
        else:
            words = status.empty_handed(self.table, self.board)
            area.centred(height=2).paragraph(0, words, "muted", "centre")
