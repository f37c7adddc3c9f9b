"""A shedding game's table, where a play is built card by card."""

from collections import Counter
from collections.abc import Sequence

from lanplay.engine.cards import DECK, SUIT_SYMBOLS, SUIT_WORDS, Card, Seat, suit_of
from lanplay.engine.events import Drew, Event, Played, WentOut
from lanplay.engine.game import Layout
from lanplay.engine.moves import DRAW, LAST_CARD, PASS, Play
from lanplay.engine.picks import Pick, picked
from lanplay.engine.showing.scene import Caption, Offer, Part, Pile, Question, Stock
from lanplay.engine.showing.staging import Staging
from lanplay.engine.text.notation import TYPED_SUITS
from lanplay.engine.text.spelling import listed
from lanplay.engine.variants.powers import Power
from lanplay.games.shedding import events
from lanplay.games.shedding.rules import SAY_NOTHING, Shedding
from lanplay.games.shedding.view import ShedView

_PILE_DEPTH = 4
_BADGES = {"cancel": "block", "reverse": "↔", "dump": "many", "suit": "♠♥♣♦"}
_CALL_LAST_CARD = Question(
    "This play leaves you with one card.",
    'That leaves you one card. Call "Last Card": yes or no?',
    (
        Offer(LAST_CARD, 'Call "Last Card"', answers=("y", "yes", "last", "last card")),
        Offer(SAY_NOTHING, "Say nothing", answers=("n", "no")),
    ),
    unprompted=SAY_NOTHING,
)


class ShedStaging(Staging[Shedding, ShedView]):
    @property
    def _chain(self) -> tuple[Card, ...]:
        return picked(self.picks, "card")

    def middle(self) -> list[Part]:
        view = self.view
        named = view.suit != suit_of(view.top) or self.game.matching.names_suit(view.top)
        return [
            Stock(view.stock, DRAW.call()),
            Pile(self._top_of_pile(), _PILE_DEPTH, view.suit if named else None, view.penalty),
            Caption(self.game.words.orders(view, self.voice), urgent=view.my_turn),
        ]

    def _top_of_pile(self) -> tuple[Card, ...]:
        pile: list[Card] = []
        for event in reversed(self.events):
            if isinstance(event, events.Restocked) or len(pile) >= _PILE_DEPTH:
                break
            if isinstance(event, (Played, events.TurnedUp)):
                pile[:0] = event.cards if isinstance(event, Played) else [event.card]
        return tuple(pile[-_PILE_DEPTH:]) if pile[-1:] == [self.view.top] else (self.view.top,)

    def prompt(self) -> str:
        view, following = self.view, self.game.next_picks(self.view, self.picks)
        if any(pick.kind == "suit" for pick in following):
            card = self.voice.card(self._chain[-1] if self._chain else view.top)
            return f"The {card} lets you name the suit that must follow."
        if self._chain:
            return "More can follow." if picked(tuple(following), "card") else ""
        if self.game.next_cards(view):
            return "Choose one of the bright cards."
        lack = "no answer" if view.penalty else "nothing to play"
        instead = (call.label.lower() for call in self.calls() if call.pick in following)
        return next((f"You have {lack}, so {call}." for call in instead), "")

    def question(self, next_picks: Sequence[Pick]) -> Question | None:
        if LAST_CARD in next_picks:
            return _CALL_LAST_CARD
        if next_picks[0].kind != "suit":
            return None
        kept = [
            suit_of(card) for card in (Counter(self.view.hand) - Counter(self._chain)).elements()
        ]
        return Question(
            "Which suit must follow?",
            f"Which suit do you name: {listed(SUIT_WORDS, 'or')}?",
            tuple(map(self._suit_offer, range(4))),
            likely=max(range(4), key=kept.count),
        )

    def _suit_offer(self, suit: int) -> Offer:
        typed = [word for word, its in TYPED_SUITS.items() if its == suit]
        symbol = f"{SUIT_SYMBOLS[suit]} " if self.voice.style == "symbols" else ""
        answers = (*typed, *(f"suit {word}" for word in typed))
        return Offer(Pick("suit", suit), symbol + SUIT_WORDS[suit], answers=answers)

    def calls(self) -> list[Offer]:
        penalty = self.view.penalty
        return [
            Offer(DRAW.call(), f"Draw {penalty}" if penalty else "Draw", "d"),
            Offer(PASS.call(), "Pass", "p"),
            *([Offer(LAST_CARD, "Last Card", "l")] if self.game.rules.last_card_penalty else []),
        ]

    def direction(self) -> int:
        return self.view.direction

    def note(self, seat: Seat) -> str:
        view = self.view
        if seat in view.out:
            return "out"
        return f"faces {view.penalty}" if view.penalty and seat == view.turn else ""

    @staticmethod
    def badge(power: Power) -> str:
        return f"+{power.amount}" if power.kind == "draw" else _BADGES.get(power.kind, power.kind)

    def shout(self, event: Event) -> str:
        match event:
            case events.Faces(_, penalty):
                return f"+{penalty}"
            case events.Cancelled():
                return "SAVED"
            case events.Skipped(seats) if seats:
                return "SKIP"
            case events.Reversed():
                return "REVERSE"
        return super().shout(event)

    def ranking(self) -> str:
        if not self.view.out:
            return "The round was stopped, so places go by cards left."
        if self.game.rules.ends == "last-left":
            return "Places go by who went out first."
        return super().ranking()

    def preview(self) -> str:
        """What the rules themselves make of the play, with blanks for the cards that are hidden."""
        view, chain, blank = self.view, self._chain, [DECK[0]]
        assert view.seat is not None
        if not any(count for seat, count in enumerate(view.counts) if seat != view.seat):
            return ""
        hands = [blank * count for count in view.counts]
        hands[view.seat] = list(view.hand)
        pile = [*blank * (view.pile - 1), view.top]
        round = self.game.supposing(view, Layout(hands, blank * view.stock), pile)
        # The suit is not chosen yet, and remembering the call is the player's own job.
        play = Play(chain, 0 if self.game.matching.names_suit(chain[-1]) else None, last=True)
        effects = filter(None, map(self._effect, round.apply(view.seat, play)))
        return " ".join(f"{effect}." for effect in effects)

    def _effect(self, event: Event) -> str:
        match event:
            case events.Named():
                return "You name the suit"
            case events.Faces(seat, penalty):
                return f"{self.voice.name(seat)} would face {penalty}"
            case events.Cancelled(_, count):
                return f"Cancels {count}"
            case Drew(_, count) if count:
                return f"You would draw {count}"
            case events.Skipped(seats):
                return f"Skips {self.voice.whom(*seats)}"
            case events.Reversed():
                return "Turns play round"
            case events.GoesAgain():
                return "You would go again"
            case WentOut():
                return "You would be out"
        return ""
