"""Eyes on stalks, and mouths."""

from collections.abc import Callable
from typing import Final

from crab_env.kit.ui.colours import WARNING, WHITE, Colour, lighter
from crab_env.kit.ui.paint import Canvas, Point, oval, star
from crab_env.render.crabs.look import DULL_STEEL, FINE_EDGE, GOLD_EDGE, PINK, PUPIL, is_dark
from crab_env.render.palette import INGOT, Shell

EYE_RADIUS: Final = 9.6
EYE_SPOT: Final = (19.0, -67.0)  # the right eye, at rest
STALK_TRAVEL: Final = 9.0
STALK_LEAN: Final = 2.5
MOUTH_SPOT: Final = (0.0, -29.0)

# An eye is drawn about its own centre, as the right eye; the left is its mirror image.
Eye = Callable[[Canvas, Shell, Point], None]


def heart(centre: Point, size: float) -> list[Point]:
    x, y = centre
    lobes = (
        oval((x - size / 2, y - size / 3), size / 2, size / 2, 140, 350, 8),
        oval((x + size / 2, y - size / 3), size / 2, size / 2, 190, 400, 8),
    )
    return [*lobes[0], *lobes[1], (x, y + size)]


def _pupil(size: float) -> Eye:
    def draw(canvas: Canvas, _shell: Shell, gaze: Point) -> None:
        canvas.circle(gaze, size, PUPIL)
        canvas.circle((gaze[0] + size * 0.3, gaze[1] - size * 0.38), size * 0.36, WHITE)

    return draw


def _lidded(inner: float, outer: float) -> Eye:
    """An eye with a lid that meets the rim at these angles below the eye's equator."""

    def draw(canvas: Canvas, shell: Shell, gaze: Point) -> None:
        _pupil(5.2)(canvas, shell, (gaze[0], gaze[1] * 0.5 + 1.8))
        lid = oval((0, 0), EYE_RADIUS, EYE_RADIUS, 180 - inner, 360 + outer, 12)
        canvas.polygon(lid, shell.body)
        canvas.line([lid[0], lid[-1]], shell.outline, 2.4)

    return draw


def _drawn(*strokes: list[Point]) -> Eye:
    def draw(canvas: Canvas, _shell: Shell, _gaze: Point) -> None:
        for stroke in strokes:
            canvas.line(stroke, PUPIL, 3.0)

    return draw


def _shut(canvas: Canvas, shell: Shell, _gaze: Point) -> None:
    canvas.circle((0, 0), EYE_RADIUS, lighter(shell.body, 0.6))
    canvas.line(oval((0, -0.5), 6, 4.5, 15, 165, 7), PUPIL, 2.8)


def _starry(canvas: Canvas, _shell: Shell, _gaze: Point) -> None:
    canvas.polygon(star((0, 0.5), 8), INGOT, GOLD_EDGE, 1.1)


def _loving(canvas: Canvas, _shell: Shell, _gaze: Point) -> None:
    canvas.polygon(heart((0, 0), 7), WARNING)


def _spiral(canvas: Canvas, _shell: Shell, gaze: Point) -> None:
    with canvas.placed(degrees=gaze[0] * 40 + gaze[1] * 25):
        coil = oval((0.8, 0), 2, 2, 0, 180, 5) + oval((2.3, 0), 3.5, 4, 180, 360, 6)
        canvas.line(coil + oval((-0.3, 0), 6.1, 6.2, 0, 250, 9), PUPIL, 1.9)


def _shaded(canvas: Canvas, _shell: Shell, _gaze: Point) -> None:
    canvas.line([(-19, -4), (11, -4)], PUPIL, 3)
    canvas.box((-11, -6, 22, 15), PUPIL, radius=6)
    canvas.line([(0, 3), (5, -2)], WHITE, 1.8)


