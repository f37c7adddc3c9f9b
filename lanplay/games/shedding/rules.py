"""Which moves a shedding game allows, judged from the mover's own view."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import pairwise

from lanplay.engine.cards import DECK, JACK, JOKER, SUIT_WORDS, Card, code, rank_of, suit_of
from lanplay.engine.errors import BadPosition, IllegalMove
from lanplay.engine.game import Game, Layout
from lanplay.engine.moves import DRAW, LAST_CARD, PASS, Draw, Move, Pass, Play
from lanplay.engine.picks import DONE, Pick, Picks, card_picks
from lanplay.engine.variants.options import cards_each
from lanplay.games.shedding.events import EVENTS, NameSuit
from lanplay.games.shedding.matching import Matching, matching_for
from lanplay.games.shedding.options import OPTION_WORDS, POWER_KINDS, ShedOptions, names_suit
from lanplay.games.shedding.round import ShedRound
from lanplay.games.shedding.view import ShedView

SAY_NOTHING = Pick("call", "nothing")
WILD_POINTS = 50

_CHAIN_RULES = {
    "none": "only one card may be played at a time",
    "rank": "only the same rank follows",
    "match": "only the same rank or the same suit follows",
    "run": "only the same rank, or the next rank up or down in the same suit, follows",
}


class Shedding(Game[ShedView]):
    view_type = ShedView
    move_types = (Play, Draw, Pass, NameSuit)
    event_types = EVENTS
    option_words = OPTION_WORDS
    power_kinds = POWER_KINDS
    free_calls = (LAST_CARD,)
    has_points = True
    rules: ShedOptions

    @cached_property
    def matching(self) -> Matching:
        return matching_for(self.rules, self.powers)

    def _retitled(self) -> "Shedding":
        aim = "be first out" if self.rules.ends == "first-out" else "don't be the last with any"
        blurb = f"Shed your cards by the house rules, and {aim}."
        return replace(self, blurb=blurb) if self.options else self

    @property
    def max_seats(self) -> int:
        cards = len(DECK) * self.rules.decks + self.rules.jokers
        return min(self.rules.max_players, (cards - 2) // self.rules.hand_size)

    @cached_property
    def chains(self) -> bool:
        return self.rules.chain != "none" or any(power.kind == "dump" for power in self.powers)

    def deck(self, seats: int) -> list[Card]:
        return list(DECK) * self.rules.decks + [JOKER] * self.rules.jokers

    def card_points(self, card: Card) -> int:
        return WILD_POINTS if self.powers[card].has("wild") else super().card_points(card)

    def hand_size(self, seats: int) -> int:
        return cards_each(seats, self.rules.hand_size, self.rules.hand_size_for_two)

    def _begin(self, layout: Layout) -> ShedRound:
        if not layout.stock:
            raise BadPosition(
                "The stock needs at least one card, to start the pile. Add one.", "stock"
            )
        return ShedRound(self, self.matching, layout).begun()

    def supposing(self, view: ShedView, hidden: Layout, pile: list[Card]) -> ShedRound:
        """The round that `view` would be of, if the hidden cards lay so. `pile` ends in the top."""
        round = ShedRound(self, self.matching, hidden)
        round.turn, round.pile, round.suit = view.turn, pile, view.suit
        round.penalty, round.penalty_cards = view.penalty, view.penalty_cards
        round.direction, round.drawn, round.out = view.direction, view.drawn, list(view.out)
        return round

    # Building a play card by card

    def next_cards(self, view: ShedView, laid: Sequence[Card] = ()) -> list[Card]:
        """The cards in hand, twins counted once, that may come next in a play begun with `laid`."""
        if not laid:
            openers = self.matching.openers(view)
            return [card for card in dict.fromkeys(view.hand) if card in openers]
        rest = list(view.hand)
        for card in laid:
            rest.remove(card)
        *_, dumping = self._dumping(laid)
        return [
            card for card in dict.fromkeys(rest) if self._follows(view, card, laid[-1], dumping)
        ]

    def _next_picks(self, view: ShedView, picks: Picks) -> list[Pick]:
        """Cards, then done, then a suit if the last card names one, then any call that is due."""
        move = self.move_from(picks, view)
        if move is None:
            others = (move for move in self._moves(view) if not isinstance(move, Play))
            return [*card_picks(self.next_cards(view)), *(move.picks()[0] for move in others)]
        if not isinstance(move, Play):
            return []
        if DONE not in picks:
            return [*card_picks(self.next_cards(view, move.cards)), DONE]
        if move.suit is None and self.matching.names_suit(move.cards[-1]):
            return [Pick("suit", suit) for suit in range(4)]
        due = self.rules.last_card_penalty and len(view.hand) - len(move.cards) == 1
        return [LAST_CARD, SAY_NOTHING] if due and not (move.last or SAY_NOTHING in picks) else []

    def _dumping(self, cards: Sequence[Card]) -> Iterator[bool]:
        """After each card of a play, whether the rest of its suit may still be dumped."""
        dumping = self.powers[cards[0]].kind == "dump"
        for card in cards:
            dumping = dumping and suit_of(card) == suit_of(cards[0])
            yield dumping

    def _follows(self, view: ShedView, card: Card, after: Card, dumping: bool) -> bool:
        if view.penalty:
            return self.matching.stacks(card, after) and self.matching.chains(card, after)
        return (dumping and suit_of(card) == suit_of(after)) or self.matching.chains(card, after)

    @cached_property
    def _single_plays(self) -> list[list[Play]]:
        return [
            [Play((card,), suit) for suit in range(4)] if names_suit(power) else [Play((card,))]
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
            if reason := why_not(view, not self.matching.openers(view).isdisjoint(view.hand)):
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
        if cards[0] not in self.matching.openers(view):
            raise IllegalMove(self._why_not_open(view, cards[0]))
        if len(cards) > 1:
            self._check_chain(view, cards)
        needs_suit = self.matching.names_suit(cards[-1])
        if needs_suit and play.suit is None:
            raise IllegalMove(f'{code(cards[-1])} names a suit, so add one, as in "suit hearts".')
        if play.suit is not None and not needs_suit:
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
            if view.penalty and not self.matching.stacks(card, after):
                raise IllegalMove(self._why_not_stack(card, after))
            rule = _CHAIN_RULES[self.rules.chain]
            if dumping and self.rules.chain == "none":
                rule = f"only {SUIT_WORDS[suit_of(after)]} may follow {code(cards[0])}"
            elif JOKER in (card, after) and self.rules.chain != "none":
                rule = "in one play, a joker goes only with another joker"
            raise IllegalMove(f"{code(card)} can't follow {code(after)}: {rule}.")

    def _why_not_open(self, view: ShedView, card: Card) -> str:
        top = code(view.top)
        if view.penalty and self.powers[card].kind == "cancel":
            return f"{code(card)} can't cancel {top}: it cancels only its own rank."
        if view.penalty:
            return self._why_not_stack(card, view.top)
        if view.suit is not None and view.suit != suit_of(view.top):
            named = SUIT_WORDS[view.suit]
            if view.top == JOKER:
                return f"{code(card)} is not of the suit that was named for the joker: {named}."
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
