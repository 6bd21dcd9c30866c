"""What is slowing a crab, and the badge that it wears for as long as that lasts."""

from collections.abc import Callable
from typing import Final, NamedTuple

from crab_env.kit.i18n import N_
from crab_env.kit.ui.artwork import Artwork, art
from crab_env.kit.ui.colours import INK, WARNING, WHITE, Colour, darker, lighter, rgb
from crab_env.kit.ui.paint import Canvas, oval
from crab_env.sim.clock import TICKS_PER_SECOND
from crab_env.sim.crew.crab import Crab
from crab_env.sim.crew.vitals import WEAR_GRACE
from crab_env.sim.roles import DRILL, ENERGY, is_fixer

LONG_WAIT: Final = 4 * TICKS_PER_SECOND
WORN: Final = WEAR_GRACE + 100  # seconds of wear that cost a tenth of its pace
CAUTION: Final = rgb("ffb020")
WAITING: Final = rgb("4f6f86")

Glyph = Callable[[Canvas, Colour], None]


def _battery(canvas: Canvas, ink: Colour) -> None:
    canvas.line([(-3, -1.7), (2.4, -1.7), (2.4, 1.7), (-3, 1.7), (-3, -1.7)], ink, 0.8)
    canvas.box((2.6, -0.8, 1.1, 1.6), ink)
    canvas.box((-2.8, -1.5, 1.4, 3), ink)


def _spanner(canvas: Canvas, ink: Colour) -> None:
    canvas.line([(-2.5, 2.5), (0.2, -0.2)], ink, 1.4)
    canvas.line(oval((1.3, -1.3), 1.6, 1.6, 10, 260, 8), ink, 1.2)


def _plaster(canvas: Canvas, ink: Colour) -> None:
    with canvas.placed(degrees=-45):
        canvas.box((-4, -1.6, 8, 3.2), ink, radius=1.5)
        canvas.box((-1.2, -1.1, 2.4, 2.2), lighter(WARNING, 0.4))


def _moon(canvas: Canvas, ink: Colour) -> None:
    canvas.polygon(oval((0, 0), 3.3, 3.3, 20, 280) + oval((1.5, -1.1), 2.4, 2.4, 250, 55), ink)


def _drop(canvas: Canvas, ink: Colour) -> None:
    canvas.polygon([(0, -3.6), *oval((0, 1), 2.3, 2.3, -25, 205)], ink)


def _hourglass(canvas: Canvas, ink: Colour) -> None:
    canvas.line([(-2, -2.7), (2, -2.7), (-2, 2.7), (2, 2.7), (-2, -2.7)], ink, 0.8)
    canvas.polygon([(0, 0), (2, 2.7), (-2, 2.7)], ink)


@art(-7, -7, 7, 7)
def _badge(canvas: Canvas, glyph: Glyph, colour: Colour) -> None:
    canvas.circle((0, 0), 5.6, WHITE, darker(colour, 0.5), 0.4)
    canvas.circle((0, 0), 4.9, colour)
    glyph(canvas, INK if colour == CAUTION else WHITE)


class Trouble(NamedTuple):
    badge: Artwork
    words: str
    has: Callable[[Crab], bool]


# The gravest first. Red wants a bot, amber wants rest or light, and grey wants the line to move.
TROUBLES: Final = (
    Trouble(
        _badge(_battery, WARNING),
        N_("Flat battery: it needs an energy bot."),
        lambda crab: crab.flat,
    ),
    Trouble(
        _badge(_spanner, WARNING),
        N_("Broken bit: it needs a repair bot."),
        lambda crab: crab.broken and crab.role is DRILL,
    ),
    Trouble(
        _badge(_spanner, WARNING),
        N_("Worn cell: it needs a repair bot."),
        lambda crab: crab.broken and crab.role is not DRILL,
    ),
    Trouble(
        _badge(_plaster, WARNING),
        N_("Limping: it needs a maintenance bot."),
        lambda crab: crab.limping,
    ),
    Trouble(
        _badge(_moon, CAUTION),
        N_("Tired in the dark: it needs sleep, or light."),
        lambda crab: crab.tired and not crab.lit,
    ),
    Trouble(_badge(_drop, CAUTION), N_("Worn out: it needs rest."), lambda crab: crab.wear > WORN),
    Trouble(
        _badge(_hourglass, WAITING),
        N_("Idle: the line has no work for it."),
        lambda crab: (
            crab.idle_ticks > LONG_WAIT
            and not (crab.held or crab.role is ENERGY or is_fixer(crab.role))
        ),
    ),
)


def troubles_of(crab: Crab) -> list[Trouble]:
    return [trouble for trouble in TROUBLES if trouble.has(crab)]
