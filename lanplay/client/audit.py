"""Replays a finished round from its secrets, and holds it against all that this seat was shown."""

import hmac
from collections import defaultdict
from collections.abc import Iterable

import msgspec

from lanplay.client.seen_round import Evidence, SeenRound
from lanplay.client.verdict import (
    LEFT_OUT,
    ONLY_WATCHED,
    PASSED,
    SECRET_UNKNOWN,
    WENT_BACK,
    Verdict,
)
from lanplay.engine import wire
from lanplay.engine.cards import codes
from lanplay.engine.errors import IllegalMove
from lanplay.engine.events import seen_by
from lanplay.engine.game import AnyRound
from lanplay.engine.moves import FaceDown, Move
from lanplay.engine.view import View
from lanplay.scoring.record import Mismatch, Record, RecordingShuffle, check_signature, checked_seed
from lanplay_protocol.fair import Shares
from lanplay_protocol.from_host import Deal, Disclosure, MadeBy, Missed, Step, Update


def move_proof(player_key: bytes, terms_digest: bytes, number: int, move: Move) -> bytes:
    """A mark that only this player can put on the round's `number`th move.

    It needs nothing saved, so a flat battery can never make an honest host look like a forger.
    """
    marked = b"lanplay/1 move" + terms_digest + number.to_bytes(4) + str(move).encode()
    return hmac.digest(player_key, marked, "sha256")[:8]


def audit(
    seen: SeenRound, disclosure: Disclosure, player_key: bytes, host_key: bytes
) -> tuple[Verdict, Record | None]:
    """The verdict, and the round's record where there is enough to make one."""
    deal, secrets = seen.deal, dict(disclosure.secrets)
    moves: list[tuple[str, MadeBy]] = []
    shuffles: list[list[int]] = []
    try:
        moves = [(str(_read_move(seen, step.move)), step.by) for step in seen.steps]
        if seen.forgery:
            raise Mismatch(seen.forgery.reason)
        verdict = _check_promise(seen, secrets)
        if seen.seat is None:
            return ONLY_WATCHED, None
        seed = checked_seed(deal.terms, dict(deal.commitments), secrets)
        shuffle = RecordingShuffle(seed)
        shuffles = shuffle.results
        round = seen.game.deal(len(seen.names), deal.terms.first, shuffle, deal.terms.carry)
        _replay(seen, round, _whole_moves(seen, disclosure), moves)
        verdict = _check_own_moves(seen, enumerate(seen.steps, 1), player_key) or verdict
        check_signature(host_key, disclosure.signature, seed, moves)
        if seen.went_back:
            verdict = WENT_BACK
    except Mismatch as mismatch:
        verdict = Verdict(False, str(mismatch))
    if seen.seat is None:
        return verdict, None
    outcome = seen.view.outcome
    return verdict, Record(
        terms=deal.terms,
        commitments=dict(deal.commitments),
        secrets=secrets,
        moves=moves,
        host_key=host_key,
        signature=disclosure.signature,
        shuffles=shuffles,
        winners=outcome.winners if outcome else (),
        losers=outcome.losers if outcome else (),
        seat=seen.seat,
        redeals=seen.redeals,
        audit="not checked" if verdict.ok is None else "passed" if verdict.ok else "failed",
    )


def _check_promise(seen: SeenRound, secrets: Shares) -> Verdict:
    """The best that the round can get, by whether this player's secret went into its deal."""
    promise, deal = seen.promise, seen.deal
    if promise and promise.kept_by(deal):
        return PASSED
    # Numbers alone prove nothing: a table that lost its last moments uses them again.
    if promise and promise.secret in secrets.values():
        if deal.terms != promise.terms:
            raise Mismatch("the seating, the rules or the attempt changed after you committed")
        raise Mismatch("the commitments changed after you revealed your secret")
    return SECRET_UNKNOWN if seen.player in secrets else LEFT_OUT


def forgery_in(seen: SeenRound, message: Evidence, player_key: bytes) -> Verdict | None:
    """It needs no secret of the host's, so withholding that cannot hide one."""
    if isinstance(message, Update) and message.step.seat != seen.seat:
        return None
    try:
        steps = seen.numbered_steps(message)
        _check_own_moves(seen, steps, player_key, live=isinstance(message, Update))
    except Mismatch as mismatch:
        return Verdict(False, str(mismatch))
    return None


