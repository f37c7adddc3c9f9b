"""The table's menu, and all that whoever runs the table can do from it."""

from collections.abc import Sequence
from functools import partial

from lanplay.client.client import setup_of
from lanplay.engine.bots import LEVELS
from lanplay.engine.game import AnyGame
from lanplay.engine.options import yes_no
from lanplay.engine.spelling import counted
from lanplay.ui.screen.page import Key
from lanplay.ui.screen.pages import setup
from lanplay.ui.screen.pages.profile import ProfilePage
from lanplay.ui.screen.pages.rules import rules_page
from lanplay.ui.screen.table.result import LastResultPage
from lanplay.ui.screen.table.stay import Stay
from lanplay.ui.screen.widgets.dialogs import Choice, choose, dismiss
from lanplay.ui.screen.widgets.menu import Row, dial
from lanplay.ui.screen.widgets.sheets import Reader
from lanplay_protocol import from_guest as guest
from lanplay_protocol.from_host import Member


def seats_short(stay: Stay) -> int:
    seated = sum(member.seat is not None for member in stay.room.members)
    return stay.client.game.min_seats - seated


def start(stay: Stay) -> None:
    def deal(bots: int = 0) -> None:
        stay.pacer.move_on()
        stay.ask(*[guest.AddBot()] * bots, guest.Start())

    short, game = seats_short(stay), stay.client.game
    if short <= 0:
        deal()
        return
    choose(
        stay.shell,
        "Too few players",
        f"{game.title} needs at least {game.min_seats} players.",
        Row(f"Add {counted(short, 'bot')} and start", partial(deal, short)),
        dismiss("Wait for more people"),
    )


def change_game(stay: Stay) -> None:
    def change(game: AnyGame) -> None:
        stay.ask(guest.SetGame(setup_of(game)))

    setup.change_game(stay.shell, stay.client.game, change)


def show_help(stay: Stay) -> None:
    shown = stay.pacer.shown
    game = shown.round.game if shown and stay.stage != "waiting" else stay.client.game
    stay.shell.open(rules_page(stay.shell, game))


def about(stay: Stay, member: Member) -> str:
    notes = {
        "you": member.id == stay.client.player,
        f"{member.bot} bot": member.bot,
        "away": member.away,
        "a bot is playing": member.stand_in,
        "watching" if member.watching else "waiting for a seat": member.seat is None,
        "runs the table": member.id == stay.room.leader and not stay.session.solo,
        "muted": member.muted,
    }
    return ", ".join(note for note, applies in notes.items() if applies)


def show_menu(stay: Stay, keys: Sequence[Key]) -> None:
    """`keys` are repeated here, since a narrow screen has no room to show them all."""
    repeated = [Row(key.label.capitalize(), key.action, key=key.names.split()[0]) for key in keys]
    stay.shell.open(Choice(stay.shell, "Menu", "", lambda: _menu(stay, repeated)))


def _menu(stay: Stay, repeated: list[Row]) -> list[Row]:
    shell, me = stay.shell, stay.client.me
    log = partial(Reader, shell, "Moves and chat", lambda: stay.log, from_end=True)
    rows = [
        Row("Players and scores", partial(show_players, stay)),
        Row("Moves and chat so far", lambda: shell.open(log())),
    ]
    if (last := stay.last_result) and stay.stage != "result":
        rows.append(Row("The last round's result", lambda: shell.open(LastResultPage(stay, last))))
    if me and not (me.watching or stay.session.solo):
        rows.append(Row("Give up my seat and watch", partial(stay.ask, guest.Watch())))
    rows.append(Row("Cards, colours and bell", lambda: shell.open(ProfilePage(shell))))
    if _powers(stay):
        rows.insert(0, Row("Run the table: pause, timer and more", partial(_show_powers, stay)))
    return rows + repeated


def _show_powers(stay: Stay) -> None:
    stay.shell.open(Choice(stay.shell, "Run the table", "", partial(_powers, stay)))


def _powers(stay: Stay) -> list[Row]:
    room, client, ask, shared = stay.room, stay.client, stay.ask, not stay.session.solo
    if client.player not in (room.leader, room.owner):
        return []
    rows = []
    if client.held or client.playing:
        label = "Carry on" if client.held else "Pause"
        rows.append(Row(label, partial(ask, guest.Pause(not client.held))))
    if client.leads:
        rows += _leaders_powers(stay)
    if room.wrong_codes:
        reset = partial(ask, guest.ResetGuesses())
        rows.append(Row("Reset the count of wrong codes", reset, str(room.wrong_codes)))
    if shared:
        warning = "The table closes for everyone, and can't be reopened."
        rows.append(_confirmed(stay, "End the table", warning, guest.End()))
    return rows


def _leaders_powers(stay: Stay) -> list[Row]:
    room, ask = stay.room, stay.ask
    rows = [
        setup.timer_row(room.turn_seconds, lambda seconds: ask(guest.SetTimer(seconds))),
        _switch(stay, "Hints", room.hints, guest.AllowHints),
    ]
    if not stay.session.solo:
        rows.append(_switch(stay, "Locked to newcomers", room.locked, guest.Lock))
        rows.append(Row("Mute, remove or stand in for a player", partial(show_players, stay)))
    if stay.client.playing:
        warning = "It stops now, and counts for nobody."
        return [*rows, _confirmed(stay, "Abandon this round", warning, guest.Abandon())]
    bots = [Row(f"Add a bot: {level}", partial(ask, guest.AddBot(level))) for level in LEVELS]
    return [*rows, Row("Change game", partial(change_game, stay)), *bots]


def _switch(stay: Stay, label: str, on: bool, request: type[guest.Lock | guest.AllowHints]) -> Row:
    return dial(label, on, (False, True), lambda to: stay.ask(request(to)), yes_no)


def _confirmed(stay: Stay, label: str, warning: str, request: guest.Request) -> Row:
    rows = (
        dismiss("No, go back"),
        Row(f"Yes, {label[0].lower()}{label[1:]}", partial(stay.ask, request)),
    )
    return Row(label, partial(choose, stay.shell, f"{label}?", warning, *rows))


def show_players(stay: Stay) -> None:
    def rows() -> list[Row]:
        return [
            Row(
                member.name,
                partial(_show_player, stay, member),
                " · ".join(filter(None, [f"won {member.won}", about(stay, member)])),
                id=member.id,
            )
            for member in stay.room.members
        ]

    stay.shell.open(Choice(stay.shell, "Players", "", rows))


def _show_player(stay: Stay, member: Member) -> None:
    rows, id, ask = [], member.id, stay.ask
    if stay.client.leads and id != stay.client.player:
        if not member.bot:
            if stay.client.playing and member.seat is not None and not member.stand_in:
                rows.append(Row("Let a bot play for them", partial(ask, guest.StandIn(id))))
            mute = guest.Mute(id, not member.muted)
            rows.append(Row("Mute" if mute.on else "Let them chat again", partial(ask, mute)))
            rows.append(Row("Let them run the table", partial(ask, guest.HandOver(id))))
        if member.bot:
            rows.append(Row("Remove from the table", partial(ask, guest.Remove(id))))
        elif id != stay.room.owner:
            warning = f"{member.name} is sent away, and the table gets a new code."
            rows.append(_confirmed(stay, "Remove from the table", warning, guest.Remove(id)))
    score = f"Played {member.played}, won {member.won}, lost {member.lost}."
    choose(stay.shell, member.name, score, *rows, Row("Back", partial(show_players, stay)))
