"""Hearts: pass three cards, then avoid the tricks that hold hearts or the queen of spades."""

from collections.abc import Sequence
from itertools import combinations

from lanplay.engine.cards import BY_CODE, DECK, Card, Seat, code, suit_of
from lanplay.engine.errors import IllegalMove
from lanplay.engine.events import Event, Handed, Parted, Received
from lanplay.engine.game import Layout
from lanplay.engine.matches import Carry, LastRound, MatchRules
from lanplay.engine.moves import FaceDown, Give, Move, Play
from lanplay.engine.picks import DONE, Pick, Picks, card_picks, picked
from lanplay.engine.referee import check_held
from lanplay.engine.text.voice import Voice
from lanplay.engine.tricks.rules import (
    ACES_HIGH,
    Broke,
    TookTrick,
    TrickGame,
    TrickRound,
    TrickView,
)
from lanplay.engine.view import PileSize, all_seated, from_one
from lanplay.games.hearts.options import OPTION_WORDS, Direction, HeartsOptions

CLUBS, HEARTS = 0, 2
QUEEN, JACK = BY_CODE["QS"], BY_CODE["JD"]
PASSED, MOON, JACKS_WORTH = 3, 26, -10
PENALTY = tuple(13 if card == QUEEN else int(suit_of(card) == HEARTS) for card in DECK)
LEFT_OUT = {3: ("2D",), 4: (), 5: ("2D", "2C"), 6: ("2D", "3D", "2C", "3C")}


class ShotTheMoon(Event, frozen=True, tag="moon"):
    seat: Seat

    def told(self, voice: Voice, cards: Sequence[Card]) -> str:
        return f"{voice.name(self.seat)} shot the moon{voice.either('', ', taking all 26 points')}"


