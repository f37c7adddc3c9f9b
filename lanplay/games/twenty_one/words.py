"""Twenty-One in words."""

from lanplay.engine.moves import TAKE
from lanplay.engine.spelling import counted
from lanplay.engine.view import Outcome
from lanplay.engine.voice import Voice
from lanplay.engine.wording import Wording, stock_of, winning
from lanplay.games.twenty_one.rules import TARGET, TwentyOne, TwentyOneView, total


class TwentyOneWording(Wording[TwentyOne, TwentyOneView]):
    def quick(self) -> list[str]:
        return [
            "Get nearer to 21 than anyone else, without going over.",
            "Picture cards count 10, and an ace counts 1 or 11.",
            "On your turn, take cards one at a time, and stick when you have enough.",
        ]

    def exact(self) -> list[str]:
        return [
            f"For {self.game.players}, with two decks. Each player is dealt 2 cards. There is no"
            " bank: you play against each other.",
            "Number cards count their number. Jacks, queens and kings count 10. Each ace counts"
            " 1 or 11, whichever is better for you.",
            "Each player has one turn. While your total is below 21 you may take cards, one at a"
            " time, until you stick. At 21 you must stick, and nobody is told why. Over 21 you"
            " are bust: everyone is told, your turn ends, and you lose.",
            "Hands are shown once everyone has played. The highest total up to 21 wins. Between"
            " equal totals, the hand with more cards wins, and if those are equal too the win is"
            " shared. If everyone is bust, nobody wins.",
        ]

    def _demand(self, view: TwentyOneView, voice: Voice) -> str:
        return "Take a card, or stick"

    def _state(self, view: TwentyOneView, voice: Voice) -> list[str]:
        return [f"Your total is {total(view.hand)}."] if view.hand else []

    def _choices(self, view: TwentyOneView, voice: Voice) -> list[str]:
        if TAKE in self.game.moves(view):
            return ["You can take a card, or stick."]
        return ["You can take no more, so stick."]

    def facts(self, view: TwentyOneView, voice: Voice) -> list[str]:
        lines = super().facts(view, voice)
        for seats, state in ((view.stuck, "stuck"), (view.bust, "gone bust")):
            if seats:
                lines.append(f"{voice.subject(seats, 'has', 'have')} {state}.")
        return [*lines, stock_of(view.stock)]

    def _result(self, view: TwentyOneView, outcome: Outcome, voice: Voice) -> list[str]:
        lines = [self._verdict(view, outcome, voice)]
        for seat in outcome.order:
            points = total(view.shown[seat])
            bust = ", bust" if points > TARGET else ""
            lines.append(f"{voice.name(seat)} had {points}{bust}: {voice.cards(view.shown[seat])}.")
        return lines

    def _verdict(self, view: TwentyOneView, outcome: Outcome, voice: Voice) -> str:
        if not outcome.winners:
            return "Everyone went bust, so nobody wins."
        best = view.shown[outcome.winners[0]]
        if len(outcome.winners) > 1:
            why = f" and {counted(len(best))} each"
        elif sum(total(hand) == total(best) for hand in view.shown) > 1:
            why = ", by holding more cards"
        else:
            why = ", the highest total" + (" that is not bust" if outcome.losers else "")
        return f"{winning(outcome, voice)} with {total(best)}{why}."
