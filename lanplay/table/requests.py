"""What each request does, and who may make it."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

import msgspec

from lanplay.engine import wire
from lanplay.engine.errors import BadRules
from lanplay.games.catalog import build_game
from lanplay.table import members, seating
from lanplay.table.hall import Hall, Link, Refusal
from lanplay.table.limits import Guesses
from lanplay.table.play import Play
from lanplay.table.state import Player
from lanplay_protocol import from_guest as guest
from lanplay_protocol.fair import Setup
from lanplay_protocol.room_code import RoomCode
from lanplay_protocol.text import MAX_CHAT, MAX_TITLE, clean

BOT_LEVELS = ("easy", "normal", "hard")


class Asker(NamedTuple):
    hall: Hall
    play: Play
    link: Link
    player: Player


def grant(asker: Asker, request: guest.Request) -> None:
    """Carry out a joined player's request, or raise `Refusal`."""
    state = asker.hall.state
    who, when, action = _REQUESTS[type(request)]
    allowed = {state.leader, state.owner} if who == "leader or host" else {state.leader}
    if who != "anyone" and asker.player.id not in allowed:
        leader = state.player(state.leader)
        if leader is None:
            raise Refusal("Only a player can run the table. Take a seat first.", "not-leader")
        raise Refusal(f"Only {leader.name}, who runs the table, can do that.", "not-leader")
    if when == "between rounds" and state.in_round:
        raise Refusal("A round is being played. Finish it or abandon it first.", "in-round")
    action(asker, request)


def _move(asker: Asker, request: guest.MakeMove) -> None:
    try:
        move = wire.read_move(asker.hall.game, request.move)
    except msgspec.ValidationError:
        raise Refusal("That is not a move in this game.", "illegal") from None
    asker.play.move(asker.link, request.seq, move, request.proof)
    asker.link.messages.refund()  # turns already limit how fast moves can come


def _say(asker: Asker, request: guest.Say) -> None:
    hall, text = asker.hall, clean(request.text, MAX_CHAT)
    if hall.chat.has(asker.player, request.token):
        return
    if asker.player.muted:
        raise Refusal("You have been muted. Ask whoever runs the table to undo that.")
    if not text:
        raise Refusal("There was nothing to say. Type a message first.")
    if not asker.link.chat.spend(hall.now):
        raise Refusal("That is too much chat at once. Wait a moment.", "too-fast")
    hall.tell_all(hall.chat.add(asker.player, text, request.token))
    hall.unsaved = True


def _sit(asker: Asker, request: guest.Sit) -> None:
    state, player = asker.hall.state, asker.player
    if player.watching and player.id not in state.seats:
        player.since = state.count()
    player.watching = False
    state.leader = state.leader or player.id
    asker.play.take_back(player)
    asker.hall.reseat()


def _watch(asker: Asker, request: guest.Watch) -> None:
    asker.player.watching = True
    asker.hall.reseat()


def _leave(asker: Asker, request: guest.Leave) -> None:
    asker.hall.notice(f"{asker.player.name} left.")
    members.depart(asker.hall, asker.play, asker.player, "left")


def _start(asker: Asker, request: guest.Start) -> None:
    game, seated = asker.hall.game, len(asker.hall.state.seats)
    if seated < game.min_seats:
        raise Refusal(
            f"{game.title} needs at least {game.min_seats} players, and the table has {seated}."
            " Wait for more, or add a bot.",
            "too-few",
        )
    asker.play.start()


def _set_game(asker: Asker, request: guest.SetGame) -> None:
    hall = asker.hall
    setup = Setup(request.setup.game, clean(request.setup.name, MAX_TITLE), request.setup.options)
    try:
        hall.game = build_game(setup.game, setup.options, setup.name)
    except BadRules as error:
        raise Refusal(str(error)) from None
    hall.state.setup, hall.state.phase = setup, "waiting"
    hall.state.settings.starts_at = min(hall.state.settings.starts_at, hall.game.max_seats)
    hall.notice(f"The game is now {hall.game.full_title}.")
    hall.reseat()


def _add_bot(asker: Asker, request: guest.AddBot) -> None:
    hall, game = asker.hall, asker.hall.game
    level = request.level or hall.state.settings.bot_level
    if level not in BOT_LEVELS:
        raise Refusal(f"There is no {level} bot. Choose easy, normal or hard.")
    if len(hall.state.seats) >= game.max_seats:
        raise Refusal(f"Every seat is taken: {game.title} seats {game.max_seats}.", "full")
    members.add_bot(hall.state, level)
    hall.changed = True


