"""Turns keys and clicks into picks. It knows no game: the scene says what there is to pick."""

import asyncio
from collections.abc import Callable, Iterable
from functools import partial

from lanplay.client.news import Shown
from lanplay.engine.errors import IllegalMove
from lanplay.engine.picks import DONE, Pick, PickKind, Picks, picked
from lanplay.engine.showing.scene import Offer, Question, Scene
from lanplay.engine.showing.staging import Story
from lanplay.engine.text.spelling import capital
from lanplay.engine.text.voice import Voice
from lanplay.present.compose import compose
from lanplay.ui.screen.drawing.canvas import Action
from lanplay.ui.screen.layer import Key
from lanplay.ui.screen.table.round.hand import Hand, HandPicture, in_order
from lanplay.ui.screen.table.round.middle import Controls
from lanplay.ui.screen.table.shown_table import ShownTable
from lanplay.ui.screen.widgets.buttons import Button, ButtonRow
from lanplay.ui.screen.widgets.panels import Passage

UNPROMPTED_SECONDS = 3.0
"""A move that lacks only a call is held this long, so that the call may come just after it."""
TAKE_BACK_SECONDS = 2.0
"""Every move is held this long, for a player whose profile asks for that."""
_FREE_CALL_KEY = "!"
"""Beside the call's letter, which a Russian or Greek keyboard does not have."""


