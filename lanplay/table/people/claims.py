"""A seat follows its person to another device, once someone at the table allows it."""

from functools import partial

from msgspec.structs import replace

from lanplay.table import limits
from lanplay.table.peers import Credentials, Peer, Peers, PendingClaim
from lanplay.table.people.names import namesake_among, read_name
from lanplay.table.people.roster import Roster
from lanplay.table.play import seating
from lanplay.table.play.turn import Due
from lanplay.table.refusals import RequestRefused
from lanplay.table.state import Player, SharedState
from lanplay_protocol.from_guest import Join
from lanplay_protocol.from_host import Answer, Claiming


class Claims:
    """A claim lasts as long as its link, which hears nothing of the table until it is allowed."""

    def __init__(self, shared: SharedState, peers: Peers, roster: Roster) -> None:
        self._shared, self._peers, self._roster, self._clock = shared, peers, roster, peers.clock
        self._allowance = limits.Allowance(*limits.CLAIMS)

    def claimed(self) -> tuple[int, ...]:
        """Whose seats are being asked for."""
        return tuple(claim.player for _, claim in self._pending())

    def answerer(self) -> int:
        """Whoever is claimed is away, and so is never asked about their own seat."""
        shared, present = self._shared, self._peers.present
        for player in (shared.leader, shared.owner):
            if player in present:
                return player
        longest = seating.longest_seated(shared, present.keys() & shared.seats)
        return longest.id if longest else 0

    def lodge(self, peer: Peer, join: Join) -> bool:
        """Whether this is a claim, and now waits. Any other `join` takes its usual course."""
        if peer.claim:
            raise RequestRefused("You have asked for a seat already. Wait for the answer.")
        if not join.claim or join.watch or peer.player or peer.credentials != Credentials():
            return False
        player = namesake_among(self._shared.players, read_name(join.name))
        if player is None or not seating.is_absent(self._shared, player, self._peers.present):
            return False
        for other, claim in self._pending():
            if claim.join.key == join.key:  # the same device, whose last link has yet to be missed
                self._peers.hang_up(other, None)
        if player.id in self.claimed():
            warning = f"A second device asked for {player.name}'s seat, and was turned away."
            self._peers.notice(warning, to={self.answerer()})
            sentence = f"Another device is asking for {player.name}'s seat."
            raise RequestRefused(f"{sentence} Have that one denied, and ask again.", "denied")
        if not self._allowance.spend(self._clock()):
            sentence = "Too many seats have been asked for. Wait a moment, and ask again."
            raise RequestRefused(sentence, "too-fast")
        peer.claim = PendingClaim(player.id, join, self._clock())
        return True

    def answer(self, answerer: str, player: Player, allowed: bool) -> tuple[Peer, Join] | None:
        """Who is to be let in. `answerer` is a name, or nothing at a served table's laptop."""
        peer, claim = next(each for each in self._pending() if each[1].player == player.id)
        if not allowed:
            answerer = answerer or "The host"
            self._refuse(peer, f"{answerer} said no. Ask them, or join under another name.")
            self._peers.notice(f"{answerer} denied a claim to {player.name}'s seat.")
            return None
        if player.id not in self._shared.seats:
            self._roster.check_room_to_watch()
        player.change_key(claim.join.key)
        player.on_break = False
        peer.claim, peer.credentials = None, Credentials(player.key)
        news = f"{player.name}'s seat has moved to another device"
        self._tell_everyone(f"{news}, as {answerer or 'the host'} allowed.", player)
        return peer, replace(claim.join, seen=None, watch=False)

    def give(self, giver: Player, absent: Player, newcomer: Player) -> None:
        """For someone who came back under another name."""
        news = f"{giver.name} gave {absent.name}'s seat, name and score to {newcomer.name}."
        seating.succeed(self._shared, absent, newcomer)
        self._peers.forget(absent.id)
        self._tell_everyone(news, newcomer)

    def review(self) -> None:
        """Refuse the claims that events have overtaken, and tell the rest whom they wait for."""
        for peer, claim in self._pending():
            player = self._shared.player(claim.player)
            answerer = self._shared.player(self.answerer())
            if player is None or not seating.is_absent(self._shared, player, self._peers.present):
                self._refuse(peer, "That seat is in use again, or has gone. Choose another name.")
            elif any(other.key == claim.join.key for other in self._shared.players):
                self._refuse(peer, "That key belongs to a player already. Come back with it.")
            elif (waiting := Claiming(answerer.name if answerer else "")) != claim.told:
                claim.told = waiting
                self._peers.send(peer, waiting)

    def next_due(self) -> Due | None:
        for peer, claim in self._pending():
            lapse = partial(self._refuse, peer, "Nobody answered. Ask at the table, and try again.")
            return Due(claim.since + limits.CLAIM_PATIENCE, lapse)
        return None

    def _pending(self) -> list[tuple[Peer, PendingClaim]]:
        """Oldest first."""
        pending = [(peer, peer.claim) for peer in self._peers.by_link.values() if peer.claim]
        return sorted(pending, key=lambda each: each[1].since)

    def _refuse(self, peer: Peer, sentence: str) -> None:
        assert peer.claim is not None
        self._peers.send(peer, Answer(peer.claim.join.id, sentence, "denied"))
        self._peers.hang_up(peer, None)

    def _tell_everyone(self, news: str, subject: Player) -> None:
        """Those who are away from a seat are told the latest when they return."""
        self._peers.notice(news)
        for player in self._shared.seated():
            if not (player.bot or player is subject or player.id in self._peers.present):
                player.seat_news = news