_OPEN: Final = _pupil(5.6)
_HAPPY: Final = _drawn(oval((0, 2.5), 5.2, 5.5, 190, 350, 7))
_EYES: Final[dict[str, Eye]] = {
    "open": _OPEN,
    "happy": _HAPPY,
    "shut": _shut,
    "wide": _pupil(2.9),
    "puppy": _pupil(7.4),
    "half": _lidded(-5, -5),
    "angry": _lidded(5, -48),
    "sad": _lidded(-48, 2),
    "squeezed": _drawn([(4.5, -4.5), (-4.5, 0), (4.5, 4.5)]),
    "crossed": _drawn([(-4, -4), (4, 4)], [(-4, 4), (4, -4)]),
    "starry": _starry,
    "loving": _loving,
    "spiral": _spiral,
    "shades": _shaded,
}
EYES: Final[dict[str, tuple[Eye, Eye]]] = {
    **{name: (eye, eye) for name, eye in _EYES.items()},
    "wink": (_OPEN, _HAPPY),
    "quizzical": (_EYES["half"], _OPEN),
}


def eye_shift(gaze: float, stalks: float) -> Point:
    """How far the stalks carry the eyes from their place at rest."""
    return STALK_LEAN * gaze, -STALK_TRAVEL * stalks


def draw_stalks(canvas: Canvas, shell: Shell, shift: Point) -> None:
    for side in (-1, 1):
        top = side * EYE_SPOT[0] + shift[0], EYE_SPOT[1] + shift[1]
        canvas.line([(side * 16, -53), top], DULL_STEEL, 3.2, shell.outline, FINE_EDGE)


def draw_eyes(canvas: Canvas, shell: Shell, eyes: str, gaze: Point) -> None:
    """Both eyes, at rest. With no name, they are seen from behind."""
    for side in (-1, 1):
        with canvas.placed((side * EYE_SPOT[0], EYE_SPOT[1]), scale=(side, 1)):
            canvas.circle((0, 0), EYE_RADIUS, WHITE if eyes else shell.body, shell.outline, 2.0)
            if eyes:
                EYES[eyes][side > 0](canvas, shell, (3.2 * gaze[0] * side - 0.5, -3.2 * gaze[1]))


_LIPS: Final[dict[str, list[Point]]] = {
    "smile": oval((0, -2.5), 7, 6, 25, 155, 7),
    "flat": [(-5, 1), (5, 1)],
    "frown": oval((0, 5.5), 6.5, 6, 210, 330, 7),
    "smirk": [(-5, 2), (0, 2.4), (4, 1), (7, -2)],
    "wobble": [(-8, 2), (-4, -0.5), (0, 2.5), (4, -0.5), (8, 2)],
    "purr": oval((-3.6, 0), 3.6, 3.2, 170, 10, 5) + oval((3.6, 0), 3.6, 3.2, 170, 10, 5),
}
_OPENINGS: Final[dict[str, list[Point]]] = {
    "grin": oval((0, -2), 7.5, 8, 0, 180, 10),
    "laugh": oval((0, -3.5), 10, 11.5, 0, 180, 10),
    "oh": oval((0, 1), 3.2, 3.6, steps=12),
    "gasp": oval((0, 1.5), 5.5, 6.5, steps=14),
    "wail": oval((0, 6), 8.5, 9, 180, 360, 10),
    "whistle": oval((5, 1), 2.5, 2.5, steps=10),
}
_TONGUE_HEIGHTS: Final = {"grin": 3.6, "laugh": 5.0, "gasp": 5.0, "wail": 4.2}
MOUTHS: Final = frozenset({*_LIPS, *_OPENINGS, "teeth", "tongue"})


def draw_mouth(canvas: Canvas, shell: Shell, mouth: str) -> None:
    rim: Colour | None = lighter(shell.body, 0.85) if is_dark(shell) else None
    with canvas.placed(MOUTH_SPOT):
        if mouth == "teeth":
            canvas.box((-8, -2, 16, 6.5), WHITE, PUPIL, 1.5, radius=3)
            for x in (-2.7, 2.7):
                canvas.line([(x, -2), (x, 4.5)], PUPIL, 1.0)
        elif mouth == "tongue":
            canvas.ellipse((2.5, 4.5), 3.2, 4, PINK, PUPIL, 1.0)
            canvas.line(_LIPS["smile"], rim or PUPIL, 2.7)
        elif mouth in _LIPS:
            canvas.line(_LIPS[mouth], rim or PUPIL, 2.7)
        else:
            canvas.polygon(_OPENINGS[mouth], PUPIL, rim or PUPIL, 1.0)
            if mouth in _TONGUE_HEIGHTS:
                canvas.ellipse((0, _TONGUE_HEIGHTS[mouth]), 3.8, 2.1, PINK)
