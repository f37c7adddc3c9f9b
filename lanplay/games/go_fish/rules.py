"""Go Fish: ask for a rank that you hold, and lay down sets of four."""

from typing import Self

from lanplay.engine import events
from lanplay.engine.cards import RANKS, Card, Rank, Seat, plural, rank_of
from lanplay.engine.errors import IllegalMove
from lanplay.engine.game import Game, Round, Shuffle
from lanplay.engine.moves import Move
from lanplay.engine.options import cards_each
from lanplay.engine.view import PileSize, View
from lanplay.games.go_fish.asking import Ask, Asked, Caught
from lanplay.games.go_fish.options import OPTION_WORDS, GoFishOptions


class GoFishView(View, frozen=True):
    stock: PileSize
    sets: tuple[tuple[Rank, ...], ...]
    """The ranks that each seat has laid down."""

    def facts(self) -> dict[str, object]:
        return {"stock": self.stock, "sets": [[RANKS[r] for r in ranks] for ranks in self.sets]}

    def fits(self, seats: int) -> bool:
        return super().fits(seats) and len(self.sets) == seats


class GoFish(Game[GoFishView]):
    view_type = GoFishView
    move_types = (Ask,)
    event_types = (Asked, Caught)
    option_words = OPTION_WORDS
    options_of_1_0 = ("hand_size", "ends")
    rules: GoFishOptions

    @property
    def max_seats(self) -> int:
        return min(7, 52 // self.rules.hand_size)

    def deal(self, seats: int, first: Seat, shuffle: Shuffle) -> Round[GoFishView]:
        each = cards_each(seats, self.rules.hand_size, self.rules.hand_size_for_two)
        return self._deal_from(self.deck(seats), each, seats, first, shuffle)

    def _begin(
        self, hands: list[list[Card]], stock: list[Card], first: Seat, shuffle: Shuffle
    ) -> "GoFishRound":
        return GoFishRound(self, hands, stock, first).begun(first)

    def _moves(self, view: GoFishView) -> list[Move]:
        ranks = sorted({rank_of(card) for card in view.hand})
        others = [seat for seat, count in enumerate(view.counts) if count and seat != view.seat]
        return [Ask(seat, rank) for seat in others for rank in ranks]

    def _check(self, view: GoFishView, move: Move) -> None:
        if not isinstance(move, Ask):
            raise self._no_such_move(move, 'Ask a player for a rank, as in "ask 2 kings".')
        if not 0 <= move.seat < len(view.counts):
            raise IllegalMove(
                f"There is no seat {move.seat + 1}. Ask one from 1 to {len(view.counts)}."
            )
        if move.seat == view.seat:
            raise IllegalMove("You can't ask yourself. Ask another player.")
        if not view.counts[move.seat]:
            raise IllegalMove(f"Seat {move.seat + 1} holds no cards. Ask a player who does.")
        if all(rank_of(card) != move.rank for card in view.hand):
            raise IllegalMove(
                f"You hold no {plural(move.rank)}, and may only ask for a rank that you hold."
            )


class GoFishRound(Round[GoFishView]):
    game: GoFish

    def __init__(
        self, game: GoFish, hands: list[list[Card]], stock: list[Card], first: Seat
    ) -> None:
        super().__init__(game, hands, stock, first)
        self.sets: list[tuple[Rank, ...]] = [()] * len(hands)

    @classmethod
    def supposing(
        cls, game: GoFish, view: GoFishView, hands: list[list[Card]], stock: list[Card]
    ) -> Self:
        """The round that `view` would be of, if the hidden cards lay so."""
        round = cls(game, hands, stock, 0)
        round.turn, round.sets = view.turn, list(view.sets)
        return round

    def begun(self, first: Seat) -> Self:
        """Lay down the sets that were dealt."""
        for seat, hand in enumerate(self.hands):
            for rank in dict.fromkeys(map(rank_of, hand)):
                self._lay_set(seat, rank)
        if not self._won_by(*range(len(self.hands))):
            self._offer_turn(first)
        return self

    def view(self, seat: Seat | None) -> GoFishView:
        return GoFishView(*self._common(seat), len(self.stock), tuple(self.sets))

    def _apply(self, seat: Seat, move: Move) -> None:
        assert isinstance(move, Ask)
        given = self._remove(move.seat, move.rank)
        self.events.append(Asked(seat, move.seat, move.rank, given))
        got: Rank | None = None
        if given:
            self.hands[seat] += given
            self.events.append(events.Received(seat, given))
            got = move.rank
        elif self.stock:
            card = self._draw(seat, "turn")
            got = rank_of(card)
            if got == move.rank:
                self.events.append(Caught(seat, card))
        if got is not None:
            self._lay_set(seat, got)
        # The giver's hand emptied before the asker's set went down, so the giver was first.
        if not (self._won_by(move.seat) or self._won_by(seat)):
            self._offer_turn(seat if got == move.rank else self._after(seat))

    def _draw(self, seat: Seat, reason: events.DrawReason) -> Card:
        card = self.stock.pop()
        self.hands[seat].append(card)
        self.events += events.Drew(seat, 1, reason), events.Received(seat, (card,))
        return card

    def _remove(self, seat: Seat, rank: Rank) -> tuple[Card, ...]:
        hand = self.hands[seat]
        self.hands[seat] = [card for card in hand if rank_of(card) != rank]
        # Sorted, since the order in which they were drawn is nobody else's business.
        return tuple(sorted(card for card in hand if rank_of(card) == rank))

    def _lay_set(self, seat: Seat, rank: Rank) -> None:
        if sum(rank_of(card) == rank for card in self.hands[seat]) == 4:
            self.sets[seat] += (rank,)
            self.events.append(events.Laid(seat, self._remove(seat, rank)))

    def _won_by(self, *seats: Seat) -> bool:
        """End the round if an empty hand wins it and any of `seats` has one."""
        if self.game.rules.ends == "first-out":
            self._note_out(*seats)
            if self.out:
                self._end(self.out)
        return self.outcome is not None

    def _offer_turn(self, seat: Seat) -> None:
        """Give the turn to the first player, from `seat` on, who has someone to ask."""
        # With a whole deck the last holder has only sets, so this ends when no cards are left.
        while self.stock or sum(map(bool, self.hands)) > 1:
            if not self.hands[seat] and self.stock:
                self._draw(seat, "empty-hand")
            if self.hands[seat] and sum(map(bool, self.hands)) > 1:
                self.turn = seat
                return
            seat = self._after(seat)
        sets = [len(ranks) for ranks in self.sets]
        ranked = sorted(range(len(sets)), key=sets.__getitem__, reverse=True)
        self._end([seat for seat in ranked if sets[seat] == max(sets)], order=ranked)
