"""President: beat the last play with as many cards of a higher rank, and be the first out."""

from collections.abc import Sequence
from itertools import combinations

from lanplay.engine.cards import DECK, RANKS, Card, Seat, codes, plural, rank_of
from lanplay.engine.errors import IllegalMove
from lanplay.engine.events import Event, Handed, Parted, Passed, Played, Received
from lanplay.engine.game import Game, Layout, Round
from lanplay.engine.matches import Carry, LastRound, MatchRules
from lanplay.engine.moves import PASS, Give, Move, Pass, Play
from lanplay.engine.picks import DONE, Pick, Picks
from lanplay.engine.points import LeftOver, Points
from lanplay.engine.referee import check_bare, check_held
from lanplay.engine.text.spelling import capital, counted
from lanplay.engine.text.voice import Voice
from lanplay.engine.view import View, all_seated, from_one
from lanplay.games.president.options import OPTION_WORDS, PresidentOptions

STRENGTH = tuple((rank_of(card) - 2) % len(RANKS) for card in DECK)
"""By card, from 0 for a three to 12 for a two."""
TWOS = max(STRENGTH)


class Cleared(Event, frozen=True, tag="cleared"):
    seat: Seat
    """Who leads."""

    def told(self, voice: Voice, cards: Sequence[Card]) -> str:
        return f"The pile was cleared, for {voice.whom(self.seat)} to lead"


class PassedOver(Event, frozen=True, tag="passed-over"):
    seat: Seat

    def told(self, voice: Voice, cards: Sequence[Card]) -> str:
        return f"{voice.subject(self.seat, 'was', 'were')} skipped"


class PresidentView(View, frozen=True):
    to_beat: tuple[Card, ...]
    """The last play. It is empty for a lead."""
    played_by: Seat | None
    passed: tuple[Seat, ...]
    out: tuple[Seat, ...]
    owed: Seat | None
    """The last round's loser, until its president has given them a card back."""

    def facts(self) -> dict[str, object]:
        return {
            "to_beat": codes(self.to_beat),
            "played_by": None if self.played_by is None else self.played_by + 1,
            "passed": from_one(self.passed),
            "out": from_one(self.out),
            "owed": None if self.owed is None else self.owed + 1,
        }

    def fits(self, seats: int) -> bool:
        named = all_seated(seats, self.played_by, self.owed, *self.passed, *self.out)
        placed = self.outcome is None or sorted(self.outcome.order) == list(range(seats))
        return super().fits(seats) and named and placed and len(self.to_beat) <= 4


class President(Game[PresidentView]):
    view_type = PresidentView
    move_types = (Play, Pass, Give)
    event_types = (Handed, Parted, Cleared, PassedOver)
    option_words = OPTION_WORDS
    match_rules = MatchRules(
        "You score a point for each player who goes out after you.", (10, 15, 25), ("points", 15)
    )
    has_points = deals_all = hides_moves = True
    shows_left_over = False
    chains = True
    min_seats, max_seats = 3, 8
    rules: PresidentOptions

    def carry_fits(self, carry: Carry, seats: int) -> bool:
        """It is the seats of the last round's president and loser."""
        two_seats = len(carry) == len(set(carry) & set(range(seats))) == 2
        return self.rules.exchange and two_seats

    def carry_from(self, last: LastRound) -> Carry:
        now = [seat for seat in last.moved_to if seat is not None]
        if self.rules.exchange and len(now) == len(last.moved_to) == last.seats:
            return tuple(now[seat] for seat in last.carry)
        return ()

    def _begin(self, layout: Layout) -> "PresidentRound":
        return PresidentRound(self, layout)

    def points(self, view: PresidentView, left: LeftOver | None) -> Points | None:
        if view.outcome is None:
            return None
        return Points(tuple(map(view.outcome.order[::-1].index, range(len(view.counts)))))

    def weakest_allowed(self, view: PresidentView) -> int:
        return STRENGTH[view.to_beat[0]] + (not self.rules.equal_skips) if view.to_beat else 0

    def playable(self, view: PresidentView) -> list[list[Card]]:
        """Of each rank that can be played, from the lowest, all the cards held."""
        ranks: list[list[Card]] = [[] for _ in RANKS]
        for card in sorted(view.hand):
            ranks[STRENGTH[card]].append(card)
        enough = len(view.to_beat) or 1
        return [cards for cards in ranks[self.weakest_allowed(view) :] if len(cards) >= enough]

    def _moves(self, view: PresidentView) -> list[Move]:
        if view.owed is not None:
            return [Give((card,)) for card in view.hand]
        sizes = [len(view.to_beat)] if view.to_beat else range(1, 5)
        plays = (combinations(cards, size) for cards in self.playable(view) for size in sizes)
        return [*(Play(cards) for some in plays for cards in some), *[PASS] * bool(view.to_beat)]

    def _check(self, view: PresidentView, move: Move) -> None:
        if view.owed is not None:
            if not (isinstance(move, Give) and len(move.cards) == 1):
                raise IllegalMove(f'First give one card back, as in "{Give(view.hand[:1])}".')
            check_held(view.hand, move.cards)
        elif isinstance(move, Play):
            self._check_play(view, move)
        elif isinstance(move, Give):
            raise IllegalMove('No card is to be given now. To miss your turn, say just "pass".')
        elif move != PASS:
            raise self._no_such_move(move, "Play cards of one rank, or pass.")
        elif not view.to_beat:
            raise IllegalMove("You lead, so you can't pass. Play any cards of one rank.")

    def _check_play(self, view: PresidentView, play: Play) -> None:
        check_bare(play, self.title)
        check_held(view.hand, play.cards)
        if len(set(map(rank_of, play.cards))) > 1:
            raise IllegalMove("Cards played together must all be of one rank.")
        if STRENGTH[play.cards[0]] < self.weakest_allowed(view):
            ours, theirs = (plural(rank_of(cards[0])) for cards in (play.cards, view.to_beat))
            raise IllegalMove(f"{capital(ours)} don't beat {theirs}. Play a higher rank, or pass.")
        if view.to_beat and len(play.cards) != len(view.to_beat):
            raise IllegalMove(
                f"The last play was {counted(len(view.to_beat))}. Play just as many, or pass."
            )

    def move_from(self, picks: Picks, view: PresidentView) -> Move | None:
        giving = view.owed is not None
        return (Give if giving else Play).from_picks(picks) or Pass.from_picks(picks)

    def _next_picks(self, view: PresidentView, picks: Picks) -> list[Pick]:
        return [] if DONE in picks else super()._next_picks(view, picks)


