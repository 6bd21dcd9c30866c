"""The mark on each role's shell, as a shape or a letter."""

from typing import Final

from crab_env.kit.ui.colours import darker, lighter
from crab_env.kit.ui.paint import Canvas, Point, oval
from crab_env.render.crabs.look import Marks, is_dark
from crab_env.render.palette import LAVA, Shell

Stroke = list[Point]

# Filled shapes, about 14 units across.
_SHAPES: Final[dict[str, list[Stroke]]] = {
    "scout": [[(0, -7), (8, 6), (-8, 6)]],
    "drill": [[(0, -8), (7.5, 0), (0, 8), (-7.5, 0)]],
    "hauler": [[(-8, y), (8, y), (8, y + 4), (-8, y + 4)] for y in (-6, 1.5)],
    "crusher": [[(-6, -6), (6, -6), (6, 6), (-6, 6)]],
    "smelter": [oval((0, 0), 7.5, 7.5)],
    "energy": [[(4, -9), (-6.5, 2), (-1, 2), (-4, 9), (6.5, -2.5), (1, -2.5)]],
    "repair": [
        [(-7.5, -2.4), (7.5, -2.4), (7.5, 2.4), (-7.5, 2.4)],
        [(-2.4, -7.5), (2.4, -7.5), (2.4, 7.5), (-2.4, 7.5)],
    ],
    "maintenance": [oval((0, 0), 7.5, 7.5) + oval((0, 0), 4, 4, 360, 0)],
}
# Pen strokes. The smelter wears F, for furnace, since the scout has S.
_LETTERS: Final[dict[str, list[Stroke]]] = {
    "scout": [oval((0, -3), 4, 3, -30, -270, 9) + oval((0, 3), 4, 3, -90, 150, 9)],
    "drill": [[*oval((-1, 0), 6, 6, -90, 90, 9), (-4, 6), (-4, -6), (-1, -6)]],
    "hauler": [[(-4.5, -6), (-4.5, 6)], [(4.5, -6), (4.5, 6)], [(-4.5, 0), (4.5, 0)]],
    "crusher": [oval((0.5, 0), 5.5, 6, 45, 315, 12)],
    "smelter": [[(4, -6), (-3.5, -6), (-3.5, 6)], [(-3.5, 0.5), (3, 0.5)]],
    "energy": [[(4, -6), (-4, -6), (-4, 6), (4, 6)], [(-4, 0), (3, 0)]],
    "repair": [[(-4, 6), (-4, -6), *oval((1, -2.6), 3.4, 3.4, -90, 90, 6), (-1, 1), (4.5, 6)]],
    "maintenance": [[(-6, 6), (-6, -6), (0, 2), (6, -6), (6, 6)]],
}


def draw_mark(canvas: Canvas, role: str, shell: Shell, marks: Marks) -> None:
    """The role's mark, centred on (0, 0)."""
    ink = lighter(shell.body, 0.85) if is_dark(shell) else darker(shell.outline, 0.2)
    if marks is Marks.LETTERS:
        for stroke in _LETTERS[role]:
            canvas.line(stroke, ink, 3.0)
    elif marks is Marks.SHAPES:
        for shape in _SHAPES[role]:
            canvas.polygon(shape, darker(shell.outline, 0.2) if role == "smelter" else ink)
        if role == "smelter":
            canvas.circle((0, 0), 2.2, LAVA[0], LAVA[1], 2.2)
