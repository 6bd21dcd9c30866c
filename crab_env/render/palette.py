"""The game's colours, and ways to mix them."""

from typing import Final, NamedTuple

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


class Shell(NamedTuple):
    """The paint on a crab of one role."""

    body: Colour
    outline: Colour


WHITE: Final = rgb("ffffff")
BLACK: Final = rgb("000000")

PAPER: Final = rgb("f5fafa")
INK: Final = rgb("13222c")
ACCENT: Final = rgb("0b5f7f")
GOOD: Final = rgb("1f7a4d")
WARNING: Final = rgb("e5484d")

# From the surface down.
WATER: Final = (rgb("a6e2ea"), rgb("2489a6"), rgb("0e5f80"), rgb("093e59"))
# From the farthest dune to the front one.
DUNES: Final = (rgb("8f8a72"), rgb("b3a37b"), rgb("c8b88e"), rgb("dccb9f"))
CUT_EDGE: Final = rgb("f4ead0")
# From the hottest to the coolest.
LAVA: Final = (rgb("ffd87a"), rgb("ff7a1f"), rgb("b9300c"))
ROCK: Final = rgb("4a4250")

INGOT: Final = rgb("ffcf4d")
BAR: Final = rgb("9aa0a9")
NODULE: Final = rgb("39362f")

ROLE_COLOURS: Final = {
    "scout": Shell(rgb("a77bd9"), rgb("4d2a7c")),
    "drill": Shell(rgb("f0b429"), rgb("8a5a00")),
    "hauler": Shell(rgb("e8613f"), rgb("8c2e1c")),
    "crusher": Shell(rgb("6d8fb3"), rgb("2f4a66")),
    "smelter": Shell(rgb("4a505d"), rgb("1d2129")),
    "energy": Shell(rgb("2fbf8f"), rgb("0f6b4c")),
    "repair": Shell(rgb("9fb0b8"), rgb("3c4d56")),
    "maintenance": Shell(rgb("c9824a"), rgb("5e3315")),
}
# The same hues, moved just far enough that every pair reads under each colour-vision deficiency.
SAFE_ROLE_COLOURS: Final = {
    "scout": Shell(rgb("a97fe8"), rgb("473561")),
    "drill": Shell(rgb("ffc139"), rgb("6b5118")),
    "hauler": Shell(rgb("b53a24"), rgb("4c180f")),
    "crusher": Shell(rgb("5b84a7"), rgb("263746")),
    "smelter": Shell(rgb("4a505d"), rgb("1f2227")),
    "energy": Shell(rgb("41c088"), rgb("1b5139")),
    "repair": Shell(rgb("a3b8c3"), rgb("444d52")),
    "maintenance": Shell(rgb("e48d48"), rgb("603b1e")),
}
