"""Go Fish in words."""

from lanplay.engine.cards import plural, rank_of, rank_word
from lanplay.engine.showing.wording import Wording, dealt_each, stock_of, winning
from lanplay.engine.text.spelling import counted, listed
from lanplay.engine.text.voice import Voice
from lanplay.engine.view import Outcome
from lanplay.games.go_fish.rules import GoFish
from lanplay.games.go_fish.view import GoFishView

_SETS_IN_SHORT = {
    4: "Four of a rank are a set, and are laid down for you.",
    2: "Two of a rank are a pair, and are laid down for you.",
}
_SETS = {
    4: "Four of a rank are a set. It leaves your hand at once, face up, even straight after the"
    " deal.",
    2: "Two of a rank are a pair. It leaves your hand at once, face up, even straight after the"
    " deal. Of three that are dealt together, you keep the last.",
}
_ASKING_IN_SHORT = {
    "rank": [
        "On your turn, ask another player for a rank that you hold.",
        "If they have any, you get them and go again. If not, you go fish: draw a card.",
    ],
    "card": [
        "On your turn, ask another player for one exact card, of a rank that you hold.",
        "If they have it, you get it and go again. If not, you go fish: draw a card.",
    ],
}
_ASKING = {
    "rank": [
        "On your turn, ask another player for a rank that you hold. They hand over all their"
        " cards of that rank, for everyone to see, and you go again.",
        "If they have none, you go fish: draw one card. If it is the rank that you asked for,"
        " you show it and go again. Otherwise, or if the stock is empty, the turn passes on.",
    ],
    "card": [
        "On your turn, ask another player for one exact card. You must hold its rank, and not"
        " the card itself. They hand over only that card, for everyone to see, and you go again.",
        "If they lack it, you go fish: draw one card. If it is the very card that you asked for,"
        " you show it and go again. Otherwise, or if the stock is empty, the turn passes on.",
    ],
}
_ENDINGS = {
    "first-out": "The first player with no cards wins, however their hand was emptied, and nobody"
    " loses. If one move empties both hands, the giver was first, and players emptied by the deal"
    " share the win.",
    "most-sets": "An empty hand wins nothing. If you are to move with no cards you first draw one,"
    " or are passed over when the stock is empty. Only a player who holds cards can be asked, and"
    " when nobody else holds any the turn passes on. The round ends when no cards are left, and"
    " whoever has the most {}s wins.",
}


class GoFishWording(Wording[GoFish, GoFishView]):
    def quick(self) -> list[str]:
        rules = self.game.rules
        aim = f"Collect the most {'pairs' if self.game.in_pairs else 'sets of four'}."
        return [
            aim if rules.ends == "most-sets" else "Be the first with no cards.",
            *_ASKING_IN_SHORT[rules.ask_for],
            _SETS_IN_SHORT[rules.set_size],
        ]

    def exact(self) -> list[str]:
        rules = self.game.rules
        return [
            f"For {self.game.players}, with one deck."
            f" {dealt_each(rules.hand_size, rules.hand_size_for_two)}",
            *_ASKING[rules.ask_for],
            _SETS[rules.set_size],
            _ENDINGS[rules.ends].format(self.game.set_word),
        ]

    def _demand(self, view: GoFishView, voice: Voice) -> str:
        return f"Ask a player for {self.game.move_types[0].asks_for}"

    def _state(self, view: GoFishView, voice: Voice) -> list[str]:
        return [stock_of(view.stock)]

    def _choices(self, view: GoFishView, voice: Voice) -> list[str]:
        others = (s for s, count in enumerate(view.counts) if count and s != view.seat)
        whom, ranks = listed(map(voice.name, others), "or"), sorted(set(map(rank_of, view.hand)))
        if self.game.by_card:
            what = f"any {listed(map(rank_word, ranks), 'or')} that you do not hold"
        else:
            what = listed(map(plural, ranks), "or")
        return [f"You can ask {whom} for {what}."]

    def facts(self, view: GoFishView, voice: Voice) -> list[str]:
        return [*super().facts(view, voice), stock_of(view.stock), *self._sets(view, voice)]

    def _result(self, view: GoFishView, outcome: Outcome, voice: Voice) -> list[str]:
        why = (
            f"the most {self.game.set_word}s"
            if self.game.rules.ends == "most-sets"
            else "no cards left"
        )
        return [f"{winning(outcome, voice)}, with {why}.", *self._sets(view, voice)]

    def _sets(self, view: GoFishView, voice: Voice) -> list[str]:
        return [
            f"{voice.name(seat)} laid {counted(len(ranks), self.game.set_word)}:"
            f" {listed(map(plural, ranks))}."
            for seat, ranks in sorted(enumerate(view.sets), key=lambda sets: -len(sets[1]))
            if ranks
        ]
