"""Go Fish: pick a rank from your hand and a player from the table."""

from collections.abc import Container, Sequence
from functools import partial

from lanplay.games.cards import RANKS, Card, Seat, plural, rank_of
from lanplay.games.events import Asked
from lanplay.games.go_fish import GoFish, GoFishView
from lanplay.games.moves import Ask, Move
from lanplay.games.spelling import counted
from lanplay.ui.screen.boards.board import Board
from lanplay.ui.screen.drawing.canvas import Action, Area
from lanplay.ui.screen.drawing.cards import draw_stock, sizes
from lanplay.ui.screen.drawing.text import fit
from lanplay.ui.screen.page import Key
from lanplay.ui.screen.table.hand import in_order
from lanplay.ui.screen.widgets.buttons import Button


class GoFishBoard(Board[GoFish, GoFishView]):
    rows_under_cards = 1

    def prepare(self) -> None:
        self._asking: Seat = 0

    def begin_move(self) -> None:
        self._clicked: int | None = None
        if self._askable() and self._asking not in self._askable():
            self._asking = self._askable()[0]

    def ordered(self) -> Sequence[Card]:
        return in_order(self.view.hand, "rank")

    def _askable(self) -> list[Seat]:
        view = self.view
        return [seat for seat, count in enumerate(view.counts) if count and seat != view.seat]

    @property
    def aim(self) -> Seat | None:
        return self._asking if self.stay.my_turn else None

    def note(self, seat: Seat) -> str:
        sets = self.view.sets[seat]
        return counted(len(sets), "set") if sets else ""

    def seat_action(self, seat: Seat) -> Action | None:
        return partial(self._aim_at, seat) if seat in self._askable() else None

    def focus(self) -> Container[int]:
        rank = rank_of(self.hand.current)
        return [index for index, card in enumerate(self.hand.cards) if rank_of(card) == rank]

    def draw_middle(self, area: Area) -> None:
        if fitting := sizes(area.look, area.height):
            area = area.centred(60, max(fitting[0].height, min(area.height, 9)))
            draw_stock(area.centred(height=fitting[0].height), 0, 0, self.view.stock, fitting[0])
            area = area.part(fitting[0].width + 2)
        asks, foot = area.split(-1)
        name = self.voice.name
        laid = [
            f"{fit(name(seat), 8)} {' '.join(RANKS[rank] for rank in ranks)}"
            for seat, ranks in enumerate(self.view.sets)
            if ranks
        ]
        x = foot.put(0, 0, "Sets: " if fitting else f"Stock {self.view.stock} · Sets: ", "muted")
        foot.part(x).line(0, " · ".join(laid) or "none yet", "gold" if laid else "muted")
        recent = [event for event in self.events if isinstance(event, Asked)]
        if not recent:
            asks.line(asks.height // 2, "Nobody has asked yet.", "muted")
        for y, ask in enumerate(recent[len(recent) - min(asks.height, len(recent)) :]):
            who = f"{fit(name(ask.seat), 9)} asked {fit(self.voice.whom(ask.giver), 9)}"
            answer = f"got {len(ask.cards)}" if ask.cards else "go fish"
            asks.line(y, f"{who} for {plural(ask.rank)}: {answer}", "strong" * (ask is recent[-1]))

    def advice(self) -> str:
        return f"Ask {self.voice.name(self._asking)} for {plural(rank_of(self.hand.current))}?"

    def button(self) -> Button:
        return Button("Ask", self._ask)

    @staticmethod
    def ending(view: GoFishView, seat: Seat) -> tuple[str, Sequence[Card]]:
        ranks = " ".join(RANKS[rank] for rank in view.sets[seat])
        return counted(len(view.sets[seat]), "set") + f": {ranks}" * bool(ranks), ()

    def keys(self) -> list[Key]:
        if not self.view.hand:
            return []
        keys = [
            Key("right", "rank", partial(self._step_rank, 1), cap="←→"),
            Key("left", "", partial(self._step_rank, -1)),
        ]
        if self.stay.my_turn:
            label = "player" * (len(self._askable()) > 1)
            keys.append(Key("down tab", label, partial(self._step_player, 1), cap="↑↓"))
            keys.append(Key("up s-tab", "", partial(self._step_player, -1)))
            keys.append(Key("enter", "ask", self._ask))
        return keys + self.hint_keys()

    def click(self, index: int) -> None:
        again = index == self._clicked == self.hand.cursor
        self._clicked = self.hand.cursor = index
        if again and self.stay.my_turn:
            self._ask()

    def suggest(self, move: Move) -> None:
        if isinstance(move, Ask):
            self._asking = move.seat
            self.hand.seek([card for card in self.hand.cards if rank_of(card) == move.rank])

    def _aim_at(self, seat: Seat) -> None:
        self._asking = seat

    def _step_player(self, by: int) -> None:
        seats = self._askable()
        self._asking = seats[(seats.index(self._asking) + by) % len(seats)]

    def _step_rank(self, by: int) -> None:
        held = [rank_of(card) for card in self.hand.cards]
        ranks = sorted(set(held))
        self.hand.go_to(held.index(ranks[(ranks.index(held[self.hand.cursor]) + by) % len(ranks)]))

    def _ask(self) -> None:
        self.make(Ask(self._asking, rank_of(self.hand.current)))
