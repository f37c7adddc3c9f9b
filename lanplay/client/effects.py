"""What a client needs done. They are performed in order, so a `Keep` is on disk before a `Send`."""

from msgspec import Struct

from lanplay.client.news import News
from lanplay.client.own_secrets import Promise
from lanplay.client.scores import Scores
from lanplay.client.seen_round import Evidence
from lanplay.client.verdict import Verdict
from lanplay.scoring.record import Record
from lanplay_protocol.from_guest import GuestMessage

NoteEntry = Evidence | Verdict | Scores


class Send(Struct, frozen=True):
    message: GuestMessage


class KeepPromise(Struct, frozen=True):
    promise: Promise | None
    reveals: int


class BeginNotes(Struct, frozen=True):
    """Start the notes of a new round, dropping those of the last."""

    player: int
    promise: Promise | None
    went_back: bool = False


class Note(Struct, frozen=True):
    entry: NoteEntry


class KeepRecord(Struct, frozen=True):
    record: Record


Keep = KeepPromise | BeginNotes | Note | KeepRecord
Effect = Send | Keep | News
