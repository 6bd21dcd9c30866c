"""How long each role's round of work takes at an ordinary pace, and what it brings in.

The times come from the rules. The few constants here are the habits of crabs, measured in games.
"""

from __future__ import annotations

from functools import lru_cache
from math import log
from statistics import fmean
from typing import NamedTuple

from crab_env.diagnosis import walks
from crab_env.diagnosis.line import Line
from crab_env.diagnosis.rota import RESTED
from crab_env.sim import ground, research
from crab_env.sim.clock import TICKS_PER_MINUTE
from crab_env.sim.conditions import Sea
from crab_env.sim.crew import crusher, drill, energy, fixer, hauler, motion, scout, smelter, vitals
from crab_env.sim.line.field import FINE_RICHNESS
from crab_env.sim.line.piles import ORE_ROOM
from crab_env.sim.line.power import ENGINE_RATE
from crab_env.sim.maths import clamp
from crab_env.sim.money.riser import INTERVAL_TICKS
from crab_env.sim.roles import DRILL, ENERGY, HAULER, MAINTENANCE, REPAIR, ROLES, SCOUT, SMELTER
from crab_env.sim.upgrades import (
    ANNEX,
    BITS,
    CLAIM,
    ENGINE,
    KELP,
    LAMP,
    PAD,
    RIM,
    RISER,
    SCANNER,
    YARD,
)

NIGHT = 10 / 24  # of a day
RICHNESS = [0.45 + 0.4 * (n + 0.5) / 16 for n in range(16)]  # of a find, before any bonus
MEAN_SIZE = 3
QUAKES = 750.0  # mean seconds between two
STORM, ORDER = (40.0, 450.0), (80.0, 240.0)  # mean seconds that each lasts, and between two

NEXT_HOLE = 12.0  # units that a drill walks between two holes at one flag
NEXT_FLAG = 0.8  # of a hop across the field, since it picks a near one
NEXT_NODULE = 0.3  # of a hop, within one load
NEAR_NODULES = 0.9  # of the mean haul, since the near ones go first
LOAD = 0.85  # of a full one
TWIN_LOAD = 1.7  # bars, since a second is not always ready
NEXT_CLIENT = 230.0  # units between two crabs that need charging


class Deposits(NamedTuple):
    """Means for one flag."""

    strikes: float
    holes: float
    fine: float  # the share of its nodules
    pearls: float  # credits
    chests: float


@lru_cache(maxsize=256)
def deposits(dunes: int, kelp: int, scanner: int, deep_sonar: bool, sea: Sea) -> Deposits:
    forest = fmean(x < ground.KELP_EDGE for x, _ in walks.spots(dunes, kelp))
    strikes = holes = fine = pearls = chests = 0.0
    for dune in ground.DUNES[: dunes + 1]:
        front = dune is ground.FRONT_DUNE
        bonus = dune.richness + scout.SCANNER_RICHNESS[scanner] + 0.08 * deep_sonar
        bonus += sea.front_richness if front else sea.deep_richness
        size = MEAN_SIZE + dune.size + deep_sonar + (0 if front else sea.deep_size)
        chest = (0 if front else sea.deep_chests) + scout.CHEST_CHANCE * (dune is ground.BACK_DUNE)
        chests += chest / (dunes + 1)
        patches = (1 - forest, 0.0, 0.0), (forest, 0.1 + sea.kelp_richness, 1 + sea.kelp_size)
        for share, richer, bigger in patches[: kelp + 1]:
            each = share * (1 - chest) * (size + bigger) / (dunes + 1) / len(RICHNESS)
            for base in RICHNESS:
                richness = clamp(base + bonus + richer, 0.3, 0.97)
                strikes += each
                holes += each / richness
                fine += each * (richness >= FINE_RICHNESS)
                if richness >= drill.PEARL_RICHNESS:
                    pearls += each * drill.PEARL_CHANCE * dune.pearl
    return Deposits(strikes, holes, fine / strikes, pearls, chests)


class Rounds(NamedTuple):
    seconds: tuple[float, ...]  # by role: for an ingot's worth, or a charge, a repair or a leg
    flag: Deposits
    ingots_a_flag: float
    blind_seconds: float  # of a drill with no flag, for an ingot's worth
    breaks: float  # bits, for each second of drilling and walking
    lost_legs: float  # for each second of work
    sales: float  # that the riser can make in a minute
    ships: float  # the time with an order open, over the home sea's
    storms: float  # the share of the time
    bared: float  # ingots' worth of flags a minute, from quakes
    engine: float  # charges a minute
    pad: float  # batteries a second, on it
    scouts_unpowered: float  # of their day
    lamp_reach: float
    yard: float  # levels, or less than none if the sea shrinks the piles
    annex: int
    sea: Sea


def rounds(line: Line) -> Rounds:
    """Only the buildings, the gear and the sea tell, so the cache is asked about no more."""
    return _rounds(Line((), (), *line[2:7], RESTED, (), 0, 0, (), (), False, line.sea, 0))


