"""How tricks are worded, shown and taught."""

from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

from lanplay.engine.cards import SUIT_WORDS, Card, Suit, suit_of
from lanplay.engine.events import Event, Played
from lanplay.engine.picks import picked
from lanplay.engine.showing.coaching import Coach, some_of, told
from lanplay.engine.showing.scene import Caption, Part, Trick
from lanplay.engine.showing.staging import Staging
from lanplay.engine.showing.wording import Wording
from lanplay.engine.text.spelling import capital, listed
from lanplay.engine.text.voice import Voice
from lanplay.engine.tricks.rules import ACES_HIGH, T, TookTrick, TrickGame

TG = TypeVar("TG", bound=TrickGame[Any])

_SUIT_PLACES = (0, 1, 3, 2)
"""Black and red by turns."""

A_TRICK = (
    "Everyone plays one card, and those cards are a trick. The first card is the lead. You must"
    " play a card of the same suit if you have one. Aces are the highest cards."
)
EXACTLY = (
    "Aces are high. The leader plays a card, and each player in turn plays one, of that suit if"
    " they have any."
)


def a_card_of(suit: Suit) -> str:
    return f"a {SUIT_WORDS[suit][:-1]}"


def by_suit(cards: Sequence[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: (_SUIT_PLACES[suit_of(card)], ACES_HIGH[card]))


class TrickWording(Wording[TG, T]):
    def _demand(self, view: T, voice: Voice) -> str:
        return f"Follow {SUIT_WORDS[suit_of(view.trick[0])]}" if view.open_trick else "Lead a card"

    def _state(self, view: T, voice: Voice) -> list[str]:
        if not view.open_trick:
            return []
        plays = listed(f"{voice.the(card)} from {voice.whom(seat)}" for seat, card in view.plays)
        return [f"The trick has {plays}."]

    def _choices(self, view: T, voice: Voice) -> list[str]:
        cards = by_suit(self.game.playable(view))
        if len(cards) == len(view.hand) > 1:
            return ["You can play any card."]
        return [f"You can play {voice.the(*cards, joint='or')}."]

    def facts(self, view: T, voice: Voice) -> list[str]:
        suit = SUIT_WORDS[self.game.guarded].title()
        led = f"{suit} may be led." if view.broken else f"{suit} are not broken yet."
        return [*super().facts(view, voice), *self._state(view, voice), led]


class TrickStaging(Staging[TG, T]):
    hand_order = "dealt"
    any_order = True
    shouts_last_card = False

    @staticmethod
    def arranged(hand: Sequence[Card]) -> Sequence[Card]:
        return by_suit(hand)

    def middle(self) -> list[Part]:
        view = self.view
        best = view.plays[self.game.best(view.trick)][0] if view.trick else None
        taken = bool(view.trick) and not view.open_trick
        return [Trick(view.plays, best, taken), Caption(self.caption())]

    def caption(self) -> str:
        return self.game.words.orders(self.view, self.voice)

    def prompt(self) -> str:
        view = self.view
        if not view.open_trick:
            return "Lead a card."
        led = suit_of(view.trick[0])
        if any(suit_of(card) == led for card in view.hand):
            return f"Play {a_card_of(led)}."
        return f"You have no {SUIT_WORDS[led]}, so play another suit."

    def preview(self) -> str:
        trick = (*self.view.open_trick, *picked(self.picks, "card"))
        if len(trick) == 1:
            return ""
        if self.game.best(trick) < len(trick) - 1:
            return "It would not take the trick."
        if len(trick) == len(self.view.counts):
            return "You would take the trick."
        return "It would be the best card so far."


class TrickCoach(Coach[TG, T]):
    def would_lead(self, card: Card) -> bool:
        """Whether it would be the best card of the trick so far."""
        trick = self.view.open_trick
        return self.game.best((*trick, card)) == len(trick)

    def higher_out(self, card: Card) -> int:
        """How many cards of its suit that beat it the others may still hold."""
        gone = {c for event in self.history if isinstance(event, Played) for c in event.cards}
        others = set(self.game.deck(len(self.view.counts))) - gone - set(self.view.hand)
        return sum(suit_of(c) == suit_of(card) and ACES_HIGH[c] > ACES_HIGH[card] for c in others)

    def lessons(self, events: Sequence[Event]) -> Iterator[str]:
        view, suit = self.view, self.game.guarded
        if any(isinstance(event, TookTrick) for event in events):
            yield "Whoever takes a trick leads the first card of the next one."
        if not (view.my_turn and any(view.tricks)):
            return
        suits = set(map(suit_of, view.hand))
        if view.open_trick and suit_of(view.trick[0]) not in suits:
            yield "When you have no card of the suit that was led, you may play any other."
        if not (view.open_trick or view.broken) and suit in suits:
            yield (
                f"You can't lead {a_card_of(suit)} until someone has played one, unless you have"
                f" nothing else. That is called breaking {SUIT_WORDS[suit]}."
            )

    def explain(self, before: T, events: Sequence[Event]) -> str:
        voice, why = self.voice, []
        if isinstance(played := events[0], Played) and before.open_trick:
            led = suit_of(before.trick[0])
            if suit_of(played.cards[0]) != led:
                why.append(f"{voice.name(played.seat)} had no {SUIT_WORDS[led]}.")
        for taken in (event for event in events if isinstance(event, TookTrick) and event.cards):
            best = taken.cards[self.game.best(taken.cards)]
            kind = "trump" if suit_of(best) == self.game.trump else "card of the suit led"
            why.append(f"{capital(voice.the(best))} was the highest {kind}.")
        return told(events, voice, " ".join(why))

    def turn(self) -> str:
        view = self.view
        cards = some_of(by_suit(self.game.playable(view)), self.voice)
        if not view.open_trick:
            return f"You lead, so you choose the suit. You can play {cards}."
        led = suit_of(view.trick[0])
        if any(suit_of(card) == led for card in view.hand):
            return f"You must play {a_card_of(led)}, as that suit was led. You can play {cards}."
        return f"You have no {SUIT_WORDS[led]}, so you can play {cards}."
