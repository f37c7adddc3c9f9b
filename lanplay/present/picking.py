"""One seat's round as far as it has been shown, and the move that the player is making in it."""

from msgspec.structs import replace

from lanplay.client.client import Client
from lanplay.client.news import Shown
from lanplay.engine.errors import IllegalMove
from lanplay.engine.moves import Move
from lanplay.engine.picks import DONE, Pick, Picks
from lanplay.engine.showing.scene import Scene
from lanplay.engine.showing.staging import Story
from lanplay.engine.text.spelling import capital
from lanplay.engine.text.voice import Voice
from lanplay.present.compose import compose
from lanplay.present.results import result_of

UNPROMPTED_SECONDS = 3.0
"""A move that lacks only a call is held this long, so that the call may come just after it."""
TAKE_BACK_SECONDS = 2.0


class Picking:
    """Each method that picks returns the move, once that is to be sent."""

    def __init__(self, client: Client, shown: Shown, voice: Voice, timed: bool = True) -> None:
        """Someone who is not `timed`, as they only listen, is asked about a call."""
        self.shown, self.voice, self.game = shown, voice, shown.round.game
        self._client, self._timed = client, timed
        played = (row.game for row in client.sheet.rounds if client.player in row.players)
        self._warnings = int(self.game.id not in played)
        """How often a forgotten call is still to be pointed out."""
        self.holding = ""
        """What to say while a move is held."""
        self.picks: Picks = ()
        self.ready: Picks = ()
        """A whole move, hinted or pointed at, that the main button would make."""
        self.hold = 0.0
        """Seconds for which `picks` are being held. The front end then calls `release`."""
        self._story = Story()
        self._seq: int | None = None
        self._asked_at = shown.seq
        self._scenes: dict[tuple[Picks, str], Scene] = {}

    def show(self, shown: Shown) -> bool:
        """Returns whether play has moved on, which drops a move that was half made."""
        seq, awaited = self._seq, self.shown.view.my_turn
        alongside = seq is not None and awaited and shown.round.only_alongside(seq, shown.seq)
        moved_on, self._seq, self.shown = not (shown.seq == seq or alongside), shown.seq, shown
        self._scenes.clear()
        for happening in shown.happenings:
            is_own = happening.mover is not None and happening.mover == shown.view.seat
            self._story.add(happening.events, is_own)
        if shown.cause == "return" and shown.round.seq == shown.seq:  # it may have gone back
            self._story.events, self._story.latest = list(shown.round.remembered), ()
        if moved_on:
            self.picks, self.ready, self.hold, self._asked_at = (), (), 0, shown.seq
        return moved_on

    def still_asks(self, seq: int) -> bool:
        """Whether picks that were made on that state mean the same now."""
        return self._asked_at <= seq <= self.shown.seq

    @property
    def scene(self) -> Scene:
        return self.scene_of(self.picks)

    def scene_of(self, picks: Picks) -> Scene:
        key, shown = (picks, self.voice.style), self.shown
        if key not in self._scenes:
            scene = compose(self.game, shown.view, self._story, picks, self.voice)
            result = result_of(shown, self.voice) if scene.result else None
            self._scenes[key] = replace(scene, result=result)
        return self._scenes[key]

    def pick(self, *more: Pick, afresh: bool = False, at_once: bool = False) -> Move | None:
        """Raises `IllegalMove`, having taken those before the one that breaks a rule."""
        picks, game, view = () if afresh else self.picks, self.game, self.shown.view
        try:
            for pick in more:
                if not (self._has(pick) or pick in game.allowed_picks(view, picks)):
                    raise IllegalMove("That can't be picked now. Choose something else.")
                picks = game.with_pick(view, picks, pick)
        finally:
            if afresh and game.next_picks(view, picks):  # or else it stays held
                self.picks, self.hold = picks, 0
        if DONE in picks and picks == self.ready[: len(picks)]:
            picks = self.ready  # with its answer to any question
        return self.settle(picks, at_once)

    def _has(self, pick: Pick) -> bool:
        """Whether it is there to be pointed at. Of those, the rules can say what is wrong."""
        scene = self.scene_of(())
        return pick.kind in ("done", "meld") or any(
            getattr(each, "pick", None) == pick for each in (*scene.hand, *scene.calls)
        )

    def settle(self, picks: Picks, at_once: bool = False) -> Move | None:
        game, view, habits = self.game, self.shown.view, self._client.habits
        self.picks, self.ready, self.hold = picks, (), 0
        move, room = game.move_from(picks, view), self._client.room
        self.holding = f"{capital(move.advice(self.voice))}…" if move else ""
        if move and not game.next_picks(view, picks):
            if (habits.take_back or habits.extra_help) and not (at_once or move.interrupts):
                self.hold = TAKE_BACK_SECONDS
                return None
            # The cards stay raised until the table has taken them, or for another try.
            self.picks = tuple(p for p in picks if p.kind == "card" or p in game.free_calls)
            return move
        question = self.scene.question
        silence = question and question.unprompted
        if not (question and silence):
            return None
        if habits.extra_help and room and room.hints:
            return self.pick(question.offers[0].pick, at_once=at_once)
        if at_once:
            return self.pick(silence, at_once=True)
        if self._timed and not (habits.remind or habits.teach):
            self.hold = UNPROMPTED_SECONDS
            if self._warnings:
                self.holding, self._warnings = (
                    f"{question.heading} {question.offers[0].label} now!",
                    0,
                )
        return None

    def while_held(self, move: Move) -> str:
        """What to say of a move that has been sent, if the table may hold it back."""
        is_held = self.game.pause(self.shown.view) and not move.interrupts
        return "Your cards go down once the others have had time to call." if is_held else ""

    def release(self) -> Move | None:
        return self.settle(self.picks, at_once=True)

    def put_back(self, keeping: int = 0) -> None:
        """All but the first few cards. A call that has been made stays made."""
        calls = [pick for pick in self.picks if pick in self.game.free_calls]
        self.settle((*calls, *[pick for pick in self.picks if pick.kind == "card"][:keeping]))

    def put_back_one(self, place: int) -> None:
        """The card picked in this place, from 0, and any that may have depended on it."""
        if self.scene.any_order:
            self.settle((*self.picks[:place], *self.picks[place + 1 :]))
        else:
            self.put_back(keeping=place)

    def hint(self, move: Move) -> str:
        """Gets the move ready, and says why it is good."""
        whole = move.picks()
        self.settle(whole[: whole.index(DONE)] if DONE in whole else whole[:-1])
        self.ready = whole
        return self.shown.round.coach(self.voice).hint(move)