@lru_cache(maxsize=1024)
def _rounds(line: Line) -> Rounds:
    sea, dunes, kelp = line.sea, line.level(CLAIM), line.level(KELP)
    flag = deposits(dunes, kelp, line.level(SCANNER), line.has(research.DEEP_SONAR), sea)
    hop = walks.hop(dunes, kelp)
    ingots_a_strike = (1.45 if line.has(research.TWIN_AUGERS) else 1.2) / crusher.NODULES_A_BAR
    ingots_a_flag = flag.strikes * ingots_a_strike
    walked = [0.0] * len(ROLES)
    for walk in walks.walks(line):
        walked[walk.role.index] += walk.length

    tipped = line.has(research.DIAMOND_TIPS)
    hole = drill.HOLE_SECONDS * sea.hole_time * (0.75 if tipped else 1.0)
    drilling = flag.holes * (hole + NEXT_HOLE / DRILL.speed) + NEXT_FLAG * hop / DRILL.speed
    press = crusher.PRESS_SECONDS * (0.65 if line.has(research.HYDRAULIC_CLAWS) else 1.0)
    mending = fixer.TAKE_SECONDS + fixer.FORGE_SECONDS
    fitting = fixer.FIT_SECONDS * (0.6 if line.has(research.QUICK_HANDS) else sea.fit_time)
    seconds = (
        _scouting(line, hop) / ingots_a_flag,
        drilling / ingots_a_flag,
        _hauling(line, hop, walked[HAULER.index]),
        press * sea.press_time,
        _smelting(line, walked[SMELTER.index]),
        _charging(line, hop, walked[ENERGY.index]),
        walked[REPAIR.index] / REPAIR.speed + mending + fitting,
        walked[MAINTENANCE.index] / MAINTENANCE.speed + mending + fixer.FIT_SECONDS,
    )
    blind = (hole + hop / DRILL.speed) / (drill.BLIND_RICHNESS * ingots_a_strike)
    chance = drill.BREAK_CHANCE[line.level(BITS)] * sea.bit_breaks * (0.6 if tipped else 1.0)
    storms = _time_on(STORM, sea.pauses.get("storm", 1.0))
    joints = 0.5 if line.has(research.TOUGH_JOINTS) else 1.0
    sales = TICKS_PER_MINUTE / INTERVAL_TICKS[line.level(RISER)]
    return Rounds(
        seconds,
        flag,
        ingots_a_flag,
        blind,
        breaks=chance * flag.holes / drilling,
        lost_legs=vitals.LEG_CHANCE * sea.legs_lost * joints,
        sales=sales * (1 - storms / 2),
        storms=storms,
        ships=_time_on(ORDER, sea.pauses.get("order", 1.0)) / _time_on(ORDER, 1.0),
        bared=3 * sea.bared_flags * ingots_a_flag * 60 / (QUAKES * sea.pauses.get("quake", 1.0)),
        engine=ENGINE_RATE[line.level(ENGINE)] * sea.engine_rate,
        pad=vitals.PAD_CHARGE[line.level(PAD)] * sea.pad_charge * sea.pad_reach,
        scouts_unpowered=NIGHT * line.has(research.NIGHT_BATTERY),
        lamp_reach=vitals.LAMP_REACH[line.level(LAMP)] * sea.lamp_reach,
        yard=line.level(YARD) or log(sea.pile_room, ORE_ROOM[1] / ORE_ROOM[0]),
        annex=line.level(ANNEX),
        sea=sea,
    )


def _time_on(event: tuple[float, float], pauses: float) -> float:
    lasts, pause = event
    return lasts / (lasts + pause * pauses)


def _scouting(line: Line, hop: float) -> float:
    """For one flag."""
    scan = scout.SCAN_SECONDS * line.sea.scan_time
    scan *= 0.65 if line.has(research.WIDE_SONAR) else 1.0
    scan *= 1 - 0.3 * NIGHT * line.has(research.NIGHT_EYES)
    chance = scout.FIND_CHANCE[line.level(SCANNER)] + 0.2 * NIGHT * line.has(research.MOON_FLAGS)
    return (hop / SCOUT.speed + scan) / (chance * line.sea.finds)


def _hauling(line: Line, hop: float, haul: float) -> float:
    load = LOAD * (5 if line.has(research.BIG_HOPPER) else 3)
    speed = HAULER.speed * (motion.SPRING if line.has(research.SPRING_LEGS) else 1.0)
    loaded = NEAR_NODULES * haul + (load - 1) * NEXT_NODULE * hop
    walking = (NEAR_NODULES * haul + loaded / line.sea.loaded_speed) / speed
    return crusher.NODULES_A_BAR * (walking / load + hauler.PICK_SECONDS + hauler.STACK_SECONDS)


def _smelting(line: Line, walked: float) -> float:
    smelt = smelter.SMELT_SECONDS * (0.6 if line.has(research.HEATPROOF_TONGS) else 1.0)
    smelt *= 1.0 if line.level(RIM) else line.sea.smelt_time
    trip = walked / SMELTER.speed + smelt + smelter.TAKE_SECONDS + smelter.DROP_SECONDS
    return trip / (TWIN_LOAD if line.has(research.TWIN_TONGS) else 1)


def _charging(line: Line, hop: float, to_post_and_back: float) -> float:
    cell = 6 if line.has(research.BIG_CELLS) else 4
    fast = line.has(research.FAST_PLUG)
    plugged = energy.CHARGE_SECONDS * (0.5 if fast else line.sea.charge_time)
    plugged += energy.REFUEL_SECONDS * (0.6 if fast else 1.0)
    between = NEXT_CLIENT * hop / walks.hop(0, 0) * 0.5 + NEXT_CLIENT * 0.5
    return plugged + (between * (cell - 1) + to_post_and_back) / cell / ENERGY.speed
