"""The beach's colours, and how a player likes to see it."""

from typing import Final, NamedTuple

from crab_env.kit.ui.colours import Colour, rgb


class Look(NamedTuple):
    safe_colours: bool = False
    reduced_motion: bool = False

    def seat(self, seat: int) -> Colour:
        return (SAFE_SEATS if self.safe_colours else SEATS)[seat]


USUAL: Final = Look()

SEATS: Final = tuple(map(rgb, ("2f86e8", "e8433f", "2aa857", "8a56d6", "f7941d", "f56fb1")))
# These differ in lightness too, so every pair reads under each colour-vision deficiency.
SAFE_SEATS: Final = tuple(map(rgb, ("1668c9", "c7431a", "2fc4a0", "35284f", "ffd83d", "f894e8")))

SAND: Final = rgb("f6e3b0")
CHECKER: Final = rgb("efd79c")
SHORE: Final = rgb("e9d098")
WET_SAND: Final = rgb("d6ba82")
SHADE: Final = rgb("6b4a1e")
WOOD: Final = rgb("b57a43")
DARK_WOOD: Final = rgb("5e3a1a")
DRIFTWOOD: Final = rgb("d9cdb8")
CASTLE_SAND: Final = rgb("f2c777")
CASTLE_EDGE: Final = rgb("8a5a22")
CREAM: Final = rgb("fff6dc")

# From the foam outward.
SEA: Final = tuple(map(rgb, ("ffffff", "a6e6e6", "5cc6d6", "2fa3c2", "1f86ab")))
SURGING_SEA: Final = tuple(map(rgb, ("fff1e8", "ffb59e", "f5806b", "dc4f4f", "b3323f")))