class HeartsView(TrickView, frozen=True):
    direction: Direction
    to_pass: tuple[Seat, ...]
    """From the first player on."""
    taken: tuple[PileSize, ...]
    """By seat, the points for hearts and the queen."""
    jack: Seat | None
    """Who took the jack of diamonds, where that counts."""

    @property
    def awaited(self) -> tuple[Seat, ...]:
        return self.to_pass or super().awaited

    def passes_to(self, seat: Seat) -> Seat:
        seats = len(self.counts)
        steps = {"left": 1, "right": -1, "across": seats // 2, "none": 0}[self.direction]
        return (seat + steps) % seats

    def facts(self) -> dict[str, object]:
        return super().facts() | {
            "passing": self.direction,
            "to_pass": from_one(self.to_pass),
            "taken": list(self.taken),
            "jack": None if self.jack is None else self.jack + 1,
        }

    def fits(self, seats: int) -> bool:
        named = all_seated(seats, self.jack, *self.to_pass)
        in_step = self.to_pass[:1] in ((), (self.turn,))
        return super().fits(seats) and len(self.taken) == seats and named and in_step


class Hearts(TrickGame[HeartsView]):
    view_type = HeartsView
    move_types = (Give, Play)
    event_types = (Handed, Parted, TookTrick, Broke, ShotTheMoon)
    option_words = OPTION_WORDS
    match_rules = MatchRules(
        "The fewest points win, once someone has the target.",
        (50, 100),
        ("points", 100),
        lowest_wins=True,
    )
    guarded = HEARTS
    hides_moves = True
    chains = True
    max_seats = 6
    rules: HeartsOptions

    @property
    def min_seats(self) -> int:
        return self.table_sizes[0]

    @property
    def table_sizes(self) -> Sequence[int]:
        return (4, 6) if self.rules.passing == "across" else (3, 4, 5, 6)

    def deck(self, seats: int) -> list[Card]:
        left_out = [BY_CODE[name] for name in LEFT_OUT.get(seats, ())]
        return [card for card in DECK if card not in left_out]

    def directions(self, seats: int) -> tuple[Direction, ...]:
        """Those that rounds take in turn. The carry is the place of the next."""
        if self.rules.passing != "rotate":
            return (self.rules.passing,)
        return ("left", "right", "none") if seats % 2 else ("left", "right", "across", "none")

    def carry_fits(self, carry: Carry, seats: int) -> bool:
        return len(carry) == 1 and 0 < carry[0] < len(self.directions(seats))

    def carry_from(self, last: LastRound) -> Carry:
        goes_on = len(last.moved_to) == last.seats and not last.match_begins
        return last.carry if goes_on and self.carry_fits(last.carry, last.seats) else ()

    def _begin(self, layout: Layout) -> "HeartsRound":
        return HeartsRound(self, layout)

    def scores(self, view: HeartsView) -> tuple[int, ...]:
        return final_scores(view.taken, view.jack)

    def simultaneous(self, move: Move) -> bool:
        return isinstance(move, (Give, FaceDown))

    def playable(self, view: HeartsView) -> Sequence[Card]:
        cards = super().playable(view)
        if any(view.tricks):
            return cards
        if not view.trick and (club := lowest_club(cards)) is not None:
            return [club]
        if self.rules.points_on_first_trick:
            return cards
        return [card for card in cards if not PENALTY[card]] or cards

    def _moves(self, view: HeartsView) -> list[Move]:
        if view.to_pass:
            return list(map(Give, combinations(sorted(view.hand), PASSED)))
        return super()._moves(view)

    def _check(self, view: HeartsView, move: Move) -> None:
        if not view.to_pass:
            super()._check(view, move)
        elif not isinstance(move, Give):
            example = Give(view.hand[:PASSED])
            raise IllegalMove(f'First everyone passes three cards, as in "{example}".')
        elif len(move.cards) != PASSED:
            raise IllegalMove(f"Pass exactly three cards, not {len(move.cards)}.")
        else:
            check_held(view.hand, move.cards)

    def _not_now(self, view: HeartsView, move: Move) -> str:
        if view.to_pass:
            return "You have passed your cards. Wait until everyone has."
        return super()._not_now(view, move)

    def _why_not(self, view: HeartsView, card: Card) -> str:
        if not view.trick and (club := lowest_club(view.hand)) is not None:
            return f"The lowest club leads the first trick, so play {code(club)}."
        if card in super().playable(view):
            return "No heart or QS may go on the first trick while you have another card to play."
        return super()._why_not(view, card)

    def _next_picks(self, view: HeartsView, picks: Picks) -> list[Pick]:
        if not view.to_pass:
            return super()._next_picks(view, picks)
        chosen = picked(picks, "card")
        if len(chosen) < PASSED:
            return card_picks(card for card in view.hand if card not in chosen)
        return [] if DONE in picks else [DONE]

    def move_from(self, picks: Picks, view: HeartsView) -> Move | None:
        return (Give if view.to_pass else Play).from_picks(picks)


class HeartsRound(TrickRound[HeartsView]):
    def __init__(self, game: Hearts, layout: Layout) -> None:
        super().__init__(game, layout)
        seats, self.rules = len(self.hands), game.rules
        directions, [place] = game.directions(seats), layout.carry or (0,)
        self.next_place = (place + 1) % len(directions)
        self.direction: Direction = directions[place] if len(self.hands[0]) >= PASSED else "none"
        in_turn = tuple((layout.first + step) % seats for step in range(seats))
        self.to_pass = () if self.direction == "none" else in_turn
        self.on_their_way: dict[Seat, tuple[Card, ...]] = {}
        self.taken = [0] * seats
        self.jack: Seat | None = None
        if not self.to_pass:
            self._open_play()

    def view(self, seat: Seat | None) -> HeartsView:
        own = self.direction, self.to_pass, tuple(self.taken), self.jack
        return HeartsView(*self._common(seat), *self._trick_fields(), *own)

    def carry(self) -> Carry:
        return (self.next_place,) if self.next_place else ()

    def cards_on_table(self) -> list[Card]:
        return [*self.played, *(card for cards in self.on_their_way.values() for card in cards)]

    def _apply(self, seat: Seat, move: Move) -> None:
        if isinstance(move, Play):
            self._play(seat, move.cards[0])
            return
        assert isinstance(move, Give)
        to = self.view(None).passes_to(seat)
        cards = self.on_their_way[to] = self._take_from(seat, move.cards)
        self.events += Handed(seat, to, PASSED), Parted(seat, cards)
        self.to_pass = tuple(other for other in self.to_pass if other != seat)
        if self.to_pass:
            self.turn = self.to_pass[0]
            return
        for to, cards in sorted(self.on_their_way.items()):
            self.hands[to] += cards
            self.events.append(Received(to, cards))
        self.on_their_way = {}
        self._open_play()

    def _open_play(self) -> None:
        club = lowest_club([card for hand in self.hands for card in hand])
        holders = (seat for seat, hand in enumerate(self.hands) if club in hand)
        self.turn = self.leader = next(holders, self.first)

    def _breaks(self, card: Card) -> bool:
        return super()._breaks(card) or (card == QUEEN and self.rules.queen_breaks_hearts)

    def _collect(self, taker: Seat) -> int:
        points = sum(PENALTY[card] for card in self.trick)
        self.taken[taker] += points
        if self.rules.jack_of_diamonds and JACK in self.trick:
            self.jack = taker
            return points + JACKS_WORTH
        return points

    def _finish(self, scores: Sequence[int]) -> None:
        if MOON in self.taken:
            self.events.append(ShotTheMoon(self.taken.index(MOON)))
        super()._finish(scores)


def lowest_club(cards: Sequence[Card]) -> Card | None:
    clubs = (card for card in cards if suit_of(card) == CLUBS)
    return min(clubs, key=ACES_HIGH.__getitem__, default=None)


def final_scores(taken: Sequence[int], jack: Seat | None) -> tuple[int, ...]:
    scores = [MOON - points for points in taken] if MOON in taken else list(taken)
    if jack is not None:
        scores[jack] += JACKS_WORTH
    return tuple(scores)
