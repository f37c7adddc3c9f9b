"""Rummy in words."""

from lanplay.engine.moves import DRAW
from lanplay.engine.showing.wording import Wording, stock_of
from lanplay.engine.text.voice import Voice
from lanplay.games.rummy.rules import A_MELD, Rummy, RummyView
from lanplay.games.rummy.turns import Discard


class RummyWording(Wording[Rummy, RummyView]):
    def quick(self) -> list[str]:
        return [
            "Be the first to get rid of your cards, by laying them down in melds.",
            f"A meld is {A_MELD}.",
            "On your turn, draw or take a card, lay melds or add to any, and then discard one.",
        ]

    def exact(self) -> list[str]:
        rules = self.game.rules
        aces = (
            "An ace is low or high, so Q K A is a run, but K A 2 is not."
            if rules.aces == "either"
            else "Aces are low."
        )
        adding = "once you have" if rules.meld_first else "whether or not you have"
        return [
            f"For {self.game.players}, with one deck. Two get 10 cards each, three or four get 7,"
            " and five or six get 6. The top card of the stock is turned up to start the pile.",
            f"A meld is {A_MELD}. {aces} Melds lie face up, and belong to nobody.",
            "Begin your turn by drawing from the stock or taking the top of the pile. Then lay any"
            f" melds. You may add a card to any meld that stays a meld, {adding} laid one. End by"
            " discarding, but not the card that you have just taken, unless it is your only one.",
            "Whoever empties their hand, by any move, wins at once. They score all the cards that"
            " the others hold: 10 for a jack, queen or king, 1 for an ace, and its number for the"
            " rest.",
            "When the stock is empty, a draw first shuffles the pile, less its top card, into a new"
            " one. The draw that would do so a third time ends the round instead, and so does the"
            " 300th discard. The hand worth the least then wins.",
        ]

    def _demand(self, view: RummyView, voice: Voice) -> str:
        if view.drawn or view.top is None:
            return "Meld, add or discard"
        return f"Draw, or take {voice.the(view.top)}"

    def _state(self, view: RummyView, voice: Voice) -> list[str]:
        lines = [f"Meld {n} is {voice.cards(meld)}." for n, meld in enumerate(view.melds, 1)]
        if view.top is not None and not view.drawn:
            lines.append(f"The top of the pile is {voice.the(view.top)}.")
        return lines

    def _choices(self, view: RummyView, voice: Voice) -> list[str]:
        moves = self.game.moves(view)
        if not view.drawn:
            return ["You can draw from the stock, or take that." if DRAW in moves else "Take that."]
        laying = [move.advice(voice) for move in moves if not isinstance(move, Discard)]
        return [*(f"You can {move}." for move in laying[:4]), "Discard a card to end your turn."]

    def facts(self, view: RummyView, voice: Voice) -> list[str]:
        return [*super().facts(view, voice), *self._state(view, voice), stock_of(view.stock)]
