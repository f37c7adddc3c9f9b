import os
import tomllib
import unicodedata

import pytest
import tomli_w
from hypothesis import given
from hypothesis import strategies as st

from lanplay.store.files import StoreError
from lanplay.store.toml_files import MAX_BYTES, PROFILE, RULES, parse_toml, read_toml

CLEAN = """\
# Zoë's rules
name = "Zoë's, #1"
must_play = false
hands = [
  "2C 5H",  # first
  "JC",
]

[powers]
8 = "skip 1"
"""


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        *((mark, name) for mark in ("", "\ufeff") for name in ("utf-8", "utf-16-le", "utf-16-be")),
        ("\ufeff", "utf-32-le"),
        ("", "cp1252"),
    ],
)
def test_however_an_editor_saves_it_a_file_reads_the_same(mark, encoding, newline):
    raw = (mark + CLEAN.replace("\n", newline)).encode(encoding)
    assert parse_toml(raw, "f", RULES) == tomllib.loads(CLEAN)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("end", ["", "\n"], ids=["one length", "the other"])
def test_a_line_of_cards_is_text(encoding, end):
    text = f'game="blackjack"\nhands=["2♥ 5♠ 9♦","J♥ K♠ 3♦"]\nstock="5♥ 4♥"{end}'
    assert parse_toml(text.encode(encoding), "f", RULES) == tomllib.loads(text)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("end", ["", "\n"], ids=["one length", "the other"])
@pytest.mark.parametrize("opening", ["", "# -------------\n", "#*~*~*~*~*~*\n", "# coding: sjis\n"])
@pytest.mark.parametrize("name", ["Mémé", "Nan’s", "ÉLODIE", "Müller – £5"])
def test_a_short_file_is_not_taken_for_another_encoding(name, opening, end, encoding):
    text = f'{opening}name = "{name}"\nbase = "british"\nchain = "run"{end}'
    assert parse_toml(text.encode(encoding), "f", RULES)["name"] == name


@given(st.text(max_size=20) | st.text("ÅÄÖÉ♠🎉Яa", max_size=20))
def test_a_profile_that_lanplay_wrote_is_read_back_whatever_the_name(name):
    data = {"version": 1, "name": name}
    assert parse_toml(tomli_w.dumps(data).encode(), "f", PROFILE) == data


@given(st.text("ÅÄÖÉÃ©♠🎉Я小a", min_size=1, max_size=20))
def test_utf_8_is_never_garbled_beside_a_slip(name):
    assert parse_toml(f"name = {name}".encode(), "f", RULES) == {"name": name}


def test_a_file_that_lanplay_wrote_is_read_without_the_slow_import(laptop):
    pc = laptop()
    pc.run("profile", "--name", "ÅÄÖ")
    done = pc.run("profile", PYTHONPROFILEIMPORTTIME="1")
    assert "ÅÄÖ" in done.stdout and "toml_files" in done.stderr and "chardet" not in done.stderr


@pytest.mark.parametrize("padding", [b"\n", b"# x\n", b" ", b"\r\n\t"])
def test_comments_and_blank_space_may_fill_the_whole_limit(padding):
    raw = b"a = True" + padding * ((MAX_BYTES - 20) // len(padding)) + b"\nb = 2"
    assert parse_toml(raw, "f", RULES) == {"a": True, "b": 2}


@pytest.mark.parametrize(
    ("typed", "data"),
    [
        ("a = True\nb = FALSE # no", {"a": True, "b": False}),
        ("[Powers]\n7♥ = draw 2\n7♠\ufe0f=wild", {"Powers": {"7♥": "draw 2", "7♠\ufe0f": "wild"}}),
        ("powers.7♥ = 'wild'", {"powers": {"7♥": "wild"}}),
        ("powers = {7♥ = wild, 8 = skip 1}", {"powers": {"7♥": "wild", "8": "skip 1"}}),
        ("name = “Nan’s, #1”\nb = ‘run’", {"name": "Nan’s, #1", "b": "run"}),
        ('a = "run”\nb = “run"', {"a": "run", "b": "run"}),
        ("\u00a0a\u00a0=\u00a02\u00a0\n\u00a0\n\ufeffb = 3\x1a", {"a": 2, "b": 3}),
        ("name = Nan's rules  # ours", {"name": "Nan's rules"}),
        ("name = The Smiths' rules", {"name": "The Smiths' rules"}),
        ("must play = no\nhand_size = 07", {"must play": "no", "hand_size": "07"}),
        ("```toml\na = 1\n```\n", {"a": 1}),
        ("stock = 5C, 4H", {"stock": "5C, 4H"}),
        ("hands = [2C 5H,\n “JC”, 'KS']\nn = 2", {"hands": ["2C 5H", "JC", "KS"], "n": 2}),
        ('a = """\nb = True\n"""\nc = True', {"a": "b = True\n", "c": True}),
    ],
)
def test_common_slips_are_mended(typed, data):
    assert parse_toml(typed.encode(), "f", RULES) == data


TRICKY = st.text("ab.=#[]{},'\"\\“”’\n\u00a0\ufeff♥ ") | st.sampled_from(
    ["True", "[" * 40, "." * 40]
)
DOCUMENTS = st.dictionaries(
    TRICKY,
    st.recursive(
        TRICKY | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.datetimes(),
        lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TRICKY, inner, max_size=3),
        max_leaves=5,
    ),
    max_size=3,
)


