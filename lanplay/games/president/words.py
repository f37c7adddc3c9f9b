"""President in words."""

from collections.abc import Sequence

from lanplay.engine.cards import Card, plural, rank_of
from lanplay.engine.showing.wording import Wording
from lanplay.engine.text.spelling import listed
from lanplay.engine.text.voice import Voice
from lanplay.engine.view import Outcome
from lanplay.games.president.rules import President, PresidentView


def of_a_rank(count: int, card: Card, voice: Voice) -> str:
    """`a 9`, `2 kings`."""
    return voice.a_rank(rank_of(card)) if count == 1 else f"{count} {plural(rank_of(card))}"


def ranks_of(groups: Sequence[Sequence[Card]]) -> str:
    return listed((plural(rank_of(cards[0])) for cards in groups), "or")


class PresidentWording(Wording[President, PresidentView]):
    losing = ", the last with cards"

    def quick(self) -> list[str]:
        higher = "the same or a higher" if self.game.rules.equal_skips else "a higher"
        return [
            "Be the first to get rid of your cards. Threes are lowest, and twos are highest.",
            f"Play as many cards as the last player did, all of {higher} rank, or pass.",
            "When all the others pass, you lead: one to four cards of any rank.",
        ]

    def exact(self) -> list[str]:
        rules = self.game.rules
        passing = (
            "Once you pass, you are passed over until the pile is cleared."
            if rules.pass_is_final
            else "Passing does not stop you playing later on the same pile."
        )
        equal = (
            " The same rank may be played too, and the next player then counts as having passed."
        )
        twos = " A play of twos clears it at once."
        exchange = (
            "If the same players played the last round, its loser's highest card goes to its"
            " president after the deal. The president gives back any one card. Only those two see"
            " the cards, and the loser then leads."
            if rules.exchange
            else "No cards are exchanged between rounds."
        )
        return [
            f"For {self.game.players}, with one deck, all of it dealt. Threes are lowest, and then"
            " come 4 to king, ace and 2. Suits mean nothing.",
            "The leader plays one to four cards of a rank, and may not pass. In turn, each player"
            " who holds cards plays as many of any higher rank, or passes, which is always allowed."
            f" {passing}{equal if rules.equal_skips else ''}",
            "The pile is cleared once all the others who hold cards have passed."
            f"{twos if rules.twos_clear else ''} The last to play then leads or, if they are out,"
            " the next after them who holds cards.",
            "Play goes on until one player holds cards, and loses. The first out is president, and"
            " wins. Each scores a point for every player who finished after them.",
            exchange,
        ]

    def _demand(self, view: PresidentView, voice: Voice) -> str:
        if view.owed is not None:
            return f"Give a card back to {voice.whom(view.owed)}"
        if not view.to_beat:
            return "Lead any rank"
        beat = "Match or beat" if self.game.rules.equal_skips else "Beat"
        return f"{beat} {of_a_rank(len(view.to_beat), view.to_beat[0], voice)}, or pass"

    def _state(self, view: PresidentView, voice: Voice) -> list[str]:
        if view.played_by is None:
            return []
        return [f"The last play was {voice.the(*view.to_beat)}, by {voice.whom(view.played_by)}."]

    def _choices(self, view: PresidentView, voice: Voice) -> list[str]:
        if view.owed is not None:
            return [f"You are president. Pass any one card to {voice.whom(view.owed)}."]
        if not view.to_beat:
            return ["You lead, with one to four cards of any rank."]
        if groups := self.game.playable(view):
            return [f"You can play {len(view.to_beat)} of your {ranks_of(groups)}, or pass."]
        return ["You can't beat that, so pass."]

    def facts(self, view: PresidentView, voice: Voice) -> list[str]:
        lines = super().facts(view, voice) + self._state(view, voice)
        if view.passed:
            lines.append(f"{voice.subject(view.passed, 'has', 'have')} passed.")
        if view.out:
            lines.append(f"Out so far: {voice.whom(*view.out)}.")
        return lines

    def _result(self, view: PresidentView, outcome: Outcome, voice: Voice) -> list[str]:
        won = voice.subject(outcome.winners, "wins, and is", "win, and are")
        return [f"{won} president.", *super()._result(view, outcome, voice)[1:]]
