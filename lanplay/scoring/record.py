"""A finished round as it is kept, and the checks that it can be put to at any later time."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from lanplay.engine.cards import Card, Seat
from lanplay_protocol import fair
from lanplay_protocol.fair import TABLE, Shares, Terms
from lanplay_protocol.from_host import MadeBy
from lanplay_protocol.identity import signed_by


class Record(Struct, frozen=True, kw_only=True):
    terms: Terms
    commitments: Shares
    secrets: Shares
    moves: list[tuple[str, MadeBy]]
    host_key: bytes
    signature: bytes
    shuffles: list[list[Card]]
    winners: tuple[Seat, ...]
    losers: tuple[Seat, ...]
    # The rest is this laptop's own note of the occasion, which nobody has signed.
    seat: Seat | None
    """None in a host's record of a round that it did not sit in."""
    redeals: Annotated[int, Meta(ge=0)]
    audit: Literal["passed", "failed", "not checked"]
    played: datetime | None = None
    champion: Seat | None = None
    """Who won a match by this round."""
    edited: bool = False
    """The file's checksum says that it was changed after it was saved."""


def checked_seed(terms: Terms, commitments: Shares, secrets: Shares) -> bytes:
    """The round's seed, if every secret is the one that was committed to under these terms."""
    if TABLE not in commitments or commitments.keys() != secrets.keys():
        raise Mismatch("the secrets are not those of the players who committed")
    for player, secret in secrets.items():
        if fair.commitment(terms, player, secret) != commitments[player]:
            seat = terms.seat_of(player)
            whose = "the host's" if seat is None else f"seat {seat + 1}'s"
            raise Mismatch(
                f"{whose} secret does not fit its commitment, so the secret, the seating"
                " or the rules were changed after committing"
            )
    return fair.joint_seed(terms, secrets)


def check_signature(
    host_key: bytes, signature: bytes, seed: bytes, moves: list[tuple[str, MadeBy]]
) -> None:
    if not signed_by(host_key, signature, fair.round_summary(seed, moves)):
        raise Mismatch("these are not the moves that the host signed")


class RecordingShuffle:
    """The fair shuffle of a seed, keeping each result."""

    def __init__(self, seed: bytes) -> None:
        self._stream = fair.Stream(seed)
        self.results: list[list[Card]] = []

    def __call__(self, cards: list[Card]) -> None:
        self._stream.shuffle(cards)
        self.results.append(list(cards))


class Mismatch(Exception):
    """What a host showed, or a record holds, is not what the secrets lead to."""