@given(DOCUMENTS, st.booleans())
def test_valid_toml_is_never_altered_even_beside_a_slip(data, multiline):
    text = tomli_w.dumps(data, multiline_strings=multiline)
    assert parse_toml(text.encode(), "f", RULES) == data
    assert parse_toml(f"slip = True\n{text}".encode(), "f", RULES) == {"slip": True} | data


@pytest.mark.parametrize(
    ("raw", "says"),
    [
        (b'a = 1\nchain = "run\n', 'line 2: `chain = "run` cannot be read'),
        (b"a = 1\n\nchain: run", "line 3: `chain: run` cannot be read"),
        (b"a = 1 b = 2", "line 1"),
        (b"a =\n", "line 1"),
        (b'a = ["x",\n', "line 1"),
        (b"a = 1\na = 2\n", "line 2: `a = 2` sets something a second time"),
        (b"[p]\n[p]\n", "a second time"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\0", "not plain text"),
        (b"a = " + b"[" * 100_000, "nested too deeply"),
        (b"a." * 100_000 + b"a = 1", "nested too deeply"),
        (b'"#".' * 100_000 + b"a = 1", "nested too deeply"),
        (b'a = "' + b'\\"' * 1000, "line 1"),
        (b'a = "' + b'\\"' * 100_000, "far more in it"),
        (b"a = [" + b"1," * 500_000, "far more in it"),
        (b"# one\n\n a = 1 # two\n#\n\n  b: 2\n# three\nc = 3", "line 6: `b: 2`"),
        (b'\n\na = """\n\n"""\n\n\nb: 2\n\nc = 3', "line 8: `b: 2`"),
        (b"{\\rtf1\\ansi\\ansicpg1252\\cocoartf2761\n\\f0 base = british}", "Make Plain Text"),
        (b"#" * (MAX_BYTES + 1), "over 1 MiB"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_refused_with_the_place_and_the_cause(raw, says):
    with pytest.raises(StoreError, match=r"^nan\.toml") as error:
        parse_toml(raw, "nan.toml", RULES)
    assert says in str(error.value)
    assert len(str(error.value)) < 200


@given(st.binary() | st.text("a1 =[]{},.#'\"“”\n\r\\\x1b\0♥").map(str.encode))
def test_any_bytes_are_read_or_refused_safely(raw):
    try:
        assert isinstance(parse_toml(raw, "f", RULES), dict)
    except StoreError as error:
        assert {"Cc", "Cf", "Zl"}.isdisjoint(map(unicodedata.category, str(error)))


def test_the_limit_is_exactly_one_mebibyte(tmp_path):
    path = tmp_path / "big.toml"
    path.write_bytes(b"a = 1 #".ljust(MAX_BYTES, b"#"))
    assert read_toml(path, RULES) == {"a": 1}
    os.truncate(path, MAX_BYTES + 1)
    with pytest.raises(StoreError, match="over 1 MiB"):
        read_toml(path, RULES)


@pytest.mark.parametrize(
    ("name", "says"), [("", "is a folder"), ("no.toml", "There is no file"), ("a\0b", "Could not")]
)
def test_a_path_that_is_not_a_file(tmp_path, name, says):
    with pytest.raises(StoreError, match=says):
        read_toml(tmp_path / name, RULES)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_that_nobody_writes_to_is_not_waited_for(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(StoreError, match="not an ordinary file"):
        read_toml(tmp_path / "pipe", RULES)


def test_a_file_that_another_program_holds_on_windows_is_named_as_that(tmp_path, monkeypatch):
    def held(*_):
        error = PermissionError(13, "Permission denied")
        error.winerror = 32
        raise error

    (path := tmp_path / "nan.toml").touch()
    monkeypatch.setattr(type(path), "open", held)
    with pytest.raises(StoreError, match="another program"):
        read_toml(path, RULES)
