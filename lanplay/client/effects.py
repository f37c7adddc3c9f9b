"""What a client needs done. They are performed in order, so a `Keep` is on disk before a `Send`."""

from dataclasses import dataclass

from lanplay.client.news import News
from lanplay.client.record import Record
from lanplay.client.seen_round import Evidence, Promise
from lanplay.client.verdict import Verdict
from lanplay_protocol.from_guest import GuestMessage


@dataclass(frozen=True, slots=True)
class Send:
    message: GuestMessage


@dataclass(frozen=True, slots=True)
class KeepPromise:
    promise: Promise


@dataclass(frozen=True, slots=True)
class BeginNotes:
    """Start the notes of a new round, dropping those of the last."""

    promise: Promise | None


@dataclass(frozen=True, slots=True)
class Note:
    entry: Evidence | Verdict


@dataclass(frozen=True, slots=True)
class KeepRecord:
    record: Record


Keep = KeepPromise | BeginNotes | Note | KeepRecord
Effect = Send | Keep | News