class PresidentRound(Round[PresidentView]):
    def __init__(self, game: President, layout: Layout) -> None:
        super().__init__(game, layout)
        self.rules = game.rules
        self.played: list[Card] = []
        self.to_beat: tuple[Card, ...] = ()
        self.played_by: Seat | None = None
        self.passed: tuple[Seat, ...] = ()
        self.owed: Seat | None = None
        if layout.carry:
            self.turn, self.owed = layout.carry
            best = max(sorted(self.hands[self.owed]), key=STRENGTH.__getitem__)
            self._hand_over(self.owed, self.turn, best)

    def view(self, seat: Seat | None) -> PresidentView:
        own = self.to_beat, self.played_by, self.passed, tuple(self.out), self.owed
        return PresidentView(*self._common(seat), *own)

    def carry(self) -> Carry:
        return (*self.outcome.winners, *self.outcome.losers) if self.outcome else ()

    def cards_on_table(self) -> list[Card]:
        return list(self.played)

    def _apply(self, seat: Seat, move: Move) -> None:
        if isinstance(move, Give):
            assert self.owed is not None
            self._hand_over(seat, self.owed, move.cards[0])
            self.turn, self.owed = self.owed, None
        elif isinstance(move, Play):
            self._play(seat, self._take_from(seat, move.cards))
        else:
            self.passed += (seat,)
            self.events.append(Passed(seat))
            self._move_on(seat)

    def _hand_over(self, giver: Seat, to: Seat, card: Card) -> None:
        cards = self._take_from(giver, [card])
        self.hands[to] += cards
        self.events += Handed(giver, to, 1), Parted(giver, cards), Received(to, cards)

    def _play(self, seat: Seat, cards: tuple[Card, ...]) -> None:
        equal = self.to_beat and rank_of(cards[0]) == rank_of(self.to_beat[0])
        self.to_beat, self.played_by = cards, seat
        self.played += cards
        self.events.append(Played(seat, cards))
        self._note_out(seat)
        holders = self._holders_after(seat)
        if len(holders) == 1:
            self._end(self.out[:1], holders)
            return
        if self.rules.twos_clear and STRENGTH[cards[0]] == TWOS:
            self._clear(seat)
            return
        if not self.rules.pass_is_final:
            self.passed = ()
        if equal and holders[0] not in self.passed:
            self.passed += (holders[0],)
            self.events.append(PassedOver(holders[0]))
        self._move_on(seat)

    def _move_on(self, seat: Seat) -> None:
        assert self.played_by is not None
        done = (self.played_by, *self.passed)
        self.turn = next((other for other in self._holders_after(seat) if other not in done), None)
        if self.turn is None:
            self._clear(self.played_by)

    def _clear(self, last: Seat) -> None:
        self.turn = last if self.hands[last] else self._holders_after(last)[0]
        self.to_beat, self.played_by, self.passed = (), None, ()
        self.events.append(Cleared(self.turn))

    def _holders_after(self, seat: Seat) -> list[Seat]:
        """In turn, ending with `seat` itself if it holds cards."""
        seats = len(self.hands)
        around = ((seat + step) % seats for step in range(1, seats + 1))
        return [other for other in around if self.hands[other]]
