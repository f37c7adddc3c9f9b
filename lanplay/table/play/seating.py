"""Who sits where, between rounds."""

from collections.abc import Container

from msgspec.structs import replace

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
    _keep_sides(shared)


def _keep_sides(shared: SharedState) -> None:
    """Whoever joins a match between sides takes the seat that fell empty."""
    fixed = shared.fixed_seats
    if len(fixed) == len(shared.seats):
        newcomers = (id for id in shared.seats if id not in fixed)
        shared.seats[:] = [id if id in shared.seats else next(newcomers) for id in fixed]


def rotate(shared: SharedState, present: Container[int]) -> None:
    """Just before a deal, swap those who sat out a round for those who have sat longest."""
    if shared.fixed_seats:
        _keep_sides(shared)
        return
    incoming = [player for player in _queue(shared, present) if player.sat_out]
    people = [player for player in shared.seated() if not player.bot and player.played]
    outgoing = sorted(people, key=lambda p: (p.id in present and not p.on_break, p.since))
    for newcomer, player in zip(incoming, outgoing, strict=False):
        shared.seats[shared.seats.index(player.id)] = newcomer.id
        _sit(shared, newcomer)
        player.since, player.stand_in, player.on_break = shared.count(), False, False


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


def is_absent(shared: SharedState, player: Player, present: Container[int]) -> bool:
    """Whether their seat could move to another device. A bot, or someone removed, has no key."""
    return bool(player.key) and player.id not in present and player.id != shared.owner


def succeed(shared: SharedState, absent: Player, newcomer: Player) -> None:
    """The newcomer, who has no score, takes the other's place in everything."""

    def their(id: int) -> int:
        return newcomer.id if id == absent.id else id

    for kept in ("name", "played", "won", "lost", "points", "matches", "match_total"):
        setattr(newcomer, kept, getattr(absent, kept))
    newcomer.watching, newcomer.muted = False, newcomer.muted or absent.muted
    newcomer.revoke(*absent.revoked, absent.key)
    if absent.id in shared.seats:
        shared.seats[:] = [their(id) for id in shared.seats if id != newcomer.id]
        newcomer.since, newcomer.sat_out = absent.since, 0
    shared.scored = tuple(
        replace(
            row,
            players=tuple(map(their, row.players)),
            winners=tuple(map(their, row.winners)),
            losers=tuple(map(their, row.losers)),
            champion=their(row.champion),
        )
        for row in shared.scored
    )
    if shared.match:
        match = shared.match
        shared.match = replace(match, champion=their(match.champion), partner=their(match.partner))
    shared.leader = their(shared.leader)
    shared.players.remove(absent)
    shared.chat.tokens.pop(absent.id, None)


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
    player.since, player.stand_in, player.on_break = shared.count(), False, False
    if player.left and not player.key:  # a bot, or a removed player: nobody can come back
        dismiss(shared, player)
