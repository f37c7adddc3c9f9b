"""Go Fish in words."""

from lanplay.engine.cards import plural, rank_of
from lanplay.engine.spelling import counted, listed
from lanplay.engine.view import Outcome
from lanplay.engine.voice import Voice
from lanplay.engine.wording import Wording, dealt_each, stock_of, winning
from lanplay.games.go_fish.rules import GoFish, GoFishView

_AIMS = {
    "first-out": "Be the first with no cards.",
    "most-sets": "Collect the most sets of four.",
}
_ENDINGS = {
    "first-out": "The first player with no cards wins, however their hand was emptied, and nobody"
    " loses. If one move empties both hands, the giver was first, and players emptied by the deal"
    " share the win.",
    "most-sets": "An empty hand wins nothing. If you are to move with no cards you first draw one,"
    " or are passed over when the stock is empty. Only a player who holds cards can be asked, and"
    " when nobody else holds any the turn passes on. The round ends when no cards are left, and"
    " whoever has the most sets wins.",
}


class GoFishWording(Wording[GoFish, GoFishView]):
    def quick(self) -> list[str]:
        return [
            _AIMS[self.game.rules.ends],
            "On your turn, ask another player for a rank that you hold.",
            "If they have any, you get them and go again. If not, you go fish: draw a card.",
            "Four of a rank are a set, and are laid down for you.",
        ]

    def exact(self) -> list[str]:
        rules = self.game.rules
        return [
            f"For {self.game.players}, with one deck."
            f" {dealt_each(rules.hand_size, rules.hand_size_for_two)}",
            "On your turn, ask another player for a rank that you hold. They hand over all their"
            " cards of that rank, for everyone to see, and you go again.",
            "If they have none, you go fish: draw one card. If it is the rank that you asked for,"
            " you show it and go again. Otherwise, or if the stock is empty, the turn passes on.",
            "Four of a rank are a set. It leaves your hand at once, face up, even straight after"
            " the deal.",
            _ENDINGS[rules.ends],
        ]

    def _demand(self, view: GoFishView, voice: Voice) -> str:
        return "Ask a player for a rank"

    def _state(self, view: GoFishView, voice: Voice) -> list[str]:
        return [stock_of(view.stock)]

    def _choices(self, view: GoFishView, voice: Voice) -> list[str]:
        others = (s for s, count in enumerate(view.counts) if count and s != view.seat)
        ranks = map(plural, sorted(set(map(rank_of, view.hand))))
        return [f"You can ask {listed(map(voice.name, others), 'or')} for {listed(ranks, 'or')}."]

    def facts(self, view: GoFishView, voice: Voice) -> list[str]:
        return [*super().facts(view, voice), stock_of(view.stock), *self._sets(view, voice)]

    def _result(self, view: GoFishView, outcome: Outcome, voice: Voice) -> list[str]:
        why = "the most sets" if self.game.rules.ends == "most-sets" else "no cards left"
        return [f"{winning(outcome, voice)}, with {why}.", *self._sets(view, voice)]

    def _sets(self, view: GoFishView, voice: Voice) -> list[str]:
        return [
            f"{voice.name(seat)} laid {counted(len(ranks), 'set')}: {listed(map(plural, ranks))}."
            for seat, ranks in sorted(enumerate(view.sets), key=lambda sets: -len(sets[1]))
            if ranks
        ]
