"""All that must be said about one game: its rules, its table and its result."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from lanplay.engine.cards import SUIT_WORDS, Rank, Suit
from lanplay.engine.text.spelling import counted
from lanplay.engine.text.voice import Voice
from lanplay.engine.variants.options import HandSizeForTwo
from lanplay.engine.view import Outcome, V

G = TypeVar("G")


class Wording(ABC, Generic[G, V]):
    def __init__(self, game: G) -> None:
        self.game = game

    @property
    def losing(self) -> str:
        """Why a loser lost, to end that sentence."""
        return ""

    @abstractmethod
    def quick(self) -> list[str]:
        """A few sentences that get a newcomer playing. ASCII only."""

    @abstractmethod
    def exact(self) -> list[str]:
        """Paragraphs that settle any argument. ASCII only."""

    def caveat(self, option: str) -> str:
        """What to add on saying that house rules change this option."""
        return ""

    def demand(self, view: V, voice: Voice) -> str:
        """One short line on what the rules ask of the player to move. It gives no hand away."""
        return "" if view.turn is None else self._demand(view, voice)

    def orders(self, view: V, voice: Voice) -> str:
        """The demand for the player to move. Everyone else is told of it, and not given it."""
        if view.turn is None or view.my_turn:
            return self.demand(view, voice)
        said = self._demand_in_brief(view, voice)
        return f"{voice.name(view.turn)} must {said[0].lower()}{said[1:]}"

    def situation(self, view: V, voice: Voice, with_choices: bool = True) -> list[str]:
        """What a player needs in order to choose a move and, on their turn, the choices."""
        if view.turn is None:
            return []
        choices = self._choices(view, voice) if view.may_move and with_choices else []
        return self._state(view, voice) + choices

    def facts(self, view: V, voice: Voice) -> list[str]:
        """All that everyone at the table can see."""
        return [
            f"{voice.subject(seat, 'has', 'have')} {counted(count)}."
            for seat, count in enumerate(view.counts)
        ]

    def result(self, view: V, voice: Voice) -> list[str]:
        """How the round came out, once it has: who won and lost, and then any detail."""
        return [] if view.outcome is None else self._result(view, view.outcome, voice)

    @abstractmethod
    def _demand(self, view: V, voice: Voice) -> str: ...

    def _demand_in_brief(self, view: V, voice: Voice) -> str:
        return self._demand(view, voice)

    def _state(self, view: V, voice: Voice) -> list[str]:
        return []

    @abstractmethod
    def _choices(self, view: V, voice: Voice) -> list[str]: ...

    def _result(self, view: V, outcome: Outcome, voice: Voice) -> list[str]:
        lines = [winning(outcome, voice) + "."]
        if outcome.losers:
            lines.append(f"{voice.subject(outcome.losers, 'loses', 'lose')}{self.losing}.")
        if len(outcome.order) > max(2, len(outcome.winners)):
            lines.append(f"Finishing order: {', '.join(map(voice.name, outcome.order))}.")
        return lines


def winning(outcome: Outcome, voice: Voice) -> str:
    if len(outcome.winners) > 1:
        return voice.subject(outcome.winners, "shares the win", "share the win")
    return voice.subject(outcome.winners, "wins", "win") if outcome.winners else "Nobody wins"


def suit_or_rank(suit: Suit, rank: Rank, voice: Voice) -> list[str]:
    """The two ways to match: `a heart`, `a 9`."""
    return [f"a {SUIT_WORDS[suit][:-1]}", voice.a_rank(rank)]


def dealt_each(hand_size: int, for_two: HandSizeForTwo) -> str:
    two = "" if for_two == "same" else f" ({for_two} when only two play)"
    return f"Each player is dealt {counted(hand_size)}{two}, and the rest are the stock."


def stock_of(count: int) -> str:
    return f"The stock has {counted(count)}." if count else "The stock is empty."
