"""The walks that a line's crabs keep making, and how long each is."""

from __future__ import annotations

from functools import cache, lru_cache
from statistics import fmean
from typing import NamedTuple

from crab_env.diagnosis.line import Line
from crab_env.sim import ground
from crab_env.sim.crew import fixer, hauler, motion, smelter
from crab_env.sim.line import field, power
from crab_env.sim.line.layout import ANNEX_DEPTH, LINE_DEPTH
from crab_env.sim.research import MAINTENANCE_FORGE, REPAIR_FORGE
from crab_env.sim.roles import ENERGY, HAULER, MAINTENANCE, REPAIR, SMELTER, Role
from crab_env.sim.upgrades import ANNEX, CLAIM, CONVEYOR, KELP, RIM

Place = tuple[float, float]  # x and depth

LIP_DETOUR = 2 * ground.LIP_REACH * ground.DEPTH_SCALE * (1 / motion.LIP - 1)
SPOTS_ACROSS = 8
SMELTERS_DEPTH = 0.86


class Walk(NamedTuple):
    role: Role
    start: str  # a building, or "field", "conveyor", "lava" or "post"
    end: str
    start_at: Place
    end_at: Place
    length: float  # in units of level sand; from the field, the mean over its spots

    @property
    def seconds(self) -> float:
        """At an ordinary pace."""
        return self.length / self.role.speed


def length(start: Place, end: Place) -> float:
    """Crabs walk along both axes at once, and slowly over a lip or through kelp."""
    lips = abs(ground.dune_at(start[1]).index - ground.dune_at(end[1]).index)
    in_kelp = abs(min(start[0], ground.KELP_EDGE) - min(end[0], ground.KELP_EDGE))
    straight = max(abs(start[0] - end[0]), ground.DEPTH_SCALE * abs(start[1] - end[1]))
    return straight + LIP_DETOUR * lips + in_kelp * (1 / motion.KELP - 1)


@cache
def spots(dunes: int, kelp: int) -> list[Place]:
    """An even spread over the claimed ground."""
    left = field.KELP_LEFT if kelp else field.OPEN_LEFT
    across = [left + (field.RIGHT - left) * (n + 0.5) / SPOTS_ACROSS for n in range(SPOTS_ACROSS)]
    return [(x, dune.middle) for dune in ground.DUNES[: dunes + 1] for x in across]


@cache
def hop(dunes: int, kelp: int) -> float:
    """From one spot to another."""
    return fmean(from_field(dunes, kelp, spot) for spot in spots(dunes, kelp))


@lru_cache(maxsize=1024)
def from_field(dunes: int, kelp: int, *ends: Place) -> float:
    """From a spot to the nearest of these places."""
    return fmean(min(length(spot, end) for end in ends) for spot in spots(dunes, kelp))


def walks(line: Line) -> tuple[Walk, ...]:
    """The same walks in the same order, wherever the buildings and the post stand."""
    dunes, kelp = line.level(CLAIM), line.level(KELP)
    return _walks(
        dunes,
        kelp,
        None if line.level(CONVEYOR) else line.x_of("ore_pile"),
        line.x_of("annex_pile") if line.level(ANNEX) else None,
        line.x_of("bar_stack"),
        line.x_of("stockpile"),
        line.x_of("workshop"),
        line.post,
        # Smelters share the two rims, unless only the second is hot.
        line.level(RIM) * (1.0 if line.sea.smelt_time > 1 else 0.5),
        (line.has(REPAIR_FORGE), line.has(MAINTENANCE_FORGE)),
    )


@lru_cache(maxsize=512)
def _walks(
    dunes: int,
    kelp: int,
    ore_pile: float | None,
    annex_pile: float | None,
    bar_stack: float,
    stockpile: float,
    workshop: float,
    post: float | None,
    second_rim: float,
    forges: tuple[bool, bool],
) -> tuple[Walk, ...]:
    middle = (fmean(x for x, _ in spots(dunes, kelp)), fmean(d for _, d in spots(dunes, kelp)))
    rim = ground.RIM_X + second_rim * (smelter.SECOND_RIM_STAND - ground.RIM_X)
    at = {
        "field": middle,
        "conveyor": (hauler.CONVEYOR_QUEUE, LINE_DEPTH),
        "ore_pile": ((ore_pile or 0) - hauler.QUEUE_GAP, LINE_DEPTH),
        "annex_pile": ((annex_pile or 0) - hauler.QUEUE_GAP, ANNEX_DEPTH),
        "bar_stack": (bar_stack + 8, 0.81),
        "stockpile": (stockpile + 16, 0.88),
        "workshop": (workshop - 10, 0.88),
        "lava": (rim, SMELTERS_DEPTH),
        "post": (post or (middle[0] + bar_stack) / 2, power.PIN_DEPTH),
    }

    def walk(role: Role, start: str, end: str, *others: str) -> Walk:
        if "field" in (start, end):
            ends = [at[name] for name in (start, end, *others) if name != "field"]
            return Walk(role, start, end, at[start], at[end], from_field(dunes, kelp, *ends))
        return Walk(role, start, end, at[start], at[end], length(at[start], at[end]))

    piles = ["annex_pile"] * (annex_pile is not None) + ["ore_pile" if ore_pile else "conveyor"]
    made = [
        walk(HAULER, "field", *piles),
        walk(SMELTER, "bar_stack", "lava"),
        walk(SMELTER, "lava", "stockpile"),
        walk(SMELTER, "stockpile", "bar_stack"),
        walk(ENERGY, "post", "field"),
        walk(ENERGY, "post", "bar_stack"),
    ]
    at["lava"] = (fixer.SECOND_RIM_FORGE if second_rim else fixer.FORGE)[0], fixer.METAL_DEPTH
    for role, pile, forge in (
        (REPAIR, "stockpile", forges[0]),
        (MAINTENANCE, "bar_stack", forges[1]),
    ):
        made.append(walk(role, "field", pile))
        made += (
            [walk(role, pile, "field")]
            if forge
            else [walk(role, pile, "lava"), walk(role, "lava", "field")]
        )
    return tuple(made)
