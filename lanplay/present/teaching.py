"""Explains a round to one player as it is shown to them, teaching each rule once."""

from typing import NamedTuple

from lanplay.client.client import Client
from lanplay.client.news import Shown
from lanplay.engine.text.voice import Voice
from lanplay.engine.view import View


class Teaching(NamedTuple):
    lessons: list[str]
    """Rules that have come up for the first time."""
    last_move: str
    your_turn: str
    """Empty unless it is, and the table allows hints."""

    def in_order(self) -> list[str]:
        return list(filter(None, [self.last_move, *self.lessons, self.your_turn]))


class Teacher:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._taught: set[str] = set()
        self._before: View | None = None

    def teach(self, shown: Shown, voice: Voice) -> Teaching | None:
        """It must be given every view, in order. Nothing, unless the player wants teaching."""
        view, before, self._before = shown.view, self._before, shown.view
        habits, room = self._client.habits, self._client.room
        if not (habits.teach or habits.extra_help):
            return None
        coach = shown.round.coach(voice, view)
        raised = dict.fromkeys([*coach.opening(), *coach.lessons(shown.events)])
        lessons = [lesson for lesson in raised if lesson not in self._taught]
        self._taught.update(lessons)
        moved = before is not None and shown.cause == "move" and shown.events
        return Teaching(
            lessons,
            coach.explain(before, shown.events) if moved else "",
            coach.turn() if view.my_turn and room and room.hints else "",
        )
