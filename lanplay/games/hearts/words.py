"""Hearts in words."""

from lanplay.engine.points import say_points
from lanplay.engine.text.voice import Voice
from lanplay.engine.tricks.showing import EXACTLY, TrickWording
from lanplay.games.hearts.rules import Hearts, HeartsView

WAYS = {"left": "to the left", "right": "to the right", "across": "across the table"}


class HeartsWording(TrickWording[Hearts, HeartsView]):
    losing = ", with the most points"

    def quick(self) -> list[str]:
        rules = self.game.rules
        return [
            "Take as few points as you can: each heart is 1, and the queen of spades is 13.",
            *(["First pass three cards that you don't want."] if rules.passing != "none" else []),
            "Everyone plays a card, following suit if they can. The highest of that suit takes"
            " them all.",
            *(["The jack of diamonds takes 10 off your score."] if rules.jack_of_diamonds else []),
        ]

    def exact(self) -> list[str]:
        rules = self.game.rules
        breaker = "one, or the queen of spades," if rules.queen_breaks_hearts else "one"
        first_trick = (
            "Any card that follows these rules may go on the first trick."
            if rules.points_on_first_trick
            else "On the first trick, a heart or the queen of spades may be played only by someone"
            " who has no other card that they may play."
        )
        jack = " After that, whoever took the jack of diamonds scores 10 less."
        return [
            f"For {self.game.players}, with one deck, all of it dealt. Three play without the 2 of"
            " diamonds, five without the 2 of clubs as well, and six without the 2 and 3 of both.",
            self._passing(),
            f"{EXACTLY} The highest card of the suit led takes the trick, and its player leads to"
            " the next. There are no trumps.",
            f"Whoever holds the lowest club leads it to the first trick. A heart may not be led"
            f" until {breaker} has been played, unless the leader holds only hearts. {first_trick}",
            "Each heart taken is 1 point, and the queen of spades is 13. A player who takes all 26"
            " has shot the moon: they score 0, and each of the others 26."
            f"{jack if rules.jack_of_diamonds else ''} The lowest score wins the round, and the"
            " highest loses it, unless all are level.",
        ]

    def _passing(self) -> str:
        passing = self.game.rules.passing
        if passing == "none":
            return "No cards are passed."
        how = "Everyone passes three cards at once, and receives three when all have passed."
        if passing != "rotate":
            return f"{how} They always go {WAYS[passing]}."
        return (
            f"{how} Rounds pass in turn to the left, which is the next seat, to the right, across"
            " if four or six play, and not at all."
        )

    def _demand(self, view: HeartsView, voice: Voice) -> str:
        if view.to_pass:
            return f"Pass three cards {WAYS.get(view.direction, 'on')}"
        return super()._demand(view, voice) if view.trick else "Lead the lowest club"

    def orders(self, view: HeartsView, voice: Voice) -> str:
        return self.demand(view, voice) if view.to_pass else super().orders(view, voice)

    def _choices(self, view: HeartsView, voice: Voice) -> list[str]:
        if view.to_pass:
            return [f"Pass any three cards to {voice.whom(view.passes_to(view.seat or 0))}."]
        return super()._choices(view, voice)

    def facts(self, view: HeartsView, voice: Voice) -> list[str]:
        lines = super().facts(view, voice)
        if view.to_pass:
            lines.append(f"{voice.subject(view.to_pass, 'has', 'have')} yet to pass.")
        for seat, points in enumerate(view.taken):
            if points:
                lines.append(f"{voice.subject(seat, 'has', 'have')} taken {say_points(points)}.")
        if view.jack is not None:
            lines.append(f"{voice.name(view.jack)} took the jack of diamonds.")
        return lines
