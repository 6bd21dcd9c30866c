import pygame
import pytest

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
