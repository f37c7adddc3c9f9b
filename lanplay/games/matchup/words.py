"""Matchup in words."""

from lanplay.engine.cards import rank_of, suit_of
from lanplay.engine.showing.wording import Wording, suit_or_rank
from lanplay.engine.text.spelling import listed
from lanplay.engine.text.voice import Voice
from lanplay.games.matchup.rules import Matchup, MatchupView


class MatchupWording(Wording[Matchup, MatchupView]):
    def quick(self) -> list[str]:
        return [
            "Be the first to get rid of your cards.",
            "Play one card that matches the top card by suit or rank, or pass if you have none.",
            "If all the others pass, you lead any card you like.",
        ]

    def exact(self) -> list[str]:
        return [
            f"For {self.game.players}, with one deck. It is dealt out equally, and any cards left"
            " over are set aside face up. There is no stock, and no card has a power.",
            "The first player leads any card. Then each player in turn lays one card that matches"
            " the top card by suit or by rank. If you can, you must. If you cannot, you pass.",
            "When all the others have passed in a row, the player whose card is on top leads any"
            " card.",
            "The first player with no cards wins, and nobody loses. With two players you can work"
            " out the other hand, so look for the card that makes them pass.",
        ]

    def _demand(self, view: MatchupView, voice: Voice) -> str:
        if view.top is None or view.leading:
            return "Lead any card"
        return f"Play {listed(suit_or_rank(suit_of(view.top), rank_of(view.top), voice), 'or')}"

    def _state(self, view: MatchupView, voice: Voice) -> list[str]:
        if view.top is None:
            return ["No card has been played yet."]
        return [f"The top card is {voice.the(view.top)}."]

    def _choices(self, view: MatchupView, voice: Voice) -> list[str]:
        if view.leading:
            return ["You may lead any card."]
        if cards := sorted(self.game.playable(view)):
            return [f"You can play {voice.the(*cards, joint='or')}."]
        return ["You have no card that matches, so pass."]

    def facts(self, view: MatchupView, voice: Voice) -> list[str]:
        lines = super().facts(view, voice) + self._state(view, voice)
        for label, cards in (("Cards gone", view.pile), ("Set aside", view.aside)):
            if cards:
                lines.append(f"{label}: {voice.cards(sorted(cards))}.")
        return lines
