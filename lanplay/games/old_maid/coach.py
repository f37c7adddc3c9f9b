"""Teaching Old Maid."""

from collections.abc import Iterator, Sequence

from lanplay.engine.events import Event, Laid, WentOut
from lanplay.engine.moves import Move
from lanplay.engine.showing.coaching import RANK, Coach, told
from lanplay.engine.text.spelling import counted
from lanplay.games.old_maid.options import MAID_WORDS
from lanplay.games.old_maid.rules import THE_MAID, OldMaid, OldMaidView


class OldMaidCoach(Coach[OldMaid, OldMaidView]):
    def reason(self, move: Move) -> str:
        return "The cards are face down and shuffled, so any one is as good as another."

    def opening(self) -> list[str]:
        return [
            "Get rid of your cards by making pairs. A pair is two cards of the same rank, such as"
            f" two 5s. {RANK}",
            f"One card can never be paired: {MAID_WORDS[self.game.rules.maid]}. It is the old maid,"
            " and whoever is left with it at the end loses.",
            "On your turn, take one card from the next player, without seeing it.",
        ]

    def lessons(self, events: Sequence[Event]) -> Iterator[str]:
        view = self.view
        if any(isinstance(event, Laid) for event in events):
            yield "Pairs are laid down for you as soon as you have them, even at the start."
        if not self.game.whole_deck and THE_MAID in view.hand and not view.outcome:
            yield "You have the old maid! Don't tell anyone. With luck, it will be taken from you."
        if any(isinstance(event, WentOut) for event in events) and not view.outcome:
            yield "The first with no cards wins. The rest play on, to see who has the old maid."

    def explain(self, before: OldMaidView, events: Sequence[Event]) -> str:
        paired = any(isinstance(event, Laid) for event in events)
        return told(events, self.voice, "That made a pair." if paired else "It made no pair.")

    def turn(self) -> str:
        giver = self.view.giver
        assert giver is not None
        return (
            f"{self.voice.name(giver)} has {counted(self.view.counts[giver])}. Take any one, and"
            " hope that it makes a pair with one of yours."
        )
