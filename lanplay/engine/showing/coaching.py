"""What a game says to someone who is learning it: why a move is good, and why one was allowed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Generic

from lanplay.engine.cards import Card, Seat, Suit, rank_of, suit_of
from lanplay.engine.events import Event, narrate
from lanplay.engine.moves import Move
from lanplay.engine.showing.wording import G
from lanplay.engine.text.spelling import capital, listed
from lanplay.engine.text.voice import Voice
from lanplay.engine.view import V

SUIT_AND_RANK = (
    "Each card has a suit: clubs, diamonds, hearts or spades. It also has a rank: its number,"
    " or jack (J), queen (Q), king (K) or ace (A)."
)
RANK = "A card's rank is its number, or jack (J), queen (Q), king (K) or ace (A)."
STOCK = "The face-down cards in the middle are the stock. To draw is to take one of them."
_MOST_REASONS = 2


@dataclass
class Coach(Generic[G, V]):
    """Made afresh each time, from nothing that the seat may not see. This one has nothing to say.

    All of it is in whole sentences that a child can read.
    """

    game: G
    view: V
    history: Sequence[Event]
    """What `Game.remembered` keeps of the round so far."""
    voice: Voice

    def hint(self, move: Move) -> str:
        return f"Hint: {move.advice(self.voice)}. {self.reason(move)}".rstrip()

    def reason(self, move: Move) -> str:
        """Why the hinted move is worth making."""
        return ""

    def opening(self) -> list[str]:
        """Just enough to begin."""
        return []

    def lessons(self, events: Sequence[Event]) -> Iterator[str]:
        """The rules that these events, or the view after them, bring up.

        A rule is put in the same words each time, so that it can be taught only once.
        """
        return iter(())

    def explain(self, before: V, events: Sequence[Event]) -> str:
        """A move that was made on the view `before`, and why it went as it did."""
        return ""

    def turn(self) -> str:
        """What the player can do on their own turn, and why."""
        return ""


def because(clauses: Iterator[str]) -> str:
    """The first few, which each begin with a verb, as a sentence about a move."""
    chosen = islice(clauses, _MOST_REASONS)
    return f"It {', and '.join(chosen)}."


def how_it_matches(card: Card, top: Card, suit: Suit | None, voice: Voice) -> str:
    """Why `card` goes on `top`, when `suit` is to be followed. Empty if it does not."""
    if suit is not None and suit_of(card) == suit:
        same = f"same suit as {voice.the(top)}" if suit == suit_of(top) else "suit that was named"
    elif rank_of(card) == rank_of(top):
        same = f"same rank as {voice.the(top)}"
    else:
        return ""
    return f"{capital(voice.the(card))} has the {same}."


def nothing_went(seat: Seat, top: Card, voice: Voice) -> str:
    return f"None of {'your' if seat == voice.me else 'their'} cards went on {voice.the(top)}."


def told(events: Sequence[Event], voice: Voice, why: str = "") -> str:
    """A move in sentences, with `why` after the first."""
    lines = [line if line[-1] in ".!" else f"{line}." for line in narrate(events, voice)]
    return " ".join(filter(None, [*lines[:1], why, *lines[1:]]))


def some_of(cards: Sequence[Card], voice: Voice, most: int = 4) -> str:
    """Cards to choose from, with the rest counted if there are many."""
    named = [voice.the(card) for card in cards]
    if len(named) > most:
        named[most - 1 :] = [f"{len(named) - most + 1} others"]
    return listed(named, "or")
