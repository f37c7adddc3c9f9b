"""The half of a game that judges moves, from nothing but the view of the seat that makes one."""

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import ClassVar, Generic

from lanplay.engine.cards import Card, Seat, code
from lanplay.engine.errors import IllegalMove, UnreadableMove
from lanplay.engine.moves import COMMON_MOVES, Move, Play
from lanplay.engine.picks import DONE, Pick, Picks
from lanplay.engine.text.notation import typed_words
from lanplay.engine.text.spelling import listed, plain_forms, quoted
from lanplay.engine.view import V


class Referee(ABC, Generic[V]):
    title: str

    free_calls: ClassVar[Picks] = ()
    """Calls that add to a move, and so can be made at any point of it."""

    @property
    @abstractmethod
    def move_types(self) -> tuple[type[Move], ...]: ...

    # Legality

    def moves(self, view: V) -> list[Move]:
        """The legal moves. Where long ones are too many to list, only the shortest of them."""
        return self._moves(view) if view.may_move else []

    def check(self, view: V, move: Move) -> None:
        """Raise `IllegalMove` unless the seat with this view may make this move."""
        if view.turn is None:
            raise IllegalMove("The round is over, so there is no move to make.")
        if view.seat is None:
            raise IllegalMove("You are watching this round, so you have no move.")
        if not view.may_move:
            raise IllegalMove(self._not_now(view, move))
        self._check(view, move)

    def _not_now(self, view: V, move: Move) -> str:
        return "It is not your turn. Wait until it is."

    def simultaneous(self, move: Move) -> bool:
        """Whether several seats make such a move at once, so that none makes another's stale.

        It must answer alike for a move and for its public part.
        """
        return False

    def pause(self, view: V) -> int:
        """For how many of its paces a table holds the turn's move, so that others can interrupt."""
        return 0

    @abstractmethod
    def _moves(self, view: V) -> list[Move]: ...

    @abstractmethod
    def _check(self, view: V, move: Move) -> None: ...

    def _no_such_move(self, move: Move, instead: str) -> IllegalMove:
        return IllegalMove(f'There is no "{move}" in {self.title}. {instead}')

    # Reading moves

    @cached_property
    def moves_by_name(self) -> dict[str, type[Move]]:
        return {kind.name(): kind for kind in (*self.move_types, *COMMON_MOVES)}

    def read_move(self, text: str, names: Sequence[str] = ()) -> Move:
        """The move that `text` stands for. `names` are the players, in seat order."""
        words = typed_words(text)
        for kind in self.moves_by_name.values():
            if move := kind.from_words(words, names):
                return move
        examples = (f'"{kind.example or kind.name()}"' for kind in self.move_types)
        raise UnreadableMove(
            f"{quoted(text)} is not a move. Moves look like {listed(examples, 'or')}."
        )

    def read_line(self, text: str, names: Sequence[str] = ()) -> tuple[Seat | None, Move]:
        """A move in a position or a record, with its seat if it begins with one: `3: cheat`."""
        if numbered := re.fullmatch(r"\s*([0-9]{1,4})\s*:(.*)", plain_forms(text), re.S):
            return int(numbered[1]) - 1, self.read_move(numbered[2], names)
        return None, self.read_move(text, names)

    # Making a move by picks

    def next_picks(self, view: V, picks: Picks) -> list[Pick]:
        """What may follow `picks`: nothing once they are a whole move, or if the seat has none."""
        return self._next_picks(view, picks) if view.may_move else []

    def _next_picks(self, view: V, picks: Picks) -> list[Pick]:
        """For a game whose `moves` are all that there are. Picks may come in any order."""
        offered: dict[Pick, None] = {}
        for whole in (move.picks() for move in self._moves(view)):
            if all(pick in whole for pick in picks):
                rest = [pick for pick in whole if pick not in picks]
                offered |= dict.fromkeys([pick for pick in rest if pick != DONE] or rest)
        return list(offered)

    def allowed_picks(self, view: V, picks: Picks) -> dict[Pick, Picks]:
        """Each pick that may be made now, with the picks that it leads to.

        Beside those that follow, a call may start afresh, and a player who has pointed at one
        thing, and can add no other of its kind, may change their mind.
        """
        following = self.next_picks(view, picks)
        if not following:
            return {}
        allowed: dict[Pick, Picks] = {}
        if DONE not in picks:
            allowed = {pick: (pick,) for pick in self.next_picks(view, ()) if pick.kind == "call"}
            kinds = Counter(pick.kind for pick in (*picks, *following))
            for old in (pick for pick in picks if kinds[pick.kind] == 1 and pick.kind != "call"):
                kept = tuple(pick for pick in picks if pick != old)
                others = (pick for pick in self.next_picks(view, kept) if pick.kind == old.kind)
                allowed |= {pick: (*kept, pick) for pick in others}
        free = (call for call in self.free_calls if call not in picks)
        return allowed | {pick: (*picks, pick) for pick in (*following, *free)}

    def with_pick(self, view: V, picks: Picks, pick: Pick) -> Picks:
        """The picks once this one is made. Raises `IllegalMove`, with the rule that it breaks."""
        if pick in picks and pick in self.free_calls:  # saying it twice does no harm
            return picks
        if pick in self.next_picks(view, picks):
            return (*picks, pick)
        if made := self.allowed_picks(view, picks).get(pick):
            return made
        if move := self.move_from((pick,) if pick.kind == "call" else (*picks, pick), view):
            self.check(view, move)
        raise IllegalMove("That can't be picked now. Choose something else.")

    def picks_of(self, view: V, move: Move) -> Picks:
        """The picks of a move that was typed, which may still lack the answer to a question."""
        picks: Picks = ()
        for pick in move.picks():
            if DONE in picks and not self.next_picks(view, picks):
                break  # a question with only one answer is not asked
            picks = self.with_pick(view, picks, pick)
        if self.move_from(picks, view) != move:  # one of them was taken for a change of mind
            raise IllegalMove("That is not a move in this game.")
        return picks

    def move_from(self, picks: Picks, view: V) -> Move | None:
        """The move that `picks` make or are on the way to, legal or not."""
        return next(filter(None, (kind.from_picks(picks) for kind in self.move_types)), None)


def check_held(hand: Sequence[Card], cards: Sequence[Card]) -> None:
    for card in cards:
        if card not in hand:
            raise IllegalMove(f"You don't hold {code(card)}. Choose from your hand.")
        if cards.count(card) > hand.count(card):
            raise IllegalMove(f"You named {code(card)} more often than you hold it.")


def check_bare(play: Play, title: str) -> None:
    if play.suit is not None:
        raise IllegalMove(f"No suit is named in {title}. Give just the cards.")
    if play.last:
        raise IllegalMove(f'Nobody calls "Last Card" in {title}. Give just the cards.')
