from msgspec.structs import replace

from lanplay.present.standings import standings_of
from lanplay.relay.documents import sheet_document
from lanplay.table.limits import FORMER_PLAYERS, MAX_REMEMBERED
from lanplay_protocol import from_host
from lanplay_protocol.codec import encode
from lanplay_protocol.frames import MAX_HOST_FRAME
from lanplay_protocol.from_guest import Goal
from lanplay_protocol.from_host import Entrant, Match, ScoredRound, Sheet
from lanplay_protocol.parcels import SHEET_ROUNDS
from tests.support.sample_sheet import EVENING, MUM


def test_the_sheet_has_a_row_for_each_round_under_sorted_totals():
    sheet = standings_of(EVENING)
    assert [(p.rank, p.name, p.score) for p in sheet.places] == [
        (1, "Sam", 67),
        (2, "Mum", 31),
        (3, "Ivy", 0),
    ]
    assert [line.cells for line in sheet.lines] == [
        ("lost", "won", ""),
        ("+20", "-", ""),
        ("-", "+31", ""),
        ("+47", "-", "-"),
    ]


def test_the_race_is_run_over_the_match_or_else_the_evening():
    assert [p.race for p in standings_of(EVENING).places[:2]] == [(0, 20, 20, 67), (0, 0, 31, 31)]
    sam, mum, _ = standings_of(replace(EVENING, match=None)).places
    assert (sam.race, mum.race) == ((0, 0, 1, 1, 2), (0, 1, 1, 2, 2))
    assert sam.rank == mum.rank == 1


def test_the_sheet_in_words():
    sheet = standings_of(EVENING)
    assert sheet.told(latest=2) == [
        "Round 4, Matchup: Mum won 31 points.",
        "Round 5, Matchup: Sam won 47 points.",
        "First to 100 points. Sam leads, and needs 33 more points.",
        "1. Sam: 67 points in the match. In all, won 2 of 4 rounds, lost 1, 67 points.",
        "2. Mum: 31 points in the match. In all, won 2 of 4 rounds, 31 points.",
        "3. Ivy: no points in the match. In all, won 0 of 1 round.",
    ]
    assert sheet.final_headline == "The match to 100 points is unfinished, with Sam ahead."
    no_match = standings_of(replace(EVENING, match=None))
    assert no_match.final_headline == "Sam and Mum share first place with 2 rounds each."


def test_a_sheet_that_makes_no_sense_is_still_read_and_its_text_is_cleaned():
    sheet = standings_of(
        Sheet(
            (Entrant(MUM, "\x1b[2JMum", 0, 5, 0, 0, 0, 7), Entrant(MUM, "", 0, 0, 0, 0, 0, None)),
            (ScoredRound(1, "snap", (), (77,), (78,), 999, 9, 79),),
            Match(9, Goal("", 0), champion=80),
        )
    )
    assert sheet.champion is None
    assert all(line.isprintable() for line in (*sheet.told(10), *sheet.told_finally()))


def test_the_fullest_sheet_fits_in_one_frame_for_a_laptop_and_for_a_browser():
    big = 2**32 - 1
    ids = tuple(range(big - MAX_REMEMBERED - FORMER_PLAYERS, big))
    row = ScoredRound(big, "crazy-eights", ids[:16], ids[:15], ids[15:16], 9999, big, ids[0])
    entrants = tuple(Entrant(id, "🂡" * 20, *[big] * 6) for id in ids)
    sheet = Sheet(entrants, (row,) * SHEET_ROUNDS, Match(big, Goal("points", 9999)))
    for message in (sheet, sheet_document(sheet)):
        assert len(encode(message)) + 16 <= MAX_HOST_FRAME
        assert from_host.READER.read(encode(message)) == message
