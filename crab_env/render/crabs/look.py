"""What a crab wears, whatever its pose, and the player's choices about how crabs are shown."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Final, NamedTuple

from crab_env.kit.ui.colours import Colour, rgb
from crab_env.render.palette import ROLE_COLOURS, SAFE_ROLE_COLOURS, Shell

STEEL: Final = rgb("d5dee3")
DULL_STEEL: Final = rgb("8d9ba5")
IRON: Final = rgb("39464f")
PUPIL: Final = rgb("16191f")
PINK: Final = rgb("ff8fa3")
GLOW: Final = rgb("8dffb8")
GOLD_EDGE: Final = rgb("8a5a00")

EDGE: Final = 2.3  # rig units: the outline of every large part
FINE_EDGE: Final = 1.6
FULL_GAUGE: Final = 5  # steps of the battery gauge


class Marks(StrEnum):
    """How shells are marked, so that no role is told by its colour alone."""

    SHAPES = "shapes"
    LETTERS = "letters"
    OFF = "off"


@dataclass(frozen=True)
class CrabStyle:
    marks: Marks = Marks.SHAPES
    safe_colours: bool = False  # role colours that stay apart under colour-vision deficiencies
    reduced_motion: bool = False  # no hops, flips, spins, shakes or confetti
    words: bool = False  # crabs talk in words instead of emoji

    def shell(self, role: str) -> Shell:
        return (SAFE_ROLE_COLOURS if self.safe_colours else ROLE_COLOURS)[role]


class Look(NamedTuple):
    role: str
    shell: Shell
    marks: Marks
    stars: int = 0
    apprentice: bool = False
    gauge: int = FULL_GAUGE
    limping: bool = False
    broken: bool = False  # a snapped bit or a worn-out cell
    nodules: int = 0
    fine_nodules: int = 0  # how many of those are fine
    cells: int = 4  # charges in an energy bot's rack

    @classmethod
    def of_role(cls, role: str, style: CrabStyle) -> "Look":
        """A crab as it is hired."""
        return cls(role, style.shell(role), style.marks)


def role_colour(role: str, style: CrabStyle) -> Colour:
    return style.shell(role).body


def is_dark(shell: Shell) -> bool:
    """Whether what is drawn on this shell has to be pale to be seen."""
    red, green, blue = shell.body
    return 0.3 * red + 0.59 * green + 0.11 * blue < 100
