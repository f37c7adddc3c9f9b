"""Keeps everyone's copy of the room and the score sheet true, by finding what has changed."""

from dataclasses import dataclass

from msgspec.structs import replace

from lanplay.table.effects import Report
from lanplay.table.limits import Guesses
from lanplay.table.migration.hand_over import HandingOver
from lanplay.table.peers import Peers
from lanplay.table.people.claims import Claims
from lanplay.table.people.roster import Roster
from lanplay.table.play.dealer import Dealer
from lanplay.table.play.scorekeeper import Scorekeeper
from lanplay.table.state import TableState
from lanplay_protocol.from_host import Room


@dataclass
class Noticeboard:
    state: TableState
    peers: Peers
    dealer: Dealer
    scorekeeper: Scorekeeper
    roster: Roster
    claims: Claims
    handing_over: HandingOver
    guesses: Guesses

    def __post_init__(self) -> None:
        self._sources: object = None
        self.room = self._describe_room()
        """As everyone was last shown it, but for the time left."""

    def show_changes(self) -> None:
        """Give out the seats that are free, and bring everyone's sheet and room up to date."""
        self.dealer.reseat()
        self.claims.review()
        # All that the room is made from. To compare this is far quicker than to describe it again.
        unsaved = self.guesses.total, self.handing_over.heir, self.claims.claimed()
        sources = self.state.snapshot(), set(self.peers.present), self._awaited(), unsaved
        if sources == self._sources and all(p.room for p in self.peers.present.values()):
            return
        self._sources = sources
        self.scorekeeper.show_sheet()
        if (room := self._describe_room()) != self.room:
            self.room = room
            self.peers.emit(Report(room))
        timed = replace(self.room, turn_left=self.dealer.turn_left())
        for peer in self.peers.present.values():
            if peer.room is not self.room:
                self.peers.send(peer, timed.since(peer.room))
                peer.room = self.room

    def _awaited(self) -> tuple[int, ...]:
        in_doubt = self.handing_over.in_doubt
        return (self.state.shared.given_to,) if in_doubt else tuple(sorted(self.dealer.awaited))

    def _describe_room(self) -> Room:
        shared, claimed = self.state.shared, self.claims.claimed()
        settings = shared.settings
        return Room(
            title=shared.title,
            code=shared.code,
            setup=shared.setup,
            members=self.roster.members(),
            phase=shared.phase,
            leader=shared.leader,
            owner=shared.owner,
            open=settings.open,
            locked=settings.locked,
            paused=settings.paused,
            awaited=self._awaited(),
            hints=settings.hints,
            turn_seconds=settings.turn_seconds,
            pace=settings.pace,
            starts_at=settings.starts_at,
            rounds_left=settings.rounds_left,
            wrong_codes=self.guesses.total,
            match=shared.match,
            heir=self.handing_over.heir,
            given=shared.handovers + 1 if shared.given_to else 0,
            gone=self.roster.gone(),
            claimed=claimed,
            answerer=self.claims.answerer() if claimed else 0,
            code_hidden=settings.code_hidden,
            kept_rules=shared.kept_rules,
            revision=self.dealer.game.revision,
        )
