"""What a line makes in the long run: each stage's pace, less its upkeep, through the narrowest."""

from __future__ import annotations

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from crab_env.diagnosis import rota
from crab_env.diagnosis.line import Line
from crab_env.diagnosis.rounds import Rounds, rounds
from crab_env.sim import research
from crab_env.sim.clock import TICKS_PER_MINUTE
from crab_env.sim.crew import drill, energy, motion, vitals
from crab_env.sim.line.power import ENGINE_RATE
from crab_env.sim.maths import clamp
from crab_env.sim.money import orders, riser
from crab_env.sim.money.market import BASE_PRICE
from crab_env.sim.roles import CRUSHER, DRILL, ENERGY, HAULER, MAINTENANCE, REPAIR, SCOUT, SMELTER
from crab_env.sim.upgrades import ENGINE, LAMP, PAD, RISER, YARD

HORIZON = 180.0  # seconds over which wear and lost legs are looked ahead
TINY = 1e-6
MAKERS = (SCOUT, DRILL, HAULER, CRUSHER, SMELTER)
WALKING = (0.35, 0.25, 0.8, 0.0, 0.55)  # of each one's round, which a limp slows

# Measured in games.
SHARPNESS = 4.0  # of the narrowest stage's hold: piles smooth the flow, but only so far
ROOMIER = 0.15  # added to that for each level of the yard
BACKUP = 0.4  # of a hauler, for a crab with no work of its own
BUSY = 0.85  # of its waking time, in which a crab wears and drains
LIT = (0.2, 0.45, 0.65)  # of the night's work, by level of the lamp; plankton gives the first
ON_PAD = 0.15  # of the crew's time
POWER_SHARPNESS = 3.0
MENDING_SHARPNESS = 3.0
STEADY = 14.0  # ingots a minute at which the flow's streak is half grown
IN_ORDERS = 0.3  # of sales
FINE_BARS = 1.3  # the power of the share of fine nodules, since a bar needs two
RISER_EASE = 1.25  # the stockpile is deep, so the riser holds the line only when it is nearly full
WASHED_UP = 0.5  # ingots' worth a minute
DANCING = 0.002  # batteries a second


class Forecast(NamedTuple):
    """Each is for a minute."""

    ingots: float
    income: float
    fine: float
    chests: float


def narrowest(rates: Iterable[float], sharpness: float) -> float:
    """A little under the least of them, and more so if others are near it."""
    return math.pow(sum([(rate + TINY) ** -sharpness for rate in rates]), -1 / sharpness)


def wear_a_second(line: Line) -> float:
    awake = rota.days(line.rota, line.dusk)[DRILL.index].awake
    toil = BUSY * line.sea.wear * (1.4 if line.overclocks else 1.0)
    return awake * (toil - (1 - BUSY)) - 4 * (1 - awake)


@lru_cache(maxsize=4096)
def forecast(line: Line) -> Forecast:
    work, sea = rounds(line), line.sea
    wear = max(0.0, line.wear + wear_a_second(line) * HORIZON / 2)
    strain = vitals.strain(wear)
    worn = clamp(1 - (wear - vitals.WEAR_GRACE) / 1000, 0.8 * sea.worn_pace, 1.0)
    lit = min(1.0, LIT[0] + (LIT[line.level(LAMP)] - LIT[0]) * sea.lamp_reach)
    gloom = (1 - lit) * (1 - vitals.DARK_PACE * sea.dark_pace)
    days = rota.days(line.rota, line.dusk)
    rates = [
        hands * (day.pace - day.dark * gloom) * worn * 60 / seconds
        for hands, day, seconds in zip(line.hands, days, work.seconds, strict=True)
    ]
    sales = TICKS_PER_MINUTE / riser.INTERVAL_TICKS[line.level(RISER)]
    if "storm" in sea.pauses:
        sales *= 1 - 0.5 * 40 / (40 + 450 * sea.pauses["storm"])

    first_guess = min(sales, _flow(line, work, rates[: len(MAKERS)]))
    overclocked = line.overclocks * min(0.8, first_guess * 0.01 * (1 + 2 * _streak(first_guess)))
    pace = 1 + 0.5 * overclocked
    sound = _sound_bits(line, work, rates, strain)
    charged = _charged(line, rates[ENERGY.index] * pace * (1 + sound) / 2, overclocked)
    pace *= vitals.FLAT_PACE + (1 - vitals.FLAT_PACE) * charged
    limp = _limping(line, rates[MAINTENANCE.index], strain) * (1 / motion.LIMP - 1)
    made = [rate * pace / (1 + limp * part) for rate, part in zip(rates, WALKING, strict=False)]
    made[DRILL.index] *= sound + (1 - sound) * drill.BROKEN_STRIKE / drill.BROKEN_TIME

    dug = _flow(line, work, made)
    forged = dug * work.seconds[DRILL.index] * work.breaks * strain * sound
    ingots = narrowest((max(0.0, dug - forged), sales * RISER_EASE), 2 * SHARPNESS)
    flagged = min(1.0, made[SCOUT.index] / (dug + TINY))
    return _takings(line, work, min(ingots, sales), flagged)


