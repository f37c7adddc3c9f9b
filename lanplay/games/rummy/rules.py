"""Rummy: draw, lay melds and add to them, and discard, until a hand is empty."""

from collections.abc import Sequence

from lanplay.engine.cards import DECK, Card, Seat, code, codes
from lanplay.engine.errors import BadPosition, IllegalMove
from lanplay.engine.events import CalledOff, Event, Received
from lanplay.engine.game import Game, Layout, Round
from lanplay.engine.matches import MatchRules
from lanplay.engine.moves import DRAW, TAKE, Draw, Move, Take
from lanplay.engine.picks import DONE, Pick, Picks, card_picks, picked
from lanplay.engine.points import face_value
from lanplay.engine.referee import check_held
from lanplay.engine.text.spelling import counted
from lanplay.engine.view import PileSize, View, all_seated, from_one
from lanplay.games.rummy.melds import SHORTEST, Cards, MeldBook, meld_book
from lanplay.games.rummy.options import OPTION_WORDS, RummyOptions
from lanplay.games.rummy.turns import (
    Add,
    Added,
    Discard,
    Discarded,
    Meld,
    Melded,
    NewStock,
    StockRanOut,
    TookDiscard,
)

HAND_SIZES = {2: 10, 3: 7, 4: 7, 5: 6, 6: 6}
NEW_STOCKS, MOST_DISCARDS = 2, 300
A_MELD = "three or four cards of a rank, or three or more in a row in one suit"


class RummyView(View, frozen=True):
    stock: PileSize
    pile: PileSize
    top: Card | None
    melds: tuple[tuple[Card, ...], ...]
    melded: tuple[Seat, ...]
    """Who has laid one."""
    drawn: bool
    """Whether the player to move has had their card."""
    taken: Card | None
    """That card, if it came from the pile."""
    new_stocks: PileSize

    def facts(self) -> dict[str, object]:
        return {
            "stock": self.stock,
            "pile": self.pile,
            "top": None if self.top is None else code(self.top),
            "melds": [codes(meld) for meld in self.melds],
            "melded": from_one(self.melded),
            "drawn": self.drawn,
            "taken": None if self.taken is None else code(self.taken),
            "new_stocks": self.new_stocks,
        }

    def fits(self, seats: int) -> bool:
        melds = len(self.melds) <= len(DECK) // SHORTEST and all(self.melds)
        to_take = self.drawn or self.top is not None
        return super().fits(seats) and all_seated(seats, *self.melded) and melds and to_take


class Rummy(Game[RummyView]):
    view_type = RummyView
    move_types = (Draw, Take, Meld, Add, Discard)
    event_types = (TookDiscard, Melded, Added, Discarded, NewStock, StockRanOut)
    option_words = OPTION_WORDS
    match_rules = MatchRules(usual=("points", 100))
    has_points = True
    chains = True
    max_seats = max(HAND_SIZES)
    solo_seats = 2
    rules: RummyOptions

    @property
    def book(self) -> MeldBook:
        return meld_book(self.rules.aces == "either")

    def hand_size(self, seats: int) -> int:
        return HAND_SIZES[seats]

    def _begin(self, layout: Layout) -> "RummyRound":
        if not layout.stock:
            raise BadPosition("Give the stock a card, to turn up and start the pile.", "stock")
        if not all(layout.hands):
            raise BadPosition("A hand is empty. Give every player a card.", "hands")
        return RummyRound(self, layout)

    def may_add(self, view: RummyView) -> bool:
        return not self.rules.meld_first or view.seat in view.melded

    def additions(self, view: RummyView, cards: Sequence[Card]) -> list[Add]:
        melds, book = list(enumerate(view.melds if self.may_add(view) else ())), self.book
        return [Add(card, n) for card in cards for n, meld in melds if book.takes(meld, card)]

    def discards(self, view: RummyView) -> Sequence[Card]:
        return [card for card in view.hand if card != view.taken] or view.hand

    def _moves(self, view: RummyView) -> list[Move]:
        if not view.drawn:
            return [DRAW, TAKE] if view.stock or view.pile > 1 else [TAKE]
        return [
            *(Meld(cards) for cards in self.book.within(view.hand) if len(cards) == SHORTEST),
            *self.additions(view, view.hand),
            *(Discard((card,)) for card in self.discards(view)),
        ]

    def _check(self, view: RummyView, move: Move) -> None:
        if move in (DRAW, TAKE):
            if view.drawn:
                raise IllegalMove("You have had your card for this turn. Meld, add or discard.")
            if move not in self._moves(view):
                raise IllegalMove("There is nothing left to draw, so take the top of the pile.")
        elif not view.drawn:
            raise IllegalMove(
                'Begin your turn with "draw" from the stock, or "take" from the pile.'
            )
        elif isinstance(move, Meld):
            check_held(view.hand, move.cards)
            if not self.book.laid_out(move.cards):
                raise IllegalMove(f"That is not a meld. A meld is {A_MELD}.")
        elif isinstance(move, Add):
            self._check_add(view, move)
        elif isinstance(move, Discard):
            check_held(view.hand, move.cards)
            if len(move.cards) > 1:
                raise IllegalMove("Discard just one card.")
            if move.cards[0] not in self.discards(view):
                raise IllegalMove(f"You have just taken {code(move.cards[0])}. Discard another.")
        else:
            raise self._no_such_move(move, 'Use "meld", "add" or "discard".')

    def _check_add(self, view: RummyView, add: Add) -> None:
        check_held(view.hand, [add.card])
        if not 0 <= add.meld < len(view.melds):
            laid = counted(len(view.melds), "meld")
            raise IllegalMove(f"There is no meld {add.meld + 1}: the table has {laid}.")
        if not self.may_add(view):
            raise IllegalMove("By these house rules, lay a meld of your own before you add to any.")
        if not self.book.takes(view.melds[add.meld], add.card):
            raise IllegalMove(
                f"{code(add.card)} does not fit meld {add.meld + 1}. A meld is {A_MELD}."
            )

    def _next_picks(self, view: RummyView, picks: Picks) -> list[Pick]:
        if not view.drawn:
            return super()._next_picks(view, picks)
        if DONE in picks or picked(picks, "meld"):
            return []
        chosen = picked(picks, "card")
        melds = [meld for meld in self.book.within(view.hand) if set(chosen) <= set(meld)]
        more = [card for meld in melds for card in meld if card not in chosen]
        if not chosen:
            more += [add.card for add in self.additions(view, view.hand)]
            return card_picks([*self.discards(view), *more])
        if len(chosen) > 1:
            return [*card_picks(more), *[DONE] * (tuple(sorted(chosen)) in melds)]
        fits = (Pick("meld", add.meld) for add in self.additions(view, chosen))
        return [*card_picks(more), *fits, *[DONE] * (chosen[0] in self.discards(view))]

    def with_pick(self, view: RummyView, picks: Picks, pick: Pick) -> Picks:
        if pick.kind == "meld" and view.my_turn and len(picked(picks, "card")) != 1:
            raise IllegalMove("To add to a meld, first choose one card from your hand.")
        return super().with_pick(view, picks, pick)

    def move_from(self, picks: Picks, view: RummyView) -> Move | None:
        kinds = (Draw, Take, Add, Discard if len(picked(picks, "card")) == 1 else Meld)
        return next(filter(None, (kind.from_picks(picks) for kind in kinds)), None)


