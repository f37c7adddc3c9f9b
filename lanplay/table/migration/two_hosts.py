"""What a table does on meeting another host of the same table: give way, or tell everyone."""

from dataclasses import dataclass

from lanplay.engine.text.spelling import counted
from lanplay.scoring.copies import fullness, marks_of, only_in, say_rounds
from lanplay.table.effects import Report
from lanplay.table.migration.guest_copies import GuestCopies
from lanplay.table.peers import Peers
from lanplay.table.state import Player, SharedState
from lanplay_protocol.from_host import Notice
from lanplay_protocol.parcels import Standing
from lanplay_protocol.succession import Succession, TableName, descent, is_majority

SETTLING_SECONDS = 1.5
"""Time for one of the two to give way, as a laptop does that wakes to find its links dead."""
FORGET_SECONDS = 10.0


@dataclass
class _Rival:
    first_met: float
    last_met: float
    warning: Notice | None = None


class TwoHosts:
    def __init__(
        self, shared: SharedState, name: TableName, peers: Peers, copies: GuestCopies, run: bytes
    ) -> None:
        self._shared, self._name, self._peers, self._copies = shared, name, peers, copies
        self._emit, self._clock, self._run = peers.emit, peers.clock, run
        self._rivals: dict[bytes, _Rival] = {}
        """By their key."""
        self._last_moves: dict[int, int] = {}
        """The `seq` of each person's latest move since the table was opened."""

    def standing(self) -> Standing:
        shared = self._shared
        return Standing(
            tuple(shared.lineage),
            run=self._run,
            owner=shared.owner,
            handovers=shared.handovers,
            given=bool(shared.given_to),
            scored=marks_of(shared.scored),
        )

    def warnings(self) -> list[Notice]:
        """For someone who has just arrived."""
        self._forget_the_gone()
        return [rival.warning for rival in self._rivals.values() if rival.warning]

    def person_moved(self, mover: Player, seq: int) -> None:
        self._last_moves[mover.id] = seq
        for player in self._shared.players:
            player.missed_play = player.can_host and player.id not in self._peers.present

    def meet(self, key: bytes, theirs: Standing) -> TableName | None:
        """The other end has proved `key`. Returns their table, if this one should give way."""
        shared = self._shared
        if theirs.run == self._run or theirs.gathering:
            return None
        owner = shared.player(theirs.owner)
        where = f"{owner.name}'s laptop" if owner and owner.id != shared.owner else "another laptop"
        if key == self._name.key:
            if shared.given_to and theirs.handovers > shared.handovers:
                return self._name
            if not (theirs.given and theirs.handovers < shared.handovers):
                self._warn(key, theirs, f"A copy is open on {where}.")
            return None
        other = theirs.lineage[-1].successor if theirs.lineage else None
        if other and other.key == key and (steps := descent(theirs.lineage, self._name, other)):
            if self._must_give_way(steps, theirs):
                return other
            if self._is_listed(steps[0]):
                self._warn(key, theirs, f"It was taken over on {where}, and is open here too.")
        elif self._is_relative(key, theirs):
            self._warn(key, theirs, f"It is open on {where} too.")
        return None

    def _must_give_way(self, steps: list[Succession], theirs: Standing) -> bool:
        shared, first = self._shared, steps[0]
        if not steps[-1].is_carried():
            return False
        if shared.given_to and first.roll.handovers > shared.handovers:
            return first.is_carried()  # the heir had it, and has been succeeded in turn
        roll, joined_at = self._copies.roll(), {p.id: p.joined_at for p in shared.players}
        # A pledge from before its signer last came back here is a replay.
        pledges = {
            pledge.player: pledge
            for pledge in first.pledges
            if first.is_signed(pledge, roll) and pledge.serial >= joined_at[pledge.player]
        }
        # Nor can an heir leave out later arrivals, by showing an old roll.
        since = [p.id for p in shared.seated() if p.joined_at > first.roll.serial]
        electors = {*first.roll.electors, *since} - {shared.owner}
        if first.heir not in pledges or not is_majority(pledges, electors):
            return False
        seen = max(pledge.seq for pledge in pledges.values())
        others_moved = any(seq > seen for id, seq in self._last_moves.items() if id not in pledges)
        all_missed_play = all(p.missed_play for p in shared.players if p.id in pledges)
        has_guests = bool(self._peers.present.keys() - {shared.owner})
        has_more = only_in(marks_of(shared.scored), theirs.scored)
        return not (others_moved or all_missed_play or has_guests or has_more)

    def _is_listed(self, step: Succession) -> bool:
        """Whether its heir still has a place here. Someone removed cannot even raise a warning."""
        return step.heir in step.signers(self._copies.roll())

    def _is_relative(self, key: bytes, theirs: Standing) -> bool:
        """Whether theirs is a table that this one carries on from, or another successor to one."""
        other = theirs.lineage[-1].successor if theirs.lineage else None
        for ancestor in (step.roll.table for step in reversed(self._shared.lineage)):
            if ancestor.key == key:
                return True
            if other and other.key == key and (steps := descent(theirs.lineage, ancestor, other)):
                return self._is_listed(steps[0])
        return False

    def _warn(self, key: bytes, theirs: Standing, where: str) -> None:
        self._forget_the_gone()
        now = self._clock()
        rival = self._rivals.setdefault(key, _Rival(now, now))
        rival.last_met = now
        ours = self.standing()
        leave = _rank(theirs) > _rank(ours)
        is_news = rival.warning is None or rival.warning.leave != leave
        if is_news and now >= rival.first_met + SETTLING_SECONDS:
            text = f"This table has two hosts. {where} {_advice(ours, theirs, leave)}"
            rival.warning = Notice(text, about="two-hosts", leave=leave)
            self._peers.tell_all(rival.warning)
            self._emit(Report(rival.warning))

    def _forget_the_gone(self) -> None:
        since = self._clock() - FORGET_SECONDS
        self._rivals = {key: r for key, r in self._rivals.items() if r.last_met > since}


def _rank(standing: Standing) -> tuple[object, ...]:
    """Both hosts work out the same order, so that their advice agrees."""
    return fullness(standing.scored), len(standing.lineage), standing.handovers, standing.run


def _advice(ours: Standing, theirs: Standing, leave: bool) -> str:
    said = f"This one has {counted(len(ours.scored), 'scored round')}, and that one"
    said += f" {len(theirs.scored)}. Keep {'that' if leave else 'this'} one."
    said += f" Everyone {'here' if leave else 'there'} should quit, its host saving it, and run"
    said += " `lanplay join` or scan the other's code, to get their own seat."
    if leave and (own := only_in(ours.scored, theirs.scored)):
        said += f" Only this one has {say_rounds(own)}, so it stays saved."
    return said
