"""The text field, the toggle and the stepper, by mouse, keys and the focus that a pad moves."""

from types import SimpleNamespace

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crab_env.kit.ui.widgets import (
    Card,
    Column,
    Fixed,
    Gui,
    Nav,
    Pane,
    TextBuffer,
    TextField,
    Toggle,
    stepper,
)

CTRL, SHIFT = pygame.KMOD_CTRL, pygame.KMOD_SHIFT
FAMILY = "👩\u200d👩\u200d👧"


class Form:
    def __init__(self, text="", limit=200):
        self.buffer, self.sent, self.on, self.size = TextBuffer(text, limit), [], False, 1
        self.gui = Gui([Pane(self.build, lambda: pygame.Rect(20, 20, 240, 200))])
        self.gui.focus_on("name")

    def build(self):
        sizes = {1: "S", 2: "M", 3: "L"}
        rows = Column(
            TextField("name", self.buffer, "Your name", self.sent.append),
            Toggle("sound", self.on, lambda on: setattr(self, "on", on)),
            stepper("size", sizes, self.size, lambda size: setattr(self, "size", size)),
        )
        return Fixed(Card(rows), 240)

    def key(self, *names, mod=0):
        codes = [pygame.key.key_code(name) for name in names]
        return [self.gui.type(pygame.Event(pygame.KEYDOWN, key=code, mod=mod)) for code in codes]

    def type(self, text):
        return self.gui.type(pygame.Event(pygame.TEXTINPUT, text=text))

    def compose(self, text):
        self.gui.type(pygame.Event(pygame.TEXTEDITING, text=text, start=len(text), length=0))

    def caret(self):
        return self.gui.spot("name").editor.caret

    def pixel_of(self, place):
        self.buffer.move_to(place)
        self.gui.invalidate()
        return self.caret().midleft

    def click(self, at):
        self.gui.press_at(at)
        self.gui.release()

    def picture(self):
        surface = pygame.Surface((300, 240))
        self.gui.draw(surface)
        return pygame.image.tobytes(surface, "RGB")


@pytest.fixture(autouse=True)
def clipboard(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    board = SimpleNamespace(text="")
    monkeypatch.setattr(pygame.scrap, "put_text", lambda text: setattr(board, "text", text))
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: board.text)
    yield board
    pygame.key.set_repeat()


def test_typing_goes_in_at_the_caret_and_enter_or_a_pads_accept_submits_it():
    form = Form("crb")
    form.key("left")
    form.type("a")
    form.key("home", "delete", "end", "backspace", "return")
    form.gui.perform(Nav.ACCEPT)
    assert form.sent == ["ra", "ra"]


def test_keys_select_characters_and_words_and_typing_replaces_them():
    form = Form("big red crab")
    form.key("left", mod=CTRL)
    form.key("left")
    form.key("left", mod=CTRL | SHIFT)
    form.key("right", mod=SHIFT)
    assert form.buffer.selected == "ed"
    form.type("usty")
    assert form.buffer.text == "big rusty crab"
    form.key("backspace", mod=CTRL)
    assert form.buffer.text == "big  crab"


def test_a_drag_selects_and_a_double_click_takes_a_word_without_submitting():
    form = Form("big red crab")
    start, end, inside = form.pixel_of(2), form.pixel_of(9), form.pixel_of(5)
    form.gui.press_at(start)
    form.gui.point(end)
    form.gui.release()
    assert form.buffer.selected == "g red c"
    form.click(inside)
    form.gui.update(1.0)
    form.click(inside)
    assert (form.buffer.selected, form.buffer.caret) == ("", 5)
    form.click(inside)
    assert (form.buffer.selected, form.sent) == ("red", [])


def test_cut_copy_and_paste_use_the_clipboard(clipboard):
    form = Form("kelp")
    form.key("a", "c", "x", mod=CTRL)
    assert (form.buffer.text, clipboard.text) == ("", "kelp")
    form.key("v", "v", mod=pygame.KMOD_GUI)
    form.key("a", mod=CTRL | pygame.KMOD_ALT)
    assert (form.buffer.text, form.buffer.selected) == ("kelpkelp", "")


