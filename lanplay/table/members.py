"""Arriving, sitting, watching and leaving."""

from lanplay.table import seating
from lanplay.table.hall import Hall, Link, Refusal
from lanplay.table.limits import MAX_REMEMBERED, MAX_WATCHERS
from lanplay.table.play import Play
from lanplay.table.state import Player, TableState
from lanplay_protocol.from_guest import Join
from lanplay_protocol.text import MAX_NAME, clean, name_key

BOT_NAMES = (
    *("Rex", "Pip", "Dot", "Gus", "Bea", "Kit", "Max", "Flo"),
    *("Ned", "Una", "Taz", "Wyn", "Obi", "Zed", "Lux", "Jem"),
)


def admit(hall: Hall, play: Play, link: Link, join: Join) -> Player:
    """Give a connection its player, new or returning."""
    state = hall.state
    player = _known(state, link)
    if player is None:
        player = _newcomer(hall, link, join)
        if link.local and not state.in_round:
            state.seats.insert(0, player.id)  # ahead of the bots that the table was opened with
        hall.notice(f"{player.name} {'is watching' if player.watching else 'joined'}.")
    elif lingering := hall.present.get(player.id):
        hall.hang_up(lingering, "replaced")
    else:
        if player.id not in state.seats:
            _check_room_to_watch(hall)
        hall.notice(f"{player.name} is back.")
    if link.local:
        player.key, state.owner = join.key, player.id
    if join.watch is not None:
        player.watching = join.watch
    player.left = False
    link.player, hall.present[player.id] = player, link
    play.take_back(player)
    play.stop_awaiting(player)
    play.relink(player)
    if not state.leader and not player.watching:
        state.leader = player.id
    hall.reseat()
    return player


def _known(state: TableState, link: Link) -> Player | None:
    if link.local:
        return state.player(state.owner)
    if link.key is None:
        return None
    for player in state.players:
        if player.key == link.key:
            return player
    raise Refusal("This table no longer has a seat for you. Join again with its code.", "unknown")


def _newcomer(hall: Hall, link: Link, join: Join) -> Player:
    state, game = hall.state, hall.game
    name = clean(join.name, MAX_NAME)
    if state.settings.locked and not link.local:
        raise Refusal("This table is locked. Ask whoever runs it to unlock it.", "locked")
    if not name:
        raise Refusal("A name needs at least one letter. Choose another.")
    if any(player.key == join.key for player in state.players):
        raise Refusal("That key belongs to a player already. Come back with it, or use another.")
    namesake = next((p for p in state.players if name_key(p.name) == name_key(name)), None)
    if namesake and not (namesake.bot and not state.in_round):
        raise Refusal(f"Someone here is already called {name}. Choose another name.", "name-taken")
    people = sum(
        not (p.bot or p.watching or p.left) and (p.id in state.seats or p.id in hall.present)
        for p in state.players
    )
    if not join.watch and people >= game.max_seats:
        raise Refusal(f"This table is full: {game.title} seats {game.max_seats}.", "full")
    if join.watch or state.in_round:
        _check_room_to_watch(hall)

    if namesake:
        namesake.name = _bot_name(state)
    if len(state.players) >= MAX_REMEMBERED:
        needed = {*hall.present, *state.seats, state.leader, state.owner}
        gone = (player for player in state.players if player.id not in needed)
        forgotten = min(gone, key=lambda player: player.since)
        seating.dismiss(state, forgotten)
        hall.away_since.pop(forgotten.id, None)
    id = state.count()
    state.players.append(
        Player(id=id, name=name, key=join.key, watching=bool(join.watch), since=id)
    )
    return state.players[-1]


def _check_room_to_watch(hall: Hall) -> None:
    if len(hall.present.keys() - hall.state.seats) >= MAX_WATCHERS:
        raise Refusal(
            f"This table already has {MAX_WATCHERS} people watching. Try again when one has left.",
            "crowded",
        )


def add_bot(state: TableState, level: str) -> Player:
    id = state.count()
    state.players.append(Player(id=id, name=_bot_name(state), bot=level, since=id))
    state.seats.append(id)
    return state.players[-1]


def _bot_name(state: TableState) -> str:
    taken = {name_key(player.name) for player in state.players}
    names = (*BOT_NAMES, *(f"Bot {number}" for number in range(1, len(taken) + 1)))
    return next(name for name in names if name_key(name) not in taken)


def depart(hall: Hall, play: Play, player: Player, reason: str) -> None:
    """Someone quit or was removed. A bot finishes their round, and then the seat is free."""
    if link := hall.present.get(player.id):
        hall.hang_up(link, reason)
    player.left = True
    play.stop_awaiting(player)
    if play.dealing:
        play.dealing.excuse(player.id)
    if hall.state.in_round and player.id in hall.state.seats:
        play.stand_in(player)
    if hall.state.leader == player.id:
        hall.pass_lead()
    hall.reseat()
