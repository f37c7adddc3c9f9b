"""The table's menu, and all that whoever runs the table can do from it."""

from collections.abc import Sequence
from functools import partial

from lanplay.client.client import setup_of
from lanplay.engine.bots import LEVELS
from lanplay.engine.game import AnyGame
from lanplay.engine.options import yes_no
from lanplay.engine.spelling import counted
from lanplay.ui.screen.forms import choosing
from lanplay.ui.screen.forms.profile import ProfilePage
from lanplay.ui.screen.forms.rules import rules_page
from lanplay.ui.screen.layer import Key
from lanplay.ui.screen.table.result import LastResultPage
from lanplay.ui.screen.table.shown_table import ShownTable
from lanplay.ui.screen.widgets.dialogs import Choice, choose, dismiss
from lanplay.ui.screen.widgets.menu import Row, dial
from lanplay.ui.screen.widgets.sheets import Reader
from lanplay_protocol import from_guest as guest
from lanplay_protocol.from_host import Member


def seats_short(table: ShownTable) -> int:
    seated = sum(member.seat is not None for member in table.room.members)
    return table.client.game.min_seats - seated


def start(table: ShownTable) -> None:
    def deal(bots: int = 0) -> None:
        table.pacer.move_on()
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

    choosing.change_game(table.shell, table.client.game, change)


def show_help(table: ShownTable) -> None:
    shown = table.pacer.shown
    game = shown.round.game if shown and table.stage != "waiting" else table.client.game
    table.shell.open(rules_page(table.shell, game))


def about(table: ShownTable, member: Member) -> str:
    notes = {
        "you": member.id == table.client.player,
        f"{member.bot} bot": member.bot,
        "away": member.away,
        "a bot is playing": member.stand_in,
        "watching" if member.watching else "waiting for a seat": member.seat is None,
        "runs the table": member.id == table.room.leader and not table.session.solo,
        "muted": member.muted,
    }
    return ", ".join(note for note, applies in notes.items() if applies)


def show_menu(table: ShownTable, keys: Sequence[Key]) -> None:
    """`keys` are repeated here, since a narrow screen has no room to show them all."""
    repeated = [Row(key.label.capitalize(), key.action, key=key.names.split()[0]) for key in keys]
    table.shell.open(Choice(table.shell, "Menu", "", lambda: _menu(table, repeated)))


def _menu(table: ShownTable, repeated: list[Row]) -> list[Row]:
    shell, me = table.shell, table.client.me
    log = partial(Reader, shell, "Moves and chat", lambda: table.log, from_end=True)
    rows = [
        Row("Players and scores", partial(show_players, table)),
        Row("Moves and chat so far", lambda: shell.open(log())),
    ]
    if (last := table.last_result) and table.stage != "result":
        rows.append(Row("The last round's result", lambda: shell.open(LastResultPage(table, last))))
    if me and not (me.watching or table.session.solo):
        rows.append(Row("Give up my seat and watch", partial(table.ask, guest.Watch())))
    rows.append(Row("Cards, colours and bell", lambda: shell.open(ProfilePage(shell))))
    if _powers(table):
        rows.insert(0, Row("Run the table: pause, timer and more", partial(_show_powers, table)))
    return rows + repeated


def _show_powers(table: ShownTable) -> None:
    table.shell.open(Choice(table.shell, "Run the table", "", partial(_powers, table)))


def _powers(table: ShownTable) -> list[Row]:
    room, client, ask, shared = table.room, table.client, table.ask, not table.session.solo
    if client.player not in (room.leader, room.owner):
        return []
    rows = []
    if client.held or client.playing:
        label = "Carry on" if client.held else "Pause"
        rows.append(Row(label, partial(ask, guest.Pause(not client.held))))
    if client.leads:
        rows += _leaders_powers(table)
    if room.wrong_codes:
        reset = partial(ask, guest.ResetGuesses())
        rows.append(Row("Reset the count of wrong codes", reset, str(room.wrong_codes)))
    if shared:
        warning = "The table closes for everyone, and can't be reopened."
        rows.append(_confirmed(table, "End the table", warning, guest.End()))
    return rows


def _leaders_powers(table: ShownTable) -> list[Row]:
    room, ask = table.room, table.ask
    rows = [
        choosing.timer_row(room.turn_seconds, lambda seconds: ask(guest.SetTimer(seconds))),
        _switch(table, "Hints", room.hints, guest.AllowHints),
    ]
    if not table.session.solo:
        rows.append(_switch(table, "Locked to newcomers", room.locked, guest.Lock))
        rows.append(Row("Mute, remove or stand in for a player", partial(show_players, table)))
    if table.client.playing:
        warning = "It stops now, and counts for nobody."
        return [*rows, _confirmed(table, "Abandon this round", warning, guest.Abandon())]
    bots = [Row(f"Add a bot: {level}", partial(ask, guest.AddBot(level))) for level in LEVELS]
    return [*rows, Row("Change game", partial(change_game, table)), *bots]


def _switch(
    table: ShownTable, label: str, on: bool, request: type[guest.Lock | guest.AllowHints]
) -> Row:
    return dial(label, on, (False, True), lambda to: table.ask(request(to)), yes_no)


def _confirmed(table: ShownTable, label: str, warning: str, request: guest.Request) -> Row:
    rows = (
        dismiss("No, go back"),
        Row(f"Yes, {label[0].lower()}{label[1:]}", partial(table.ask, request)),
    )
    return Row(label, partial(choose, table.shell, f"{label}?", warning, *rows))


def show_players(table: ShownTable) -> None:
    def rows() -> list[Row]:
        return [
            Row(
                member.name,
                partial(_show_player, table, member),
                " · ".join(filter(None, [f"won {member.won}", about(table, member)])),
                id=member.id,
            )
            for member in table.room.members
        ]

    table.shell.open(Choice(table.shell, "Players", "", rows))


def _show_player(table: ShownTable, member: Member) -> None:
    rows, id, ask = [], member.id, table.ask
    if table.client.leads and id != table.client.player:
        if not member.bot:
            if table.client.playing and member.seat is not None and not member.stand_in:
                rows.append(Row("Let a bot play for them", partial(ask, guest.StandIn(id))))
            mute = guest.Mute(id, not member.muted)
            rows.append(Row("Mute" if mute.on else "Let them chat again", partial(ask, mute)))
            rows.append(Row("Let them run the table", partial(ask, guest.HandOver(id))))
        if member.bot:
            rows.append(Row("Remove from the table", partial(ask, guest.Remove(id))))
        elif id != table.room.owner:
            warning = f"{member.name} is sent away, and the table gets a new code."
            rows.append(_confirmed(table, "Remove from the table", warning, guest.Remove(id)))
    score = f"Played {member.played}, won {member.won}, lost {member.lost}."
    choose(table.shell, member.name, score, *rows, Row("Back", partial(show_players, table)))
