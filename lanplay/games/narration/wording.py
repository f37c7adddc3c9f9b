"""All that must be said about one game: its rules, its table and its result."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from lanplay.games.base import AnyGame, Outcome, V
from lanplay.games.cards import SUIT_WORDS, Rank, Suit
from lanplay.games.moves import Play
from lanplay.games.narration.voice import Voice
from lanplay.games.spelling import counted

G = TypeVar("G", bound=AnyGame)


class Wording(ABC, Generic[G, V]):
    losing = ""
    """Why a loser lost, to end that sentence."""

    def __init__(self, game: G) -> None:
        self.game = game

    @abstractmethod
    def quick(self) -> list[str]:
        """A few sentences that get a newcomer playing. ASCII only."""

    @abstractmethod
    def exact(self) -> list[str]:
        """Paragraphs that settle any argument. ASCII only."""

    @abstractmethod
    def demand(self, view: V, voice: Voice) -> str:
        """What the player to move must do, from public facts alone."""

    def state(self, view: V, voice: Voice) -> list[str]:
        """What the next move depends on."""
        return []

    @abstractmethod
    def choices(self, view: V, voice: Voice) -> list[str]:
        """What the player can do, on their own turn."""

    def facts(self, view: V, voice: Voice) -> list[str]:
        return [
            f"{voice.subject(seat, 'has', 'have')} {counted(count)}."
            for seat, count in enumerate(view.counts)
        ]

    def preview(self, view: V, play: Play, voice: Voice) -> str:
        return ""

    def result(self, view: V, outcome: Outcome, voice: Voice) -> list[str]:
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


def stock_of(count: int) -> str:
    return f"The stock has {counted(count)}." if count else "The stock is empty."