def test_with_no_clipboard_cutting_loses_nothing(monkeypatch):
    def refuse(text):
        raise pygame.error("no clipboard")

    monkeypatch.setattr(pygame.scrap, "put_text", refuse)
    form = Form("kelp")
    form.key("a", "x", "v", mod=CTRL)
    assert form.buffer.text == "kelp"


def test_what_is_pasted_becomes_one_line_without_control_characters(clipboard):
    form, clipboard.text = Form(), "one\r\ntwo\x1b\0\tcafe\u0301\n"
    form.key("v", mod=CTRL)
    assert form.buffer.text == "one two café"


def test_the_limit_cuts_between_characters_and_the_field_shows_it():
    form = Form("ab", limit=5)
    form.type("c" + FAMILY)
    exact = Form("ab", limit=5)
    exact.type("c")
    assert form.buffer.text == exact.buffer.text == "abc"
    assert form.picture() != exact.picture()


def test_a_character_of_many_code_points_is_stepped_over_and_erased_whole():
    form = Form(f"a{FAMILY}b")
    form.key("left", "left")
    assert form.buffer.caret == 1
    form.key("right", "backspace")
    assert form.buffer.text == "ab"


def test_an_input_method_shows_its_work_and_keeps_the_keys_until_it_commits():
    form = Form("a")
    form.type("")
    before = form.picture()
    form.compose("kani")
    assert all(form.key("backspace", "down", "escape", "return"))
    assert (form.buffer.text, form.sent, form.gui.focus) == ("a", [], "name")
    assert form.picture() != before
    form.type("蟹")
    assert (form.buffer.text, form.buffer.composing) == ("a蟹", "")


def test_a_long_text_scrolls_to_keep_the_caret_in_the_field():
    form = Form("crab-" * 20_000, limit=100_000)
    for keys in (["end"], ["left"] * 60, ["home"], ["right"] * 60):
        form.key(*keys)
        assert form.gui.spot("name").rect.contains(form.caret())
    assert 0 < form.buffer.first_shown < 60
    assert not form.gui.panes[0].pen.cut_short


def test_a_field_keeps_letters_passes_on_tab_and_is_left_by_escape():
    form = Form()
    assert form.key("p", "space", "tab", "down", "f11") == [True, True, False, False, False]
    assert pygame.key.get_repeat() != (0, 0)
    assert form.key("escape", "escape", "p") == [True, False, False]
    assert not form.type("p")
    assert pygame.key.get_repeat() == (0, 0)


@settings(max_examples=40, deadline=None, derandomize=True)
@given(
    st.lists(
        st.text(max_size=12)
        | st.tuples(
            st.sampled_from(["left", "right", "home", "end", "backspace", "delete", *"axv"]),
            st.sampled_from([0, SHIFT, CTRL, CTRL | SHIFT]),
        )
    )
)
def test_no_typing_passes_the_limit_or_loses_the_caret(inputs):
    form = Form(limit=30)
    for each in inputs:
        form.type(each) if isinstance(each, str) else form.key(each[0], mod=each[1])
        assert 0 <= form.buffer.span[0] <= form.buffer.span[1] <= len(form.buffer.text) <= 30
        assert form.gui.spot("name").rect.contains(form.caret())


def test_a_toggle_flips_by_a_click_and_by_the_focus():
    form = Form()
    form.click(form.gui.spot("sound").rect.center)
    assert form.on
    for action in (Nav.NEXT, Nav.DOWN, Nav.ACCEPT):
        form.gui.perform(action)
    assert not form.on


def test_a_stepper_steps_by_left_right_and_clicks_and_halts_at_its_ends():
    form, sizes = Form(), []
    form.gui.perform(Nav.PREVIOUS)
    for action in (Nav.LEFT, *[Nav.RIGHT] * 3, Nav.LEFT):
        form.gui.perform(action)
        sizes.append(form.size)
    assert (form.gui.focus, sizes) == ("size:up", [1, 2, 3, 3, 2])
    for _ in range(2):
        form.click(form.gui.spot("size:down").rect.center)
    assert form.size == 1
