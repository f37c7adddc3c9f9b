"""The menus at a table, made from the list of table actions."""

from collections.abc import Iterable, Sequence
from functools import partial

from lanplay.client.client import game_of, setup_of
from lanplay.engine.game import AnyGame
from lanplay.engine.text.spelling import capital, counted
from lanplay.present.member_notes import notes_on
from lanplay.present.menus import Offered, menu_for
from lanplay.present.story import voice_of
from lanplay.scoring.goals import rules_of_match, say_goal
from lanplay.ui.destinations import SeatMoved
from lanplay.ui.screen.bars import Key
from lanplay.ui.screen.forms import choosing
from lanplay.ui.screen.forms.match import choose_goal
from lanplay.ui.screen.forms.profile import ProfilePage
from lanplay.ui.screen.forms.rules import rules_page
from lanplay.ui.screen.table.scores.result import LastResultPage
from lanplay.ui.screen.table.scores.score_sheet import ScoreSheetPage
from lanplay.ui.screen.table.shown_table import ShownTable
from lanplay.ui.screen.widgets.dialogs import Choice, ask_name, choose, dismiss, tell
from lanplay.ui.screen.widgets.menu import Row, dial
from lanplay.ui.screen.widgets.panels import ReadingPage
from lanplay_protocol import from_guest as guest
from lanplay_protocol.from_host import Member

_HAVE_KEYS = ("say", "sit", "quit", "start")
"""The table's page gives these keys or buttons of their own."""


def offers(table: ShownTable, word: str) -> Offered | None:
    return next(iter(menu_for(table.client, table.session.solo, words=[word])), None)


def _offered(table: ShownTable, about: Member | None = None) -> list[Offered]:
    return menu_for(table.client, table.session.solo, about)


def seats_short(table: ShownTable) -> int:
    seated = sum(member.seat is not None for member in table.room.members)
    return table.client.game.short_of(seated)


def start(table: ShownTable, request: guest.Request | None = None) -> None:
    def deal(bots: int = 0) -> None:
        table.pacer.move_on()
        table.ask(*[guest.AddBot()] * bots, request or guest.Start())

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
    match, text, none = table.room.match, "It counts from the next round.", ""
    if match and not match.champion:
        goal = say_goal(match.goal, rules_of_match(match))
        text = f"This match is {goal}. A new target keeps its totals."
        none = "Drop this match"
    choose_goal(
        table.shell, table.client.game, text, lambda to: table.ask(guest.SetMatch(to)), none
    )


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
    log = partial(ReadingPage, shell, "Moves and chat", table.log, from_end=True)
    rows = [
        Row("Players and scores", partial(show_players, table)),
        Row("Score sheet", partial(show_sheet, table)),
        Row("Moves and chat so far", lambda: shell.open(log())),
    ]
    if (last := table.last_result) and table.stage != "result":
        rows.append(Row("The last round's result", lambda: shell.open(LastResultPage(table, last))))
    rows += _rows(table, (offer for offer in _offered(table) if offer.personal))
    rows.append(Row("The seal, and the last deal's check", partial(_show_checks, table)))
    rows.append(Row("Cards, colours and bell", lambda: shell.open(ProfilePage(shell))))
    if not table.session.closed.is_set():
        rows.append(Row("Move to this laptop's browser", partial(_move_to_browser, table)))
    if _powers(table):
        powers = partial(Choice, shell, "Run the table", "", partial(_powers, table))
        rows.insert(0, Row("Run the table: pause, timer and more", lambda: shell.open(powers())))
    return rows + repeated


def _move_to_browser(table: ShownTable) -> None:
    table.shell.session = None
    table.shell.finish(SeatMoved(table.session))


def _show_checks(table: ShownTable) -> None:
    last, voice = table.last_result, voice_of(None, table.shell.look.card_words)
    verdict = last.round.verdict.sentence(last.round.redeals) if last and last.round.verdict else ""
    seal = f"Matching seals prove the table real. Yours is {voice.cards(table.client.seal)}."
    tell(
        table.shell,
        "Fair play",
        f"{'' if table.session.solo else seal} {verdict}".strip() or "No round has ended yet.",
    )


def _order_seats(table: ShownTable) -> None:
    def rows() -> list[Row]:
        seated = [member for member in table.room.members if member.seat is not None]
        places = range(len(seated))
        dials = (
            dial(member.name, seat, places, partial(move, member), lambda n: f"seat {n + 1}")
            for seat, member in enumerate(seated)
        )
        return [*dials, dismiss("Done")]

    def move(member: Member, seat: int) -> None:
        table.ask(guest.MoveSeat(member.id, seat))

    text = "Put them in the order that they sit in the room."
    table.shell.open(Choice(table.shell, "Order the seats", text, rows))


def _powers(table: ShownTable) -> list[Row]:
    powers = [offer for offer in _offered(table) if not offer.personal]
    about_players = [offer for offer in powers if offer.choices and offer.choices[0].player]
    rows = _rows(table, (offer for offer in powers if offer not in about_players))
    if about_players and not table.session.solo:
        row = Row("Mute, remove or stand in for a player", partial(show_players, table))
        rows.insert(-1, row)  # ending the table stays last
    return rows


def _rows(table: ShownTable, offered: Iterable[Offered]) -> list[Row]:
    return [
        row for each in offered if each.word not in _HAVE_KEYS for row in _rows_for(table, each)
    ]


def _rows_for(table: ShownTable, offer: Offered) -> list[Row]:
    label, choices = offer.label, offer.choices
    if offer.word == "rename":
        text = "It changes at this table only. Your seat and score stay yours."
        asking = table.shell, label, text, lambda name: table.ask(guest.Rename(name))
        return [Row(label, partial(ask_name, *asking, table.client.name))]
    if form := {"game": change_game, "match": choose_match, "seat": _order_seats}.get(offer.word):
        return [Row(label, partial(form, table))]
    if now := next((choice for choice in choices if choice.chosen), None):
        return [dial(label, now, choices, lambda to: table.ask(to.request), lambda to: to.label)]
    if offer.word in ("bot", "give"):
        return [Row(f"{label}: {c.label}", partial(table.ask, c.request)) for c in choices]
    return [Row(label, partial(table.ask, offer.request or choices[0].request))]


def show_players(table: ShownTable) -> None:
    me, won = table.client.player, {each.id: each.won for each in table.client.sheet.entrants}

    def rows() -> list[Row]:
        return [
            Row(
                member.name,
                partial(_show_player, table, member),
                " · ".join(
                    filter(None, [f"won {won.get(member.id, 0)}", notes_on(member, table.room, me)])
                ),
                id=member.id,
            )
            for member in (*table.room.members, *table.room.gone)
        ]

    table.shell.open(Choice(table.shell, "Players", "", rows))


def _show_player(table: ShownTable, member: Member) -> None:
    rows = _rows(table, _offered(table, member))
    records = (place.record for place in table.sheet.places if place.player == member.id)
    score = f"{capital(next(records, 'no round finished yet'))}."
    choose(table.shell, member.name, score, *rows, Row("Back", partial(show_players, table)))
