"""Who sits where, between rounds."""

from collections.abc import Container

from lanplay.table.limits import FORMER_PLAYERS
from lanplay.table.state import Player, SharedState


def settle(shared: SharedState, max_seats: int, present: Container[int]) -> None:
    """Free the seats of those who are done, and give seats to those who wait."""
    for player in shared.seated():
        if player.left or player.watching:
            _stand(shared, player)
    queue = _queue(shared, present)
    for bot in reversed([player for player in shared.seated() if player.bot]):
        if len(shared.seats) + len(queue) > max_seats:
            dismiss(shared, bot)
    for player in sorted(shared.seated(), key=lambda player: player.since)[max_seats:]:
        _stand(shared, player)
    for player in queue[: max_seats - len(shared.seats)]:
        shared.seats.append(player.id)
        _sit(shared, player)


def rotate(shared: SharedState, present: Container[int]) -> None:
    """Just before a deal, swap those who sat out a round for those who have sat longest."""
    incoming = [player for player in _queue(shared, present) if player.sat_out]
    people = [player for player in shared.seated() if not player.bot and player.played]
    outgoing = sorted(people, key=lambda player: (player.id in present, player.since))
    for newcomer, player in zip(incoming, outgoing, strict=False):
        shared.seats[shared.seats.index(player.id)] = newcomer.id
        _sit(shared, newcomer)
        player.since, player.stand_in = shared.count(), False


def note_sitting_out(shared: SharedState, present: Container[int]) -> None:
    for player in _queue(shared, present):
        player.sat_out += 1


def dismiss(shared: SharedState, player: Player) -> None:
    shared.players.remove(player)
    if player.is_on_sheet:
        former = [player.entrant(), *shared.former]
        shared.former = sorted(former, key=lambda e: (-(e.total or 0), -e.won))[:FORMER_PLAYERS]
    shared.chat.tokens.pop(player.id, None)
    if player.id in shared.seats:
        shared.seats.remove(player.id)


def longest_seated(shared: SharedState, present: Container[int]) -> Player | None:
    """Who should run the table: someone who is here, and playing if possible."""
    people = [p for p in shared.players if p.id in present and not p.watching]
    return min(people, key=lambda p: (p.id not in shared.seats, p.since), default=None)


def _queue(shared: SharedState, present: Container[int]) -> list[Player]:
    waiting = [
        player
        for player in shared.players
        if player.id in present and not player.watching and player.id not in shared.seats
    ]
    return sorted(waiting, key=lambda player: (-player.sat_out, player.since))


def _sit(shared: SharedState, player: Player) -> None:
    player.since, player.sat_out = shared.count(), 0


def _stand(shared: SharedState, player: Player) -> None:
    shared.seats.remove(player.id)
    player.since, player.stand_in = shared.count(), False
    if player.left and not player.key:  # a bot, or a removed player: nobody can come back
        dismiss(shared, player)
