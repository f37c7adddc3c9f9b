"""The menus at a table, made from the list of table actions."""

from collections.abc import Sequence
from functools import partial

from lanplay.client.client import game_of, setup_of
from lanplay.engine.bots import LEVELS
from lanplay.engine.game import AnyGame
from lanplay.engine.text.spelling import counted
from lanplay.engine.variants.options import yes_no
from lanplay.present.member_notes import notes_on
from lanplay.scoring.goals import say_goal
from lanplay.table.actions import TableAction, newcomers_for, offered
from lanplay.ui.screen.forms import choosing
from lanplay.ui.screen.forms.match import choose_goal
from lanplay.ui.screen.forms.profile import ProfilePage
from lanplay.ui.screen.forms.rules import rules_page
from lanplay.ui.screen.layer import Key
from lanplay.ui.screen.table.scores.result import LastResultPage
from lanplay.ui.screen.table.scores.score_sheet import ScoreSheetPage
from lanplay.ui.screen.table.shown_table import ShownTable
from lanplay.ui.screen.widgets.dialogs import Choice, ask_name, choose, dismiss
from lanplay.ui.screen.widgets.menu import Row, dial
from lanplay.ui.screen.widgets.panels import ReadingPage
from lanplay_protocol import from_guest as guest
from lanplay_protocol.from_host import Member

_HAVE_KEYS = ("say", "sit", "quit", "start")
"""The table's page gives these keys or buttons of their own."""


def offers(table: ShownTable, word: str) -> bool:
    return any(action.word == word for action in _offered(table))


def _offered(table: ShownTable, about: Member | None = None) -> list[TableAction]:
    me = table.client.me
    return offered(table.room, me, table.session.solo, about) if me else []


def seats_short(table: ShownTable) -> int:
    seated = sum(member.seat is not None for member in table.room.members)
    return table.client.game.min_seats - seated


def start(table: ShownTable) -> None:
    def deal(bots: int = 0) -> None:
        table.move_on()
        table.ask(*[guest.AddBot()] * bots, guest.Start())

    short, game = seats_short(table), table.client.game
    if short <= 0:
        deal()
        return
    choose(
        table.shell,
        "Too few players",
        f"{game.title} needs at least {game.min_seats} players.",
        Row(f"Add {counted(short, 'bot')} and start", partial(deal, short)),
        dismiss("Wait for more people"),
    )


def change_game(table: ShownTable) -> None:
    def change(game: AnyGame) -> None:
        table.ask(guest.SetGame(setup_of(game)))

    kept = {setup.game: game_of(setup) for setup in table.room.kept_rules}
    choosing.change_game(table.shell, table.client.game, kept, change)


def choose_match(table: ShownTable) -> None:
    def set_match(goal: guest.Goal | None) -> None:
        table.ask(guest.SetMatch(goal))

    match, game = table.room.match, table.client.game
    if match and not match.champion:
        text = f"This match is {say_goal(match.goal)}. A new target keeps its totals."
        choose_goal(table.shell, game, text, set_match, none="Drop this match")
    else:
        choose_goal(table.shell, game, "It counts from the next round.", set_match)


def rematch(table: ShownTable) -> None:
    table.move_on()
    table.ask(guest.Rematch())


def show_sheet(table: ShownTable) -> None:
    table.shell.open(ScoreSheetPage(table))


def show_help(table: ShownTable) -> None:
    shown = table.shown
    game = shown.round.game if shown and table.stage != "waiting" else table.client.game
    table.shell.open(rules_page(table.shell, game))


def show_menu(table: ShownTable, keys: Sequence[Key]) -> None:
    """`keys` are repeated here, since a narrow screen has no room to show them all."""
    repeated = [Row(key.label.capitalize(), key.action, key=key.names.split()[0]) for key in keys]
    table.shell.open(Choice(table.shell, "Menu", "", lambda: _menu(table, repeated)))


def _menu(table: ShownTable, repeated: list[Row]) -> list[Row]:
    shell = table.shell
    log = partial(ReadingPage, shell, "Moves and chat", lambda: table.log, from_end=True)
    rows = [
        Row("Players and scores", partial(show_players, table)),
        Row("Score sheet", partial(show_sheet, table)),
        Row("Moves and chat so far", lambda: shell.open(log())),
    ]
    if (last := table.last_result) and table.stage != "result":
        rows.append(Row("The last round's result", lambda: shell.open(LastResultPage(table, last))))
    rows += _rows(table, [action for action in _offered(table) if action.who == "anyone"])
    rows.append(Row("Cards, colours and bell", lambda: shell.open(ProfilePage(shell))))
    if _powers(table):
        rows.insert(0, Row("Run the table: pause, timer and more", partial(_show_powers, table)))
    return rows + repeated


def _show_powers(table: ShownTable) -> None:
    table.shell.open(Choice(table.shell, "Run the table", "", partial(_powers, table)))


def _powers(table: ShownTable) -> list[Row]:
    rows = _rows(table, [action for action in _offered(table) if action.who != "anyone"])
    known = (*table.room.members, *table.room.gone)
    if not table.session.solo and any(_offered(table, member) for member in known):
        row = Row("Mute, remove or stand in for a player", partial(show_players, table))
        rows.insert(-1, row)  # ending the table stays last
    return rows


def _rows(table: ShownTable, actions: list[TableAction], about: Member | None = None) -> list[Row]:
    listed = (action for action in actions if action.word not in _HAVE_KEYS)
    return [row for action in listed for row in _rows_for(table, action, about)]


def _rows_for(table: ShownTable, action: TableAction, about: Member | None) -> list[Row]:
    def ask(*argument: object) -> None:
        table.ask(action.request(*argument))

    label, value = action.label, action.value(table.room) if action.value else 0
    match action.argument:
        case "seconds":
            return [choosing.timer_row(value, ask)]
        case "switch":
            return [dial(label, bool(value), (False, True), ask, yes_no)]
        case "level":
            return [Row(f"{label}: {level}", partial(ask, level)) for level in LEVELS]
        case "game":
            return [Row(label, partial(change_game, table))]
        case "goal":
            return [Row(label, partial(choose_match, table))]
        case "name":
            text = "It changes at this table only. Your seat and score stay yours."
            return [Row(label, partial(ask_name, table.shell, label, text, ask, table.client.name))]
        case "two players" if about:
            return [
                Row(f"Give their seat to {to.name}", partial(ask, about.id, to.id))
                for to in newcomers_for(table.room, table.client.player, about.id)
            ]
    return [Row(label, partial(ask, about.id) if about else ask, str(value or ""))]


def show_players(table: ShownTable) -> None:
    me = table.client.player

    def rows() -> list[Row]:
        return [
            Row(
                member.name,
                partial(_show_player, table, member),
                " · ".join(filter(None, [f"won {member.won}", notes_on(member, table.room, me)])),
                id=member.id,
            )
            for member in (*table.room.members, *table.room.gone)
        ]

    table.shell.open(Choice(table.shell, "Players", "", rows))


def _show_player(table: ShownTable, member: Member) -> None:
    rows = _rows(table, _offered(table, member), member)
    score = f"Played {member.played}, won {member.won}, lost {member.lost}."
    choose(table.shell, member.name, score, *rows, Row("Back", partial(show_players, table)))
