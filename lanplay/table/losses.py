"""What each of the table's actions would lose, in words. Nothing, if it can be undone."""

from typing import NamedTuple

from lanplay.engine.game import LAST_USED
from lanplay.engine.text.spelling import counted
from lanplay.games.catalog import title_of
from lanplay_protocol import from_guest as guest
from lanplay_protocol.fair import Setup
from lanplay_protocol.from_host import Member, Room, Sheet
from lanplay_protocol.text import MAX_NAME, clean


class Stakes(NamedTuple):
    room: Room
    sheet: Sheet
    subject: Member
    """The player whom the request names, or else the asker."""
    solo: bool

    @property
    def is_playing(self) -> bool:
        return self.room.phase == "playing" and self.subject.seat is not None

    @property
    def match_has_begun(self) -> bool:
        match = self.room.match
        return bool(
            match and not match.champion and any(each.total for each in self.sheet.entrants)
        )


def of_quitting(stakes: Stakes, request: guest.Leave) -> str:
    if stakes.solo and stakes.match_has_begun:
        return "This match will be lost."
    if stakes.solo:
        return "This round will be lost." if stakes.is_playing else ""
    saved_for_later = stakes.subject.id == stakes.room.owner
    return "A bot will finish your round." if stakes.is_playing and not saved_for_later else ""


def of_watching(stakes: Stakes, request: guest.Watch) -> str:
    playing = stakes.is_playing and not stakes.subject.watching
    return "A bot will finish your round, and then your seat is free." if playing else ""


def of_ending(stakes: Stakes, request: guest.End) -> str:
    said = ["The table closes for everyone."]
    if stakes.room.phase == "playing":
        said.append("This round is left unfinished.")
    if stakes.match_has_begun:
        said.append("The match is left without a champion.")
    return " ".join([*said, "Its host can reopen it for a week."])


def of_changing_match(stakes: Stakes, request: guest.SetMatch) -> str:
    match, goal = stakes.room.match, request.goal
    if not (match and stakes.match_has_begun) or (goal and goal.to == match.goal.to):
        return ""
    leaders = sorted(stakes.sheet.entrants, key=lambda each: -(each.total or 0))[:4]
    totals = ", ".join(f"{clean(each.name, MAX_NAME)} {each.total or 0}" for each in leaders)
    return f"This match's totals will be lost: {totals}."


def of_changing_game(stakes: Stakes, request: guest.SetGame) -> str:
    """The table keeps each game's rules, so they are lost only to others for the same game."""
    room, new = stakes.room, request.setup
    old = next((each for each in (room.setup, *room.kept_rules) if each.game == new.game), None)
    if old is None or (old.name and not old.name.startswith(LAST_USED)):
        return ""
    lost = _each_rule(old).items() - _each_rule(new).items()
    is_an_edit = not new.name and (new.options or len(lost) == 1)
    if is_an_edit or not lost:
        return ""
    rules = counted(len(lost), "unsaved house rule")
    return f"{rules} for {title_of(old.game)} will be lost."


def of_giving_a_seat(stakes: Stakes, request: guest.GiveSeat) -> str:
    name = stakes.subject.name
    return f"The newcomer takes {name}'s seat, name and score, and the old device is shut out."


def of_removing(stakes: Stakes, request: guest.Remove) -> str:
    them = stakes.subject
    if not them.bot:
        return f"{them.name} is sent away, can't come back to that score, and the code changes."
    has_scored = any(e.id == them.id and (e.total or e.won) for e in stakes.sheet.entrants)
    return f"{them.name} has scored, and a new bot would start from 0." if has_scored else ""


def _each_rule(setup: Setup) -> dict[tuple[str, str], object]:
    return {
        (key, card): value
        for key, option in setup.options.items()
        for card, value in (option.items() if isinstance(option, dict) else [("", option)])
    }
