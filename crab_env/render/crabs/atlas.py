"""One sheet with every animation on it: its name and three moments of its loop."""

import math
from itertools import cycle
from typing import Final

import pygame

from crab_env.kit.ui import text
from crab_env.kit.ui.colours import ACCENT, INK, PAPER, mix
from crab_env.render.crabs.look import CrabStyle, Look
from crab_env.render.crabs.pose import Pose
from crab_env.render.crabs.repertoire import FAMILIES, MOVES, Move
from crab_env.render.crabs.rig import PAIR_GAP, Rig
from crab_env.render.palette import CUT_EDGE, DUNES, ROLE_COLOURS

SCALE: Final = 0.62  # pixels a rig unit
COLUMNS: Final = 6
CELL: Final = (336, 136)  # pixels
MARGIN: Final = 16
HEADING: Final = 46
# Loops that belong to one role are shown on it.
_WORKERS: Final = {
    "scanning": "scout",
    "prising": "scout",
    "drilling": "drill",
    "picking": "hauler",
    "stacking": "hauler",
    "heavy load": "hauler",
    "pressing": "crusher",
    "smelting": "smelter",
    "charging": "energy",
    "refuelling": "energy",
    "dragging": "energy",
    "fitting": "repair",
    "forging": "maintenance",
}


def draw_atlas() -> tuple[pygame.Surface, int]:
    """The sheet, and how many animations are on it."""
    heights = [HEADING + math.ceil(len(names) / COLUMNS) * CELL[1] for names in FAMILIES.values()]
    sheet = pygame.Surface((COLUMNS * CELL[0] + 2 * MARGIN, sum(heights) + 2 * MARGIN))
    sheet.fill(PAPER)
    roles, top, drawn = cycle(ROLE_COLOURS), MARGIN, 0
    for (family, names), height in zip(FAMILIES.items(), heights, strict=True):
        heading = f"{family.replace('_', ' ').capitalize()} · {len(names)}"
        text.draw(sheet, heading, (MARGIN + 4, top + 10), 22, ACCENT, text.Weight.TITLE)
        for index, name in enumerate(names):
            row, column = divmod(index, COLUMNS)
            cell = pygame.Rect((MARGIN + column * CELL[0], top + HEADING + row * CELL[1]), CELL)
            _draw_cell(sheet, cell.inflate(-6, -6), MOVES[name], _WORKERS.get(name) or next(roles))
            drawn += 1
        top += height
    return sheet, drawn


def _draw_cell(sheet: pygame.Surface, cell: pygame.Rect, move: Move, role: str) -> None:
    pygame.draw.rect(sheet, mix(DUNES[3], CUT_EDGE, 0.55), cell, border_radius=10)
    paired = move.family == "for_two"
    rig, look = Rig(SCALE * (0.88 if paired else 1)), Look.of_role(role, CrabStyle())
    friend = Look.of_role("hauler" if role == "energy" else "energy", CrabStyle())
    moments = _telling_moments(move, 2 if paired else 3)
    for index, seconds in enumerate(moments):
        x, y = cell.left + cell.width * (index + 0.5) / len(moments), cell.bottom - 26
        pose = move.pose(seconds)
        if paired:
            half = PAIR_GAP * rig.scale / 2
            rig.draw(sheet, (x + half, y), friend, move.partner_pose(seconds), seconds)
            rig.draw(sheet, (x - half, y), look, pose, seconds)
        else:
            rig.draw(sheet, (x, y), look, pose._replace(x=pose.x / 3), seconds)
    text.draw(sheet, move.name, cell.move(0, -2).midbottom, 14, INK, text.Weight.BOLD, "midbottom")


def _telling_moments(move: Move, count: int) -> list[float]:
    """The moments whose poses are least like standing still, and least like each other."""
    moments = [move.seconds * (i + 0.5) / move.frame_count for i in range(move.frame_count)]
    chosen: list[float] = []
    for _ in range(count):
        seen = [move.pose(moment) for moment in chosen] or [Pose()]
        novelty = {t: min(move.pose(t).distance(pose) for pose in seen) for t in moments}
        chosen.append(max(moments, key=novelty.__getitem__))
    return sorted(chosen)
