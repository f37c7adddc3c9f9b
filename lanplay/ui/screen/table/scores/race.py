"""A chart of the race: each leading player's score, as a line that steps up round by round."""

from collections.abc import Callable
from itertools import pairwise

from lanplay.present.standings import Place, Standings
from lanplay.ui.screen.drawing.canvas import Area
from lanplay.ui.screen.drawing.text import fit_name, width

_RACERS = 4
"""More lines than this hide one another."""
_LONGEST_LABEL = 14
_WIDEST_ROUND = 8


def has_race(sheet: Standings) -> bool:
    return any(place.score and place.race[1:] for place in sheet.places)


def draw_race(
    area: Area, top: int, rows: int, sheet: Standings, colour_of: Callable[[str], str]
) -> None:
    """In `rows` rows from row `top`, which may be above or below the area."""
    racers = [place for place in sheet.places[:_RACERS] if place.played]
    target = sheet.match.goal.target if sheet.match else 0
    highest = max(target, *(max(place.race) for place in racers), 1)

    lowest = min(0, *(min(place.race) for place in racers))

    def row_of(score: int) -> int:
        return top + rows - 1 - round((score - lowest) * (rows - 1) / (highest - lowest))

    left = max(len(str(highest)), len(str(lowest))) + 1
    labels = min(_LONGEST_LABEL, width(" ".join(place.name for place in racers)), area.width // 3)
    across = max(2, area.width - left - labels - 2)
    for y in range(top, top + rows):
        area.put(left, y, "│", "muted")
    for score in (lowest, 0, highest, target):
        area.put(0, row_of(score), f"{score:>{left - 1}}", "muted")
    if target:
        area.put(left + 1, row_of(target), "╌" * across, "muted")

    ends: dict[int, list[Place]] = {}
    end = 0
    for place in reversed(racers):  # the leader's line lies on top
        heights = [row_of(score) for score in _spread(place.race, across)]
        _draw_line(area.part(left + 1), heights, colour_of(place.name))
        ends.setdefault(heights[-1], []).insert(0, place)
        end = left + len(heights) + 1
    for y, places in ends.items():
        x, room = end, area.width - end
        for place in places:
            name = fit_name(place.name, max(2, room // len(places) - 1), (p.name for p in racers))
            x = area.put(x, y, f" {name}" if x == end else f",{name}", colour_of(place.name))


def _spread(race: tuple[int, ...], across: int) -> list[int]:
    """The score at each column. A round has several columns, or shares one with others."""
    columns = min(across, _WIDEST_ROUND * len(race))
    if len(race) > columns:
        return [race[x * (len(race) - 1) // (columns - 1)] for x in range(columns)]
    return [race[x * len(race) // columns] for x in range(columns)]


def _draw_line(area: Area, heights: list[int], style: str) -> None:
    area.put(0, heights[0], "─", style)
    for x, (before, now) in enumerate(pairwise(heights), 1):
        for y in range(min(now, before) + 1, max(now, before)):
            area.put(x, y, "│", style)
        leaves, arrives = "╯╭" if now < before else "╮╰" if now > before else "──"
        area.put(x, before, leaves, style)
        area.put(x, now, arrives, style)
