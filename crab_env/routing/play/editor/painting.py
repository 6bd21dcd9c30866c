"""What each tool does to a level. Levels are frozen, so each function gives a changed copy."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Final, Literal, NamedTuple, get_args

from crab_env.kit.errors import BadInputError
from crab_env.kit.i18n import _
from crab_env.routing.levels.level import Level
from crab_env.routing.sim.layout import Layout, Placement, Spawner, StartingCrab, StartingGull
from crab_env.routing.sim.terrain import HEADINGS, SEATS, step_x, step_y

Tool = Literal[
    "fence", "rock", "castle", "crab", "gull", "burrow", "pool", "kelp", "turnstile", "eraser"
]
TOOLS: Final[tuple[Tool, ...]] = get_args(Tool)
WIDTHS, HEIGHTS = range(3, 21), range(3, 14)
# With more, one run of the solver's would outlast a frame.
MOST: Final = {"crabs": 40, "gulls": 12, "spawners": 12}

_GROUND: Final = {"rock": "#", "pool": "~", "kelp": "K"}
_STANDS_ON: Final = {"crabs": ".~K", "gulls": ".~", "spawners": ""}  # ground painted beneath it


@dataclass
class Brush:
    tool: Tool = "fence"
    heading: int = 1  # of a creature or a burrow; for a fence, the side of the tile
    hand: str = "R"  # a crab's, or the way that a turnstile turns first
    kind: str = "common"
    seat: int = 0
    period: int = 60
    mirrors: int = 0  # 1 for left and right, 2 for top and bottom too


class Dab(NamedTuple):
    """One place that the brush touches."""

    x: int
    y: int
    heading: int
    hand: str
    seat: int


def dabs(level: Layout, brush: Brush, x: int, y: int) -> Iterator[Dab]:
    """This tile and its images in the mirrors, in the order of an arena's seats."""
    flips = [[(0, 0)], [(0, 0), (1, 0)], [(0, 0), (1, 1), (1, 0), (0, 1)]][brush.mirrors]
    seen: set[tuple[int, ...]] = set()
    for across, down in flips:
        at = level.width - 1 - x if across else x, level.height - 1 - y if down else y
        heading = brush.heading ^ 2 * (across if step_x(brush.heading) else down)
        if (spot := (*at, heading) if brush.tool == "fence" else at) not in seen:
            seat = (brush.seat + len(seen)) % SEATS if level.kind == "arena" else 0
            yield Dab(*at, heading, "LR"[(brush.hand == "R") ^ across ^ down], seat)
            seen.add(spot)


def fence_at(level: Layout, x: int, y: int, heading: int) -> Placement | None:
    """As a level names the fence on this side of a tile. None on the border."""
    beyond_x, beyond_y = x + step_x(heading), y + step_y(heading)
    if not (0 <= beyond_x < level.width and 0 <= beyond_y < level.height):
        return None
    return min(x, beyond_x), min(y, beyond_y), "R" if step_x(heading) else "D"


def painted(level: Level, brush: Brush, x: int, y: int, fences_down: bool = False) -> Level:
    """Raises `BadInputError` if there would be too many of something."""
    for dab in dabs(level, brush, x, y):
        if brush.tool == "fence":
            fences = set(filter(None, [fence_at(level, *dab[:3])]))
            walls = level.walls - fences if fences_down else level.walls | fences
            level = level.replace(walls=walls)
        elif brush.tool == "eraser":
            level = _erased(level, dab.x, dab.y)
        else:
            level = _dabbed(level, brush, dab)
    return level


def _erased(level: Level, x: int, y: int) -> Level:
    """What is on the tile goes first, and then the fences around it."""
    bare = _laid(level, x, y, ".", clear=True)
    fences = {fence_at(level, x, y, heading) for heading in range(len(HEADINGS))}
    return level.replace(walls=level.walls - fences) if bare == level else bare


def _dabbed(level: Level, brush: Brush, dab: Dab) -> Level:
    x, y, heading = dab.x, dab.y, HEADINGS[dab.heading]
    things: dict[str, tuple[str, Any]] = {
        "crab": ("crabs", StartingCrab(x, y, heading, dab.hand, brush.kind)),
        "gull": ("gulls", StartingGull(x, y, heading)),
        "burrow": ("spawners", Spawner(x, y, heading, brush.period)),
    }
    if brush.tool not in things:
        glyphs = {**_GROUND, "castle": str(dab.seat), "turnstile": "tT"[dab.hand == "R"]}
        return _laid(level, x, y, glyphs[brush.tool])
    field, thing = things[brush.tool]
    if thing in getattr(level, field):
        return level
    ground = level.rows[y][x]
    level = _laid(level, x, y, ground if ground in _STANDS_ON[field] else ".", clear=True)
    if len(getattr(level, field)) >= MOST[field]:
        limit = _("A level holds up to {crabs} crabs, {gulls} gulls and {spawners} burrows.")
        raise BadInputError(limit.format(**MOST))
    return level.replace(**{field: (*getattr(level, field), thing)})


def _laid(level: Level, x: int, y: int, glyph: str, clear: bool = False) -> Level:
    """With this ground, and without whatever cannot stand on it."""
    rows = list(level.rows)
    rows[y] = rows[y][:x] + glyph + rows[y][x + 1 :]
    kept = {
        field: tuple(thing for thing in getattr(level, field) if thing[:2] != (x, y))
        for field, grounds in _STANDS_ON.items()
        if clear or glyph not in grounds
    }
    return level.replace(rows=tuple(rows), **kept)


def resized(level: Level, width: int, height: int) -> Level:
    """It grows or shrinks at the right and the bottom."""
    rows = [*level.rows, *[""] * height][:height]
    walls = {
        (x, y, side)
        for x, y, side in level.walls
        if x < width - (side == "R") and y < height - (side == "D")
    }
    kept = {
        field: tuple(t for t in getattr(level, field) if t[0] < width and t[1] < height)
        for field in (*MOST, "solution")
    }
    rows = [row.ljust(width, ".")[:width] for row in rows]
    return level.replace(rows=tuple(rows), walls=frozenset(walls), **kept)
