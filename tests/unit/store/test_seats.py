import pytest

from lanplay.client.effects import BeginNotes
from lanplay.store.files import StoreError
from lanplay.store.seats import NotesHeading, SavedSeat, SeatFile
from lanplay_protocol.from_host import Current

TABLE = bytes(16)
SEAT = SavedSeat(b"h" * 32, b"p" * 32)


def test_a_seat_goes_by_table_and_name_and_is_locked_while_in_use(home):
    seat = SeatFile.claim(home, TABLE, "Sam")
    seat.save(SEAT)
    assert SeatFile.claim(home, TABLE, "SAM") is None
    assert SeatFile.claim(home, TABLE, "../Ivy").saved is None
    seat.release()
    assert SeatFile.claim(home, TABLE, "sam").saved == SEAT


def test_notes_cut_off_by_a_crash_are_kept_as_far_as_they_are_whole(home):
    seat = SeatFile.claim(home, TABLE, "Sam")
    seat.keep(BeginNotes(1, None))
    seat.note(Current(1, "first"))
    seat.note(Current(2, "torn"))
    (notes,) = home.glob("seats/*.notes")
    notes.write_bytes(notes.read_bytes()[:-3])
    seat.read_notes()
    seat.note(Current(3, "after"))
    assert seat.read_notes() == (NotesHeading(1, None), [Current(1, "first"), Current(3, "after")])


@pytest.mark.parametrize(("text", "said"), [('{"version": 2}', "newer"), ("{", "cannot be read")])
def test_a_seat_that_cannot_be_used_is_explained_and_left_alone(home, text, said):
    seat = SeatFile.claim(home, TABLE, "Sam")
    seat.save(SEAT)
    seat.release()
    (path,) = home.glob("seats/*.json")
    path.write_text(text)
    with pytest.raises(StoreError, match=said):
        SeatFile.claim(home, TABLE, "Sam")
    assert path.read_text() == text