class RummyRound(Round[RummyView]):
    game: Rummy

    def __init__(self, game: Rummy, layout: Layout) -> None:
        super().__init__(game, layout)
        self.pile = [self.stock.pop()]
        self.melds: list[Cards] = []
        self.melded: tuple[Seat, ...] = ()
        self.drawn = False
        self.taken: Card | None = None
        self.new_stocks = self.discarded = 0

    def view(self, seat: Seat | None) -> RummyView:
        heaps = len(self.stock), len(self.pile), self.pile[-1] if self.pile else None
        turn = self.drawn, self.taken, self.new_stocks
        return RummyView(*self._common(seat), *heaps, tuple(self.melds), self.melded, *turn)

    def cards_on_table(self) -> list[Card]:
        return [*self.pile, *(card for meld in self.melds for card in meld)]

    def _apply(self, seat: Seat, move: Move) -> None:
        match move:
            case Draw():
                self._draw(seat)
            case Take():
                self.drawn, self.taken = True, self.pile.pop()
                self.hands[seat].append(self.taken)
                self.events += TookDiscard(seat, (self.taken,)), Received(seat, (self.taken,))
            case Meld(cards):
                self.melds.append(self._laid_out(self._take_from(seat, cards)))
                self.melded = tuple(sorted({*self.melded, seat}))
                self.events.append(Melded(seat, self.melds[-1]))
            case Add(card, meld):
                self.melds[meld] = self._laid_out(self.melds[meld] + self._take_from(seat, [card]))
                self.events.append(Added(seat, (card,), meld))
            case Discard(cards):
                self.pile += self._take_from(seat, cards)
                self.turn, self.drawn, self.taken = self._after(seat), False, None
                self.discarded += 1
                self.events.append(Discarded(seat, cards))
        self._end_if_out(seat)
        if self.discarded == MOST_DISCARDS and self.outcome is None:
            self._lowest_wins(CalledOff())

    def _laid_out(self, cards: Cards) -> Cards:
        return self.game.book.laid_out(cards) or cards

    def _draw(self, seat: Seat) -> None:
        if not self.stock:
            if self.new_stocks == NEW_STOCKS:
                self._lowest_wins(StockRanOut())
                return
            cards, self.pile = self.pile[:-1], self.pile[-1:]
            self.shuffle(cards)
            self.stock, self.new_stocks = cards[::-1], self.new_stocks + 1
            self.events.append(NewStock())
        self.drawn = True
        self._draw_one(seat, "turn")

    def _lowest_wins(self, why: Event) -> None:
        worths = [sum(map(face_value, hand)) for hand in self.hands]
        self.events.append(why)
        self._end([seat for seat, worth in enumerate(worths) if worth == min(worths)])
