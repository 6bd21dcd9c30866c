"""Words on screen: the shipped fonts, and cached lines of text with colour emoji.

Sizes are the font's em in pixels. Surfaces have straight alpha, so a plain `blit` draws them, and
they are shared through a cache, so copy one before changing it. Each script in a line is set in
its own font, whatever the language, so a Japanese name shows in a German lobby.
"""

import math
import re
import unicodedata
from enum import Enum
from functools import cache, lru_cache
from pathlib import Path

import pygame
from PIL import Image, ImageDraw, ImageFont

from crab_env.kit.errors import BadInputError
from crab_env.kit.ui import line_breaks
from crab_env.kit.ui.colours import Colour

# The two install into one folder, so a package that asks for plain pygame overwrites pygame-ce.
# Whatever draws imports this module first.
if not getattr(pygame, "IS_CE", False):
    raise BadInputError(
        "drawing needs pygame-ce, and plain pygame has replaced it: "
        "run `pip uninstall pygame pygame-ce`, then `pip install pygame-ce`"
    )

FONTS = Path(__file__).parent / "fonts"
EMOJI_FONT = "NotoColorEmoji.ttf"
EMOJI_STRIKE = 109  # the only size at which the bitmap font can be opened
EMOJI_CELL = 136, 128  # pixels, at that size
EMOJI_EMS = 1.15  # an emoji's height in a line of text
LINE_EMS = 1.36
BASELINE_EMS = 0.36  # below the middle of the line
# Small letters set on whole pixels are unevenly spaced, so they are set large and scaled down.
SMALL_TEXT, SUPERSAMPLE = 24, 4
NARROWEST = 0.8  # of its own width, that a line is condensed to before it is cut short
ELLIPSIS = "…"
MISSING = "\N{REPLACEMENT CHARACTER}"  # no font here has it, so it is drawn as a box
MISSING_INK = (128, 128, 128)  # of an emoji's box, to show on light and dark

# Symbols and pictographs, less the stars and ticks that the text font draws in the text's colour.
_PICTURE = "(?![★☆✓✗])[\u231a-\u23ff\u2600-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff]"
# The font has no skin tones, flags or joined emoji, so such a sequence is drawn as its first part.
_TRIMMINGS = "[\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]"
_EMOJI = re.compile(f"({_PICTURE})(?:{_TRIMMINGS}|\u200d{_PICTURE})*")
_JAPANESE = re.compile(f"({line_breaks.JAPANESE}+)")
_UNSEEN = re.compile("[\0\u00ad\u200b-\u200f\u2060\ufe00-\ufe0f]")  # joiners, and the like


class Weight(Enum):
    REGULAR = "Inter-Regular.otf"
    BOLD = "Inter-SemiBold.otf"
    TITLE = "InterDisplay-ExtraBold.otf"


JAPANESE_FONTS = {
    Weight.REGULAR: "NotoSansCJKjp-Regular.otf",
    Weight.BOLD: "NotoSansCJKjp-Bold.otf",
    Weight.TITLE: "NotoSansCJKjp-Bold.otf",
}


