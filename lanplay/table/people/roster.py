"""Arriving, sitting, leaving, and who runs the table."""

import itertools

from lanplay.engine.bots import Level
from lanplay.table.limits import AWAY_PATIENCE, MAX_REMEMBERED, MAX_WATCHERS
from lanplay.table.peers import ByeReason, Credentials, Peer, Peers
from lanplay.table.people.names import look_of, namesake_among, read_name
from lanplay.table.play import seating
from lanplay.table.play.dealer import Dealer
from lanplay.table.play.turn import Due
from lanplay.table.refusals import RequestRefused
from lanplay.table.state import Player, SharedState
from lanplay_protocol.from_guest import Join
from lanplay_protocol.from_host import Member
from lanplay_protocol.room_code import RoomCode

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

    def gone(self) -> tuple[Member, ...]:
        shared, present = self._shared, self._peers.present
        here = {*present, *shared.seats}
        return tuple(self.member(p) for p in shared.players if p.key and p.id not in here)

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
            has_played=bool(player.played),
            can_host=player.can_host,
            on_break=player.on_break,
            extra_help=player.extra_help,
            picture=player.picture,
        )

    # Arriving

    def admit(self, peer: Peer, join: Join) -> Player:
        """Give a peer its player, new or returning."""
        shared, peers, is_owner = self._shared, self._peers, peer.credentials.owner
        player = self._known(peer.credentials, join)
        may_reuse_key = is_owner or (player and player.key == join.key)
        if not may_reuse_key and any(other.key == join.key for other in shared.players):
            sentence = "That key belongs to a player already. Come back with it, or use another."
            raise RequestRefused(sentence, "known")
        if player is None:
            player = self._newcomer(join, is_owner)
            if is_owner and not shared.in_round:
                shared.seats.insert(0, player.id)  # ahead of the bots that it was opened with
            peers.notice(f"{player.name} {'is watching' if player.watching else 'joined'}.")
        elif lingering := peers.present.get(player.id):
            peers.hang_up(lingering, "replaced")
        else:
            if player.id not in shared.seats:
                self.check_room_to_watch()
            if player.left or not (player.phone or player.id in self._dealer.expected):
                peers.notice(f"{player.name} is back.")
        if is_owner:
            player.key, shared.owner = join.key, player.id
        elif player.key != join.key:  # the one that they proved has travelled in a link
            player.change_key(join.key)
        if join.watch is not None:
            player.watching = join.watch
        player.left, player.phone = False, join.scenes
        player.extra_help, player.picture = join.habits.extra_help, join.habits.picture
        player.can_host, player.missed_play = join.can_host and not join.scenes, False
        player.joined_at = shared.serial + 1 if player.can_host else 0
        peer.player, peers.present[player.id] = player, peer
        self._dealer.player_arrived(player)
        if player.watching:
            self.watch(player)
        if not shared.leader and not player.watching:
            shared.leader = player.id
        return player

    def _known(self, credentials: Credentials, join: Join) -> Player | None:
        if credentials.owner:
            return self._shared.player(self._shared.owner)
        if credentials.key is None:
            return None
        for player in self._shared.players:
            if player.key == credentials.key:
                return player
        for player in self._shared.players:
            if credentials.key in player.revoked:
                raise RequestRefused(
                    f"{player.name}'s seat has moved to another device. Play there, or close it"
                    " there and join again here.",
                    "seat-moved",
                    "" if join.watch else self._name_if_absent(player),
                )
        sentence = "This table no longer has a seat for you. Join again with its code."
        raise RequestRefused(sentence, "unknown")

    def _name_if_absent(self, player: Player | None) -> str:
        if player and seating.is_absent(self._shared, player, self._peers.present):
            return player.name
        return ""

    def _newcomer(self, join: Join, is_owner: bool) -> Player:
        shared, present, game = self._shared, self._peers.present, self._dealer.game
        name = self._name_for(join)
        if shared.settings.locked and not is_owner:
            sentence = "This table is locked. Ask whoever runs it to unlock it."
            absent = self._name_if_absent(namesake_among(shared.players, name))
            raise RequestRefused(sentence, "locked", "" if join.watch else absent)
        if join.watch and self._is_taken(name):
            raise RequestRefused(_already_called(name), "name-taken")
        namesake = self._check_name_is_free(name)
        people = sum(
            not (p.bot or p.watching or p.left) and (p.id in shared.seats or p.id in present)
            for p in shared.players
        )
        if not join.watch and people >= game.max_seats:
            sentence = f"This table is full: {game.title} seats {game.max_seats}."
            raise RequestRefused(sentence, "full")
        if join.watch or shared.in_round:
            self.check_room_to_watch()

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

    def _name_for(self, join: Join) -> str:
        """A browser that only watches is most often a television, where typing is a chore."""
        if not (join.watch and join.scenes):
            return read_name(join.name)
        typed = [read_name(join.name)] if look_of(join.name) else []
        numbered = (f"Television {number}" for number in itertools.count(2))
        names = itertools.chain(typed, ["Television"], numbered)
        return next(name for name in names if not self._is_taken(name))

    def _is_taken(self, name: str, wanted_by: int = 0) -> bool:
        shared, dealer = self._shared, self._dealer
        namesake = namesake_among((p for p in shared.players if p.id != wanted_by), name)
        # A round keeps the names that it was dealt with, whoever has changed theirs since.
        dealt = dealer.attempt or dealer.round
        sitters = (s for s in dealt.terms.seating if s.id != wanted_by) if dealt else ()
        return bool(namesake and (shared.in_round or not namesake.bot)) or any(
            look_of(sitter.name) == look_of(name) for sitter in sitters
        )

    def _check_name_is_free(self, name: str, wanted_by: int = 0) -> Player | None:
        """Returns any bot that has it, and must give it up."""
        namesake = namesake_among((p for p in self._shared.players if p.id != wanted_by), name)
        if not self._is_taken(name, wanted_by):
            return namesake
        sentence = _already_called(namesake.name if namesake else name)
        if namesake and namesake.id in self._peers.present and not wanted_by:
            sentence += " If that is you, close the table on your other device first."
        raise RequestRefused(sentence, "name-taken", self._name_if_absent(namesake))

    def check_room_to_watch(self) -> None:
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

    def watch(self, player: Player) -> None:
        player.watching = True
        if self._shared.in_round and player.id in self._shared.seats and not player.stand_in:
            self._dealer.stand_in(player)

    def take_break(self, player: Player) -> None:
        if not player.on_break:
            player.on_break = True
            self._peers.note_absence(player.id)
            self._peers.notice(f"{player.name} is taking a break.")
            self._dealer.stand_in(player)

    def rename(self, player: Player, typed: str) -> None:
        name = read_name(typed)
        if name == player.name:
            return
        bot = self._check_name_is_free(name, player.id)
        later = self._shared.in_round and player.id in self._shared.seats
        news = f"{player.name} is now called {name}."
        self._peers.notice(f"{news} This round keeps the old name." if later else news)
        player.name = name
        if bot:
            bot.name = _bot_name(self._shared)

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
            shared.settings.open, shared.settings.code_hidden = False, True
            self._peers.hang_up_on_strangers()
            self._peers.notice(f"{player.name} was removed, so the table has a new code.")
        if not (shared.in_round and player.id in shared.seats):
            seating.dismiss(shared, player)

    def _depart(self, player: Player, reason: ByeReason) -> None:
        if peer := self._peers.present.get(player.id):
            self._peers.hang_up(peer, reason)
        player.left, player.on_break = True, False
        self._dealer.player_quit(player)
        if self._shared.leader == player.id:
            self._pass_lead()

    # The lead

    def next_due(self) -> Due | None:
        """Someone else runs the table once its leader has been away, or on a break, a while."""
        shared, present = self._shared, self._peers.present
        leader = shared.player(shared.leader)
        if leader is None or not present:
            return None
        if leader.id in present and not (leader.on_break and self._attentive_player()):
            return None
        if (leader.phone or leader.on_break) and shared.in_round and not self._dealer.held:
            return None  # nothing is waiting for them
        return Due(self._peers.away_since(leader.id) + AWAY_PATIENCE, self._pass_lead)

    def _attentive_player(self) -> Player | None:
        resting = {player.id for player in self._shared.players if player.on_break}
        return seating.longest_seated(self._shared, self._peers.present.keys() - resting)

    def give_lead(self, player: Player) -> None:
        self._shared.leader = player.id
        self._peers.notice(f"{player.name} now runs the table.")

    def _pass_lead(self) -> None:
        """To the longest-seated person, or else to the next who arrives."""
        self._shared.leader = 0
        present = self._peers.present
        if leader := self._attentive_player() or seating.longest_seated(self._shared, present):
            self.give_lead(leader)


def add_bot(shared: SharedState, level: Level) -> None:
    id = shared.count()
    shared.players.append(Player(id=id, name=_bot_name(shared), bot=level, since=id))
    shared.seats.append(id)


def _already_called(name: str) -> str:
    return f"Someone here is already called {name}. Choose another name."


def _bot_name(shared: SharedState) -> str:
    taken = {look_of(player.name) for player in shared.players}
    names = (*BOT_NAMES, *(f"Bot {number}" for number in range(1, len(taken) + 1)))
    return next(name for name in names if look_of(name) not in taken)
