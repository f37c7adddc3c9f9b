"""The typed words at a table, other than moves: its actions, and questions answered here."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from lanplay.client.client import setup_of
from lanplay.engine import house_rules
from lanplay.engine.bots import LEVELS
from lanplay.engine.cards import codes
from lanplay.engine.game import AnyGame
from lanplay.engine.house_rules import differences
from lanplay.engine.text.spelling import listed, plain_forms, quoted
from lanplay.errors import LanplayError
from lanplay.games.catalog import GAMES
from lanplay.net.web.invitation import qr_code
from lanplay.present.standings import standings_of
from lanplay.present.story import voice_of
from lanplay.present.waiting import CODE_HIDDEN
from lanplay.runtime.guest.session import Session
from lanplay.scoring.goals import read_goal
from lanplay.store.house_rules import RuleShelf
from lanplay.table.actions import ACTIONS, Argument, TableAction
from lanplay.ui.destinations import LocalUser
from lanplay.ui.lines import profile_words, sentences
from lanplay.ui.lines.json_lines import places, rounds_on
from lanplay_protocol import from_guest as ask
from lanplay_protocol.from_host import Member, Room
from lanplay_protocol.text import MAX_CHAT, MAX_NAME, clean, name_key

_ROUNDS_TOLD = 10
"""Someone who listens cannot skim a long sheet for its totals."""


@dataclass(frozen=True)
class Reply:
    """An answer that needs nothing of the host: sentences for people, and data for scripts."""

    lines: list[str]
    type: str = "info"
    data: dict[str, object] = field(default_factory=dict)


class TakeOver(NamedTuple):
    """It is not a request, since there is no host to ask."""

    alone: bool


class Typed(NamedTuple):
    session: Session
    user: LocalUser
    room: Room
    rest: str
    """What followed the command's word."""

    @property
    def shelf(self) -> RuleShelf:
        return RuleShelf(self.user.laptop.home)


class Command(NamedTuple):
    usage: str
    help: str
    act: Callable[[Typed], Reply | ask.Request | TakeOver]
    for_anyone: bool = True


def _hand(typed: Typed) -> Reply:
    round = typed.session.client.round
    cards = round.view.hand if round else ()
    said = sentences.hand(
        round.game if round else typed.session.client.game, cards, typed.user.profile.sort
    )
    return Reply([said], "hand", {"hand": codes(cards)})


def _moves(typed: Typed) -> Reply:
    client = typed.session.client
    round = client.round
    if not (round and client.playing and round.view.may_move):
        return Reply(
            [f"You have no move now. {typed.session.waiting_for()}"], "moves", {"moves": []}
        )
    said = round.game.words.situation(round.view, voice_of(client.round, "words"))
    return Reply(said, "moves", {"moves": [str(move) for move in round.game.moves(round.view)]})


def _table(typed: Typed) -> Reply:
    client = typed.session.client
    round, facts = client.round, []
    if round:
        facts = round.game.words.facts(round.view, voice_of(client.round, "words"))
    return Reply([*facts, *_standing(typed), typed.session.waiting_for() or "It is your turn."])


def _standing(typed: Typed) -> list[str]:
    sheet = standings_of(typed.session.client.sheet)
    return [sheet.standing()] if sheet.match else []


def _scores(typed: Typed) -> Reply:
    return Reply([sentences.scores(typed.room, typed.session.client.sheet), *_standing(typed)])


def _sheet(typed: Typed) -> Reply:
    sheet, whole = typed.session.client.sheet, typed.rest.lower() in ("all", "full")
    if typed.rest and not whole:
        raise LanplayError("Type sheet for the latest rounds, or sheet all for every one.")
    said = standings_of(sheet).told(len(sheet.rounds) if whole else _ROUNDS_TOLD)
    if len(sheet.rounds) > _ROUNDS_TOLD and not whole:
        said.insert(0, f"Here are the last {_ROUNDS_TOLD} rounds. Type sheet all for the rest.")
    return Reply(said, "sheet", {"rounds": rounds_on(sheet), "places": places(standings_of(sheet))})


def _match(typed: Typed) -> Reply | ask.Request:
    if typed.rest:
        return ask.SetMatch(read_goal(typed.rest, typed.session.client.game))
    how = "No match is being played. To begin one, type match wins 3 or match points 100."
    return Reply(_standing(typed) or [how])


def _take_over(typed: Typed) -> TakeOver:
    if typed.rest.lower() not in ("", "alone"):
        raise LanplayError("Type takeover, or takeover alone to wait for no other laptop.")
    return TakeOver(alone=bool(typed.rest))


def _hint(typed: Typed) -> Reply:
    move = typed.session.hint()
    round, voice = typed.session.client.round, voice_of(typed.session.client.round, "words")
    assert round is not None
    data: dict[str, object] = {"move": str(move), "why": round.coach(voice).reason(move)}
    return Reply([f"Hint: {move.advice(voice)}."], "hint", data)


