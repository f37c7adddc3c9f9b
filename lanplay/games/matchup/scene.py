"""Matchup's table: one card a turn, beside a chart of the cards that are gone."""

from lanplay.engine.moves import PASS
from lanplay.engine.showing.scene import Caption, CardRow, Grid, Offer, Part, Pile
from lanplay.engine.showing.staging import Staging
from lanplay.games.matchup.rules import Matchup, MatchupView


class MatchupStaging(Staging[Matchup, MatchupView]):
    def middle(self) -> list[Part]:
        view = self.view
        return [
            Pile(view.pile[-1:]),
            Caption(self.game.words.orders(view, self.voice), urgent=view.my_turn),
            *([CardRow("Aside", view.aside)] if view.aside else []),
            Grid("Gone", (*view.aside, *view.pile)),
        ]

    def prompt(self) -> str:
        if self.game.playable(self.view):
            return "Choose one of the bright cards."
        return "You have no card that matches, so pass."

    def calls(self) -> list[Offer]:
        return [Offer(PASS.call(), "Pass", "p")]
