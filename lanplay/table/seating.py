"""Who sits where, between rounds."""

from collections.abc import Container

from lanplay.table.state import Player, TableState


def settle(state: TableState, max_seats: int, present: Container[int]) -> None:
    """Free the seats of those who are done, and give seats to those who wait."""
    for player in state.seated():
        if player.left or player.watching:
            _stand(state, player)
    queue = _queue(state, present)
    for bot in reversed([player for player in state.seated() if player.bot]):
        if len(state.seats) + len(queue) > max_seats:
            dismiss(state, bot)
    for player in sorted(state.seated(), key=lambda player: player.since)[max_seats:]:
        _stand(state, player)
    for player in queue[: max_seats - len(state.seats)]:
        state.seats.append(player.id)
        _sit(state, player)


def rotate(state: TableState, present: Container[int]) -> None:
    """Just before a deal, swap those who sat out a round for those who have sat longest."""
    incoming = [player for player in _queue(state, present) if player.sat_out]
    people = [player for player in state.seated() if not player.bot and player.played]
    outgoing = sorted(people, key=lambda player: (player.id in present, player.since))
    for newcomer, player in zip(incoming, outgoing, strict=False):
        state.seats[state.seats.index(player.id)] = newcomer.id
        _sit(state, newcomer)
        player.since, player.stand_in = state.count(), False


def note_sitting_out(state: TableState, present: Container[int]) -> None:
    for player in _queue(state, present):
        player.sat_out += 1


def dismiss(state: TableState, player: Player) -> None:
    state.players.remove(player)
    state.chat.tokens.pop(player.id, None)
    if player.id in state.seats:
        state.seats.remove(player.id)


def longest_seated(state: TableState, present: Container[int]) -> Player | None:
    """Who should run the table: someone who is here, and playing if possible."""
    people = [p for p in state.players if p.id in present and not p.watching]
    return min(people, key=lambda p: (p.id not in state.seats, p.since), default=None)


def _queue(state: TableState, present: Container[int]) -> list[Player]:
    waiting = [
        player
        for player in state.players
        if player.id in present and not player.watching and player.id not in state.seats
    ]
    return sorted(waiting, key=lambda player: (-player.sat_out, player.since))


def _sit(state: TableState, player: Player) -> None:
    player.since, player.sat_out = state.count(), 0


def _stand(state: TableState, player: Player) -> None:
    state.seats.remove(player.id)
    player.since, player.stand_in = state.count(), False
    if player.left and not player.key:  # a bot, or a removed player: nobody can come back
        dismiss(state, player)
