"""Turns keys and clicks into picks. It knows no game: the scene says what there is to pick."""

import asyncio
from collections.abc import Callable, Iterable
from functools import partial

from lanplay.client.news import Shown
from lanplay.engine.errors import IllegalMove
from lanplay.engine.moves import Move
from lanplay.engine.picks import DONE, Pick, PickKind, Picks, picked
from lanplay.engine.showing.scene import Offer, Question, Scene
from lanplay.engine.text.voice import Voice
from lanplay.present.picking import Picking
from lanplay.ui.screen.bars import Key
from lanplay.ui.screen.drawing.canvas import Action
from lanplay.ui.screen.table.round.hand import Hand, HandPicture, in_order
from lanplay.ui.screen.table.round.middle import Controls
from lanplay.ui.screen.table.shown_table import ShownTable
from lanplay.ui.screen.widgets.buttons import Button, ButtonRow
from lanplay.ui.screen.widgets.panels import Passage

_FREE_CALL_KEY = "!"
"""Beside the call's letter, which a Russian or Greek keyboard does not have."""


class Board:
    """Lasts for one round."""

    def __init__(self, table: ShownTable, shown: Shown) -> None:
        self.table, self.shown, self.hand = table, shown, Hand()
        self.picking = Picking(table.client, shown, table.voice(shown))
        self._row = ButtonRow()
        self._cursors: dict[PickKind, int] = {"hidden": 0, "player": 0}
        self._release: asyncio.Task[None] | None = None
        self._clicked: Pick | None = None

    def show(self, shown: Shown) -> None:
        self.shown = shown
        if self.picking.show(shown):
            self._clicked, self._cursors["hidden"] = None, 0
            self.put_back()
            self.hand.seek(self._playable())
            if (players := self._offered("player")) and self._cursors["player"] not in players:
                self._cursors["player"] = players[0]

    # What there is to show

    @property
    def voice(self) -> Voice:
        self.picking.voice = self.table.voice(self.shown)  # the profile can change at any time
        return self.picking.voice

    @property
    def picks(self) -> Picks:
        return self.picking.picks

    @property
    def scene(self) -> Scene:
        return self.picking.scene

    @property
    def intended(self) -> Scene:
        """The scene if what the cursors point at were picked too, as Enter would pick it."""
        picks = self.picks
        for pick in self._pointed_at():
            if pick in self.picking.scene_of(picks).next_picks:
                picks += (pick,)
        return self.picking.scene_of(picks)

    @property
    def _question(self) -> Question | None:
        return self.scene.question if self.table.my_turn and not self.picking.hold else None

    @property
    def _hand_kind(self) -> PickKind | None:
        return next((card.pick.kind for card in self.scene.hand if card.pick), None)

    def _offered(self, kind: PickKind) -> tuple[int, ...]:
        return picked(self.picking.scene_of(()).next_picks, kind)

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
        return [
            call for call in self.scene.calls if call.pick in self.picking.scene_of(()).next_picks
        ]

    def _forced(self) -> Offer | None:
        """A call, when it is all that Enter could mean."""
        only_calls = all(pick.kind == "call" for pick in self.scene.next_picks)
        return next(
            (c for c in self._calls() if only_calls or self.picking.ready == (c.pick,)), None
        )

    def _buttons(self) -> list[Button]:
        """The answers to a question or, where there is nothing to point at, the calls."""
        offers: Iterable[Offer] = ()
        if self._question:
            offers = self._question.offers
        elif self.table.my_turn and not (
            self.picking.hold or self._hand_kind or self._pointed_at()
        ):
            offers = self._calls()
        return [Button(offer.label, partial(self._pick, offer.pick)) for offer in offers]

    def controls(self) -> Controls:
        active, question = self.table.my_turn and not self.picking.hold, self._question
        return Controls(
            pick=self._click_on if active else None,
            enter=self._click_pile,
            hidden=self._cursors["hidden"],
            fits=picked(self.intended.next_picks, "meld") if active else (),
            question=question.heading if question else "",
            buttons=self._buttons(),
            row=self._row,
        )

    def main_button(self) -> Button | None:
        """On the player's turn, the click that makes the move."""
        if self.picking.hold or self._buttons():
            return None
        forced = self._forced()
        return Button(forced.label if forced else self.scene.verb, self._enter)

    def call_buttons(self) -> list[Button]:
        """For the calls that neither Enter nor anything in the middle would make."""
        if not self.table.may_move or self.picking.hold or self._buttons():
            return []
        elsewhere = [getattr(part, "pick", None) for part in self.scene.middle]
        elsewhere += self.scene.free_calls
        forced = self._forced() if self.table.my_turn else None
        calls = (call for call in self._calls() if call.pick not in elsewhere and call != forced)
        return [Button(call.label, partial(self._pick, call.pick)) for call in calls]

    def seat_action(self, seat: int) -> Action | None:
        offered = seat in self._offered("player") and not (self.picking.hold or self._question)
        return partial(self._click_on, Pick("player", seat)) if offered else None

    def advice(self) -> str:
        """On the player's turn, what Enter would do, or what to press instead."""
        scene, chain = self.intended, picked(self.picks, "card")
        cards = picked(scene.picks, "card")
        listed = self.voice.cards(cards) if len(cards) <= 8 else f"{len(cards)} cards"
        if self.picking.hold and scene.next_picks:
            return self.picking.holding
        if self.picking.hold:
            return f"{self.picking.holding} Esc takes it back."
        if self._question:
            return scene.prompt
        if self.picking.ready and (forced := self._forced()):
            return f"Enter will {forced.label.lower()}."
        if self.picking.ready[1:] and self.picking.ready[-1].kind == "meld":
            return f"Enter will add {listed}."
        said = [self.scene.prompt if self._needs_more_cards() else scene.prompt]
        if cards and DONE in scene.next_picks:
            more = "More can follow." if chain else "Space picks it, to add more."
            verb = scene.verb.lower()
            enter = "Enter plays" if verb == "play" else f"Enter will {verb}"
            said = [f"{f'Ready to {verb}:' if chain else enter} {listed}.", scene.preview]
            said += [more] if picked(scene.next_picks, "card") else []
        said += (f'You have called "{c.label}".' for c in scene.calls if c.pick in self.picks)
        return " ".join(filter(None, said))

    def hand_picture(self) -> HandPicture:
        self._arrange()  # the profile's order can change at any time
        picks, choosing = self._hand_picks(), not (self._question or self.picking.hold)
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
        letters = [self._call_key(call) for call in scene.calls] if self.table.may_move else []
        free = [
            key for key, c in zip(letters, scene.calls, strict=False) if c.pick in scene.free_calls
        ]
        if self.picking.hold:
            take_back = Key("escape backspace", "take it back", self.put_back)
            return [*(free if scene.next_picks else ()), take_back, Key("enter space h", "", _wait)]
        keys = self._row.keys(self._buttons())
        if self._question:
            back = [Key("escape backspace", "back", self.put_back)] if DONE in self.picks else []
            return [*keys, *back, *free, self._hint_key()]
        if self._hand_kind == "card":
            keys += self._card_keys()
        elif self._hand_kind == "rank":
            keys += _stepping("right", "left", "rank", self._step_rank, "←→")
        if my_turn and self._offered("hidden"):
            keys += _stepping(
                "right tab", "left s-tab", "choose", partial(self._step, "hidden"), "←→"
            )
        if my_turn and (players := self._offered("player")):
            label = "player" if len(players) > 1 else ""
            keys += _stepping("down tab", "up s-tab", label, partial(self._step, "player"), "↑↓")
        if my_turn and not self._buttons():
            label = "pick" if self._needs_more_cards() else scene.verb.lower()
            keys.append(Key("enter space", "" if self._forced() else label, self._enter))
        if my_turn and (melds := picked(self.intended.next_picks, "meld")):
            keys.append(Key("a", f"add to {melds[0] + 1}", partial(self._add_to, melds[0])))
            keys += (Key(str(n + 1), "", partial(self._add_to, n)) for n in melds if n < 9)
        keys += letters
        if scene.hand and scene.hand_order == "any":
            keys.append(Key("s", "sort", self._sort, "spare"))
        return [*keys, self._hint_key()]

    def _hint_key(self) -> Key:
        offered = self.table.my_turn and self.table.room.hints
        return Key("h", "hint" if offered else "", self._hint)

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
                keys.append(Key("escape backspace down", "put back", self.put_back, "spare"))
        return keys

    def _step(self, kind: PickKind, by: int) -> None:
        offered = self._offered(kind)
        self._cursors[kind] = offered[(offered.index(self._cursors[kind]) + by) % len(offered)]

    def _step_rank(self, by: int) -> None:
        held = self._hand_picks()
        ranks = list(dict.fromkeys(held))
        self.hand.go_to(held.index(ranks[(ranks.index(held[self.hand.cursor]) + by) % len(ranks)]))

    def _sort(self) -> None:
        shell = self.table.shell
        shell.remember(sort="rank" if shell.profile.sort == "suit" else "suit")

    # A first click picks a thing, and a second on the same thing makes the move

    def _click(self, index: int) -> None:
        if self.picking.hold or self._question:
            return
        hand, pick = self.hand, self._hand_picks()[index]
        moved, hand.cursor = hand.cursor != index, index
        if not (self.table.my_turn and pick):
            return
        if pick.kind != "card":
            self._clicked = None if moved else self._clicked
            self._click_on(pick)
        elif index not in hand.picked or (self.scene.any_order and index != hand.picked[-1]):
            self._toggle()
        elif index == hand.picked[-1]:
            self._enter()
        else:
            self.put_back(keeping=hand.picked.index(index) + 1)

    def _click_on(self, pick: Pick) -> None:
        if pick.kind == "meld":
            self._pick(pick)
        elif pick == self._clicked and (
            pick in self.intended.picks or self.picking.ready == (pick,)
        ):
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
            self.put_back()
            self._clicked, self.picking.ready, self._row.index = call, (call,), calls.index(call)
        else:
            self._pick(call)  # to be refused, with the reason

    def _click_pile(self) -> None:
        if picked(self.picks, "card"):
            self._enter()

    # Picking

    def _toggle(self) -> None:
        hand, self._clicked = self.hand, None
        card = hand.cards[hand.cursor]
        if hand.cursor in hand.picked:
            self._act(partial(self.picking.put_back_one, hand.picked.index(hand.cursor)))
            return
        if any(held.card == card and held.instead for held in self.scene.hand):
            self.put_back()
        self._pick(Pick("card", card))

    def put_back(self, keeping: int = 0) -> None:
        self._act(partial(self.picking.put_back, keeping))

    def _enter(self) -> None:
        if self.picking.ready:
            self._act(partial(self.picking.settle, self.picking.ready))
        elif forced := self._forced():
            self._pick(forced.pick)
        elif self._needs_more_cards():
            self.hand.seek(self._playable())
            self._toggle()
            self.hand.seek(self._playable())
        else:
            self._pick(*self._pointed_at(), DONE)

    def _needs_more_cards(self) -> bool:
        scene = self.intended
        more = picked(scene.picks, "card") and picked(scene.next_picks, "card")
        return bool(more) and DONE not in scene.next_picks

    def _add_to(self, meld: int) -> None:
        self._pick(*self._pointed_at(), Pick("meld", meld))

    def _pick(self, *more: Pick) -> None:
        self._act(partial(self.picking.pick, *more))

    def _act(self, step: Callable[[], Move | None]) -> None:
        table, picking = self.table, self.picking
        try:
            if move := step():
                table.play(move, self.shown.seq)
                if said := picking.while_held(move):
                    table.notice = Passage(said)
        except IllegalMove as illegal:
            table.warn(self.voice.restyle(str(illegal)))
            return
        if question := self.scene.question:
            self._row.index = question.likely
        self._release = table.shell.spawn(self._hold()) if picking.hold else None
        self._arrange()

    async def _hold(self) -> None:
        """Never for so long that the turn timer would move in its place."""
        await asyncio.sleep(min(self.picking.hold, self.table.last_moment - self.table.shell.now()))
        if self.picking.hold and self._release is asyncio.current_task():
            self._act(self.picking.release)

    def _hint(self) -> None:
        """Point at the hinted move, so that Enter makes it."""
        try:
            move = self.table.session.hint()
        except IllegalMove as none:
            self.table.warn(str(none))
            return
        if self.table.may_move:
            picks, self.table.notice = move.picks(), Passage(self.picking.hint(move), "strong")
            if self._hand_kind != "card" or self._question:  # the cursors can say it all
                self._act(
                    partial(self.picking.settle, picks[:-1] if picks[-1].kind == "suit" else ())
                )
            self._arrange()
            for kind in self._cursors:
                self._cursors[kind] = next(iter(picked(picks, kind)), self._cursors[kind])
            held = self._hand_picks()
            self.hand.go_to(
                next((held.index(p) for p in picks[::-1] if p in held), self.hand.cursor)
            )
            offers = self._question.offers if self._question else self._calls()
            self._row.index = next((n for n, each in enumerate(offers) if each.pick in picks), 0)


def _wait() -> None:
    """Enter pressed twice, or H, must not cut short the time for second thoughts."""


def _stepping(
    forward: str, back: str, label: str, step: Callable[[int], None], cap: str
) -> list[Key]:
    return [Key(forward, label, partial(step, 1), cap=cap), Key(back, "", partial(step, -1))]
