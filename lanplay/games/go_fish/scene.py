"""Go Fish's table: pick a rank from your hand and a player from the table."""

from collections.abc import Sequence

from lanplay.engine.cards import (
    SUIT_WORDS,
    Card,
    Seat,
    card_of,
    code,
    rank_word,
    suit_of,
    words,
)
from lanplay.engine.events import Event, Laid
from lanplay.engine.picks import DONE, Pick, picked
from lanplay.engine.showing.scene import Offer, Part, Question, Recent, Sets, Stock
from lanplay.engine.showing.staging import Staging
from lanplay.engine.text.notation import TYPED_SUITS
from lanplay.engine.text.spelling import counted, listed
from lanplay.games.go_fish.asking import Ask, Asked, Caught
from lanplay.games.go_fish.rules import GoFish
from lanplay.games.go_fish.view import GoFishView

_ASKS_SHOWN = 8


class GoFishStaging(Staging[GoFish, GoFishView]):
    verb = "Ask"
    hand_order = "rank"
    hand_picks = "rank"

    def middle(self) -> list[Part]:
        asks = [event for event in self.events if isinstance(event, Asked)][-_ASKS_SHOWN:]
        told = tuple(ask.told(self.voice, ()) for ask in asks)
        return [
            Stock(self.view.stock),
            Recent(told or ("Nobody has asked yet.",)),
            Sets(f"{self.game.set_word.capitalize()}s", tuple(self.view.laid()), by_seat=True),
        ]

    def prompt(self) -> str:
        if isinstance(ask := self.game.move_from(self.picks), Ask):
            whom, what = self.voice.name(ask.seat), ask.wanted_in_words(self.voice)
            if DONE in self.picks and not ask.wanted:
                return f"You are asking {whom} for {what}."
            return f"Ask {whom} for {what}?"
        if picked(self.picks, "rank"):
            return "Choose a player to ask."
        return "Choose a card to ask for its rank, and a player."

    def question(self, next_picks: Sequence[Pick]) -> Question | None:
        if next_picks[0].kind != "suit":
            return None
        [rank], suits = picked(self.picks, "rank"), picked(tuple(next_picks), "suit")
        cards = [card_of(rank, suit) for suit in suits]
        laid = {card for _, cards in self.view.laid() for card in cards}
        which = f"Which {rank_word(rank)} do you ask for"
        return Question(
            f"{which}?",
            f"{which}: {listed((SUIT_WORDS[suit] for suit in suits), 'or')}?",
            tuple(map(self._card_offer, cards)),
            likely=next((place for place, card in enumerate(cards) if card not in laid), 0),
        )

    def _card_offer(self, card: Card) -> Offer:
        typed = [word for word, suit in TYPED_SUITS.items() if suit == suit_of(card)]
        answers = (*typed, code(card).lower(), words(card))
        return Offer(Pick("suit", suit_of(card)), self.voice.card(card), answers=answers)

    def aim(self) -> Seat | None:
        return next(iter(picked(self.picks, "player")), None)

    def shout(self, event: Event) -> str:
        if isinstance(event, Laid):
            return "PAIR" if len(event.cards) == 2 else "SET"
        return "CAUGHT" if isinstance(event, Caught) else super().shout(event)

    def ranking(self) -> str:
        if self.game.rules.ends == "most-sets":
            return f"Places go by {self.game.set_word}s laid."
        outcome = self.view.outcome
        if outcome and self.view.counts.count(0) > len(outcome.winners):
            giver = self.voice.subject(outcome.winners, "gave their", "gave your")
            return f"{giver} last card away before the asker's {self.game.set_word} went down."
        return super().ranking()

    def note(self, seat: Seat) -> str:
        sets = self.view.sets[seat]
        return counted(len(sets), self.game.set_word) if sets else ""

    def ending(self, seat: Seat) -> tuple[str, Sequence[Card]]:
        sets = counted(len(self.view.sets[seat]), self.game.set_word)
        if self.game.rules.ends == "most-sets":
            return sets, ()
        return f"{super().ending(seat)[0]}, {sets}", ()
