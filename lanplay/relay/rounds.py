"""One seat's rounds as documents, and its picks as moves."""

from typing import Any

import msgspec

from lanplay.client.client import Client
from lanplay.client.news import Shown
from lanplay.engine.errors import IllegalMove
from lanplay.engine.events import Motion
from lanplay.engine.moves import Move
from lanplay.engine.picks import Pick, Picks
from lanplay.present.picking import Picking
from lanplay.present.story import moves_told, voice_of
from lanplay.present.teaching import Teacher
from lanplay.present.waiting import waiting_for
from lanplay.relay import padding
from lanplay.relay.documents import RoundContent
from lanplay.table.refusals import RequestRefused
from lanplay_protocol import from_guest as guest
from lanplay_protocol.codec import Fault
from lanplay_protocol.from_guest import Habits
from lanplay_protocol.from_host import Document

_MOVES_RECOUNTED = 20


class Rounds:
    def __init__(self, client: Client) -> None:
        self._client, self._teacher = client, Teacher()
        self._picking: Picking | None = None
        self.habits = Habits()

    def show(self, shown: Shown) -> Document:
        picking, round = self._picking, shown.round
        if fresh := picking is None or picking.shown.round is not round:
            picking = self._picking = Picking(shown, voice_of(round, "symbols"))
        assert picking is not None
        picking.show(shown)
        lines = [line for line in moves_told(shown, picking.voice) if line.tone != "aside"]
        recounted = shown.happenings[-_MOVES_RECOUNTED:]
        dealt = enumerate(shown.view.counts if shown.cause == "deal" else ())
        motions = [Motion("stock", *each) for each in dealt] + [e.motion() for e in shown.events]
        return self._document(
            picking,
            padding.room_for_log(recounted, round, self.habits.teach),
            lines=tuple(lines[-_MOVES_RECOUNTED:]),
            fresh=fresh,
            motions=tuple(filter(None, motions)),
            teaching=self._teacher.teach(shown, picking.voice) if self.habits.teach else None,
        )

    def pick(self, request: guest.MakePicks) -> Move | Document:
        """The move, if these picks are all of one. Or else the scene as far as they can go."""
        picking = self._picking
        if not (picking and self._client.playing and request.seq == picking.shown.seq):
            raise RequestRefused("The table has moved on. Look again.", "stale")
        picking.habits = self.habits
        try:
            picks = msgspec.convert(request.picks, Picks)
            if not {pick for pick in picks if pick.kind != "done"} <= _things(picking, picks):
                raise IllegalMove("That can't be picked now. Choose something else.")
            move = picking.pick(*picks, afresh=True, at_once=request.release)
        except msgspec.ValidationError as error:
            raise Fault(f"malformed pick: {error}") from None
        except IllegalMove as illegal:
            return self._document(picking, refusal=picking.voice.restyle(str(illegal)))
        return move or self._document(picking)

    def hint(self, move: Move) -> Document:
        assert self._picking is not None
        return self._document(self._picking, hint=self._picking.hint(move))

    def _document(self, picking: Picking, room_for_log: int = 0, **more: Any) -> Document:
        round, ready = picking.shown.round, next(iter(picking.ready), None)
        players, waiting = tuple(s.id for s in round.seating), waiting_for(self._client).text
        state = round.number, picking.shown.seq, picking.scene, players, waiting
        content = RoundContent(*state, ready, picking.hold, picking.holding, **more)
        return content.sent(padding.room_for_scene(round) + room_for_log)


def _things(picking: Picking, picks: Picks) -> set[Pick]:
    """What the rules can be asked about: a pick out of range would be no move at all."""
    scene, found = picking.scene_of(()), set[Pick]()
    made: Picks = ()
    for pick in picks:
        allowed = picking.game.allowed_picks(picking.shown.view, made)
        found, made = found | allowed.keys(), allowed.get(pick, made)
    return found | {card.pick for card in scene.hand if card.pick} | {c.pick for c in scene.calls}
