import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lanplay_protocol.room_code import RoomCode
from lanplay_protocol.text import clean, name_key


@pytest.mark.parametrize(
    "typed",
    [
        "42-710-305",
        "42710305",
        " 42 710 305 ",
        "42-7lO-3o5",
        "４２–７１０—３０５",
        "42.7I0.305",
        "٤٢٧١٠٣٠٥",
    ],
)
def test_a_code_is_read_however_it_is_typed(typed):
    assert str(RoomCode.read(typed)) == "42-710-305"


@pytest.mark.parametrize("typed", ["", "42-710-30", "42-710-3055", "42-710-30x", "blackjack"])
def test_what_is_not_a_code_gets_an_example(typed):
    with pytest.raises(ValueError, match="like 42-718-305"):
        RoomCode.read(typed)


@pytest.mark.parametrize("name", ["Zoë", "小明", "Sam 🎉", "O'Neil", "<b>x</b>", "أحمد", "प्रिया"])
def test_real_names_are_left_alone(name):
    assert clean(name, 20) == name


@given(st.text(st.characters(exclude_categories=()) | st.sampled_from("\x1b\n\u202e\u0301 e")))
def test_clean_text_is_one_short_line_without_controls_and_stays_so(text):
    cleaned = clean(text, 20)
    assert len(cleaned) <= 20 and cleaned == cleaned.strip()
    kinds = {unicodedata.category(char) for char in cleaned if char not in "\u200c\u200d"}
    assert not kinds & {"Cc", "Cf", "Cs", "Zl", "Zp"}
    assert clean(cleaned, 20) == cleaned


@pytest.mark.parametrize("text", ["می\u200cخواهم", "क्\u200dष", "ශ්\u200dරී"])
def test_a_joiner_inside_a_word_that_needs_it_is_kept(text):
    assert clean(text, 20) == text
    assert name_key(text) == name_key(text.replace("\u200c", "").replace("\u200d", ""))


@pytest.mark.parametrize("text", ["S\u200dam", "\u200cمی", "می\u200c", "م\u200c\u200cی"])
def test_any_other_joiner_is_dropped(text):
    assert clean(text, 20) == text.replace("\u200c", "").replace("\u200d", "")
