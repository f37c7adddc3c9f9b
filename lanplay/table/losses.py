"""What each of the table's actions would lose, in words. Nothing, if it can be undone."""

from contextlib import suppress
from typing import NamedTuple

from lanplay.engine.errors import BadRules
from lanplay.engine.game import LAST_USED, AnyGame
from lanplay.engine.house_rules import read_options
from lanplay.engine.text.spelling import counted, listed
from lanplay.games.catalog import build_game, title_of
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
    said = _of_seats(stakes.room, request.setup), _of_rules(stakes.room, request.setup)
    return " ".join(filter(None, said))


def with_seats_for_all(room: Room, request: guest.Request) -> tuple[str, guest.SetGame] | None:
    """The same game with as few more decks as would seat everyone, where its rules allow that."""
    game = _game_of(request.setup) if isinstance(request, guest.SetGame) else None
    seated = sum(member.seat is not None for member in room.members)
    if game is None or game.max_seats >= seated:
        return None
    decks = getattr(game.rules, "decks", 1)
    for more in range(max(decks, 2), 5):
        with suppress(BadRules):
            options = read_options(game, {"decks": more, "max_players": seated}, "")
            if game.with_rules(options).max_seats >= seated:
                label = f"Play with {more} decks, which seats everyone"
                return label, guest.SetGame(Setup(game.id, "", options), sure=True)
    return None


def _game_of(setup: Setup) -> AnyGame | None:
    with suppress(BadRules):  # the table will say what is wrong
        return build_game(setup.game, setup.options, setup.name)
    return None


def _of_seats(room: Room, new: Setup) -> str:
    game, seated = _game_of(new), [member for member in room.members if member.seat is not None]
    if game is None or len(seated) <= game.max_seats:
        return ""
    over = len(seated) - game.max_seats
    bots = [member.name for member in seated if member.bot][-over:]
    said = [f"{game.title} seats {game.max_seats}."]
    said += [f"{listed(bots)} would be sent away."] if bots else []
    if people := over - len(bots):
        said.append(f"{counted(people, 'player')} would sit out each round, by turns.")
    return " ".join(said)


def _of_rules(room: Room, new: Setup) -> str:
    """The table keeps each game's rules, so they are lost only to others for the same game."""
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
