"""The colours of Crabminer's sea, metal and crabs."""

from typing import Final, NamedTuple

from crab_env.kit.ui.colours import BRASS, Colour, rgb


class Shell(NamedTuple):
    """The paint on a crab of one role."""

    body: Colour
    outline: Colour


# From the farthest dune to the front one.
DUNES: Final = (rgb("8f8a72"), rgb("b3a37b"), rgb("c8b88e"), rgb("dccb9f"))
CUT_EDGE: Final = rgb("f4ead0")
# From the hottest to the coolest.
LAVA: Final = (rgb("ffd87a"), rgb("ff7a1f"), rgb("b9300c"))
ROCK: Final = rgb("4a4250")

INGOT: Final = BRASS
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
