"""A position or a recorded round, played through by the same engines as a live table."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from lanplay.client.client import game_of
from lanplay.client.verdict import OTHER_REVISION, PASSED, Verdict
from lanplay.engine.cards import Card, Seat
from lanplay.engine.errors import BadPosition, IllegalMove, UnreadableMove
from lanplay.engine.events import Event
from lanplay.engine.game import AnyGame, AnyRound, Shuffle
from lanplay.engine.points import Points
from lanplay.engine.view import View
from lanplay.games.files import Position
from lanplay.scoring.record import Mismatch, Record, RecordingShuffle, check_signature, checked_seed
from lanplay_protocol import fair
from lanplay_protocol.text import MAX_NAME, MAX_SENTENCE, clean

_UNCONFIRMED = Verdict(None, "the record is whole, but the round was not confirmed on the day")


@dataclass(frozen=True, slots=True)
class Snapshot:
    """The table after the deal or a move, with every hand open."""

    view: View
    """A watcher's."""
    hands: tuple[tuple[Card, ...], ...]
    stock: int
    events: list[Event]
    """Private ones too."""
    points: Points | None


@dataclass(slots=True)
class Playback:
    game: AnyGame
    names: list[str]
    snapshots: list[Snapshot] = field(default_factory=list)
    """The deal, and then one for each move up to the first illegal one."""
    illegal: str | None = None
    """Why move number `len(snapshots)` was refused."""
    verdict: Verdict | None = None
    """For a recorded round, whether it checks out."""
    redeals: int = 0
    seal: tuple[Card, ...] = ()

    @property
    def failed(self) -> bool:
        return self.illegal is not None or (self.verdict is not None and self.verdict.ok is False)

    def _run(self, round: AnyRound, moves: Iterable[str]) -> None:
        self._keep(round)
        for text in moves:
            try:
                round.apply(round.turn or 0, self.game.read_move(text, self.names))
            except (IllegalMove, UnreadableMove) as error:
                self.illegal = clean(str(error), MAX_SENTENCE)
                return
            self._keep(round)

    def _keep(self, round: AnyRound) -> None:
        hands = tuple(map(tuple, round.hands))
        view, stock = round.view(None), len(round.stock)
        self.snapshots.append(Snapshot(view, hands, stock, round.events, round.points()))


def play_position(position: Position) -> Playback:
    playback = Playback(position.game, [f"Seat {n + 1}" for n in range(len(position.hands))])
    playback._run(position.begin(), position.moves)
    return playback


def play_record(record: Record) -> Playback:
    terms = record.terms
    game = game_of(terms.setup)
    if not game.min_seats <= len(terms.seating) <= game.max_seats:
        raise BadPosition(f"{game.title} cannot seat the {len(terms.seating)} players recorded.")
    names = [clean(sitter.name, MAX_NAME) for sitter in terms.seating]
    seal = fair.seal(terms.table, record.host_key)
    playback = Playback(game, names, redeals=record.redeals, seal=seal)
    same_rules = terms.revision == game.revision
    fair_shuffle = RecordingShuffle(fair.joint_seed(terms, record.secrets))
    shuffle = fair_shuffle if same_rules else _as_recorded(iter(record.shuffles), fair_shuffle)
    playback._run(game.deal(len(names), terms.first, shuffle), (move for move, _ in record.moves))
    try:
        seed = checked_seed(terms, record.commitments, record.secrets)
        check_signature(record.host_key, record.signature, seed, record.moves)
        if same_rules:
            _check_result(record, playback, fair_shuffle.results)
        if record.edited:
            raise Mismatch("the file was changed after it was saved")
        verdict = PASSED if record.audit == "passed" else _UNCONFIRMED
        if not same_rules:
            verdict = OTHER_REVISION
    except Mismatch as mismatch:
        verdict = Verdict(False, str(mismatch))
    turns = zip(playback.snapshots, record.moves, strict=False)
    made_for_you = sum(before.view.turn == record.seat and by != "" for before, (_, by) in turns)
    playback.verdict = Verdict(verdict.ok, verdict.reason, made_for_you)
    return playback


def _as_recorded(results: Iterator[list[Card]], otherwise: Shuffle) -> Shuffle:
    def shuffle(cards: list[Card]) -> None:
        recorded = next(results, [])
        if sorted(recorded) == sorted(cards):
            cards[:] = recorded
        else:
            otherwise(cards)

    return shuffle


def _check_result(record: Record, playback: Playback, shuffles: Sequence[list[Card]]) -> None:
    if playback.illegal:
        raise Mismatch(f"move {len(playback.snapshots)} is against the rules")
    outcome = playback.snapshots[-1].view.outcome
    result: tuple[tuple[Seat, ...], ...] = (outcome.winners, outcome.losers) if outcome else ()
    if result != (record.winners, record.losers):
        raise Mismatch("the moves do not lead to the recorded result")
    if shuffles != record.shuffles:
        raise Mismatch("the recorded shuffles do not follow from the secrets")
    if record.audit == "failed":
        raise Mismatch("what you were shown on the day did not agree with it")
