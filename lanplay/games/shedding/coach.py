"""Teaching a shedding game, from the very options that are enforced."""

from collections import Counter
from collections.abc import Iterator, Sequence

from lanplay.engine.cards import JOKER, SUIT_WORDS, Card, Seat, Suit, suit_of
from lanplay.engine.events import Drew, Event, Passed, Played, WentOut
from lanplay.engine.moves import DRAW, Move, Play
from lanplay.engine.search.bits import OF_SUIT
from lanplay.engine.showing.coaching import (
    STOCK,
    SUIT_AND_RANK,
    Coach,
    because,
    how_it_matches,
    nothing_went,
    some_of,
    told,
)
from lanplay.engine.text.spelling import capital, counted
from lanplay.engine.variants.powers import say_cards
from lanplay.engine.view import next_holder
from lanplay.games.shedding import rulebook
from lanplay.games.shedding.clues import Clues
from lanplay.games.shedding.events import NameSuit, Restocked, TurnedUp
from lanplay.games.shedding.rules import Shedding
from lanplay.games.shedding.view import ShedView

_POWERS = {
    "suit": "Whoever plays one chooses the suit that must be played next.",
    "wild": "One can go on any card, and whoever plays it chooses the suit to be played next.",
    "draw": "Play one, and the next player must draw {cards}. That is called a penalty.",
    "cancel": "One can stop a penalty of {stopped}, so you need not draw it.",
    "skip": "Play one, and the next {players} a turn.",
    "reverse": "Play one, and the turns go round the other way.",
    "again": "Play one, and you get another turn straight away.",
    "dump": "Play one first, and you may add any of your cards of its suit.",
}