def _check_own_moves(
    seen: SeenRound, steps: Iterable[tuple[int, Step]], player_key: bytes, live: bool = False
) -> Verdict | None:
    """A verdict, if moves in this player's name can be neither confirmed nor disowned."""
    for number, step in steps:
        if step.seat != seen.seat:
            continue
        move = _read_move(seen, step.move)
        marked = seen.proof_number(number, move)
        proven = step.proof == move_proof(player_key, seen.digest, marked, move)
        if proven and step.by:
            raise Mismatch(f"move {number}, {move}, was yours, but was marked as made for you")
        if proven or step.by:
            continue
        # A seat that has moved to this laptop has moves that were made before, with another key.
        if seen.promise is None and seen.deal.catching_up and not live:
            return Verdict(None, f"this laptop has no note of making move {number}, {move}")
        raise Mismatch(f"move {number}, {move}, was made in your name, but not by you")
    return None


def _whole_moves(seen: SeenRound, disclosure: Disclosure) -> list[Move]:
    """Every move with its secret part, which must fit all that was shown of it at the time."""
    disclosed, moves = (move for some in disclosure.hidden for move in some), []
    for number, step in enumerate(seen.steps, 1):
        whole = shown = _read_move(seen, step.move)
        if isinstance(shown.public(), FaceDown):
            if (data := next(disclosed, None)) is None:
                raise Mismatch(f"the cards of move {number} were never disclosed")
            whole = _read_move(seen, data)
        if shown != (whole if step.seat == seen.seat else whole.public()):
            raise Mismatch(f"move {number} was shown as {shown}, but disclosed as {whole}")
        moves.append(whole)
    return moves


def _replay(
    seen: SeenRound, round: AnyRound, moves: list[Move], lines: list[tuple[str, MadeBy]]
) -> None:
    """Each of `lines` is rewritten as a record has it, for as far as the round holds up."""
    shown = _Shown(seen)
    shown.compare(0, round, None)
    for number, (step, move) in enumerate(zip(seen.steps, moves, strict=True), 1):
        lines[number - 1] = round.line(step.seat, move), step.by
        if not round.view(step.seat).may_move:
            raise Mismatch(f"move {number}, {move}, was made out of turn by seat {step.seat + 1}")
        try:
            round.apply(step.seat, move)
        except IllegalMove as illegal:
            why = str(illegal).rstrip(".")
            raise Mismatch(f"move {number}, {move}, was against the rules ({why})") from None
        shown.compare(number, round, step)
    if round.outcome is None:
        raise Mismatch("the round was ended before it was over")
    if shown.unchecked:
        raise Mismatch("you were shown moves that are no part of the round")
    if not seen.played_out:
        raise Mismatch("you were never shown how the round ended")
    seen.left_over = round.left_over()


class _Shown:
    """The evidence, by how many moves had been made when each piece was true."""

    def __init__(self, seen: SeenRound) -> None:
        self._seen = seen
        self.unchecked: dict[int, list[Evidence | Step]] = defaultdict(list)
        for message in seen.evidence:
            if isinstance(message, Deal):
                self.unchecked[0].append(message)
            elif not isinstance(message, Missed):
                self.unchecked[message.seq - seen.deal.seq].append(message)
            for number, step in seen.numbered_steps(message):
                self.unchecked[number].append(step)

    def compare(self, number: int, round: AnyRound, step: Step | None) -> None:
        when = f"after move {number}" if number else "at the deal"
        seen, game = self._seen, self._seen.game
        events = seen_by(seen.seat, round.events)
        for piece in self.unchecked.pop(number, ()):
            if not isinstance(piece, (Step, Missed)):
                view = wire.read_view(game, len(seen.names), piece.view)
                _compare_views(when, view, round.view(seen.seat))
                if seen.left_over_in(piece, view) not in (None, round.left_over()):
                    raise Mismatch("the cards shown at the end are not those that were left over")
            if isinstance(piece, (Step, Deal)) and wire.read_events(game, piece.events) != events:
                raise Mismatch(f"{when} you were told of something that did not happen that way")
            if isinstance(piece, Step) and piece != step:
                raise Mismatch(f"you were told two different things about move {number}")


def _compare_views(when: str, shown: View, true: View) -> None:
    if shown == true:
        return
    told, truth = _in_words(shown), _in_words(true)
    what = next((key for key in truth if told[key] != truth[key]), None)
    if what is None:
        raise Mismatch(f"{when} the table was not as the deal leaves it")
    raise Mismatch(f"{when} {what} was shown as {told[what]}, but should be {truth[what]}")


def _in_words(view: View) -> dict[str, object]:
    outcome = view.outcome
    return {
        "your hand": " ".join(codes(view.hand)) or "empty",
        **{f'"{name}"': value for name, value in view.facts().items()},
        "the size of each hand": list(view.counts),
        "the turn": "nobody's" if view.turn is None else f"seat {view.turn + 1}'s",
        "the list of winners": outcome and [seat + 1 for seat in outcome.winners],
    }


def _read_move(seen: SeenRound, data: object) -> Move:
    try:
        return wire.read_move(seen.game, data)
    except msgspec.ValidationError:
        raise Mismatch("one of its moves is not a move in any game") from None