@lru_cache(maxsize=128)
def _font(file: str, size: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(FONTS / file, max(1, size))


@cache
def _emoji_font() -> ImageFont.FreeTypeFont:
    """Pillow's, since the SDL_ttf that pygame ships for Windows cannot read the font's PNGs."""
    with (FONTS / EMOJI_FONT).open("rb") as file:
        return ImageFont.truetype(file, EMOJI_STRIKE, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=1024)
def emoji(glyph: str, height: int) -> pygame.Surface:
    """One emoji, `height` pixels tall, or a box if the font lacks it."""
    height = max(1, height)
    picture = Image.new("RGBA", EMOJI_CELL)
    ImageDraw.Draw(picture).text((0, 0), glyph[0], font=_emoji_font(), embedded_color=True)
    if picture.getbbox() is None:
        return _letters(MISSING, round(height / LINE_EMS), MISSING_INK, Weight.REGULAR.value)
    # Drawing on nothing has multiplied the colours by their alpha.
    straight = Image.frombytes("RGBa", EMOJI_CELL, picture.tobytes()).convert("RGBA")
    full = pygame.image.frombytes(straight.tobytes("raw", "BGRA"), EMOJI_CELL, "BGRA")
    return pygame.transform.smoothscale(full, (round(height * full.width / full.height), height))


def line_height(size: int) -> int:
    return round(size * LINE_EMS)


def runs(text: str, weight: Weight = Weight.REGULAR) -> list[tuple[str, str]]:
    """The text cut into single emoji and runs of one script, each with its font's file."""
    found = []
    fonts = weight.value, JAPANESE_FONTS[weight]
    for index, piece in enumerate(_EMOJI.split(unicodedata.normalize("NFC", text))):
        if index % 2:
            found.append((piece, EMOJI_FONT))
        else:
            scripts = _JAPANESE.split(_UNSEEN.sub("", piece))
            found += [(run, fonts[place % 2]) for place, run in enumerate(scripts) if run]
    return found


def _large_font(file: str, size: int) -> tuple[pygame.font.Font, int]:
    """The font to set small text in, and how many times too large it is."""
    times = SUPERSAMPLE if size < SMALL_TEXT else 1
    try:
        _font(file, size * times).size("")
    except pygame.error:  # other code in the process has shut pygame's fonts down
        _font.cache_clear()
    return _font(file, size * times), times


def _letters(run: str, size: int, colour: Colour, file: str, share: float = 1) -> pygame.Surface:
    font, times = _large_font(file, size)
    wide, height = _run_width(run, size, file), line_height(size)
    large = pygame.Surface((wide * times, height * times), pygame.SRCALPHA)
    large.fill((*colour, 0))
    if large.width and font.size(run)[0]:
        # The baseline goes on a whole pixel, which keeps the feet of the letters sharp.
        top = round(height / 2 + size * BASELINE_EMS) * times - font.get_ascent()
        large.blit(font.render(run, True, colour), (0, top), None, pygame.BLEND_RGBA_MAX)
    return pygame.transform.smoothscale(large, (int(wide * share), height))


def _picture(glyph: str, size: int, share: float = 1) -> pygame.Surface:
    return emoji(glyph, int(round(size * EMOJI_EMS) * share))


def _run_width(run: str, size: int, file: str) -> int:
    if file == EMOJI_FONT:
        return _picture(run, size).width
    font, times = _large_font(file, size)
    return math.ceil(font.size(run)[0] / times)


@lru_cache(maxsize=2048)
def render(
    text: str, size: int, colour: Colour, weight: Weight = Weight.REGULAR, share: float = 1
) -> pygame.Surface:
    """One line of text, with any emoji in it in colour, condensed to `share` of its width."""
    pieces = [
        _picture(run, size, share)
        if file == EMOJI_FONT
        else _letters(run, size, colour, file, share)
        for run, file in runs(text, weight)
    ]
    line = pygame.Surface((sum(p.width for p in pieces), line_height(size)), pygame.SRCALPHA)
    x = 0
    for piece in pieces:
        line.blit(piece, (x, (line.height - piece.height) // 2), None, pygame.BLEND_RGBA_MAX)
        x += piece.width
    return line


@lru_cache(maxsize=8192)
def width(text: str, size: int, weight: Weight = Weight.REGULAR) -> int:
    return sum(_run_width(run, size, file) for run, file in runs(text, weight))


def condensed(
    text: str, size: int, room: int, weight: Weight = Weight.REGULAR
) -> tuple[str, float]:
    """What to `render` in `room` pixels, and the share of its width: a translation runs long."""
    wide = width(text, size, weight)
    if wide <= room:
        return text, 1
    return (text, room / wide) if wide * NARROWEST <= room else (fit(text, size, room, weight), 1)


@lru_cache(maxsize=2048)
def fit(text: str, size: int, room: int, weight: Weight = Weight.REGULAR) -> str:
    """The text, cut short with an ellipsis if it is wider than `room` pixels."""
    if width(text, size, weight) <= room:
        return text
    text = text[: max(0, room)]  # no character is narrower than a pixel
    while text and width(text + ELLIPSIS, size, weight) > room:
        text = text[:-1].rstrip()
    return text + ELLIPSIS


@lru_cache(maxsize=1024)
def wrap(text: str, size: int, room: int, weight: Weight = Weight.REGULAR) -> tuple[str, ...]:
    """The text broken into lines of at most `room` pixels, between words where it can be."""
    lines: list[str] = []

    def fits(line: str) -> bool:
        return width(line.rstrip(" "), size, weight) <= room

    def add(piece: str) -> None:
        if fits(lines[-1] + piece):
            lines[-1] += piece
            return
        if lines[-1] and piece != " ":
            if fits(piece) or len(piece) == 1:
                lines.append(piece)
                return
            if lines[-1].endswith(" "):
                lines.append("")
        if len(piece) == 1:
            lines[-1] += piece
        else:
            for part in line_breaks.parts(piece):
                add(part)

    for paragraph in text.split("\n"):
        lines.append("")
        for word in line_breaks.words(paragraph):
            add(word)
    return tuple(line.rstrip(" ") for line in lines)


def draw(
    surface: pygame.Surface,
    text: str,
    at: tuple[float, float],
    size: int,
    colour: Colour,
    weight: Weight = Weight.REGULAR,
    anchor: str = "topleft",
    share: float = 1,
) -> pygame.Rect:
    """Draw one line with its `anchor` (any point of a `Rect`) at `at`, and say where it went."""
    line = render(text, size, colour, weight, share)
    box = line.get_rect(**{anchor: (round(at[0]), round(at[1]))})
    surface.blit(line, box)
    return box
