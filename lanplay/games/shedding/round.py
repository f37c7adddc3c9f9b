"""What each move does in a shedding game."""

from typing import Literal, Self

from lanplay.engine import events
from lanplay.engine.cards import JOKER, Card, Seat, Suit, suit_of
from lanplay.engine.game import Game, Layout, Round
from lanplay.engine.moves import Draw, Move, Play
from lanplay.games.shedding.events import (
    Cancelled,
    Faces,
    GoesAgain,
    Named,
    NameSuit,
    Restocked,
    Reversed,
    Skipped,
    TurnedUp,
)
from lanplay.games.shedding.matching import Matching
from lanplay.games.shedding.view import ShedView

MAX_RESTOCKS = 50


class ShedRound(Round[ShedView]):
    def __init__(self, game: Game[ShedView], matching: Matching, layout: Layout) -> None:
        super().__init__(game, layout)
        self.matching = matching
        self.pile: list[Card] = []
        self.suit: Suit | None = None
        self.penalty = 0
        self.penalty_cards: tuple[Card, ...] = ()
        self.direction: Literal[1, -1] = 1
        self.drawn = 0
        self.restocks = 0

    def begun(self) -> Self:
        """Turn up the starting card."""
        assert self.turn is not None
        dealer = (self.turn - 1) % len(self.hands)
        starter = self.stock.pop()
        self.pile.append(starter)
        self.suit = None if starter == JOKER else suit_of(starter)
        self.events.append(TurnedUp(starter))
        self._note_out(*range(len(self.hands)))
        if self._ended():
            return self
        acts = self.matching.rules.starter_acts
        if starter == JOKER or (acts and self.matching.names_suit(starter)):
            self.turn, self.suit = dealer, None
        else:
            self._open_play(dealer)
        return self

    def _open_play(self, dealer: Seat) -> None:
        if self.matching.rules.starter_acts:
            self._use_power(dealer, (self.pile[-1],))
        else:
            self._pass_turn(dealer)

    def view(self, seat: Seat | None) -> ShedView:
        return ShedView(
            *self._common(seat),
            self.pile[-1],
            self.suit,
            self.penalty,
            self.penalty_cards,
            len(self.stock),
            len(self.pile),
            self.direction,
            self.drawn,
            tuple(self.out),
        )

    def cards_on_table(self) -> list[Card]:
        return list(self.pile)

    def _apply(self, seat: Seat, move: Move) -> None:
        if isinstance(move, Play):
            self._play(seat, move)
        elif isinstance(move, Draw):
            self._draw_for_turn(seat)
        elif isinstance(move, NameSuit):
            self._name(seat, move.suit)
            self._open_play(seat)
        else:
            self.events.append(events.Passed(seat))
            self._pass_turn(seat)
        if self.restocks >= MAX_RESTOCKS and self.outcome is None:
            self._call_off()

    def _play(self, seat: Seat, play: Play) -> None:
        rules, hand, last = self.matching.rules, self.hands[seat], play.cards[-1]
        for card in play.cards:
            hand.remove(card)
        self.pile += play.cards
        self.suit = suit_of(last)
        left = len(hand)
        must_call = left == 1 and rules.last_card_penalty > 0
        self.events.append(events.Played(seat, play.cards, must_call and play.last))
        if play.suit is not None:
            self._name(seat, play.suit)

        kind = self.matching.powers[last].kind
        if self.penalty and kind == "cancel":
            owed = self.matching.left_by_cancel(last, self.penalty_cards)
            self.events.append(Cancelled(seat, self.penalty - owed))
            self.penalty, self.penalty_cards = 0, ()
            if owed:
                self._draw(seat, owed, "penalty")
        if must_call and not play.last:
            self._draw(seat, rules.last_card_penalty, "no-call")
        if left == 0 and kind != "none" and not rules.finish_on_power:
            self._draw(seat, 1, "power-finish")

        if not hand:
            self._note_out(seat)
            if self._ended():
                return
        if kind == "none":
            self._pass_turn(seat)
        else:
            self._use_power(seat, play.cards)

    def _use_power(self, seat: Seat, cards: tuple[Card, ...]) -> None:
        """Let the end of a play act, and settle who moves next."""
        power = self.matching.powers[cards[-1]]
        if power.kind == "again" and self.hands[seat]:
            self._go_again(seat)
        elif power.kind == "skip":
            self._skip(seat, self.matching.skips_of(cards))
        elif power.kind == "draw":
            self.penalty_cards += tuple(self.matching.penalty_cards(cards))
            self.penalty = self.matching.penalty_of(self.penalty_cards)
            self.events.append(Faces(self._pass_turn(seat), self.penalty))
        else:
            if power.kind == "reverse" and len(self._others(seat)) > 1:
                self.direction = -1 if self.direction == 1 else 1
                self.events.append(Reversed())
            self._pass_turn(seat)

    def _skip(self, seat: Seat, count: int) -> None:
        others = self._others(seat)
        if count < len(others):
            self.events.append(Skipped(tuple(others[:count])))
            self._pass_turn(others[count - 1])
        elif self.hands[seat]:
            self.events.append(Skipped(tuple(others)))
            self._go_again(seat)
        else:
            self._pass_turn(seat)

    def _name(self, seat: Seat, suit: Suit) -> None:
        self.suit = suit
        self.events.append(Named(seat, suit))

    def _draw_for_turn(self, seat: Seat) -> None:
        if self.penalty:
            self._draw(seat, self.penalty, "penalty")
            self.penalty, self.penalty_cards = 0, ()
        else:
            self._draw(seat, 1, "turn")
            if self.matching.rules.play_after_draw:
                self.drawn += 1
                return
        self._pass_turn(seat)

    def _draw(self, seat: Seat, count: int, reason: events.DrawReason) -> None:
        if count > len(self.stock) and len(self.pile) > 1:
            self._restock()
        cards = tuple(self.stock[: -count - 1 : -1])
        del self.stock[-count:]
        self.hands[seat] += cards
        self.events += events.Drew(seat, len(cards), reason), events.Received(seat, cards)

    def _restock(self) -> None:
        """Put the pile, less its top card, under what is left of the stock."""
        used, self.pile = self.pile[:-1], self.pile[-1:]
        self.shuffle(used)
        self.stock[:0] = reversed(used)
        self.restocks += 1
        self.events.append(Restocked(len(used)))

    def _others(self, seat: Seat) -> list[Seat]:
        """The other players still in the round, in the order that they would move."""
        seats = len(self.hands)
        around = ((seat + step * self.direction) % seats for step in range(1, seats))
        return [other for other in around if self.hands[other]]

    def _pass_turn(self, seat: Seat) -> Seat:
        seat = (seat + self.direction) % len(self.hands)
        while not self.hands[seat]:
            seat = (seat + self.direction) % len(self.hands)
        self.turn, self.drawn = seat, 0
        return seat

    def _go_again(self, seat: Seat) -> None:
        self.turn, self.drawn = seat, 0
        self.events.append(GoesAgain(seat))

    def _ended(self) -> bool:
        """End the round if enough players are out."""
        if self.matching.rules.ends == "first-out":
            if self.out:
                self._finish(self.out, [])
        elif len(self.out) >= len(self.hands) - 1:
            self._finish(self.out[:1], [seat for seat, hand in enumerate(self.hands) if hand])
        return self.outcome is not None

    def _call_off(self) -> None:
        self.events.append(events.CalledOff())
        fewest = min(map(len, self.hands))
        leaders = [seat for seat, hand in enumerate(self.hands) if len(hand) == fewest]
        self._finish(self.out[:1] or leaders, [])

    def _finish(self, winners: list[Seat], losers: list[Seat]) -> None:
        self.penalty, self.penalty_cards, self.drawn = 0, (), 0
        self._end(winners, losers)
