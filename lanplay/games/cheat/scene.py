"""The table for Cheat: a face-down pile, the claim on top of it, and a call for everyone."""

from collections.abc import Sequence

from lanplay.engine.cards import RANKS, Card, plural, rank_of
from lanplay.engine.events import Event
from lanplay.engine.picks import Pick, picked
from lanplay.engine.showing.scene import Caption, Offer, Part, Pile, Question
from lanplay.engine.showing.staging import Staging
from lanplay.games.cheat.claims import DOUBT, Claimed, TurnedUp, so_many
from lanplay.games.cheat.rules import MOST_LAID, Cheat, CheatView
from lanplay.games.cheat.words import claimable, last_claim


class CheatStaging(Staging[Cheat, CheatView]):
    verb = "Lay"
    hand_order = "rank"
    any_order = True

    @staticmethod
    def arranged(hand: Sequence[Card]) -> Sequence[Card]:
        return sorted(hand)

    def middle(self) -> list[Part]:
        view, voice = self.view, self.voice
        if claim := last_claim(view, voice):
            return [Pile((), face_down=view.pile), Caption(claim, view.may_move)]
        latest = (e for e in reversed(self.events) if isinstance(e, (Claimed, TurnedUp)))
        if isinstance(shown := next(latest, None), TurnedUp):
            verdict = "told the truth" if shown.was_true else "cheated"
            claim = so_many(len(shown.cards), shown.rank)
            said = f"{voice.name(shown.seat)} claimed {claim}, and {verdict}"
            return [Pile(shown.cards, MOST_LAID, spread=True), Caption(said)]
        return [Pile((), face_down=view.pile), Caption(self.game.words.orders(view, voice))]

    def prompt(self) -> str:
        return f"Lay one to four cards as {claimable(self.game, self.view)}."

    def waiting(self) -> str:
        if self.view.may_move:
            return 'Call "Cheat!" if you don\'t believe it.'
        return super().waiting()

    def preview(self) -> str:
        cards = picked(self.picks, "card")
        ranks = set(map(rank_of, cards))
        if len(ranks) == 1 and ranks <= set(self.game.ranks(self.view)):
            return "You can tell the truth."
        if len(cards) == len(self.view.hand):
            return "Your last cards are always turned up, so you would be caught."
        return "You would be cheating."

    def question(self, next_picks: Sequence[Pick]) -> Question | None:
        ranks = picked(tuple(next_picks), "rank")
        if not ranks:
            return None
        held = [rank_of(card) for card in picked(self.picks, "card")]
        offers = tuple(
            Offer(Pick("rank", rank), RANKS[rank], answers=(RANKS[rank].lower(), plural(rank)))
            for rank in ranks
        )
        spoken = f"What do you say that they are: {claimable(self.game, self.view)}?"
        likely = ranks.index(max(ranks, key=held.count))
        return Question("What do you say they are?", spoken, offers, likely)

    def calls(self) -> list[Offer]:
        return [Offer(DOUBT.call(), "Cheat!", "x", interrupts=True)]

    def shout(self, event: Event) -> str:
        if isinstance(event, TurnedUp):
            return "TRUE" if event.was_true else "CHEAT"
        return super().shout(event)
