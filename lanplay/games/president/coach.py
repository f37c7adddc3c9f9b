"""Teaching President."""

from collections.abc import Iterator, Sequence

from lanplay.engine.cards import plural, rank_of
from lanplay.engine.events import Event, Handed, Passed, Played, WentOut
from lanplay.engine.moves import Give, Move, Play
from lanplay.engine.showing.coaching import RANK, Coach, told
from lanplay.engine.text.spelling import capital
from lanplay.games.president.rules import Cleared, PassedOver, President, PresidentView


class PresidentCoach(Coach[President, PresidentView]):
    def reason(self, move: Move) -> str:
        view = self.view
        if isinstance(move, Give):
            return "A low card is hard to get rid of, so let someone else have it."
        groups = self.game.playable(view)
        if not isinstance(move, Play):
            if groups:
                return "Playing would split up cards of one rank, or spend your best too soon."
            return "Nothing in your hand beats the last play."
        if len(move.cards) == len(view.hand):
            return "That is all that you have left, so you are out."
        if move.cards[0] in groups[0]:
            if view.to_beat and not groups[1:]:
                return "It is the only rank that you have that will do."
            if view.to_beat:
                return "It is the lowest rank that will do, so you keep your high cards."
            return "Low cards beat nothing, so the time to get rid of them is when you lead."
        if view.to_beat:
            return "It beats the last play, and leaves your lower cards together."
        return "It is hard to beat, so you will probably lead again and go out."

    def opening(self) -> list[str]:
        return [
            f"Be the first to get rid of your cards, and you are president. {RANK}",
            "Threes are the lowest cards. After the king comes the ace, and twos are the highest of"
            " all. Suits don't matter.",
            "The leader plays one card, or several of one rank. Then each player plays just as many"
            " cards of a higher rank, or passes.",
        ]

    def lessons(self, events: Sequence[Event]) -> Iterator[str]:
        rules, kinds = self.game.rules, set(map(type, events))
        if Handed in kinds:
            yield "The last loser gives the president their best card, and gets any card back."
        if Passed in kinds and rules.pass_is_final:
            yield "Once you pass, you must wait until the pile is cleared."
        elif Passed in kinds:
            yield "You may always pass, and can still play when your turn comes round again."
        if Cleared in kinds:
            yield "When nobody beats a play, the pile is cleared, and its player leads any rank."
            if rules.twos_clear:
                yield "Twos clear the pile at once."
        if PassedOver in kinds:
            yield "Playing the same rank again makes the next player miss their turn."
        if WentOut in kinds and not self.view.outcome:
            yield "The others play on. The sooner you are out, the more points you score."

    def explain(self, before: PresidentView, events: Sequence[Event]) -> str:
        why = ""
        if isinstance(played := events[0], Played) and played.cards:
            ours = capital(plural(rank_of(played.cards[0])))
            if not before.to_beat:
                why = "Whoever leads may play any rank."
            elif rank_of(played.cards[0]) != rank_of(before.to_beat[0]):
                why = f"{ours} are higher than {plural(rank_of(before.to_beat[0]))}."
        return told(events, self.voice, why)

    def turn(self) -> str:
        return " ".join(self.game.words.situation(self.view, self.voice))
