import pytest
from hypothesis import given
from hypothesis import strategies as st
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.utils import get_cwidth

from lanplay.ui.screen.drawing.canvas import Canvas
from lanplay.ui.screen.drawing.look import TONES, Look, style_of, style_string
from lanplay.ui.screen.drawing.text import fit, hanging, width, wrap
from lanplay.ui.screen.field import Field

LOOK = Look(ColorDepth.TRUE_COLOR, unicode=True)
awkward = st.text(st.sampled_from("a 小🎉\u0301\u200d\u202e\x1b\n\x9b🇬🇧🏽") | st.characters())


@given(st.lists(st.tuples(st.integers(-3, 12), awkward), max_size=5))
def test_any_text_anywhere_leaves_the_row_straight_and_free_of_controls(writes):
    canvas = Canvas(12, 1, LOOK)
    for x, text in writes:
        canvas.whole.inset(1).put(x, 0, text)
    row = "".join(cell.char for cell in canvas.rows[0])
    assert get_cwidth(row) == 12
    assert row.replace("\u200c", "").isprintable()
    assert row[0] == row[-1] == " "


@given(awkward, st.integers(2, 20))
def test_fitted_and_wrapped_text_is_never_too_wide(text, room):
    assert all(width(line) <= room for line in (fit(text, room), *wrap(text, room)))


@pytest.mark.parametrize("room", range(6, 30))
def test_a_line_with_no_spaces_is_wrapped_with_none_put_in(room):
    said = "今日はとても楽しかったです。また明日、みんなで遊びましょう。"
    first, *rest = hanging(said, room)
    assert "".join(wrap(said, room)) == first + "".join(line[1:] for line in rest) == said
    assert all(room - 1 <= width(line) <= room for line in (first, *rest[:-1]))


def test_a_link_or_a_hyphenated_name_that_fits_a_line_is_kept_whole():
    link = "http://192.168.1.20:4000/#42-718-305"
    assert wrap(f"Open {link}", len(link)) == ("Open", link)
    assert wrap("Play Twenty-One", 12) == ("Play", "Twenty-One")


def contrast(*colours):
    def luminance(colour):
        parts = [int(colour[at : at + 2], 16) / 255 for at in (0, 2, 4)]
        red, green, blue = (((part + 0.055) / 1.055) ** 2.4 for part in parts)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05

    return max(map(luminance, colours)) / min(map(luminance, colours))


@pytest.mark.parametrize("accent", TONES)
@pytest.mark.parametrize("terminal", [("dddddd", "121212"), ("1c1c1c", "ffffff")])
def test_text_can_be_read_on_dark_and_light_terminals(accent, terminal):
    style = style_of(Look(ColorDepth.TRUE_COLOR, True, accent=accent))
    inks = ["muted", "accent", "gold", "warning", "red", "alarm", "button", "chosen", "turn"]
    moods = ["", "dim", "focus", "picked", "dim focus"]
    for names in (
        *(f"{ground} {ink}" for ground in ("", "felt") for ink in inks),
        *(f"card {mood} face {ink}" for mood in moods for ink in ("", "red", "blue", "green")),
    ):
        drawn = style.get_attrs_for_style_str(style_string(names))
        assert contrast(drawn.color or terminal[0], drawn.bgcolor or terminal[1]) >= 3, names


def test_typing_replaces_an_offered_text_and_editing_keeps_it():
    replaced, kept = Field(20, "Root"), Field(20, "Root")
    replaced.press("S")
    for name in ("backspace", "left", "b"):
        kept.press(name)
    assert (replaced.text, kept.text) == ("S", "Robo")


def test_a_paste_is_one_line_within_the_limit():
    field = Field(8)
    field.insert("tea\r\x1bor cake?")
    assert field.text == "tea or c"
