from pathlib import Path

import pygame
import pytest

import crab_env
from crab_env.kit.errors import one_line
from crab_env.kit.ui import text
from tests.kit.glyphs import missing_glyphs

INK = (0, 0, 0)
JAPANESE = "カニは「まっすぐ」歩きます。ちょっと待って、インゴットを120個（$6,000）売りましょう！"


def test_an_emoji_in_a_line_of_black_text_is_drawn_in_colour():
    pixels = pygame.surfarray.array3d(text.render("a 🦀", 20, INK))
    assert pixels[..., 0].max() > 200


def test_a_line_is_as_wide_as_it_was_measured():
    line = "⛏️ Drills: 12 🪙"
    assert text.render(line, 17, INK).width == text.width(line, 17)


def test_a_running_figure_keeps_its_width():
    assert text.width("1111", 16) == text.width("8888", 16)


@pytest.mark.parametrize(
    "words", ["the quick crab walks sideways " * 4, "x" * 200, JAPANESE, "ー" * 50]
)
def test_wrapped_text_fits_and_loses_nothing(words):
    lines = text.wrap(words, 14, 120)
    assert max(text.width(line, 14) for line in lines) <= 120
    assert "".join(lines).replace(" ", "") == words.replace(" ", "")


@pytest.mark.parametrize("room", range(90, 300, 7))
def test_japanese_breaks_neither_before_a_closing_mark_nor_inside_a_phrase(room):
    lines = text.wrap(JAPANESE, 14, room)
    assert not [line for line in lines if line[0] in "」。、）！っょ" or line[-1] in "「（"]
    for whole in ("インゴットを", "120個", "$6,000", "歩きます。"):
        assert any(whole in line for line in lines)


def test_a_long_word_breaks_at_its_hyphen_and_a_no_break_space_holds():
    assert text.wrap("Der Energie-Roboter", 14, 80) == ("Der", "Energie-", "Roboter")
    assert text.wrap("Tu as 600\xa0$", 14, text.width("Tu as 600", 14)) == ("Tu as", "600\xa0$")


def test_each_script_in_a_line_has_its_own_font():
    fonts = [file.partition("-")[0] for _run, file in text.runs("Краб 蟹です🦀!")]
    assert fonts == ["Inter", "NotoSansCJKjp", "NotoColorEmoji.ttf", "Inter"]
    one, other = (pygame.image.tobytes(text.render(kanji, 20, INK), "RGBA") for kanji in "蟹海")
    assert one != other


def test_a_line_that_is_a_little_too_long_is_condensed_whole():
    line = "🦀 Wartungsroboter 蟹"
    room = round(text.width(line, 14) * 0.85)
    shown, share = text.condensed(line, 14, room)
    assert shown == line
    assert room - 4 <= text.render(line, 14, INK, share=share).width <= room
    assert text.condensed(line, 14, room // 2)[0].endswith("…")


def test_every_character_of_the_screens_and_the_catalogues_is_in_the_shipped_fonts():
    """If not: python -m tools.cut_fonts"""
    package = Path(crab_env.__file__).parent
    folders = "render", "play", "title", "window", "widgets", "lobby", "editing"
    paths = [path for folder in folders for path in package.rglob(f"{folder}/**/*.py")]
    paths = [path for path in [*paths, *package.rglob("*.po")] if path.name != "terminal.py"]
    characters = set("".join(path.read_text("utf-8") for path in paths))
    assert missing_glyphs(" ".join(characters)) == set()
    assert missing_glyphs("aλ蟹螃🦀🧬") == {"螃", "🧬"}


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