def _remove(asker: Asker, request: guest.Remove) -> None:
    hall, state = asker.hall, asker.hall.state
    player = _player(asker, request.player)
    if player.id in (asker.player.id, state.owner):
        raise Refusal("Neither you nor the host can be removed. To go, quit.")
    if player.bot and state.in_round:
        raise Refusal("A bot can't leave in the middle of a round. Finish it or abandon it first.")
    if not player.bot:
        player.key = b""
        members.depart(hall, asker.play, player, "removed")
        state.code = str(RoomCode.random(RoomCode.read(state.code).number))
        state.settings.open = False
        for link in [link for link in hall.links.values() if link.key is None and not link.player]:
            hall.hang_up(link, None)  # it got this far with the old code
        hall.notice(f"{player.name} was removed. The room code is now {state.code}.")
    if player in state.players and not (state.in_round and player.id in state.seats):
        seating.dismiss(state, player)
    hall.reseat()


def _hand_over(asker: Asker, request: guest.HandOver) -> None:
    player = _player(asker, request.player)
    if player.id not in asker.hall.present:
        raise Refusal(f"{player.name} can't run the table. Choose a person who is here.")
    asker.hall.state.leader = player.id
    _announce(asker, f"{player.name} now runs the table.")


def _stand_in(asker: Asker, request: guest.StandIn) -> None:
    player = _player(asker, request.player)
    if player.bot or player.id not in asker.hall.state.seats:
        raise Refusal(f"{player.name} is not a seated person, so a bot can't play for them.")
    asker.play.stand_in(player)


def _mute(asker: Asker, request: guest.Mute) -> None:
    player = _player(asker, request.player)
    player.muted = request.on
    _announce(asker, f"{player.name} {'is muted' if request.on else 'may chat again'}.")


def _pause(asker: Asker, request: guest.Pause) -> None:
    if request.on:
        asker.hall.state.settings.paused = True
    elif not asker.play.held:
        raise Refusal("The table is not paused, so there is nothing to carry on from.")
    else:
        asker.play.carry_on()
    _announce(asker, f"{asker.player.name} {'paused' if request.on else 'restarted'} play.")


def _lock(asker: Asker, request: guest.Lock) -> None:
    asker.hall.state.settings.locked = request.on
    _announce(asker, f"The table is {'locked: nobody new can join' if request.on else 'unlocked'}.")


def _allow_hints(asker: Asker, request: guest.AllowHints) -> None:
    asker.hall.state.settings.hints = request.on
    _announce(asker, f"Hints are {'on' if request.on else 'off'}.")


def _set_timer(asker: Asker, request: guest.SetTimer) -> None:
    seconds = asker.hall.state.settings.turn_seconds = request.seconds
    asker.play.restart_clocks()
    _announce(asker, f"A turn may now take {seconds} seconds." if seconds else "The timer is off.")


def _abandon(asker: Asker, request: guest.Abandon) -> None:
    asker.play.abandon()
    _announce(asker, f"{asker.player.name} abandoned the round. It counts for nobody.")


def _reset_guesses(asker: Asker, request: guest.ResetGuesses) -> None:
    asker.hall.guesses = Guesses()
    _announce(asker, "The count of wrong codes is back to 0.")


def _end(asker: Asker, request: guest.End) -> None:
    asker.hall.ending = True


def _player(asker: Asker, id: int) -> Player:
    if player := asker.hall.state.player(id):
        return player
    raise Refusal("That player is no longer at the table.")


def _announce(asker: Asker, text: str) -> None:
    asker.hall.notice(text)
    asker.hall.changed = True


_Who = Literal["anyone", "leader", "leader or host"]
_When = Literal["any time", "between rounds"]

_REQUESTS: dict[type, tuple[_Who, _When, Callable[[Asker, Any], None]]] = {
    guest.MakeMove: ("anyone", "any time", _move),
    guest.Say: ("anyone", "any time", _say),
    guest.Sit: ("anyone", "any time", _sit),
    guest.Watch: ("anyone", "any time", _watch),
    guest.Leave: ("anyone", "any time", _leave),
    guest.Start: ("leader", "between rounds", _start),
    guest.SetGame: ("leader", "between rounds", _set_game),
    guest.AddBot: ("leader", "between rounds", _add_bot),
    guest.Remove: ("leader", "any time", _remove),
    guest.HandOver: ("leader", "any time", _hand_over),
    guest.StandIn: ("leader", "any time", _stand_in),
    guest.Mute: ("leader", "any time", _mute),
    guest.Lock: ("leader", "any time", _lock),
    guest.AllowHints: ("leader", "any time", _allow_hints),
    guest.SetTimer: ("leader", "any time", _set_timer),
    guest.Abandon: ("leader", "any time", _abandon),
    guest.Pause: ("leader or host", "any time", _pause),
    guest.ResetGuesses: ("leader or host", "any time", _reset_guesses),
    guest.End: ("leader or host", "any time", _end),
}
