from typing import Annotated

from msgspec import Meta, Struct

from lanplay.engine.cards import Card, Seat, code, codes, rank_of
from lanplay.engine.errors import IllegalMove
from lanplay.engine.events import Event
from lanplay.engine.game import Game, Round
from lanplay.engine.moves import Move
from lanplay.engine.picks import DONE, Pick, picked
from lanplay.engine.text.notation import read_card
from lanplay.engine.variants.options import HAND_SIZE
from lanplay.engine.view import View


class Toss(Move, frozen=True, tag="toss"):
    example = "toss 5H"

    card: Card

    def __str__(self):
        return f"toss {code(self.card)}"

    def advice(self, voice):
        return f"toss {voice.the(self.card)}"

    def picks(self):
        return Pick("card", self.card), DONE

    @classmethod
    def from_picks(cls, picks):
        return next(map(cls, picked(picks, "card")[-1:]), None)

    @classmethod
    def from_words(cls, words, names):
        return cls(read_card(" ".join(words[1:]))) if words[:1] == ["toss"] else None


class Fold(Move, frozen=True, tag="fold"):
    pass


class Tossed(Event, frozen=True, tag="tossed"):
    seat: Seat
    card: Card | None

    def told(self, voice, cards):
        what = "in the towel" if self.card is None else voice.the(self.card)
        return f"{voice.name(self.seat)} tossed {what}"


class TossOptions(Struct, frozen=True, forbid_unknown_fields=True):
    hand_size: Annotated[int, Meta(ge=1, le=5)] = 3


class TossView(View, frozen=True):
    row: tuple[Card, ...]

    def facts(self):
        return {"row": codes(self.row)}


class TossGame(Game[TossView]):
    view_type = TossView
    move_types = (Toss, Fold)
    event_types = (Tossed,)
    option_words = {"hand_size": HAND_SIZE}  # noqa: RUF012
    max_seats = 4

    def hand_size(self, seats):
        return self.rules.hand_size

    def _begin(self, layout):
        return TossRound(self, layout)

    def _moves(self, view):
        return [*map(Toss, view.hand), Fold()]

    def _check(self, view, move):
        if move not in self._moves(view):
            raise IllegalMove("Toss a card that you hold, or fold.")


class TossRound(Round[TossView]):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.tossed = {}

    def view(self, seat):
        row = tuple(card for card in self.tossed.values() if card is not None)
        return TossView(*self._common(seat), row)

    def _apply(self, seat, move):
        card = self.tossed[seat] = getattr(move, "card", None)
        if card is not None:
            self.hands[seat].remove(card)
        self.events.append(Tossed(seat, card))
        self.turn = self._after(seat)
        if len(self.tossed) == len(self.hands):
            ranks = {seat: rank_of(c) for seat, c in self.tossed.items() if c is not None}
            self._end([seat for seat, rank in ranks.items() if rank == max(ranks.values())])
