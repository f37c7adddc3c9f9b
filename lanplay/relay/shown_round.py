"""One seat's rounds as scenes, and its picks as moves."""

from collections.abc import Iterator
from typing import Any

from lanplay.client.news import Shown
from lanplay.client.seen_round import SeenRound
from lanplay.engine.errors import IllegalMove
from lanplay.engine.events import Motion, narrate
from lanplay.engine.moves import Move
from lanplay.engine.picks import DONE, Pick, Picks
from lanplay.engine.showing.scene import Scene
from lanplay.engine.showing.staging import Story
from lanplay.engine.text.voice import Voice
from lanplay.present.compose import compose
from lanplay.relay import padding
from lanplay.relay.documents import RoundContent
from lanplay_protocol.from_host import Document

_LOG_BYTES = 6000
"""Someone who comes back is told only the latest moves, so that they fit in one frame."""


class ShownRound:
    def __init__(self, round: SeenRound) -> None:
        self.round = round
        self._voice = Voice(self.round.names, self.round.seat, "symbols")
        self._story = Story()
        self._hinted: Picks = ()
        self._begun = False

    def show(self, shown: Shown) -> Document:
        round, fresh, self._begun = self.round, not self._begun, True
        for happening in shown.happenings:
            own = happening.mover is not None and happening.mover == round.seat
            self._story.add(happening.events, own)
        self._hinted = ()
        lines: list[str] = []
        room = 0
        for happening in reversed(shown.happenings):
            if room > _LOG_BYTES:
                break
            room += padding.room_for_log(happening, round.names)
            told = happening.remark(self._voice), *narrate(happening.events, self._voice)
            lines[:0] = filter(None, told)
        content = RoundContent(*self._present(()), tuple(lines), fresh, tuple(self._motions(shown)))
        return content.sent(padding.room_for_scene(round) + room)

    def pick(self, wanted: Picks) -> Move | Document:
        """The move, if these picks are all of one. Or else the scene as far as they can go."""
        game, view = self.round.game, self.round.view
        picks: Picks = ()
        try:
            for pick in wanted:
                if pick not in game.allowed_picks(view, picks) and pick not in self._things:
                    raise IllegalMove("That can't be picked now. Choose something else.")
                picks = game.with_pick(view, picks, pick)
        except IllegalMove as illegal:
            return self._unchanged(picks, refusal=self._voice.restyle(str(illegal)))
        if DONE in picks and picks == self._hinted[: len(picks)]:
            picks = self._hinted  # with its answer to any question
        move = None if game.next_picks(view, picks) else game.move_from(picks)
        return move or self._unchanged(picks)

    @property
    def _things(self) -> set[Pick]:
        """What the scene gives a guest to point at. Of these, the rules can say what is wrong."""
        scene = self._present(())[2]
        held = (card.pick for card in scene.hand if card.pick)
        return {*held, *(call.pick for call in scene.calls)}

    def hint(self, move: Move) -> Document:
        """Set up so that `DONE` makes this move."""
        whole = self._hinted = move.picks()
        picks = whole[: whole.index(DONE)] if DONE in whole else ()
        return self._unchanged(
            picks, hint=self.round.coach(self._voice).hint(move), hinted=whole[0]
        )

    def _unchanged(self, picks: Picks, **remarks: Any) -> Document:
        content = RoundContent(*self._present(picks), **remarks)
        return content.sent(padding.room_for_scene(self.round))

    def _present(self, picks: Picks) -> tuple[int, int, Scene, tuple[int, ...]]:
        round = self.round
        scene = compose(round.game, round.view, self._story, picks, self._voice, round.left_over)
        return (
            round.number,
            round.seq,
            scene,
            tuple(sitter.id for sitter in round.deal.terms.seating),
        )

    def _motions(self, shown: Shown) -> Iterator[Motion]:
        if shown.cause == "deal":
            yield from (Motion("stock", seat, n) for seat, n in enumerate(shown.view.counts))
        yield from filter(None, (event.motion() for event in shown.events))