class Board:
    """Lasts for one round, and so holds any move that is half made."""

    def __init__(self, table: ShownTable, shown: Shown) -> None:
        self.table, self.shown, self.game = table, shown, shown.round.game
        self.hand = Hand()
        self.picks: Picks = ()
        self._story = Story()
        """As far as it has been shown, which the round's own history may be ahead of."""
        self._seq: int | None = None
        self._scenes: dict[tuple[Picks, str], Scene] = {}
        self._row = ButtonRow()
        self._cursors: dict[PickKind, int] = {"hidden": 0, "player": 0}
        self._hinted: Picks = ()
        self._held: Picks = ()
        """A move that has been made, and is not yet sent."""
        self._release: asyncio.Task[None] | None = None
        self._clicked: Pick | None = None

    def show(self, shown: Shown) -> None:
        moved_on, self._seq, self.shown = shown.seq != self._seq, shown.seq, shown
        self._scenes.clear()
        if shown.cause != "return":
            self._story.add(
                shown.events, shown.mover is not None and shown.mover == shown.view.seat
            )
        elif shown.round.seq == shown.seq:
            self._story.events = list(shown.round.history)
        if moved_on:
            self.picks = self._hinted = self._held = ()
            self._clicked, self._cursors["hidden"] = None, 0
            self._settle(())
            self.hand.seek(self._playable())
            if (players := self._offered("player")) and self._cursors["player"] not in players:
                self._cursors["player"] = players[0]

    # What there is to show

    @property
    def voice(self) -> Voice:
        return self.table.voice(self.shown)

    @property
    def scene(self) -> Scene:
        return self._scene_of(self.picks)

    @property
    def intended(self) -> Scene:
        """The scene if what the cursors point at were picked too, as Enter would pick it."""
        picks = self.picks
        for pick in self._pointed_at():
            if pick in self._scene_of(picks).next_picks:
                picks += (pick,)
        return self._scene_of(picks)

    def _scene_of(self, picks: Picks) -> Scene:
        key = picks, self.voice.style
        if key not in self._scenes:
            self._scenes[key] = compose(self.game, self.shown.view, self._story, picks, self.voice)
        return self._scenes[key]

    @property
    def _question(self) -> Question | None:
        return self.scene.question if self.table.my_turn and not self._held else None

    @property
    def _hand_kind(self) -> PickKind | None:
        return next((card.pick.kind for card in self.scene.hand if card.pick), None)

    def _offered(self, kind: PickKind) -> tuple[int, ...]:
        return picked(self._scene_of(()).next_picks, kind)

    def _playable(self) -> list[int]:
        return [card.card for card in self.scene.hand if card.playable and not card.place]

    def _hand_picks(self) -> list[Pick | None]:
        """What each card of the hand stands for, in the order drawn."""
        meanings = {card.card: card.pick for card in self.scene.hand}
        return [meanings[card] for card in self.hand.cards]

    def _pointed_at(self) -> list[Pick]:
        if picked(self.picks, "card") or not self.scene.next_picks:
            return []
        others = [Pick(kind, at) for kind, at in self._cursors.items() if self._offered(kind)]
        return [*filter(None, self._hand_picks()[self.hand.cursor :][:1]), *others]

    def _calls(self) -> list[Offer]:
        """Those that are a whole move, and can be made now."""
        return [call for call in self.scene.calls if call.pick in self._scene_of(()).next_picks]

    def _forced(self) -> Offer | None:
        """A call, when it is all that Enter could mean."""
        only_calls = all(pick.kind == "call" for pick in self.scene.next_picks)
        return next((c for c in self._calls() if only_calls or self._hinted == (c.pick,)), None)

    def _buttons(self) -> list[Button]:
        """The answers to a question or, where there is nothing to point at, the calls."""
        offers: Iterable[Offer] = ()
        if self._question:
            offers = self._question.offers
        elif self.table.my_turn and not (self._held or self._hand_kind or self._pointed_at()):
            offers = self._calls()
        return [Button(offer.label, partial(self._pick, offer.pick)) for offer in offers]

    def controls(self) -> Controls:
        active, question = self.table.my_turn and not self._held, self._question
        return Controls(
            pick=self._click_on if active else None,
            enter=self._click_pile,
            hidden=self._cursors["hidden"],
            question=question.heading if question else "",
            buttons=self._buttons(),
            row=self._row,
        )

    def main_button(self) -> Button | None:
        """On the player's turn, the click that makes the move."""
        if self._held or self._buttons():
            return None
        forced = self._forced()
        return Button(forced.label if forced else self.scene.verb, self._enter)

    def seat_action(self, seat: int) -> Action | None:
        offered = seat in self._offered("player") and not (self._held or self._question)
        return partial(self._click_on, Pick("player", seat)) if offered else None

    def advice(self) -> str:
        """On the player's turn, what Enter would do, or what to press instead."""
        scene, chain = self.intended, picked(self.picks, "card")
        cards = picked(scene.picks, "card")
        listed = self.voice.cards(cards) if len(cards) <= 8 else f"{len(cards)} cards"
        if self._held and scene.next_picks:
            return f"Playing {listed}…"
        if self._held and (move := self.game.move_from(self._held)):
            return f"{capital(move.advice(self.voice))}… Esc takes it back."
        if self._question:
            return scene.prompt
        if self._hinted and (forced := self._forced()):
            return f"Enter will {forced.label.lower()}."
        said = [scene.prompt]
        if cards:
            more = "More can follow." if chain else "Space picks it, to add more."
            said = [f"{'Ready to play:' if chain else 'Enter plays'} {listed}.", scene.preview]
            said += [more] if picked(scene.next_picks, "card") else []
        said += (f'You have called "{c.label}".' for c in scene.calls if c.pick in self.picks)
        return " ".join(filter(None, said))

    def hand_picture(self) -> HandPicture:
        self._arrange()  # the profile's order can change at any time
        picks, choosing = self._hand_picks(), not (self._question or self._held)
        focus: list[int] = []
        if choosing and self._hand_kind == "rank":
            focus = [index for index, pick in enumerate(picks) if pick == picks[self.hand.cursor]]
        elif choosing and self._hand_kind:
            focus = [self.hand.cursor]
        return HandPicture(self.hand, self.scene.hand, self.table.my_turn, focus, self._click)

    def _arrange(self) -> None:
        scene = self.scene
        cards = [card.card for card in scene.hand]
        if scene.hand_order != "dealt":
            sort = self.table.shell.profile.sort if scene.hand_order == "any" else "rank"
            cards = in_order(cards, sort)
        self.hand.arrange(cards, picked(self.picks, "card"), (c.card for c in scene.hand if c.new))

    # Keys and clicks

    def keys(self) -> list[Key]:
        scene, my_turn = self.scene, self.table.my_turn
        letters = [self._call_key(call) for call in scene.calls] if my_turn else []
        free = [
            key for key, c in zip(letters, scene.calls, strict=False) if c.pick in scene.free_calls
        ]
        if self._held:
            take_back = Key("escape backspace", "take it back", self._put_back)
            return [*(free if scene.next_picks else ()), take_back, Key("enter space h", "", _wait)]
        keys = self._row.keys(self._buttons())
        if self._question:
            back = [Key("escape backspace", "back", self._put_back)] if DONE in self.picks else []
            return [*keys, *back, *free, self._hint_key()]
        if self._hand_kind == "card":
            keys += self._card_keys()
        elif self._hand_kind == "rank":
            keys += _stepping("right", "left", "rank", self._step_rank, "←→")
        if my_turn and self._offered("hidden"):
            keys += _stepping("right tab", "left s-tab", "choose", self._stepper("hidden"), "←→")
        if my_turn and (players := self._offered("player")):
            label = "player" if len(players) > 1 else ""
            keys += _stepping("down tab", "up s-tab", label, self._stepper("player"), "↑↓")
        if my_turn and not self._buttons():
            keys.append(
                Key("enter space", "" if self._forced() else scene.verb.lower(), self._enter)
            )
        keys += letters
        if scene.hand and scene.hand_order == "any":
            keys.append(Key("s", "sort", self._sort, "spare"))
        return [*keys, self._hint_key()]

    def _hint_key(self) -> Key:
        offered = self.table.my_turn and self.table.room.hints
        return Key("h", "hint" if offered else "", self._hint, "spare")

    def _call_key(self, call: Offer) -> Key:
        make = partial(self._pick, call.pick)
        if call.pick in self.scene.free_calls:
            return Key(f"{call.key} {_FREE_CALL_KEY}", call.label, make)
        return Key(call.key, call.label.lower() if call in self._calls() else "", make)

    def _card_keys(self) -> list[Key]:
        hand, scene = self.hand, self.scene
        keys = [
            Key("right", "choose", partial(hand.move, 1), "spare", "←→"),
            Key("left", "", partial(hand.move, -1)),
            Key("home", "", partial(hand.go_to, 0)),
            Key("end", "", partial(hand.go_to, len(hand.cards))),
            Key("tab", "", lambda: hand.seek(self._playable(), skip=1)),
        ]
        if hand.per_row:
            keys.append(Key("up wheel-up", "", partial(hand.go_to, hand.cursor - hand.per_row)))
            keys.append(Key("down wheel-down", "", partial(hand.go_to, hand.cursor + hand.per_row)))
        if self.table.my_turn:
            label = "remove" if hand.cursor in hand.picked else "add"
            label = label if scene.chains and not self._forced() else ""
            crowded = any(call.pick in scene.free_calls for call in scene.calls)
            keys.append(Key("space up", label, self._toggle, "spare" if crowded else "bottom"))
            if hand.picked:
                keys.append(Key("escape backspace down", "put back", self._put_back, "spare"))
        return keys

    def _stepper(self, kind: PickKind) -> Callable[[int], None]:
        def step(by: int) -> None:
            offered = self._offered(kind)
            self._cursors[kind] = offered[(offered.index(self._cursors[kind]) + by) % len(offered)]

        return step

    def _step_rank(self, by: int) -> None:
        held = self._hand_picks()
        ranks = list(dict.fromkeys(held))
        self.hand.go_to(held.index(ranks[(ranks.index(held[self.hand.cursor]) + by) % len(ranks)]))

    def _sort(self) -> None:
        shell = self.table.shell
        shell.remember(sort="rank" if shell.profile.sort == "suit" else "suit")

    # A first click picks a thing, and a second on the same thing makes the move

    def _click(self, index: int) -> None:
        if self._held or self._question:
            return
        hand, pick = self.hand, self._hand_picks()[index]
        moved, hand.cursor = hand.cursor != index, index
        if not (self.table.my_turn and pick):
            return
        if pick.kind != "card":
            self._clicked = None if moved else self._clicked
            self._click_on(pick)
        elif index not in hand.picked:
            self._toggle()
        elif index == hand.picked[-1]:
            self._enter()
        else:
            self._put_back(keeping=hand.picked.index(index) + 1)

    def _click_on(self, pick: Pick) -> None:
        if pick == self._clicked and (pick in self.intended.picks or self._hinted == (pick,)):
            self._clicked = None
            if pick.kind == "call":
                self._pick(pick)
            else:
                self._enter()
        elif pick.kind == "call":
            self._ready(pick)
        else:
            self._clicked = pick
            if pick.kind in self._cursors:
                self._cursors[pick.kind] = int(pick.value)

    def _ready(self, call: Pick) -> None:
        calls = [offer.pick for offer in self._calls()]
        if call in calls:
            self._put_back()
            self._clicked, self._hinted, self._row.index = call, (call,), calls.index(call)
        else:
            self._pick(call)  # to be refused, with the reason

    def _click_pile(self) -> None:
        if picked(self.picks, "card"):
            self._enter()

    # Picking

    def _toggle(self) -> None:
        hand, self._hinted, self._clicked = self.hand, (), None
        card = hand.cards[hand.cursor]
        if hand.cursor in hand.picked:
            self._put_back(keeping=hand.picked.index(hand.cursor))
            return
        if any(held.card == card and held.instead for held in self.scene.hand):
            self._put_back()
        self._pick(Pick("card", card))

    def _put_back(self, keeping: int = 0) -> None:
        self._hinted = ()
        calls = [pick for pick in self.picks if pick in self.scene.free_calls]
        self._settle((*calls, *[pick for pick in self.picks if pick.kind == "card"][:keeping]))

    def _enter(self) -> None:
        if self._hinted:
            self._settle(self._hinted)
        elif forced := self._forced():
            self._pick(forced.pick)
        else:
            self._pick(*self._pointed_at(), DONE)

    def _pick(self, *more: Pick, at_once: bool = False) -> None:
        picks = self.picks
        try:
            for pick in more:
                picks = self.game.with_pick(self.shown.view, picks, pick)
        except IllegalMove as illegal:
            self.table.warn(str(illegal))
        else:
            self._settle(picks, at_once)

    def _settle(self, picks: Picks, at_once: bool = False) -> None:
        """Go on to these picks, or send the move if they are all of one."""
        scene, self._held = self._scene_of(picks), ()
        move = None if scene.next_picks else self.game.move_from(picks)
        if move and self.table.shell.profile.take_back and not at_once:
            self._hold(picks, TAKE_BACK_SECONDS, partial(self._settle, picks, at_once=True))
        elif move:
            self.table.play(move, self.shown.seq)
            # The cards stay raised until the table has taken them, or for another try.
            picks = tuple(pick for pick in picks if pick.kind == "card" or pick in scene.free_calls)
        elif question := scene.question:
            self._row.index = question.likely
            reminded = self.table.shell.profile.remind or self.table.session.teacher
            if question.unprompted and not reminded:
                say_nothing = partial(self._pick, question.unprompted, at_once=True)
                self._hold(picks, UNPROMPTED_SECONDS, say_nothing)
        self.picks = picks
        self._arrange()

    def _hold(self, picks: Picks, seconds: float, then: Action) -> None:
        """Never for so long that the turn timer would move in its place."""

        async def release() -> None:
            await asyncio.sleep(min(seconds, self.table.last_moment - self.table.shell.now()))
            if self._held and self._release is asyncio.current_task():
                then()

        self._held, self._release = picks, self.table.shell.spawn(release())

    def _hint(self) -> None:
        """Set things up so that Enter makes the hinted move."""
        try:
            move = self.table.session.hint()
        except IllegalMove as none:
            self.table.warn(str(none))
            return
        if self.table.my_turn:
            picks = move.picks()
            self._settle(tuple(pick for pick in picks if pick.kind == "card"))
            for kind in self._cursors:
                self._cursors[kind] = next(iter(picked(picks, kind)), self._cursors[kind])
            held = self._hand_picks()
            self.hand.go_to(
                next((held.index(p) for p in picks[::-1] if p in held), self.hand.cursor)
            )
            self._row.index = next((i for i, c in enumerate(self._calls()) if c.pick in picks), 0)
            # A chain, its suit and its call are more than the cursors can point at.
            self._hinted = picks if self._hand_kind == "card" and not self._question else ()
            if picks[-1].kind == "suit" and not self._hinted:
                self._begin_answering(picks)
            self.table.notice = Passage(self.shown.round.coach(self.voice).hint(move), "strong")

    def _begin_answering(self, picks: Picks) -> None:
        """Open the question that the last of `picks` answers, on that answer."""
        self._settle(picks[:-1])
        if self._question:
            self._row.index = [offer.pick for offer in self._question.offers].index(picks[-1])


def _wait() -> None:
    """Enter pressed twice, or H, must not cut short the time for second thoughts."""


def _stepping(
    forward: str, back: str, label: str, step: Callable[[int], None], cap: str
) -> list[Key]:
    return [Key(forward, label, partial(step, 1), cap=cap), Key(back, "", partial(step, -1))]
