import pygame
import pytest

from crab_env.kit.errors import one_line
from crab_env.kit.ui import text

INK = (0, 0, 0)


def test_an_emoji_in_a_line_of_black_text_is_drawn_in_colour():
    pixels = pygame.surfarray.array3d(text.render("a 🦀", 20, INK))
    assert pixels[..., 0].max() > 200


def test_a_line_is_as_wide_as_it_was_measured():
    line = "⛏️ Drills: 12 🪙"
    assert text.render(line, 17, INK).width == text.width(line, 17)


def test_a_running_figure_keeps_its_width():
    assert text.width("1111", 16) == text.width("8888", 16)


@pytest.mark.parametrize("words", ["the quick crab walks sideways " * 4, "x" * 200])
def test_wrapped_text_fits_and_loses_nothing(words):
    lines = text.wrap(words, 14, 120)
    assert max(text.width(line, 14) for line in lines) <= 120
    assert "".join(lines).replace(" ", "") == words.replace(" ", "")


def test_text_too_long_for_its_room_ends_in_an_ellipsis():
    short = text.fit("Maintenance bots", 14, 60)
    assert short.endswith("…")
    assert text.width(short, 14) <= 60


def test_text_still_draws_after_another_library_shuts_pygame_down():
    text.render("before", 15, INK)
    pygame.quit()
    assert text.render("after", 15, INK).width > 0


def test_text_still_draws_after_another_library_restarts_the_fonts():
    text.render("before", 15, INK)
    pygame.font.quit()
    pygame.font.init()
    assert text.render("afterwards", 15, INK).width > 0


def test_emoji_do_not_need_sdl_to_read_their_font(monkeypatch):
    """On Windows it cannot."""
    monkeypatch.delattr(text, "_font")
    assert pygame.surfarray.array3d(text.emoji("🦀", 33))[..., 0].max() > 200


@pytest.mark.parametrize("weight", text.Weight)
@pytest.mark.parametrize("character", [*"螃مλקกế", "🧬", "\U0001fa77", "🇫", "⌬", "𝒳"])
def test_any_character_leaves_ink(character, weight):
    assert pygame.mask.from_surface(text.render(character, 24, INK, weight), 60).count() > 10


@pytest.mark.parametrize(
    ("written", "drawn"),
    [
        ("❤️\u200d🔥", "❤"),
        ("👍🏽", "👍"),
        ("a\u200cb", "ab"),
        ("e\u0301", "é"),
        ("🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f", "🏴"),
        ("\U0001fa77", "🧬"),
    ],
)
def test_joiners_and_modifiers_in_a_title_are_not_spelt_out(written, drawn):
    one, other = (text.render(each, 20, INK) for each in (one_line(written), drawn))
    assert pygame.image.tobytes(one, "RGBA") == pygame.image.tobytes(other, "RGBA")
