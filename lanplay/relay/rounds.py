"""One seat's rounds as documents, and its picks as moves."""

from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from lanplay.client.client import Client
from lanplay.client.news import Shown
from lanplay.engine.errors import IllegalMove
from lanplay.engine.events import Motion, seen_by
from lanplay.engine.moves import Move
from lanplay.engine.picks import Picks
from lanplay.engine.showing.scene import Part
from lanplay.engine.showing.staging import Story
from lanplay.engine.text.voice import Voice
from lanplay.present.compose import compose
from lanplay.present.picking import Picking
from lanplay.present.results import places_of, result_of
from lanplay.present.story import moves_aloud, moves_told, voice_of
from lanplay.present.teaching import Teacher
from lanplay.present.waiting import grace, nudge, waiting_for, whose_move
from lanplay.relay import padding
from lanplay.relay.documents import MoveContent, RoundContent
from lanplay.table.refusals import RequestRefused
from lanplay_protocol import from_guest as guest
from lanplay_protocol.codec import Fault, Message, encode
from lanplay_protocol.from_host import Document

_MOVES_RECOUNTED = 20


class _PublicMove(NamedTuple):
    middle: tuple[Part, ...]
    words: bytes
    scene: msgspec.Raw
    document: Document


PublicMoves = dict[object, _PublicMove]
"""The latest move as a watcher is shown it. All of a table's browsers share one."""


class Rounds:
    def __init__(self, client: Client, public: PublicMoves) -> None:
        self._client, self._public, self._teacher = client, public, Teacher(client)
        self._picking: Picking | None = None
        self._looks_on = False
        """Whether the seat was last shown just what a watcher is, and its own hand."""

    def show(self, shown: Shown) -> Document:
        picking, round, view = self._picking, shown.round, shown.view
        if fresh := picking is None or picking.shown.round is not round:
            picking = self._picking = Picking(self._client, shown, voice_of(round, "symbols"))
        assert picking is not None
        hand_changed = len(view.hand) != len(picking.shown.view.hand)
        picking.show(shown)
        looked_on, self._looks_on = self._looks_on, False
        teaching = self._teacher.teach(shown, picking.voice)
        if not (view.may_move or view.outcome or teaching):
            public = self._public_move(shown)
            is_named = round.seat is not None and round.names[round.seat].encode() in public.words
            is_told_more = (
                hand_changed or shown.cause != "move" or seen_by(None, shown.events) != shown.events
            )
            self._looks_on = looked_on and not (is_named or is_told_more)
            if self._looks_on:
                return public.document
            self._looks_on = picking.scene.middle == public.middle
        room = padding.room_for_log(shown.happenings[-_MOVES_RECOUNTED:], round, bool(teaching))
        told = _news(shown, picking.voice) | {"aloud": moves_aloud(shown) if teaching else ""}
        return self._document(picking, room, **told, fresh=fresh, teaching=teaching)

    def _public_move(self, shown: Shown) -> _PublicMove:
        """It is made from its key and the public events alone, so it can tell no seat's secret."""
        round, view = shown.round, replace(shown.view, seat=None, hand=())
        if (key := (round.digest, shown.seq, shown.cause, view)) not in self._public:
            voice, events = Voice(round.names, None, "symbols"), seen_by(None, shown.events)
            watched = replace(shown, view=view, events=events, missed=())
            scene = compose(round.game, view, Story(round.history, latest=events), (), voice)
            result = result_of(watched, voice) if scene.result else None
            raw = msgspec.Raw(encode(replace(scene, powers=(), result=result)))
            waiting = "" if view.turn is None else whose_move(self._client, view).text
            content = MoveContent(
                shown.seq,
                raw,
                waiting,
                **_news(watched, voice),
                nudge=nudge(round, view),
                began=round.turn_began,
                grace=grace(self._client.room, round, view),
            )
            words = msgspec.msgpack.encode((scene.middle, [line.text for line in content.lines]))
            self._public.clear()
            self._public[key] = _PublicMove(scene.middle, words, raw, content.sent())
        return self._public[key]

    def pick(self, request: guest.MakePicks) -> Move | Document:
        """The move, if these picks are all of one. Or else the scene as far as they can go."""
        picking = self._picking
        if not (picking and self._client.playing and picking.still_asks(request.seq)):
            raise RequestRefused("The table has moved on. Look again.", "stale")
        try:
            picks = msgspec.convert(request.picks, Picks)
            move = picking.pick(*picks, afresh=True, at_once=request.release)
        except msgspec.ValidationError as error:
            raise Fault(f"malformed pick: {error}") from None
        except IllegalMove as illegal:
            return self._document(picking, refusal=picking.voice.restyle(str(illegal)))
        return move or self._document(picking)

    def while_held(self, move: Move) -> list[Message]:
        """What to show meanwhile, if the table may hold this move back."""
        assert self._picking is not None
        said = self._picking.while_held(move)
        return [self._document(self._picking, hint=said)] if said else []

    def hint(self, move: Move) -> Document:
        assert self._picking is not None
        return self._document(self._picking, hint=self._picking.hint(move))

    def _document(self, picking: Picking, room_for_log: int = 0, **more: Any) -> Document:
        round, ready = picking.shown.round, next(iter(picking.ready), None)
        players, waiting = tuple(s.id for s in round.seating), waiting_for(self._client).text
        state = round.number, picking.shown.seq, picking.scene, players, waiting
        more["places"] = tuple(places_of(result)) if (result := picking.scene.result) else ()
        more["nudge"] = nudge(round, picking.shown.view)
        more["began"] = round.turn_began
        more["grace"] = grace(self._client.room, round, picking.shown.view)
        public = self._public_move(picking.shown).scene
        content = RoundContent(*state, ready, picking.hold, picking.holding, public, **more)
        return content.sent(padding.room_for_scene(round) + len(public) + room_for_log)


def _news(shown: Shown, voice: Voice) -> dict[str, Any]:
    lines = [line for line in moves_told(shown, voice) if line.tone != "aside"]
    dealt = enumerate(shown.view.counts if shown.cause == "deal" else ())
    motions = [Motion("stock", *each) for each in dealt] + [e.motion() for e in shown.events]
    return {"lines": tuple(lines[-_MOVES_RECOUNTED:]), "motions": tuple(filter(None, motions))}