def _code(typed: Typed) -> Reply:
    session = typed.session
    if session.solo:
        return Reply(["This is a solo table, so it has no code."])
    if not session.client.code:
        return Reply([CODE_HIDDEN, sentences.seal(session.client.seal)])
    said = (
        sentences.invitation(session.host) if session.host else [f"The code is {typed.room.code}."]
    )
    return Reply([*said, sentences.seal(session.client.seal)])


def _link(typed: Typed) -> Reply:
    session = typed.session
    links = session.browser_links()
    data: dict[str, object] = {"link": next(iter(links), None), "links": links}
    if links:
        said = [sentences.browser_link(links[0]), *sentences.other_links(links)]
        if session.host and session.host.network and session.host.network.offline():
            said[1:] = [sentences.NO_NETWORK]
        return Reply(said, "link", data | {"qr": qr_code(links[0])})
    if session.solo:
        why = "This is a solo table, so it has no link."
    elif not session.client.code:
        why = CODE_HIDDEN
    elif session.host and session.host.web:
        why = "This laptop has no address that a browser can use. Connect it to the Wi-Fi."
    elif session.host:
        why = "This table serves no page. To let browsers in, quit, and run lanplay resume --web."
    else:
        why = "This table serves no page: its host chose --no-web."
    return Reply([why], "link", data | {"qr": None})


def _rules(typed: Typed) -> Reply:
    game = typed.session.client.game
    if typed.rest and typed.rest.lower() not in ("full", "in full", "all", "exact"):
        return Reply(rules_told(typed.shelf.game_or_rules(typed.rest), full=True), "rules")
    return Reply(rules_told(game, full=bool(typed.rest)), "rules")


def rules_told(game: AnyGame, full: bool) -> list[str]:
    changes = differences(game)
    lines = [f"The rules of {game.full_title}.", *game.words.quick()]
    lines += ["The house rules change this.", *changes] if changes else []
    return lines + (game.words.exact() if full else ["Type rules full for every detail."])


def games_on(shelf: RuleShelf) -> list[str]:
    rules = listed(game.house_name for game in shelf.all())
    games = (f"{g.title}, typed {g.id}, {g.players}. {g.blurb}" for g in GAMES.values())
    return [*games, f"House rules can be named in place of a game: {rules}."]


def _rule(typed: Typed) -> Reply | ask.Request:
    game = typed.session.client.game
    if not typed.rest:
        each = [f"{s.key} is {str(s.value).lower()}. {s.words.help}" for s in game.listed_options()]
        return Reply(each or [f"{game.title} has no house rules."])
    key, _, value = typed.rest.replace("=", " ").partition(" ")
    return _amend(game, {key: value.strip()})


def _power(typed: Typed) -> ask.Request:
    card, _, power = typed.rest.replace("=", " ").partition(" ")
    return _amend(typed.session.client.game, {"powers": {card: power.strip()}})


def _amend(game: AnyGame, change: dict[str, object]) -> ask.Request:
    options = house_rules.read_options(game, change, "That house rule")
    return ask.SetGame(setup_of(game.with_rules(options)))


def _save(typed: Typed) -> Reply:
    game = typed.session.client.game
    return Reply([f"Saved in {typed.shelf.save(game, typed.rest or game.house_name)}."])


def _seconds(typed: Typed) -> int:
    seconds = "0" if typed.rest.lower() == "off" else typed.rest
    if not (seconds.isdecimal() and len(seconds) < 6 and int(seconds) <= ask.MAX_TURN_SECONDS):
        raise LanplayError(
            f"Give up to {ask.MAX_TURN_SECONDS} seconds, as in timer 30, or timer off."
        )
    return int(seconds)


def _level(typed: Typed) -> str:
    level = " ".join(word for word in typed.rest.lower().split() if word not in ("a", "add", "bot"))
    if level and level not in LEVELS:
        raise LanplayError(f"A bot is {listed(LEVELS, 'or')}, as in bot easy.")
    return level


def _whom(typed: Typed) -> int:
    members = (*typed.room.members, *typed.room.gone)
    bots = [member for member in members if member.bot]
    called: dict[str, Member] = {"bot": bots[-1]} if bots else {}
    called |= {str(member.seat + 1): member for member in members if member.seat is not None}
    called |= {name_key(member.name): member for member in members}
    if member := called.get(name_key(typed.rest)) or called.get(plain_forms(typed.rest)):
        return member.id
    cause = f"Nobody here is called {quoted(typed.rest)}." if typed.rest else "Say who."
    raise LanplayError(f"{cause} Choose {listed((member.name for member in members), 'or')}.")


def _claimed(typed: Typed) -> int:
    """The name may be left out while only one seat is being asked for."""
    if not (typed.rest or typed.room.claimed):
        raise LanplayError("Nobody is asking for a seat.")
    only = not typed.rest and len(typed.room.claimed) == 1
    return typed.room.claimed[0] if only else _whom(typed)


