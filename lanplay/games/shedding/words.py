"""The table of a shedding game in words."""

from collections.abc import Iterator, Set

from lanplay.engine.cards import (
    COLOURS,
    JOKER,
    SUIT_WORDS,
    Card,
    of_rank,
    rank_of,
    suit_of,
)
from lanplay.engine.moves import DRAW, PASS
from lanplay.engine.showing.wording import Wording, stock_of, suit_or_rank
from lanplay.engine.text.spelling import capital, counted, listed
from lanplay.engine.text.voice import Voice
from lanplay.engine.variants.powers import say_cards
from lanplay.games.shedding import rulebook
from lanplay.games.shedding.rules import Shedding
from lanplay.games.shedding.view import ShedView

_MOST_NAMED = 3
"""More kinds of card than this would not fit on the table's one line."""


class ShedWording(Wording[Shedding, ShedView]):
    losing = ", the last with cards"

    def quick(self) -> list[str]:
        return rulebook.quick(self.game)

    def exact(self) -> list[str]:
        return rulebook.exact(self.game)

    def caveat(self, option: str) -> str:
        if option == "draw_limit" and not self.game.rules.play_after_draw:
            return ", which has no effect unless you may play after drawing"
        if option == "powers":
            matching = self.game.matching
            kinds = {card: self.game.powers[card].kind for card in matching.cards}
            if idle := [c for c in kinds if kinds[c] == "cancel" and not matching.can_cancel(c)]:
                fix = 'Set cancels = "all"' if "draw" in kinds.values() else "Make some card draw"
                return f"{capital(say_cards(idle))} can never cancel anything. {fix}."
        if option == "skips_add_up" and not self.game.chains:
            return ", which has no effect while cards are played one at a time"
        return ""

    def _demand(self, view: ShedView, voice: Voice) -> str:
        if view.suit is None:
            return "Name the suit to follow"
        openers = self.game.matching.openers(view)
        if view.penalty:
            # A card that has no twin cannot be both on the pile and in a hand.
            copies = self.game.rules.jokers if view.top == JOKER else self.game.rules.decks
            gone = {view.top} if copies == 1 else set()
            if not openers - gone:
                return f"Draw {view.penalty}"
            kinds = list(_kinds(openers, gone, voice))
            answers = listed(kinds, "or") if len(kinds) <= _MOST_NAMED else "a power card"
            return f"Draw {view.penalty}, or answer with {answers}"
        rank = rank_of(view.top)
        wild = {card for card in openers if self.game.powers[card].has("wild")}
        kinds = list(_kinds({card for card in wild if rank_of(card) != rank}, set(), voice))
        kinds = kinds if len(kinds) <= 1 else ["a wild card"]
        return f"Play {listed(suit_or_rank(view.suit, rank, voice) + kinds, 'or')}"

    def _demand_in_brief(self, view: ShedView, voice: Voice) -> str:
        return self._demand(view, voice).partition(" with ")[0]

    def _state(self, view: ShedView, voice: Voice) -> list[str]:
        lines = [f"The top card is {voice.the(view.top)}."]
        if view.suit is None:
            lines.append("The dealer has yet to name the suit to follow.")
        elif view.suit != suit_of(view.top) or self.game.matching.names_suit(view.top):
            lines.append(f"The suit to follow is {SUIT_WORDS[view.suit]}.")
        if view.penalty and view.turn is not None:
            facing = voice.subject(view.turn, "faces", "face")
            lines.append(f"{facing} a penalty of {counted(view.penalty)}.")
        return lines

    def _choices(self, view: ShedView, voice: Voice) -> list[str]:
        if view.suit is None:
            return [f"Name a suit: {listed(SUIT_WORDS, 'or')}."]
        moves = self.game.moves(view)
        draw = f"draw {view.penalty}" if view.penalty else "draw"
        instead = draw if DRAW in moves else "pass" if PASS in moves else ""
        cards = sorted(self.game.next_cards(view))
        if not cards:
            return [f"You have no {'answer' if view.penalty else 'card to play'}, so {instead}."]
        playable = voice.the(*cards, joint="or")
        lines = [f"You can play {playable}{f', or {instead}' if instead else ''}."]
        if any(self.game.next_cards(view, [card]) for card in cards):
            lines.append("More cards can follow in the same play.")
        return lines

    def facts(self, view: ShedView, voice: Voice) -> list[str]:
        lines = [*super().facts(view, voice), *self._state(view, voice), stock_of(view.stock)]
        if len(view.counts) > 2:
            lines.append(f"Play goes {'in' if view.direction == 1 else 'against the'} seat order.")
        if view.out:
            lines.append(f"Out so far: {voice.whom(*view.out)}.")
        return lines


def _kinds(cards: Set[Card], gone: Set[Card], voice: Voice) -> Iterator[str]:
    """`cards` in as few words as will do: `a 2`, `a red jack`, `the J♣`."""
    for rank in sorted({rank_of(card) for card in cards - gone}):
        suits = tuple(suit_of(card) for card in of_rank(rank) if card in cards)
        left = [card for card in of_rank(rank) if card in cards - gone]
        if len(suits) == len(of_rank(rank)):
            yield voice.a_rank(rank)
        elif suits in COLOURS and len(left) == 2:
            yield f"a {COLOURS[suits]} {voice.a_rank(rank).split()[1]}"
        else:
            yield from (f"the {voice.card(card)}" for card in left)
