"""Puts what a client wants kept on disk, and gives it back after a restart."""

import asyncio
import contextlib
from pathlib import Path

import msgspec

from lanplay.client import effects
from lanplay.client.client import Client
from lanplay.engine.errors import BadRules
from lanplay.store.files import StoreError
from lanplay.store.seats import NotesHeading, SavedSeat, SeatFile, scored_in, take_next_place
from lanplay_protocol.codec import Fault
from lanplay_protocol.from_host import Update
from lanplay_protocol.identity import Identity
from lanplay_protocol.parcels import Charter
from lanplay_protocol.succession import TableName

_NOTE_DELAY = 0.05
_CHARTER_DELAY = 1.0
"""A deal brings several. Only one with a new score needs to be on disk at once."""


class SeatStore:
    def __init__(self, home: Path, seat: SeatFile | None) -> None:
        """With no `seat`, as in solo play, only finished rounds are kept."""
        self._home, self._seat = home, seat
        self._unwritten: list[effects.NoteEntry] = []
        self._unwritten_charter: Charter | None = None

    def client(
        self, table: bytes, host_key: bytes, name: str, code: str = "", key: bytes = b""
    ) -> Client:
        """The client of the saved seat, or else of a new one, whose `key` is saved before use."""
        seat = self._seat
        order = take_next_place(self._home) if seat else 0
        if seat is None or seat.saved is None:
            identity = Identity(key) if key else Identity.random()
            if seat:
                seat.forget_notes()  # made under a lost key, its moves would look forged
                seat.save(SavedSeat(host_key, identity.private, code, name=name, order=order))
            return Client(table, host_key, identity, name)
        self.change(order=order, ended_at=0, second_choice=False)
        client = Client(table, host_key, Identity(seat.saved.player_key), name)
        heading, notes = seat.read_notes() or (NotesHeading(0, None), [])
        client.recall_secrets(seat.saved.promise, seat.saved.reveals)
        with contextlib.suppress(Fault, BadRules, msgspec.ValidationError):
            begun = effects.BeginNotes(heading.promise, heading.went_back)
            client.recall_round(heading.player, begun, notes)
        return client

    def keep(self, effect: effects.Keep, player: int) -> None:
        seat = self._seat
        match effect:
            case effects.Note(Update() as update) if seat:
                # Showing the move comes first, so its note is written a moment later.
                if not self._unwritten:
                    asyncio.get_running_loop().call_later(_NOTE_DELAY, self._write_notes)
                self._unwritten.append(update)
            case effects.Note(entry) if seat:
                unwritten, self._unwritten = self._unwritten, []
                seat.note(*unwritten, entry)
            case effects.BeginNotes(promise, went_back) if seat:
                self._unwritten.clear()
                seat.begin_notes(NotesHeading(player, promise, went_back))
            case effects.KeepPromise(promise, reveals) if seat:
                seat.change(promise=promise, reveals=reveals)
            case effects.KeepRecord(record):
                from lanplay.store.records import save_record  # not needed to get seated

                save_record(self._home, record)

    def change(self, **changes: object) -> None:
        """For what the seat can do without, if the disk is full."""
        with contextlib.suppress(StoreError):
            if self._seat:
                self._seat.change(**changes)

    def charter(self) -> Charter | None:
        return self._seat.read_charter() if self._seat else None

    def keep_charter(self, charter: Charter, before: Charter | None) -> list[int]:
        """Returns any scored rounds that only the one `before` has, which is then kept too."""
        if self._unwritten_charter is None:
            asyncio.get_running_loop().call_later(_CHARTER_DELAY, self._write_charter)
        self._unwritten_charter, lacking = charter, []
        if self._seat and scored_in(charter) != scored_in(before):
            with contextlib.suppress(StoreError):
                lacking = self._seat.keep_if_fuller(before, charter) if before else []
            self._write_charter()
        return lacking

    def move_to(self, table: TableName) -> None:
        """The table has moved, perhaps under a new name. On a full disk, the seat stays put."""
        self._write_notes()
        self._write_charter()
        seat = self._seat
        with contextlib.suppress(StoreError):
            if seat and seat.saved and seat.saved.host_key != table.key:
                self._seat = seat.copy_to(table)
                seat.forget()
                seat.release()

    def forget_round(self) -> None:
        if self._seat:
            self._seat.forget_notes()
        self.change(promise=None, reveals=0)

    def forget_seat(self) -> None:
        if self._seat:
            self._seat.forget()

    def release(self) -> None:
        self._write_notes()
        self._write_charter()
        seat, self._seat = self._seat, None
        if seat:
            seat.release()

    def _write_charter(self) -> None:
        charter, self._unwritten_charter = self._unwritten_charter, None
        if charter and self._seat and self._seat.saved:
            with contextlib.suppress(StoreError):
                self._seat.save_charter(charter)

    def _write_notes(self) -> None:
        unwritten, self._unwritten = self._unwritten, []
        if self._seat and unwritten:
            with contextlib.suppress(StoreError):  # the round's record will report a full disk
                self._seat.note(*unwritten)
