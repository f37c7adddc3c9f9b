"""Arriving, sitting, leaving, and who runs the table."""

from lanplay.engine.bots import Level
from lanplay.engine.game import AnyGame
from lanplay.games import release_1_0
from lanplay.table import seating
from lanplay.table.dealer import Dealer, Due
from lanplay.table.limits import AWAY_PATIENCE, MAX_REMEMBERED, MAX_WATCHERS
from lanplay.table.peers import ByeReason, Credentials, Peer, Peers
from lanplay.table.refusals import RequestRefused
from lanplay.table.state import Player, SharedState
from lanplay_protocol.from_guest import RULES_EDITION, Join
from lanplay_protocol.from_host import Member
from lanplay_protocol.room_code import RoomCode
from lanplay_protocol.text import MAX_NAME, clean, name_key

BOT_NAMES = (
    *("Rex", "Pip", "Dot", "Gus", "Bea", "Kit", "Max", "Flo"),
    *("Ned", "Una", "Taz", "Wyn", "Obi", "Zed", "Lux", "Jem"),
)


class Roster:
    def __init__(self, shared: SharedState, peers: Peers, dealer: Dealer) -> None:
        self._shared, self._peers, self._dealer = shared, peers, dealer

    def members(self) -> tuple[Member, ...]:
        """Those who are seated, and then those who are here without a seat."""
        shared, present = self._shared, self._peers.present
        standing = [p for p in shared.players if p.id in present and p.id not in shared.seats]
        return tuple(map(self.member, shared.seated() + standing))

    def member(self, player: Player) -> Member:
        seats = self._shared.seats
        return Member(
            id=player.id,
            name=player.name,
            seat=seats.index(player.id) if player.id in seats else None,
            bot=player.bot,
            away=not player.bot and player.id not in self._peers.present,
            stand_in=player.stand_in,
            watching=player.watching,
            muted=player.muted,
            played=player.played,
            won=player.won,
            lost=player.lost,
            outdated=player.outdated,
            can_host=player.can_host,
        )

    # Arriving

    def admit(self, peer: Peer, join: Join) -> Player:
        """Give a peer its player, new or returning."""
        shared, peers, is_owner = self._shared, self._peers, peer.credentials.owner
        player = self._known(peer.credentials)
        if player is None:
            player = self._newcomer(join, is_owner)
            if is_owner and not shared.in_round:
                shared.seats.insert(0, player.id)  # ahead of the bots that it was opened with
            peers.notice(f"{player.name} {'is watching' if player.watching else 'joined'}.")
        elif lingering := peers.present.get(player.id):
            peers.hang_up(lingering, "replaced")
        else:
            if player.id not in shared.seats:
                self._check_room_to_watch()
            if player.left or not (player.phone or player.id in self._dealer.expected):
                peers.notice(f"{player.name} is back.")
        if is_owner:
            player.key, shared.owner = join.key, player.id
        if join.watch is not None:
            player.watching = join.watch
        player.left, player.phone, player.outdated = False, join.scenes, _is_outdated(join)
        player.can_host, player.missed_play = join.can_host and not join.scenes, False
        player.joined_at = shared.serial + 1 if player.can_host else 0
        peer.player, peers.present[player.id] = player, peer
        self._dealer.player_arrived(player)
        if not shared.leader and not player.watching:
            shared.leader = player.id
        return player

    def _known(self, credentials: Credentials) -> Player | None:
        if credentials.owner:
            return self._shared.player(self._shared.owner)
        if credentials.key is None:
            return None
        for player in self._shared.players:
            if player.key == credentials.key:
                return player
        sentence = "This table no longer has a seat for you. Join again with its code."
        raise RequestRefused(sentence, "unknown")

    def _newcomer(self, join: Join, is_owner: bool) -> Player:
        shared, present, game = self._shared, self._peers.present, self._dealer.game
        name = clean(join.name, MAX_NAME)
        if shared.settings.locked and not is_owner:
            sentence = "This table is locked. Ask whoever runs it to unlock it."
            raise RequestRefused(sentence, "locked")
        if not name:
            raise RequestRefused("A name needs at least one letter. Choose another.")
        if any(player.key == join.key for player in shared.players):
            sentence = "That key belongs to a player already. Come back with it, or use another."
            raise RequestRefused(sentence)
        namesake = next((p for p in shared.players if name_key(p.name) == name_key(name)), None)
        if namesake and not (namesake.bot and not shared.in_round):
            sentence = f"Someone here is already called {name}. Choose another name."
            raise RequestRefused(sentence, "name-taken")
        people = sum(
            not (p.bot or p.watching or p.left) and (p.id in shared.seats or p.id in present)
            for p in shared.players
        )
        if not join.watch and people >= game.max_seats:
            sentence = f"This table is full: {game.title} seats {game.max_seats}."
            raise RequestRefused(sentence, "full")
        if _is_outdated(join) and not release_1_0.knows(game):
            self._peers.notice(_must_update(name), to={shared.leader, shared.owner})
            sentence = "This table plays house rules that your lanplay lacks."
            raise RequestRefused(f"{sentence} Update lanplay, and join again.", "outdated")
        if join.watch or shared.in_round:
            self._check_room_to_watch()

        if namesake:
            namesake.name = _bot_name(shared)
        if len(shared.players) >= MAX_REMEMBERED:
            needed = {*present, *shared.seats, shared.leader, shared.owner}
            gone = (player for player in shared.players if player.id not in needed)
            forgotten = min(gone, key=lambda player: player.since)
            seating.dismiss(shared, forgotten)
            self._peers.forget(forgotten.id)
        id = shared.count()
        player = Player(id=id, name=name, key=join.key, watching=bool(join.watch), since=id)
        shared.players.append(player)
        return player

    def _check_room_to_watch(self) -> None:
        if len(self._peers.present.keys() - self._shared.seats) >= MAX_WATCHERS:
            sentence = f"This table already has {MAX_WATCHERS} people watching."
            raise RequestRefused(f"{sentence} Try again when one has left.", "crowded")

    def sit(self, player: Player) -> None:
        shared = self._shared
        if player.watching and player.id not in shared.seats:
            player.since = shared.count()
        player.watching = False
        shared.leader = shared.leader or player.id
        self._dealer.take_back(player)

    # Leaving

    def leave(self, player: Player) -> None:
        self._peers.notice(f"{player.name} left.")
        self._depart(player, "left")

    def remove(self, player: Player) -> None:
        """A person who is removed can return by neither their key nor the code that they know."""
        shared = self._shared
        if not player.bot:
            player.key = b""
            self._depart(player, "removed")
            shared.code = str(RoomCode.random(RoomCode.read(shared.code).number))
            shared.settings.open = False
            self._peers.hang_up_on_strangers()
            self._peers.notice(f"{player.name} was removed. The room code is now {shared.code}.")
        if not (shared.in_round and player.id in shared.seats):
            seating.dismiss(shared, player)

    def unable_to_play(self, game: AnyGame) -> list[Player]:
        """Those, here or away from a seat, whose lanplay lacks these rules."""
        shared, present = self._shared, self._peers.present
        outdated = [
            player
            for player in shared.players
            if player.outdated
            and not player.left
            and (player.id in present or player.id in shared.seats)
        ]
        return outdated if outdated and not release_1_0.knows(game) else []

    def shut_out(self, player: Player) -> None:
        """There is no `bye`: the room that they were sent has told them to update."""
        self._depart(player, None)
        self._peers.notice(_must_update(player.name))

    def _depart(self, player: Player, reason: ByeReason | None) -> None:
        if peer := self._peers.present.get(player.id):
            self._peers.hang_up(peer, reason)
        player.left = True
        self._dealer.player_quit(player)
        if self._shared.leader == player.id:
            self._pass_lead()

    # The lead

    def next_due(self) -> Due | None:
        """Someone else runs the table once its leader has been away a while."""
        leader, present = self._shared.leader, self._peers.present
        if not leader or leader in present or not present:
            return None
        napping = any(player.phone for player in self._shared.players if player.id == leader)
        if napping and self._shared.in_round and not self._dealer.held:
            return None  # nothing is waiting for them
        return Due(self._peers.away_since(leader) + AWAY_PATIENCE, self._pass_lead)

    def give_lead(self, player: Player) -> None:
        self._shared.leader = player.id
        self._peers.notice(f"{player.name} now runs the table.")

    def _pass_lead(self) -> None:
        """To the longest-seated person, or else to the next who arrives."""
        self._shared.leader = 0
        if leader := seating.longest_seated(self._shared, self._peers.present):
            self.give_lead(leader)


def add_bot(shared: SharedState, level: Level) -> None:
    id = shared.count()
    shared.players.append(Player(id=id, name=_bot_name(shared), bot=level, since=id))
    shared.seats.append(id)


def _is_outdated(join: Join) -> bool:
    return join.rules < RULES_EDITION and not join.scenes


def _must_update(name: str) -> str:
    return f"{name} must update lanplay to play by these house rules."


def _bot_name(shared: SharedState) -> str:
    taken = {name_key(player.name) for player in shared.players}
    names = (*BOT_NAMES, *(f"Bot {number}" for number in range(1, len(taken) + 1)))
    return next(name for name in names if name_key(name) not in taken)