def _two_players(typed: Typed) -> tuple[int, int]:
    """A name may have "to" in it, so each place where the line could divide is tried."""
    failure = LanplayError("Say whose seat goes to whom, as in give Sam to Sam 2.")
    for found in re.finditer(" (?=to )", typed.rest, re.IGNORECASE):
        absent, newcomer = typed.rest[: found.start()], typed.rest[found.end() + len("to ") :]
        try:
            return _whom(typed._replace(rest=absent)), _whom(typed._replace(rest=newcomer))
        except LanplayError as error:
            failure = error
    raise failure


def _place(typed: Typed) -> ask.Request:
    name, _, number = typed.rest.rpartition(" ")
    if not (name and number.isdecimal() and len(number) < 3 and int(number)):
        raise LanplayError("Say who goes to which seat, as in seat Nan 2.")
    return ask.MoveSeat(_whom(typed._replace(rest=name)), int(number) - 1)


def _new_name(typed: Typed) -> str:
    if name := clean(typed.rest, MAX_NAME):
        return name
    raise LanplayError("Say what you would like to be called, as in rename Sam.")


def _who(typed: Typed) -> Reply:
    names = listed(member.name for member in typed.room.gone)
    gone = [f"Gone, with their names and scores kept: {names}."] if names else []
    return Reply([sentences.company(typed.room), *gone])


def _help(typed: Typed) -> Reply:
    lines = [
        "Type a move in words or in short: play five of hearts, play 5H 5C, draw, pass, take,"
        " stick, take 3, or ask Sam for kings."
    ]
    for heading, for_anyone in (("Anyone can type:", True), ("Whoever runs the table:", False)):
        commands = [command for command in _COMMANDS if command.for_anyone == for_anyone]
        lines += [heading, *(f"{command.usage}: {command.help}." for command in commands)]
    return Reply(lines, "help")


_ARGUMENTS: dict[Argument, tuple[str, Callable[[Typed], object]]] = {
    "text": ("TEXT", lambda typed: clean(typed.rest, MAX_CHAT)),
    "name": ("NAME", _new_name),
    "game": ("NAME", lambda typed: setup_of(typed.shelf.game_or_rules(typed.rest))),
    "level": ("[LEVEL]", _level),
    "seconds": ("SECONDS", _seconds),
    "switch": ("on|off", lambda typed: profile_words.read_switch(typed.rest)),
    "player": ("NAME", _whom),
}
"""How `help` writes each kind of argument, and how it is read."""


def _command_for(action: TableAction) -> Command:
    for_anyone = action.who in ("anyone", "owner")
    if action.argument == "goal":
        return Command(f"{action.word} [wins N|points N|off]", action.help, _match, for_anyone)
    if action.argument == "place":
        return Command(f"{action.word} NAME N", action.help, _place, for_anyone)
    if action.argument == "two players":
        usage = f"{action.word} NAME to NAME"
        return Command(usage, action.help, lambda t: action.request(*_two_players(t)), for_anyone)
    if not action.argument:
        return Command(action.word, action.help, lambda typed: action.request(), for_anyone)
    written, read = ("NAME", _claimed) if action.who == "answerer" else _ARGUMENTS[action.argument]
    usage = f"{action.word} {written}"
    return Command(usage, action.help, lambda typed: action.request(read(typed)), for_anyone)


_COMMANDS = (
    Command("hand", "your cards", _hand),
    Command("moves", "what you can play", _moves),
    Command("table", "all that everyone can see, and what is being waited for", _table),
    Command("who", "who is here", _who),
    Command("hint", "a suggested move, and why", _hint),
    Command("scores", "rounds won and lost", _scores),
    Command("sheet [all]", "the score sheet", _sheet),
    Command("code", "the room code, the address and the seal", _code),
    Command("link", "the address for a phone's browser, and its QR code", _link),
    Command("rules [full]", "the rules in force", _rules),
    Command("games", "the games and house rules", lambda typed: Reply(games_on(typed.shelf))),
    Command("save NAME", "keep this table's house rules", _save),
    Command(
        "profile [SETTING VALUE]",
        "show or change your profile, as in profile sort rank",
        lambda typed: Reply(profile_words.show_or_change(typed.user.profile_file, typed.rest)),
    ),
    Command("takeover [alone]", "carry the table on here, if its host has gone", _take_over),
    Command("help", "this list", _help),
    *map(_command_for, ACTIONS.values()),
    Command(
        "rule [OPTION VALUE]",
        "list the options, or change one, as in rule chain run",
        _rule,
        for_anyone=False,
    ),
    Command(
        "power CARD POWER",
        "change what a card does, as in power 8 skip 1",
        _power,
        for_anyone=False,
    ),
)

COMMANDS = {command.usage.split()[0]: command for command in _COMMANDS}
COMMANDS |= {
    alias: COMMANDS[word]
    for word, aliases in {
        "start": ("next", "deal"),
        "help": ("?",),
        "quit": ("exit", "leave"),
        "who": ("players",),
        "code": ("seal",),
        "bot": ("add",),
        "remove": ("kick",),
        "continue": ("resume", "unpause"),
    }.items()
    for alias in aliases
}
