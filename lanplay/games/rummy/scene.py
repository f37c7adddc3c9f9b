"""The table for Rummy: a stock and a pile to take from, and melds to add to."""

from lanplay.engine.moves import DRAW, TAKE
from lanplay.engine.picks import DONE, PickKind, picked
from lanplay.engine.showing.scene import Melds, Offer, Part, Pile, Stock
from lanplay.engine.showing.staging import Staging
from lanplay.engine.text.spelling import listed
from lanplay.games.rummy.rules import Rummy, RummyView
from lanplay.games.rummy.turns import Discard


class RummyStaging(Staging[Rummy, RummyView]):
    any_order = True

    @property
    def hand_picks(self) -> PickKind | None:
        return "card" if self.view.drawn and self.view.my_turn else None

    @property
    def verb(self) -> str:
        return "Meld" if len(picked(self.picks, "card")) > 1 else "Discard"

    def middle(self) -> list[Part]:
        view = self.view
        top = () if view.top is None else (view.top,)
        pile = Pile(top, pick=None if view.drawn else TAKE.call())
        return [Stock(view.stock, DRAW.call()), pile, Melds(view.melds)]

    def prompt(self) -> str:
        view, chosen = self.view, picked(self.picks, "card")
        if not view.drawn:
            if DRAW not in self.game.moves(view):
                return "There is nothing to draw, so take from the pile."
            return f"{self.game.words.demand(view, self.voice)}."
        if DONE in self.game.next_picks(view, self.picks):
            return ""
        if self.game.additions(view, chosen) and len(chosen) == 1:
            return "Choose the meld to add it to."
        if chosen:
            return "Choose the rest of the meld."
        if all(isinstance(move, Discard) for move in self.game.moves(view)):
            return "Choose a card to discard."
        return "Choose cards to meld or add, or one to discard."

    def preview(self) -> str:
        chosen = picked(self.picks, "card")
        if len(chosen) == len(self.view.hand):
            return "You would be out."
        if len(chosen) > 1:
            return ""
        if fits := self.game.additions(self.view, chosen):
            return f"It fits meld {listed((str(add.meld + 1) for add in fits), 'or')}."
        return "That ends your turn."

    def calls(self) -> list[Offer]:
        return [Offer(DRAW.call(), "Draw", "d"), Offer(TAKE.call(), "Take", "u")]

    def ranking(self) -> str:
        if all(self.view.counts):
            return "Nobody went out, so the hand worth the least wins."
        return super().ranking()
