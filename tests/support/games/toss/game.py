from lanplay.engine.showing.scene import Caption, CardRow, Offer
from lanplay.engine.showing.staging import Staging
from lanplay.engine.showing.wording import Wording
from tests.support.games.toss.rules import Fold, TossGame, TossOptions


class TossWording(Wording):
    def quick(self):
        return ["Toss your highest card."]

    def exact(self):
        return [f"For {self.game.players}. The highest rank tossed wins, and an ace is low."]

    def _demand(self, view, voice):
        return "Toss a card, or fold"

    def _choices(self, view, voice):
        return ["You can toss any card, or fold."]


class TossStaging(Staging):
    verb = "Toss"

    def middle(self):
        demand = self.game.words.demand(self.view, self.voice)
        return [Caption(demand), CardRow("Tossed so far", self.view.row)]

    def prompt(self):
        return "Choose a card to toss."

    def calls(self):
        return [Offer(Fold.call(), "Fold", "f")]


TOSS = TossGame(
    "toss", "Toss", "The highest card wins.", TossWording, TossStaging, rules=TossOptions()
)
