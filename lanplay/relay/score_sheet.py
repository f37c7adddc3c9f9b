"""The score sheet, cut down to what a phone can show and one frame can carry."""

from msgspec.structs import replace

from lanplay.present.standings import UNLISTED_ROUNDS, Standings
from lanplay.relay.documents import SheetContent
from lanplay_protocol.text import MAX_SENTENCE, clean

_PLACES, _LINES = 20, 50


def describe_sheet(sheet: Standings) -> SheetContent:
    places = (replace(place, race=place.race[-_LINES - 1 :]) for place in sheet.places[:_PLACES])
    # The cells say all that a line's result does, in far fewer bytes.
    lines = (replace(line, cells=line.cells[:_PLACES], result="") for line in sheet.lines[-_LINES:])
    return SheetContent(
        replace(
            sheet,
            headline=clean(sheet.headline, MAX_SENTENCE),
            final_headline=clean(sheet.final_headline, MAX_SENTENCE),
            places=tuple(places),
            lines=tuple(lines),
            note=UNLISTED_ROUNDS if len(sheet.lines) > _LINES else sheet.note,
        )
    )
