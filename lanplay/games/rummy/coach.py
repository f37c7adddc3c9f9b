"""Teaching Rummy."""

from collections.abc import Iterator, Sequence

from lanplay.engine.cards import ACE, rank_of
from lanplay.engine.events import Event
from lanplay.engine.moves import TAKE, Draw, Move, Take
from lanplay.engine.points import face_value, say_points
from lanplay.engine.showing.coaching import SUIT_AND_RANK, Coach, told
from lanplay.engine.text.spelling import capital
from lanplay.games.rummy.bots import is_useful
from lanplay.games.rummy.rules import Rummy, RummyView
from lanplay.games.rummy.turns import Add, Discard, Meld, Melded, NewStock


class RummyCoach(Coach[Rummy, RummyView]):
    def reason(self, move: Move) -> str:
        view, voice = self.view, self.voice
        if isinstance(move, (Draw, Take)):
            assert view.top is not None
            top = capital(voice.the(view.top))
            if is_useful(self.game, view, view.top):
                return f"{top} goes in a meld straight away."
            if move == TAKE:
                return "There is nothing left to draw."
            return f"{top} makes no meld for you, so try your luck with the stock."
        if len(view.hand) == (len(move.cards) if isinstance(move, Meld) else 1):
            return "That empties your hand, so you win."
        if isinstance(move, Meld):
            same = rank_of(move.cards[0]) == rank_of(move.cards[1])
            kind = "all of one rank" if same else "in a row in one suit"
            return f"They are {kind}, and cards on the table can't count against you."
        if isinstance(move, Add):
            return "It fits that meld, and leaves you one card fewer."
        assert isinstance(move, Discard)
        worth = say_points(face_value(move.cards[0]))
        return f"It is the least likely to make a meld, and would give the winner {worth}."

    def opening(self) -> list[str]:
        return [
            "Be the first to get rid of your cards, by laying them on the table in melds.",
            SUIT_AND_RANK,
            "A meld is three or four cards of the same rank, such as three 7s. Or it is three or"
            " more in a row in one suit, such as the 4, 5 and 6 of hearts.",
            "Begin each turn by getting one card: the top of the face-down stock, or the top of the"
            " face-up pile. End it by putting one card on the pile, which is called discarding.",
        ]

    def lessons(self, events: Sequence[Event]) -> Iterator[str]:
        view, rules = self.view, self.game.rules
        if view.melds and rules.meld_first:
            yield "Once you have laid a meld, you can add a card to anyone's meld that it fits."
        elif view.melds:
            yield "You can add a card to any meld that it fits, even one that someone else laid."
        if view.my_turn and view.taken is not None:
            yield "You can't put back the card that you have just taken from the pile."
        if view.my_turn and any(rank_of(card) == ACE for card in view.hand):
            high = " It can come after a king too." if rules.aces == "either" else ""
            yield f"An ace counts as 1, so it comes just before a 2.{high}"
        if any(isinstance(event, NewStock) for event in events):
            yield "If the stock runs out three times, the hand worth the fewest points wins."

    def explain(self, before: RummyView, events: Sequence[Event]) -> str:
        why = ""
        if isinstance(laid := events[0], Melded):
            same = len(set(map(rank_of, laid.cards))) == 1
            why = "They are all of one rank." if same else "They are in a row, in one suit."
        return told(events, self.voice, why)

    def turn(self) -> str:
        view, words = self.view, self.game.words
        choices = words.situation(view, self.voice)[len(view.melds) :]
        return " ".join(choices)
