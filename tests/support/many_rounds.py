"""A long history, made quickly."""

from datetime import datetime, timedelta

from msgspec.structs import replace

from lanplay.games.catalog import GAMES
from lanplay.store.records import save_record
from tests.support.rig import started

ROUNDS_AN_EVENING = 10


def keep_rounds(home, count, games=GAMES):
    """One real round of each game, saved over and over with a new number and time."""
    records = []
    for game in games:
        rig, mum, *_ = started(game, ["Mum", "小明", "Sam"])
        rig.play()
        records.append(mum.records[0])
    began, paths = datetime(2025, 1, 1).astimezone(), []
    for number in range(1, count + 1):
        record = records[number % len(records)]
        terms, played = replace(record.terms, round=number), began + timedelta(minutes=7 * number)
        played += timedelta(days=number // ROUNDS_AN_EVENING)
        paths.append(save_record(home, replace(record, terms=terms, played=played)))
    return paths
