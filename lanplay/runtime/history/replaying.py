"""Opens a position or a recorded round from its file."""

from pathlib import Path

from lanplay.client.playback import Playback, play_position, play_record
from lanplay.engine.errors import BadPosition, BadRules
from lanplay.games.files import read_position
from lanplay.store.files import StoreError
from lanplay.store.records import is_record, load_record
from lanplay.store.toml_files import POSITION, as_saved, read_toml


def open_playback(path: Path) -> Playback:
    path = as_saved(path)
    data = read_toml(path, POSITION)
    if not is_record(data):
        return play_position(read_position(data, str(path)))
    try:
        return play_record(load_record(path))
    except (BadRules, BadPosition) as error:
        raise StoreError(f"{path}: {error}") from None
