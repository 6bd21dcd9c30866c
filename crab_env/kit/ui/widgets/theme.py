"""The colours, type and sizes of the controls. Lengths are in units: pixels at 1280x720."""

from dataclasses import dataclass, replace

from crab_env.kit.ui.colours import ACCENT, BRASS, GOOD, INK, WARNING, WHITE, Colour, rgb
from crab_env.kit.ui.text import Weight

# On paper.
MUTED = rgb("566b77")
FAINT = rgb("8fa2ab")
RULE = rgb("d5e2e5")
WASH = rgb("e6f0f1")
CREAM = rgb("fff3d1")
BLUSH = rgb("fde6e4")
MINT = rgb("dcf3e5")
AMBER = rgb("9a6200")
ALARM = rgb("c22f35")  # the warning colour, dark enough for small text
# On the deep blue of the top bar and the toasts.
DEEP = rgb("0c2938")
DEEP_WASH = rgb("1d4356")
MIST = rgb("9dbdca")
AQUA = rgb("5fd3e6")
LIME = rgb("7fe0a8")
CORAL = rgb("ff9088")

FOCUS = rgb("ff8a1f")

DESIGN_SIZE = 1280, 720
SMALLEST_LAYOUT = 1100, 620  # units; the panels fit in no less
SMALLEST_SCALE = 0.87  # below this the small type cannot be read
GROWTH = 0.85  # the controls grow a little slower than the window, which leaves more field


def scale_for(size: tuple[int, int], preference: float = 1.0) -> float:
    """Pixels to a unit in a window of this size: as near the preference as still fits."""
    growth = min(size[0] / DESIGN_SIZE[0], size[1] / DESIGN_SIZE[1])
    wanted = max(SMALLEST_SCALE, float(growth**GROWTH)) * preference
    return min(wanted, size[0] / SMALLEST_LAYOUT[0], size[1] / SMALLEST_LAYOUT[1])


@dataclass(frozen=True)
class Style:
    size: float
    colour: Colour = INK
    weight: Weight = Weight.REGULAR

    def inked(self, colour: Colour) -> "Style":
        return replace(self, colour=colour)


HERO = Style(34, INK, Weight.TITLE)
TITLE = Style(19, INK, Weight.TITLE)
STRONG = Style(13.5, INK, Weight.BOLD)
BODY = Style(13)
SMALL = Style(12, MUTED)
LABEL = Style(11.5, MUTED, Weight.BOLD)


@dataclass(frozen=True)
class Tone:
    """A button's paint."""

    face: Colour
    ink: Colour
    raised: bool = True


PRIMARY = Tone(ACCENT, WHITE)
QUIET = Tone(rgb("dbe9ec"), ACCENT)
GOLD = Tone(BRASS, INK)
GREEN = Tone(GOOD, WHITE)
RED = Tone(WARNING, WHITE)
UNAVAILABLE = Tone(rgb("e7edee"), rgb("71858f"), raised=False)
DARK = Tone(rgb("27566c"), WHITE)
DARK_CHOSEN = Tone(AQUA, DEEP)
DARK_UNAVAILABLE = Tone(rgb("16384a"), rgb("6f93a3"), raised=False)
