"""Twenty-One in words."""

from collections.abc import Sequence

from lanplay.engine.cards import Card
from lanplay.engine.moves import TAKE
from lanplay.engine.showing.wording import Wording, stock_of, winning
from lanplay.engine.text.spelling import counted
from lanplay.engine.text.voice import Voice
from lanplay.engine.view import Outcome
from lanplay.games.twenty_one.rules import TARGET, Group, TwentyOne, TwentyOneView

GROUP_WORDS = {Group.TRICK: "five-card trick", Group.PONTOON: "pontoon"}
_TRICK = "Five cards that are not bust are a five-card trick, which only 21 in two cards beats."


class TwentyOneWording(Wording[TwentyOne, TwentyOneView]):
    def quick(self) -> list[str]:
        return [
            "Get nearer to 21 than anyone else, without going over.",
            "Picture cards count 10, and an ace counts 1 or 11.",
            "On your turn, take cards one at a time, and stick when you have enough.",
            *([_TRICK] if self.game.rules.five_card_trick else []),
        ]

    def exact(self) -> list[str]:
        best = "The highest total up to 21 wins."
        if self.game.rules.five_card_trick:
            best = (
                "The best hand is a pontoon, which is 21 in two cards. Next is a five-card trick:"
                " any five or more cards that are not bust. Then come all the rest. Within each of"
                " those three, the highest total up to 21 wins."
            )
        return [
            f"For {self.game.players}, with two decks. Each player is dealt 2 cards. There is no"
            " bank: you play against each other.",
            "Number cards count their number. Jacks, queens and kings count 10. Each ace counts"
            " 1 or 11, whichever is better for you.",
            "Each player has one turn. While your total is below 21 you may take cards, one at a"
            " time, until you stick. At 21 you must stick, and nobody is told why. Over 21 you"
            " are bust: everyone is told, your turn ends, and you lose.",
            f"Hands are shown once everyone has played. {best} Between"
            " equal totals, the hand with more cards wins, and if those are equal too the win is"
            " shared. If everyone is bust, nobody wins.",
        ]

    def _demand(self, view: TwentyOneView, voice: Voice) -> str:
        return "Take a card, or stick"

    def _state(self, view: TwentyOneView, voice: Voice) -> list[str]:
        return [f"Your total is {worth(self.game, view.hand)}."] if view.hand else []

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
            hand = view.shown[seat]
            lines.append(f"{voice.name(seat)} had {worth(self.game, hand)}: {voice.cards(hand)}.")
        return lines

    def _verdict(self, view: TwentyOneView, outcome: Outcome, voice: Voice) -> str:
        if not outcome.winners:
            return "Everyone went bust, so nobody wins."
        best = view.shown[outcome.winners[0]]
        group, points, _ = self.game.strength_of(best)
        level = sum(self.game.strength_of(hand)[:2] == (group, points) for hand in view.shown)
        if len(outcome.winners) > 1:
            why = f" and {counted(len(best))} each"
        elif level > 1:
            why = ", by holding more cards"
        elif group in GROUP_WORDS:
            why = ""
        else:
            why = ", the highest total" + (" that is not bust" if outcome.losers else "")
        return f"{winning(outcome, voice)} with {worth(self.game, best)}{why}."


def worth(game: TwentyOne, hand: Sequence[Card]) -> str:
    """`18`, `23, bust` or `18, a five-card trick`."""
    group, points, _ = game.strength_of(hand)
    if points > TARGET:
        return f"{points}, bust"
    return f"{points}, a {GROUP_WORDS[group]}" if group in GROUP_WORDS else str(points)
