import pytest

from lanplay.store.files import StoreError
from lanplay.store.profile import Profile, ProfileFile


def written(home, data):
    home.mkdir()
    (home / "profile.toml").write_bytes(data)
    return ProfileFile(home)


def test_a_profile_is_kept_between_runs(home):
    ProfileFile(home).change(name="小明", cards="four-colour", bell=False)
    assert ProfileFile(home).profile == Profile(name="小明", cards="four-colour", bell=False)


def test_two_windows_do_not_undo_each_others_changes(home):
    one, other = ProfileFile(home), ProfileFile(home)
    one.change(accent="red")
    other.change(sort="rank")
    assert ProfileFile(home).profile == Profile(accent="red", sort="rank")


def test_a_profile_typed_in_notepad_is_read(home):
    file = written(
        home, 'Name = "Sam"\r\nCards = "Four Color"\r\nbell = False\r\n'.encode("utf-16")
    )
    assert file.profile == Profile(name="Sam", cards="four-colour", bell=False)


@pytest.mark.parametrize("data", [b"name = [", b'accent = "tartan"', b"version = 2", b"\0\xff\1"])
def test_a_damaged_or_newer_profile_is_reported_and_left_in_place(home, data):
    file = written(home, data)
    assert "profile.toml" in file.problem and file.profile == Profile()
    with pytest.raises(StoreError):
        file.change(name="Sam")
    assert file.path.read_bytes() == data and file.name == "Sam"
