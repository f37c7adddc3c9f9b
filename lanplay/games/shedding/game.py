"""Which moves a shedding game allows, judged from the mover's own view."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Self

from lanplay.games.base import (
    BadPosition,
    BadRules,
    Game,
    IllegalMove,
    Options,
    Round,
    Shuffle,
    amended,
)
from lanplay.games.cards import (
    DECK,
    JACK,
    SUIT_WORDS,
    Card,
    Seat,
    card_of,
    code,
    rank_of,
    suit_of,
)
from lanplay.games.moves import DRAW, PASS, Draw, Move, NameSuit, Pass, Play
from lanplay.games.shedding.options import Powers, ShedOptions, with_powers
from lanplay.games.shedding.round import ShedRound
from lanplay.games.shedding.view import ShedView

_CHAIN_RULES = {
    "none": "only one card may be played at a time",
    "rank": "only the same rank follows",
    "match": "only the same rank or the same suit follows",
    "run": "only the same rank, or the next rank up or down in the same suit, follows",
}


class Shedding(Game[ShedView]):
    view_type = ShedView

    def __init__(self, id: str, title: str, blurb: str, rules: ShedOptions, powers: Powers) -> None:
        self.id, self.title, self.blurb = id, title, blurb
        self.rules, self.powers = rules, powers
        self.max_seats = min(rules.max_players, (52 * rules.decks - 2) // rules.hand_size)

    def _configured(self, options: Options) -> Self:
        options = dict(options)
        powers = options.pop("powers", {})
        if not isinstance(powers, dict):
            raise BadRules('`powers` must be a table of lines such as 8 = "skip 1".')
        rules = amended(self.rules, options)
        return type(self)(self.id, self.title, self.blurb, rules, with_powers(self.powers, powers))

    def deck(self, seats: int) -> list[Card]:
        return list(DECK) * self.rules.decks

    def deal(self, seats: int, first: Seat, shuffle: Shuffle) -> Round[ShedView]:
        return self._deal_from(self.deck(seats), self.rules.hand_size, seats, first, shuffle)

    def _begin(
        self, hands: list[list[Card]], stock: list[Card], first: Seat, shuffle: Shuffle
    ) -> ShedRound:
        if not stock:
            raise BadPosition(
                "The stock needs at least one card, to start the pile. Add one.", "stock"
            )
        return ShedRound(self, hands, stock, first, shuffle).begun()

    # How one card relates to another

    def stacks(self, card: Card, on: Card) -> bool:
        """Whether `card` adds its penalty to that of `on`."""
        if self.powers[card].kind != "draw" or self.powers[on].kind != "draw":
            return False
        stacking = self.rules.stacking
        if stacking == "suited-jacks" and rank_of(card) == JACK:
            return suit_of(card) == suit_of(on)
        return stacking == "any" or (stacking != "none" and rank_of(card) == rank_of(on))

    def cancels(self, card: Card, top: Card) -> bool:
        return self.powers[card].kind == "cancel" and (
            self.rules.cancels == "all" or rank_of(card) == rank_of(top)
        )

    def chains(self, card: Card, after: Card) -> bool:
        chain = self.rules.chain
        if rank_of(card) == rank_of(after):
            return chain != "none"
        if suit_of(card) != suit_of(after):
            return False
        return chain == "match" or (
            chain == "run" and (rank_of(card) - rank_of(after)) % 13 in (1, 12)
        )

    def penalty_cards(self, cards: Sequence[Card]) -> Sequence[Card]:
        """The cards at the end of a play whose penalties add up."""
        if self.powers[cards[-1]].kind != "draw":
            return ()
        start = len(cards) - 1
        while start and self.stacks(cards[start], cards[start - 1]):
            start -= 1
        return cards[start:]

    def penalty_of(self, cards: Sequence[Card]) -> int:
        return sum(self.powers[card].amount for card in cards)

    def left_by_cancel(self, card: Card, penalty_cards: Sequence[Card]) -> int:
        """How much of a penalty its canceller must still draw."""
        if self.rules.cancels == "all":
            return 0
        return self.penalty_of([c for c in penalty_cards if rank_of(c) != rank_of(card)])

    # Building a play card by card

    def openers(self, view: ShedView) -> frozenset[Card]:
        """Every card in the deck that could start a play now."""
        if view.suit is None:
            return frozenset()
        if view.penalty:
            return self._answers[view.top]
        return self._matches[card_of(rank_of(view.top), view.suit)]

    def next_cards(self, view: ShedView, laid: Sequence[Card] = ()) -> list[Card]:
        """The cards in hand, twins counted once, that may come next in a play begun with `laid`."""
        if not laid:
            openers = self.openers(view)
            return [card for card in dict.fromkeys(view.hand) if card in openers]
        rest = list(view.hand)
        for card in laid:
            rest.remove(card)
        *_, dumping = self._dumping(laid)
        return [
            card for card in dict.fromkeys(rest) if self._follows(view, card, laid[-1], dumping)
        ]

    def _dumping(self, cards: Sequence[Card]) -> Iterator[bool]:
        """After each card of a play, whether the rest of its suit may still be dumped."""
        dumping = self.powers[cards[0]].kind == "dump"
        for card in cards:
            dumping = dumping and suit_of(card) == suit_of(cards[0])
            yield dumping

    def _follows(self, view: ShedView, card: Card, after: Card, dumping: bool) -> bool:
        if view.penalty:
            return self.stacks(card, after) and self.chains(card, after)
        return (dumping and suit_of(card) == suit_of(after)) or self.chains(card, after)

    @cached_property
    def _matches(self) -> list[frozenset[Card]]:
        return [
            frozenset(
                card
                for card in DECK
                if rank_of(card) == rank_of(top)
                or suit_of(card) == suit_of(top)
                or self.powers[card].kind == "wild"
            )
            for top in DECK
        ]

    @cached_property
    def _answers(self) -> list[frozenset[Card]]:
        return [
            frozenset(card for card in DECK if self.stacks(card, top) or self.cancels(card, top))
            for top in DECK
        ]

    @cached_property
    def _single_plays(self) -> list[list[Play]]:
        return [
            [Play((card,), suit) for suit in range(4)] if power.names_suit else [Play((card,))]
            for card, power in enumerate(self.powers)
        ]

    # Legality

    def _moves(self, view: ShedView) -> list[Move]:
        if view.suit is None:
            return [NameSuit(suit) for suit in range(4)]
        moves: list[Move] = []
        plays = self._single_plays
        for card in self.next_cards(view):
            moves += plays[card]
        can_play = bool(moves)
        if self._why_not_draw(view, can_play) is None:
            moves.append(DRAW)
        elif self._why_not_pass(view, can_play) is None:
            moves.append(PASS)
        return moves

    def _check(self, view: ShedView, move: Move) -> None:
        if view.suit is None:
            if not isinstance(move, NameSuit):
                raise IllegalMove(f"The starting card is {code(view.top)}, so name a suit first.")
        elif isinstance(move, Play):
            self._check_play(view, move)
        elif isinstance(move, (Draw, Pass)):
            why_not = self._why_not_draw if isinstance(move, Draw) else self._why_not_pass
            if reason := why_not(view, not self.openers(view).isdisjoint(view.hand)):
                raise IllegalMove(reason)
        elif isinstance(move, NameSuit):
            raise IllegalMove("A suit is named along with the card that lets you name it.")
        else:
            raise self._no_such_move(move, "Play a card, or draw.")

    def _why_not_draw(self, view: ShedView, can_play: bool) -> str | None:
        if view.penalty:
            return None
        if can_play and self.rules.must_play:
            return "You have a card that can be played, so you must play, not draw."
        if not view.can_draw:
            return f"There is nothing left to draw, so {'play a card' if can_play else 'pass'}."
        if view.drawn >= self.rules.draw_limit:
            return f"You may draw no more this turn, so {'play or pass' if can_play else 'pass'}."
        return None

    def _why_not_pass(self, view: ShedView, can_play: bool) -> str | None:
        if view.penalty:
            return f"You can't pass a penalty by. Answer it, or draw {view.penalty}."
        if can_play and self.rules.must_play:
            return "You have a card that can be played, so you must play, not pass."
        if view.can_draw and view.drawn < self.rules.draw_limit:
            return "You can't pass while you may still draw."
        if can_play and not view.drawn:
            return "With nothing left to draw, you must play a card if you can."
        return None

    def _check_play(self, view: ShedView, play: Play) -> None:
        cards = play.cards
        for card in cards:
            if card not in view.hand:
                raise IllegalMove(f"{code(card)} is not in your hand.")
        if cards[0] not in self.openers(view):
            raise IllegalMove(self._why_not_open(view, cards[0]))
        if len(cards) > 1:
            self._check_chain(view, cards)
        names_suit = self.powers[cards[-1]].names_suit
        if names_suit and play.suit is None:
            raise IllegalMove(f'{code(cards[-1])} names a suit, so add one, as in "suit hearts".')
        if play.suit is not None and not names_suit:
            raise IllegalMove(f"{code(cards[-1])} does not name a suit, so leave the suit out.")

    def _check_chain(self, view: ShedView, cards: Sequence[Card]) -> None:
        for card in dict.fromkeys(cards):
            if cards.count(card) > (held := view.hand.count(card)):
                raise IllegalMove(f"You hold only {held} of {code(card)}.")
        if view.penalty and self.powers[cards[0]].kind == "cancel":
            raise IllegalMove(f"{code(cards[0])} cancels a penalty only when it is played alone.")
        for (after, card), dumping in zip(pairwise(cards), self._dumping(cards), strict=False):
            if self._follows(view, card, after, dumping):
                continue
            if view.penalty and not self.stacks(card, after):
                raise IllegalMove(self._why_not_stack(card, after))
            rule = _CHAIN_RULES[self.rules.chain]
            if dumping and self.rules.chain == "none":
                rule = f"only {SUIT_WORDS[suit_of(after)]} may follow {code(cards[0])}"
            raise IllegalMove(f"{code(card)} can't follow {code(after)}: {rule}.")

    def _why_not_open(self, view: ShedView, card: Card) -> str:
        top = code(view.top)
        if view.penalty and self.powers[card].kind == "cancel":
            return f"{code(card)} can't cancel {top}: it cancels only its own rank."
        if view.penalty:
            return self._why_not_stack(card, view.top)
        if view.suit is not None and view.suit != suit_of(view.top):
            named = SUIT_WORDS[view.suit]
            return f"{code(card)} matches neither the named suit, {named}, nor the rank of {top}."
        return f"{code(card)} does not match {top} by suit or rank."

    def _why_not_stack(self, card: Card, on: Card) -> str:
        if self.powers[card].kind != "draw":
            return f"{code(card)} can't answer the penalty from {code(on)}: it adds nothing to it."
        if self.rules.stacking == "none":
            rule = "penalties do not stack in these rules"
        elif self.rules.stacking == "suited-jacks" and rank_of(card) == JACK:
            rule = "only the same suit does"
        else:
            rule = "only the same rank does"
        return f"{code(card)} can't stack on {code(on)}: {rule}."
