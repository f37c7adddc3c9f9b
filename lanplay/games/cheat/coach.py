"""Teaching Cheat."""

from collections.abc import Iterator, Sequence

from lanplay.engine.cards import plural, rank_of
from lanplay.engine.events import Event
from lanplay.engine.moves import Move
from lanplay.engine.showing.coaching import RANK, Coach, some_of, told
from lanplay.games.cheat.bots import NEARLY_OUT, Memory
from lanplay.games.cheat.claims import Claim, Claimed, TurnedUp
from lanplay.games.cheat.rules import MOST_LAID, Cheat, CheatView
from lanplay.games.cheat.words import claimable


class CheatCoach(Coach[Cheat, CheatView]):
    def reason(self, move: Move) -> str:
        view = self.view
        if isinstance(move, Claim):
            if not move.is_true:
                return (
                    "You have no rank that you may claim, and one card is the easiest fib to hide."
                )
            if len(move.cards) == len(view.hand):
                return "It is true, and they are your last cards, so you win."
            return "It is true, so anyone who doubts you will take the pile."
        assert view.rank is not None and view.claimant is not None
        if Memory(self.game, view, self.history).spare(view.rank) < view.claimed:
            return f"You know where too many of the {plural(view.rank)} are for that to be true."
        if view.counts[view.claimant] <= NEARLY_OUT:
            return f"{self.voice.name(view.claimant)} is nearly out, so it is worth the risk."
        return "The pile is small, so being wrong would cost you little."

    def opening(self) -> list[str]:
        return [
            f"Be the first to get rid of your cards. {RANK}",
            "On your turn, lay up to four cards face down, and say what rank they are. In this game"
            " you are allowed to fib!",
            'If you think that someone has fibbed, call "Cheat!" before the next player goes.',
        ]

    def lessons(self, events: Sequence[Event]) -> Iterator[str]:
        view = self.view
        if self.game.rules.claims == "rising":
            yield "The first player must say aces, the next twos, and so on up."
        elif view.pile:
            yield "You must say the same rank as the last player, or one higher, or one lower."
        if any(isinstance(event, TurnedUp) for event in events):
            yield "A player who is caught takes the whole pile. If it was true, the caller does."
        if view.my_turn and len(view.hand) <= MOST_LAID:
            yield "Your very last cards are always turned up, so they must be what you say."

    def explain(self, before: CheatView, events: Sequence[Event]) -> str:
        unasked = isinstance(events[0], Claimed) and any(isinstance(e, TurnedUp) for e in events)
        return told(events, self.voice, "Last cards are always turned up." if unasked else "")

    def turn(self) -> str:
        view = self.view
        true = sorted(card for card in view.hand if rank_of(card) in self.game.ranks(view))
        must = f"You may say {claimable(self.game, view)}."
        if not true:
            return f"{must} You have none, so you must fib with some other card."
        return f"{must} You can tell the truth with {some_of(true, self.voice)}."
