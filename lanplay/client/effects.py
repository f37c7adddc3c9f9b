"""What a client needs done. They are performed in order, so a `Keep` is on disk before a `Send`."""

from msgspec import Struct

from lanplay.client.news import News
from lanplay.client.record import Record
from lanplay.client.seen_round import Evidence, Promise
from lanplay.client.verdict import Verdict
from lanplay_protocol.from_guest import GuestMessage


class Send(Struct, frozen=True):
    message: GuestMessage


class KeepPromise(Struct, frozen=True):
    promise: Promise


class BeginNotes(Struct, frozen=True):
    """Start the notes of a new round, dropping those of the last."""

    promise: Promise | None


class Note(Struct, frozen=True):
    entry: Evidence | Verdict


class KeepRecord(Struct, frozen=True):
    record: Record


Keep = KeepPromise | BeginNotes | Note | KeepRecord
Effect = Send | Keep | News
