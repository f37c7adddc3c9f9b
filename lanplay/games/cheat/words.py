"""Cheat in words."""

from lanplay.engine.cards import RANKS, plural
from lanplay.engine.showing.wording import Wording
from lanplay.engine.text.spelling import counted, listed
from lanplay.engine.text.voice import Voice
from lanplay.games.cheat.claims import so_many
from lanplay.games.cheat.rules import Cheat, CheatView


def claimable(game: Cheat, view: CheatView) -> str:
    ranks = game.ranks(view)
    return "any rank" if len(ranks) == len(RANKS) else listed(map(plural, ranks), "or")


def last_claim(view: CheatView, voice: Voice) -> str:
    """Empty unless it may be doubted."""
    if view.claimant is None or view.rank is None:
        return ""
    return f"{voice.subject(view.claimant, 'claims', 'claim')} {so_many(view.claimed, view.rank)}"


class CheatWording(Wording[Cheat, CheatView]):
    def quick(self) -> list[str]:
        rising = self.game.rules.claims == "rising"
        return [
            "Be the first to get rid of your cards.",
            "Lay one to four face down, and say what rank they are. You may lie.",
            "Claim aces first, then twos, and so on up."
            if rising
            else "Claim the same rank as the last player, or the one above or below.",
            'Anyone may call "Cheat!". Whoever turns out to be wrong takes the whole pile.',
        ]

    def exact(self) -> list[str]:
        claims = (
            "The first claim is aces, and each later one is the next rank up, whether or not the"
            " pile was taken. After kings come aces again."
            if self.game.rules.claims == "rising"
            else "On an empty pile any rank may be claimed. Otherwise it is the last rank claimed,"
            " or the one above or below it. The ace is next to both the king and the 2."
        )
        return [
            f"For {self.game.players}, with one deck, or two for six or more. All is dealt.",
            "In turn, each player lays one to four cards face down, and claims that they are all of"
            f" one rank. There is no passing. {claims}",
            "Until the next play, anyone else may doubt it, and the first doubt settles it. Its"
            " cards are shown to all. If any is not of the rank claimed, its player takes the whole"
            " pile, and otherwise the doubter does. The turn stays with the next player.",
            "A play that empties a hand is turned up at once. If it is true, its player wins."
            " Otherwise they take the whole pile. After 500 plays, the fewest cards win.",
            "So that there is time to doubt, the next play is held until three times the table's"
            " pace has passed, which is usually three seconds.",
        ]

    def _demand(self, view: CheatView, voice: Voice) -> str:
        return f"Claim {claimable(self.game, view)}"

    def _state(self, view: CheatView, voice: Voice) -> list[str]:
        pile = f"The pile has {counted(view.pile)}."
        return [pile, f"{claim}."] if (claim := last_claim(view, voice)) else [pile]

    def _choices(self, view: CheatView, voice: Voice) -> list[str]:
        if not view.my_turn:
            return ['You can call "cheat".']
        doubt = ['Or you can call "cheat".'] if view.claimant is not None else []
        return [f"You can play one to four cards as {claimable(self.game, view)}.", *doubt]

    def facts(self, view: CheatView, voice: Voice) -> list[str]:
        return super().facts(view, voice) + self._state(view, voice)
