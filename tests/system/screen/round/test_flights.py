"""Cards in the air, and the score strip, on a clock and a sheet that the test sets."""

from types import SimpleNamespace

import pytest
from prompt_toolkit.output import ColorDepth

from lanplay.engine.cards import BY_CODE
from lanplay.engine.events import Drew, Played
from lanplay.ui.screen.drawing.canvas import Canvas
from lanplay.ui.screen.drawing.cards import SMALL
from lanplay.ui.screen.drawing.look import Look
from lanplay.ui.screen.table.flights import Flights
from lanplay.ui.screen.table.side import draw_side

LOOK = Look(ColorDepth.MONOCHROME, unicode=True)
PLACES = {0: (5, 3), 1: (75, 3), "stock": (30, 3), "middle": (40, 3)}
CHAIN = tuple(BY_CODE[code] for code in ("5H", "6H", "7H"))


def flying(*events, counts=(), seconds=60):
    flights, cause = Flights(), "deal" if counts else "move"
    shown = SimpleNamespace(cause=cause, events=events, view=SimpleNamespace(counts=counts))
    flights.begin(shown, 0, seconds)
    return flights


def frames(flights):
    for step in range(51):
        flights.advance(step / 100)
        canvas = Canvas(80, 7, LOOK)
        flights.draw(canvas.whole, PLACES, SMALL)
        yield "".join(cell.char for cell in canvas.rows[2])


def test_a_play_travels_to_the_pile_card_by_card():
    flights, piles, columns = flying(Played(0, CHAIN)), [], []
    for row in frames(flights):
        piles.append(flights.pile(CHAIN))
        columns += [row.index("5")] if "5" in row else []
    assert list(dict.fromkeys(piles)) == [CHAIN[:count] for count in range(4)]
    assert columns == sorted(columns) and columns[0] < 5 and columns[-1] > 35


def test_a_penalty_travels_to_its_victim_and_all_of_it_arrives():
    flights = flying(Drew(1, 27, "penalty"))
    held = [(flights.count_at(1, 30), flights.count_at("stock", 3)) for _ in frames(flights)]
    assert held[0][0] == 3 and held[-1] == (30, 3)
    assert all(hand + stock <= 33 for hand, stock in held) and len(set(held)) > 10


@pytest.mark.parametrize("counts", [(7, 7), (26, 26), (2,) * 16])
def test_the_deal_goes_round_and_is_over_in_half_a_second(counts):
    flights, served = flying(counts=counts), []
    for _ in frames(flights):
        served += [seat for seat, count in enumerate(counts) if flights.count_at(seat, count)]
    assert list(dict.fromkeys(served)) == list(range(len(counts)))
    assert not flights.advance(0.5)


def test_nothing_moves_when_moves_come_too_fast_to_follow():
    assert not flying(Played(0, CHAIN), seconds=0.05).advance(0)


@pytest.mark.parametrize("players", range(1, 17))
def test_the_score_strip_counts_whoever_it_has_no_room_for(players):
    places = [SimpleNamespace(name=f"Player{chr(65 + n)}", score=1) for n in range(players)]
    sheet = SimpleNamespace(places=places, match=None)
    table = SimpleNamespace(sheet=sheet, stage="playing", log=[], said_within=lambda seconds: [])
    canvas = Canvas(30, 10, LOOK)
    draw_side(canvas.whole, table)
    strip = "".join(cell.char for cell in canvas.rows[-1])
    more = int(strip.partition("+")[2].removesuffix(" ").split()[0]) if "+" in strip else 0
    assert strip.count("Player") + more == players
