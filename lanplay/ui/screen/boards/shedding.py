"""Blackjack, British Black Jack and Crazy Eights: a play is built card by card."""

import asyncio
from collections.abc import Container
from functools import partial

from msgspec.structs import replace

from lanplay.games.cards import SUIT_SYMBOLS, SUIT_WORDS, Card, Seat, Suit, suit_of
from lanplay.games.events import Played, Restocked, TurnedUp
from lanplay.games.moves import DRAW, PASS, Move, NameSuit, Play
from lanplay.games.narration import preview
from lanplay.games.shedding.game import Shedding
from lanplay.games.shedding.view import ShedView
from lanplay.ui.screen.boards.board import Board
from lanplay.ui.screen.drawing.canvas import Area
from lanplay.ui.screen.drawing.cards import draw_chips, draw_fan, draw_stock, sizes
from lanplay.ui.screen.drawing.text import wrap
from lanplay.ui.screen.page import Key
from lanplay.ui.screen.widgets.buttons import Button, ButtonRow
from lanplay.ui.screen.widgets.dialogs import choose
from lanplay.ui.screen.widgets.menu import Row

LAST_CARD_SECONDS = 3.0
"""A play that leaves one card is held this long, so that the call may come just after it."""


class SheddingBoard(Board[Shedding, ShedView]):
    def prepare(self) -> None:
        self._suits = ButtonRow()
        self._naming = self._called = False
        self._held: Play | None = None
        self._hinted: Move | None = None
        dumps = any(power.kind == "dump" for power in self.game.powers)
        self._chains = dumps or self.game.rules.chain != "none"

    def begin_move(self) -> None:
        self._naming = self._called = False
        self._held = self._hinted = None
        if self.view.my_turn:
            self.hand.seek(self._playable())
            self._offer_longest_suit()

    @property
    def _chain(self) -> tuple[Card, ...]:
        return tuple(self.hand.at(self.hand.picked))

    @property
    def _choosing_suit(self) -> bool:
        return self.stay.my_turn and (self._naming or self.view.suit is None)

    def _playable(self) -> list[Card]:
        return self.game.next_cards(self.view, self._chain)

    def _instead(self) -> tuple[str, Move] | None:
        """Drawing or passing, whichever the rules allow now."""
        moves, penalty = self.game.moves(self.view), self.view.penalty
        if DRAW in moves:
            return f"draw {penalty}" if penalty else "draw", DRAW
        return ("pass", PASS) if PASS in moves else None

    def _forced(self) -> tuple[str, Move] | None:
        """The same, when it is all that Enter could mean."""
        stuck = not self._chain and (not self._playable() or self._hinted in (DRAW, PASS))
        return self._instead() if stuck else None

    # Drawing

    @property
    def direction(self) -> int:
        return self.view.direction

    def note(self, seat: Seat) -> str:
        view = self.view
        if seat in view.out:
            return "out"
        return f"faces {view.penalty}" if view.penalty and seat == view.turn else ""

    def bright(self) -> Container[Card] | None:
        return self._playable() if self.stay.my_turn and not self._choosing_suit else None

    def focus(self) -> Container[int]:
        return () if self._choosing_suit or self._held else (self.hand.cursor,)

    def draw_middle(self, area: Area) -> None:
        view, fitting = self.view, sizes(area.look, area.height)
        if self._choosing_suit:
            area = area.centred(height=3)
            area.line(0, "Which suit must follow?", "gold", "centre")
            self._suits.draw(area.part(y=area.height - 1), self._suit_buttons(area.width < 52))
            return
        style = "gold" if view.penalty or self.stay.my_turn else ""
        if not fitting:
            x = draw_chips(area, area.put(0, 0, "Pile ", "muted"), 0, self._pile(3))
            area.put(x, 0, self._named(), "gold")
            area.line(0, f"Stock {view.stock}", "muted", "right")
            area.line(1, self.demand, style)
            return
        size = fitting[0]
        most = 1 if size.peek > 3 and area.width < 70 else 3 if area.width < 70 else 4
        pile, span = self._pile(most), 2 * size.width + 2 + (most - 1) * size.peek
        area = area.centred(span + 30, size.height)
        draw_stock(area, 0, 0, view.stock, size)
        draw_fan(area, size.width + 2, 0, pile, size)
        if self.stay.my_turn and not self._held:
            area.part(0, 0, size.width).on_click(partial(self.make, DRAW))
            area.part(size.width + 2, 0, span - size.width - 2).on_click(self._enter)
        words = area.part(span + 2)
        clauses = self.demand.replace(", or ", ", or\n").splitlines()
        lines = [line for text in (self._named(), *clauses) for line in wrap(text, words.width)]
        for y, line in enumerate(lines, max(0, (size.height - len(lines)) // 2)):
            words.line(y, line, style)

    def _named(self) -> str:
        suit, top = self.view.suit, self.view.top
        if suit is None or (suit == suit_of(top) and not self.game.powers[top].names_suit):
            return ""
        return f"Suit: {self._suit_name(suit)}"

    def _suit_name(self, suit: Suit) -> str:
        plain = self.stay.shell.look.plain
        return f"{SUIT_SYMBOLS[suit]} " * (not plain) + SUIT_WORDS[suit]

    def _pile(self, most: int) -> list[Card]:
        pile: list[Card] = []
        for event in reversed(self.events):
            if isinstance(event, Restocked) or len(pile) >= most:
                break
            if isinstance(event, (Played, TurnedUp)):
                pile[:0] = event.cards if isinstance(event, Played) else [event.card]
        return pile[-most:] if pile[-1:] == [self.view.top] else [self.view.top]

    def advice(self) -> str:
        chain, voice = self._chain, self.voice
        if self._held:
            return f"Playing {voice.cards(self._held.cards)}…"
        if self._choosing_suit:
            card = voice.card(chain[-1] if chain else self.view.top)
            return f"The {card} lets you name the suit that must follow."
        called = ' You have called "Last Card".' * self._called
        if forced := self._forced():
            lack = "You have no answer" if self.view.penalty else "You have nothing to play"
            return f"Enter will {forced[0]}." if self._playable() else f"{lack}, so {forced[0]}."
        if not chain and self.hand.current not in self._playable():
            return f"Choose one of the bright cards.{called}"
        cards = chain or (self.hand.current,)
        listed = voice.cards(cards) if len(cards) <= 8 else f"{len(cards)} cards"
        said = [f"{'Ready to play:' if chain else 'Enter plays'} {listed}"]
        said.append(preview(self.game, self.view, Play(cards), voice))
        if self.game.next_cards(self.view, cards):
            said.append("More can follow" if chain else "Space picks it, to add more")
        return f"{'. '.join(filter(None, said))}.{called}"

    def button(self) -> Button | None:
        if self._held or self._choosing_suit:
            return None
        if forced := self._forced():
            return Button(forced[0].capitalize(), self._enter)
        return Button("Play", self._enter)

    # Acting

    def keys(self) -> list[Key]:
        call = [Key("l", "Last Card", self._call)] * bool(self.game.rules.last_card_penalty)
        if not self.stay.my_turn:
            return self.cursor_keys() + self.sort_keys() + self.hint_keys()
        if self._held:
            return [*call, Key("enter space", "", lambda: None)]
        if self._choosing_suit:
            back = [Key("escape backspace", "back", self._put_back)] * self._naming
            return self._suits.keys(self._suit_buttons(False)) + back + call
        forced, instead = self._forced(), self._instead()
        picking = "remove" if self.hand.cursor in self.hand.picked else "add"
        picking *= self._chains and not forced
        keys = [
            *self.cursor_keys(),
            Key("space up", picking, self._toggle, "spare" if call else "bottom"),
            Key("enter", "play" * (not forced), self._enter),
        ]
        for letter, move in (("d", DRAW), ("p", PASS)):
            label = instead[0] if instead and instead[1] == move else ""
            keys.append(Key(letter, label, partial(self.make, move)))
        if self.hand.picked:
            keys.append(Key("escape backspace down", "", self._put_back))
        return keys + call + self.sort_keys() + self.hint_keys()

    def click(self, index: int) -> None:
        if self._held or self._choosing_suit:
            return
        again, self.hand.cursor = index in self.hand.picked, index
        if self.stay.my_turn and again and not self._chains:
            self._enter()
        elif self.stay.my_turn:
            self._toggle()

    def suggest(self, move: Move) -> None:
        self._hinted = move
        self.hand.pick(move.cards if isinstance(move, Play) else ())

    def _toggle(self) -> None:
        hand = self.hand
        self._hinted = None
        if hand.cursor in hand.picked:
            del hand.picked[hand.picked.index(hand.cursor) :]
            return
        # With nothing able to follow the one card picked, another card is a change of mind.
        swap = len(hand.picked) == 1 and not self._playable()
        swap = swap and hand.current in self.game.next_cards(self.view)
        before = [] if swap else hand.picked
        if self._fits((*hand.at(before), hand.current)):
            hand.picked = [*before, hand.cursor]

    def _put_back(self) -> None:
        self.hand.picked, self._naming, self._hinted = [], False, None

    def _fits(self, cards: tuple[Card, ...]) -> bool:
        return self.allows(Play(cards, 0 if self.game.powers[cards[-1]].names_suit else None))

    def _enter(self) -> None:
        if forced := self._forced():
            self.make(forced[1])
        elif self._chain or self._fits((self.hand.current,)):
            self.hand.picked = self.hand.picked or [self.hand.cursor]
            if self.game.powers[self._chain[-1]].names_suit:
                self._naming = True
                self._offer_longest_suit()
            else:
                self._send(Play(self._chain))

    def _offer_longest_suit(self) -> None:
        hand, hinted = self.hand, self._hinted
        kept = [suit_of(card) for i, card in enumerate(hand.cards) if i not in hand.picked]
        self._suits.index = max(range(4), key=kept.count)
        if isinstance(hinted, Play) and hinted.suit is not None:
            self._suits.index = hinted.suit

    def _suit_buttons(self, brief: bool) -> list[Button]:
        return [
            Button(
                SUIT_SYMBOLS[suit] if brief else self._suit_name(suit), partial(self._name, suit)
            )
            for suit in range(4)
        ]

    def _name(self, suit: Suit) -> None:
        naming, self._naming = self._naming, False
        if naming:
            self._send(Play(self._chain, suit))
        else:
            self.make(NameSuit(suit))

    def _send(self, play: Play) -> None:
        shell, seq = self.stay.shell, self.shown.seq

        def send(last: bool) -> None:
            self.stay.play(replace(play, last=last), seq)

        needs_call = (
            self.game.rules.last_card_penalty and len(self.hand.cards) == len(play.cards) + 1
        )
        if not needs_call or self._called:
            send(self._called)
        elif shell.profile.remind:
            yes = Row('Call "Last Card"', partial(send, True), key="l")
            no = Row("Say nothing", partial(send, False))
            choose(shell, "One card left", "This play leaves you with one card.", yes, no)
        else:
            self._held = play
            shell.spawn(self._release(play, seq))

    async def _release(self, play: Play, seq: int) -> None:
        await asyncio.sleep(LAST_CARD_SECONDS)
        if self._held is play:
            self._held = None
            self.stay.play(play, seq)

    def _call(self) -> None:
        self._called = True
        held, self._held = self._held, None
        if held:
            self._send(held)
