"""The paper style's colours, and ways to mix them."""

from typing import Final

Colour = tuple[int, int, int]


def rgb(code: str) -> Colour:
    """The colour written as six hex digits."""
    red, green, blue = bytes.fromhex(code)
    return red, green, blue


def mix(start: Colour, end: Colour, share: float) -> Colour:
    """The colour `share` of the way from `start` to `end`."""
    share = min(1.0, max(0.0, share))
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


def lighter(colour: Colour, share: float) -> Colour:
    return mix(colour, WHITE, share)


def darker(colour: Colour, share: float) -> Colour:
    return mix(colour, BLACK, share)


WHITE: Final = rgb("ffffff")
BLACK: Final = rgb("000000")

PAPER: Final = rgb("f5fafa")
INK: Final = rgb("13222c")
ACCENT: Final = rgb("0b5f7f")
GOOD: Final = rgb("1f7a4d")
WARNING: Final = rgb("e5484d")
BRASS: Final = rgb("ffcf4d")
# From the surface down.
WATER: Final = (rgb("a6e2ea"), rgb("2489a6"), rgb("0e5f80"), rgb("093e59"))