class ShedCoach(Coach[Shedding, ShedView]):
    def reason(self, move: Move) -> str:
        view = self.view
        if isinstance(move, Play):
            return because(self._merits(move))
        if isinstance(move, NameSuit):
            return self._longest(move.suit)
        if view.penalty:
            return "None of your cards can answer the penalty."
        return f"None of your cards goes on {self.voice.the(view.top)}."

    def _longest(self, suit: Suit) -> str:
        hand = self.view.hand
        plain = [card for card in hand if not self._has_wild([card])]
        if not plain:
            return "All your cards are wild, so any suit will do."
        you = "Wild cards aside, you" if self._has_wild(hand) else "You"
        return f"{you} hold {self._of_suit(plain, suit)}, and no more of any other suit."

    def _merits(self, play: Play) -> Iterator[str]:
        game, view, top = self.game, self.view, play.cards[-1]
        power, kept = game.powers[top], list((Counter(view.hand) - Counter(play.cards)).elements())
        suit = suit_of(top) if play.suit is None else play.suit
        assert view.seat is not None
        victim = next_holder(view.counts, view.seat, view.direction)
        if not kept:
            barred = power and not game.rules.finish_on_power
            yield "leaves you only a card to draw" if barred else "gets rid of all your cards"
        elif len(play.cards) > 1:
            yield f"gets rid of {len(play.cards)} cards at once"
        if view.penalty:
            yield "stops the penalty" if power.kind == "cancel" else "passes the penalty on"
        elif power.kind == "draw":
            yield f"gives {self.voice.name(victim)} a penalty"
        elif power.kind == "skip":
            skipped = [victim]
            for _ in range(game.matching.skips_of(play.cards) - 1):
                skipped.append(next_holder(view.counts, skipped[-1], view.direction))
            others = dict.fromkeys(seat for seat in skipped if seat != view.seat)
            yield f"makes {self.voice.whom(*others)} miss a turn"
        elif power.kind == "again" and kept:
            yield "gives you another turn"
        if len(game.next_cards(view)) == 1:
            yield f"{'begins with' if play.cards[1:] else 'is'} the only card that you can play"
        elif self._has_wild(kept) and not self._has_wild(play.cards):
            yield "keeps your wild card for later"
        elif not power and any(game.powers[card] for card in kept if card in game.next_cards(view)):
            yield "saves a power card for when you need it"
        if power.kind in ("none", "suit", "wild") and (lack := self._lack(victim, suit)):
            yield f"leaves {SUIT_WORDS[suit]} to follow: {lack}"
        if any(suit_of(card) == suit for card in kept):
            yield f"leaves you {self._of_suit(kept, suit)} to follow with"
        elif kept and not play.cards[1:]:
            yield "gets rid of a card"

    def _has_wild(self, cards: Sequence[Card]) -> bool:
        return any(self.game.powers[card].has("wild") for card in cards)

    def _of_suit(self, cards: Sequence[Card], suit: Suit) -> str:
        return counted(sum(suit_of(card) == suit for card in cards), SUIT_WORDS[suit][:-1])

    def _lack(self, seat: Seat, suit: Suit) -> str:
        """What having had to draw has given away."""
        hand = Clues(self.game, self.view, self.history).hands[seat]
        maybe, who = hand.could_be(OF_SUIT[suit]), self.voice.name(seat)
        if maybe == len(hand.places):
            return ""
        return f"{who} had none earlier" if maybe else f"{who} has none"

    def opening(self) -> list[str]:
        return [
            rulebook.quick(self.game)[0],
            SUIT_AND_RANK,
            "Take turns to put a card on the face-up pile. It must have the same suit or the same"
            " rank as the card on top. If you have no such card, you draw.",
            STOCK,
        ]

    def lessons(self, events: Sequence[Event]) -> Iterator[str]:
        game, view, rules = self.game, self.view, self.game.rules
        for event in events:
            match event:
                case Played(_, cards):
                    yield from self._chain_rule() if cards[1:] else ()
                    yield from self._powers_of(cards)
                case TurnedUp(card) if rules.starter_acts and game.powers[card]:
                    yield from self._powers_of([card])
                    yield "The starting card acts as if the dealer had just played it."
                case Drew(reason="turn") if rules.play_after_draw:
                    yield "After you draw, it is still your turn: play if you can."
                case Drew(reason="turn"):
                    yield "Drawing a card ends your turn, even if the new card would go."
                case Restocked():
                    yield "When the stock runs out, the pile is shuffled to make a new one."
                case WentOut() if not view.outcome:
                    yield "Someone with no cards is out, and safe. The rest play on to the last."
        if not view.my_turn:
            return
        playable = game.next_cards(view)
        yield from self._powers_of(playable)
        if view.penalty:
            yield self._penalty_rule()
        if any(game.next_cards(view, [card]) for card in playable):
            yield from self._chain_rule()
        if len(view.hand) <= 3 and rules.last_card_penalty:
            yield (
                'When a play leaves you with one card, you must call "Last Card". If you forget,'
                f" you draw {counted(rules.last_card_penalty)}. In this round you will be reminded."
            )
        if len(view.hand) <= 3 and not rules.finish_on_power and any(game.powers):
            yield "You can't finish on a card that has a power. If you try, you draw one more."

    def _chain_rule(self) -> Iterator[str]:
        if rule := rulebook.CHAINS.get(self.game.rules.chain):
            yield f"You may play several cards in one turn. Each must have {rule}."

    def _penalty_rule(self) -> str:
        ways = []
        if self.game.rules.stacking != "none":
            ways.append("a penalty card that fits, which passes it all on to the next player")
        if any(power.kind == "cancel" for power in self.game.powers):
            ways.append("a card that stops it")
        unless = f", unless you answer with {', or with '.join(ways)}" if ways else ""
        return f"When a penalty comes to you, you must draw its cards{unless}."

    def _powers_of(self, cards: Sequence[Card]) -> Iterator[str]:
        game = self.game
        for power in filter(None, (game.powers[card] for card in cards)):
            holders = [card for card in game.matching.cards if game.powers[card] == power]
            have = "has" if len(holders) == 1 and holders != [JOKER] else "have"
            meanings = " ".join(_POWERS[kind] for kind in (power.joined_to, power.kind) if kind)
            players = "player misses" if power.amount == 1 else f"{power.amount} players miss"
            stopped = "any kind" if game.rules.cancels == "all" else "its own rank"
            said = meanings.format(cards=counted(power.amount), players=players, stopped=stopped)
            yield f"{capital(say_cards(holders))} {have} a power. {said}"

    def explain(self, before: ShedView, events: Sequence[Event]) -> str:
        return told(events, self.voice, self._why(before, events[0]))

    def _why(self, before: ShedView, event: Event) -> str:
        voice = self.voice
        match event:
            case Played() if before.penalty:
                return "That answers the penalty."
            case Played(_, cards):
                matches = how_it_matches(cards[0], before.top, before.suit, voice)
                return matches or "A wild card goes on anything."
            case Drew(reason="penalty"):
                return "The penalty was not answered."
            case Drew(seat) | Passed(seat) if self.game.rules.must_play:
                return nothing_went(seat, before.top, voice)
        return ""

    def turn(self) -> str:
        game, view, voice = self.game, self.view, self.voice
        demand, cards = game.words.demand(view, voice), sorted(game.next_cards(view))
        if view.suit is None:
            return f"{demand}: the one that you hold most of is best."
        if cards:
            return f"{demand}. You can play {some_of(cards, voice)}."
        instead = "draw" if DRAW in game.moves(view) else "pass"
        return f"{demand}. You have no {'answer' if view.penalty else 'such card'}, so {instead}."