def _flow(line: Line, work: Rounds, rates: list[float]) -> float:
    """Ingots a minute. Drills with no flag dig blind, and crabs with no work haul."""
    scouts, drills, haulers, crushers, smelters = rates
    seconds = work.seconds
    blind = max(0.0, drills - scouts) * seconds[DRILL.index] / work.blind_seconds
    others = (scouts + blind + WASHED_UP, drills + WASHED_UP, crushers, smelters)
    sharpness = SHARPNESS * (1 + ROOMIER * line.level(YARD))
    flow = narrowest((*others, haulers + 0.3 * min(others)), sharpness)
    spare = sum([max(0.0, rates[n] - flow) * seconds[n] for n in (0, 1, 3, 4)])
    return narrowest((*others, haulers + BACKUP * spare / seconds[HAULER.index]), sharpness)


def _sound_bits(line: Line, work: Rounds, rates: list[float], strain: float) -> float:
    """The share of drills that are whole."""
    drilling = rates[DRILL.index] * work.seconds[DRILL.index] * BUSY  # seconds a minute
    bits = drilling * work.breaks * strain
    cells = sum(line.crew) * energy.WEAR_OUT_CHANCE * strain * line.sea.drain
    each = bits / max(1, line.crew[DRILL.index]) / 60
    at_best = 1 / (1 + each * work.seconds[REPAIR.index])
    return narrowest((at_best, rates[REPAIR.index] / (bits + cells + TINY)), MENDING_SHARPNESS)


def _charged(line: Line, charges: float, overclocked: float) -> float:
    """The share of the crew's work that is done with some charge left."""
    sea = line.sea
    awake = rota.days(line.rota, line.dusk)[DRILL.index].awake
    drain = vitals.DRAIN * sea.drain * BUSY * (1 + 0.6 * overclocked) * awake
    free = vitals.SLEEP_CHARGE * (1 - awake) + DANCING
    free += vitals.PAD_CHARGE[line.level(PAD)] * sea.pad_charge * ON_PAD
    users = sum(line.crew) - line.crew[ENERGY.index]
    users_draining = users - 0.4 * line.crew[SCOUT.index] * line.has(research.NIGHT_BATTERY)
    engine = ENGINE_RATE[line.level(ENGINE)] * sea.engine_rate
    supply = narrowest((charges, engine), 2 * POWER_SHARPNESS) / 60 + free * users
    return narrowest((1.0, supply / (drain * users_draining + TINY)), POWER_SHARPNESS)


def _limping(line: Line, legs: float, strain: float) -> float:
    """The share of the crew, over the horizon."""
    crabs = max(1, sum(line.crew))
    risk = vitals.LEG_CHANCE * strain * line.sea.legs_lost * BUSY
    risk *= 0.5 if line.has(research.TOUGH_JOINTS) else 1.0
    unmended = 1 - (1 - min(1.0, line.limping / crabs)) * math.exp(-risk * HORIZON / 2)
    mendable = legs * HORIZON / 120 / crabs
    return unmended - 0.8 * narrowest((unmended, mendable), MENDING_SHARPNESS)


def _streak(ingots: float) -> float:
    """As a share of the longest."""
    return ingots**2 / (ingots**2 + STEADY**2)


def _takings(line: Line, work: Rounds, ingots: float, flagged: float) -> Forecast:
    sea, flag = line.sea, work.flag
    fine = math.pow(flag.fine * flagged, FINE_BARS)
    grade = fine * riser.FINE_PRICE * sea.fine_price + (1 - fine) * sea.plain_price
    flow = 1 + riser.FLOW_STEP * riser.LONGEST_STREAK * _streak(ingots)
    price = BASE_PRICE * grade * flow * (1 + 0.3 * IN_ORDERS)
    price += IN_ORDERS * orders.BONUS * sea.order_bonus
    flags = ingots * flagged / work.ingots_a_flag
    treasure = flag.pearls + flag.chests * sum(drill.CHEST_CREDITS) / 2
    return Forecast(ingots, ingots * price + flags * treasure, ingots * fine, flags * flag.chests)
