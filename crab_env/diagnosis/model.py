"""What a line makes over the next day: each stage, less its upkeep, through the narrowest."""

from __future__ import annotations

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from crab_env.diagnosis.line import Line
from crab_env.diagnosis.rota import Day
from crab_env.diagnosis.rounds import Rounds, rounds
from crab_env.sim import research
from crab_env.sim.clock import TICKS_PER_MINUTE
from crab_env.sim.crew import drill, energy, motion, vitals
from crab_env.sim.line.power import ENGINE_RATE
from crab_env.sim.money import orders, riser
from crab_env.sim.money.market import BASE_PRICE
from crab_env.sim.roles import CRUSHER, DRILL, ENERGY, HAULER, MAINTENANCE, REPAIR, SCOUT, SMELTER
from crab_env.sim.upgrades import ANNEX, ENGINE, LAMP, PAD, RISER, YARD

HORIZON = 180.0  # seconds
TINY = 1e-6
MAKERS = (SCOUT, DRILL, HAULER, CRUSHER, SMELTER)
WALKING = (0.35, 0.25, 0.8, 0.0, 0.55)  # of each one's round, which a limp slows

# Fitted to forks of games on validation worlds.
BRISK = (1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.3, 1.4)  # by role: rounds made, for each one on paper
SHARPNESS = 4.0  # of the narrowest stage's hold: piles smooth the flow, but only so far
ROOMIER = 0.15  # added to that for each level of the yard
BACKLOG = 0.7  # of what lies in the piles, that a stage with time to spare will clear
BACKUP = 0.4  # of a hauler, for a crab with no work of its own
HELPED = (0.15, 0.15)  # added to a drill's and a crusher's pace, if each has a helper
SECOND_YARD = 0.4  # crushers' worth lost between the annex and the line
BUSY = 0.85  # of its waking time, in which a crab drains and breaks things
WEARING = 0.9  # the same, for a crab that the line is waiting for
LIT = (0.2, 0.45, 0.65)  # of the night's work, by level of the lamp; plankton gives the first
ON_PAD = 0.15  # of the crew's time
ENGINE_USE = 1.0  # batteries filled by one of its charges
DANCING = 0.002  # batteries a second
POWER_SHARPNESS = 3.0
MENDING_SHARPNESS = 3.0
LAME = 1.0  # the harm of a limp, over what the walks alone suggest
BLUNT = 0.4  # the pace of a broken drill
BANKED = 0.01  # of a minute's overclock, for a sale that starts a streak
STEADY = 14.0  # ingots a minute at which the flow's streak is half grown
STEADY_POWER = 2.0
IN_ORDERS = 0.3  # of sales
FINE_BARS = 1.3  # the power of the share of fine nodules, since a bar needs two
RISER_EASE = 1.25  # the stockpile is deep, so the riser holds the line only when it is nearly full
WASHED_UP = 0.5  # ingots' worth a minute
BLIND = 1.0  # of the drills' spare time, that goes into holes with no flag


class Forecast(NamedTuple):
    """Each is for a minute."""

    ingots: float
    income: float
    fine: float
    chests: float


def narrowest(rates: Iterable[float], sharpness: float) -> float:
    """A little under the least of them, and more so if others are near it."""
    return math.pow(sum([(rate + TINY) ** -sharpness for rate in rates]), -1 / sharpness)


def wear_a_second(line: Line, day: Day) -> float:
    toil = WEARING * line.sea.wear * (1.4 if line.overclocks else 1.0)
    return day.awake * (toil - (1 - WEARING)) - 4 * (1 - day.awake)


@lru_cache(maxsize=4096)
def forecast(line: Line) -> Forecast:
    work, sea, days = rounds(line), line.sea, line.days
    coming = wear_a_second(line, days[DRILL.index]) * HORIZON / 2
    wear = [max(0.0, now + coming) for now in line.wear]
    rates = _rates(line, work, wear)
    sales = TICKS_PER_MINUTE / riser.INTERVAL_TICKS[line.level(RISER)]
    if "storm" in sea.pauses:
        sales *= 1 - 0.5 * 40 / (40 + 450 * sea.pauses["storm"])

    strain = vitals.strain(wear[DRILL.index])
    drilling = days[DRILL.index].awake * BUSY * work.breaks * strain  # bits a second, for a drill
    cells = (sum(line.crew) - line.crew[ENERGY.index]) * energy.WEAR_OUT_CHANCE * BUSY / 60
    menders = line.crew[DRILL.index] + line.crew[ENERGY.index]
    risk = (drilling * line.crew[DRILL.index] + cells * strain * sea.drain) / max(1, menders)
    broken = _hurt(line.broken, menders, risk, rates[REPAIR.index], work.seconds[REPAIR.index])
    blunt = min(1.0, broken * drilling / (risk + TINY))
    worn_cells = min(1.0, broken * cells / max(1, line.crew[ENERGY.index]) / (risk + TINY))
    limp = _limping(line, work, rates[MAINTENANCE.index], strain) * LAME * (1 / motion.LIMP - 1)
    made = [rate / (1 + limp * part) for rate, part in zip(rates, WALKING, strict=False)]
    made[DRILL.index] *= 1 - blunt * (1 - BLUNT)
    charges = rates[ENERGY.index] * (1 - worn_cells / 2) / (1 + limp * 0.8)

    # Sales bank overclock, which makes more sales and drains more batteries.
    unhurried, pace = _flow(line, work, made), 1.0
    for _ in range(2):
        sold = min(sales, unhurried * pace)
        overclocked = line.overclocks * min(0.9, sold * BANKED * (1 + 2 * _streak(sold)))
        charged = _charged(line, charges * (1 + 0.5 * overclocked), overclocked)
        pace = (1 + 0.5 * overclocked) * (vitals.FLAT_PACE + (1 - vitals.FLAT_PACE) * charged)

    dug = _flow(line, work, [rate * pace for rate in made])
    forged = min(rates[REPAIR.index], 60 * risk * menders * (1 - broken))
    ingots = narrowest((max(0.3 * dug, dug - forged), sales * RISER_EASE), 2 * SHARPNESS)
    flagged = min(1.0, (made[SCOUT.index] * pace + _backlogs(line, work)[0]) / (dug + TINY))
    return _takings(line, work, min(ingots, sales), flagged)


def _rates(line: Line, work: Rounds, wear: list[float]) -> list[float]:
    """Each role's rounds a minute, with charged and unbroken crabs."""
    sea = line.sea
    lit = min(1.0, LIT[0] + (LIT[line.level(LAMP)] - LIT[0]) * sea.lamp_reach)
    gloom, slowest = (1 - lit) * (1 - vitals.DARK_PACE * sea.dark_pace), 0.8 * sea.worn_pace
    return [
        hands
        * (day.pace - day.dark * gloom)
        * max(slowest, min(1.0, 1 - (worn - vitals.WEAR_GRACE) / 1000))
        * brisk
        * (60 / seconds)
        for hands, day, worn, brisk, seconds in zip(
            line.hands, line.days, wear, BRISK, work.seconds, strict=True
        )
    ]


def _backlogs(line: Line, work: Rounds) -> tuple[float, float, float, float]:
    """Ingots a minute that need no scout, drill, hauler or crusher, since their work lies ready."""
    flags, nodules, ore, bars = line.piles
    each = BACKLOG * 60 / HORIZON
    past_haulers = bars + ore / 2
    past_drills = past_haulers + nodules / 2
    past_scouts = past_drills + flags * work.ingots_a_flag / 2
    return past_scouts * each, past_drills * each, past_haulers * each, bars * each


def _flow(line: Line, work: Rounds, rates: list[float]) -> float:
    """Ingots a minute. Drills with no flag dig blind, and crabs with no work help or haul."""
    scouts, drills, haulers, crushers, smelters = rates
    seconds, ready = work.seconds, _backlogs(line, work)
    if line.level(ANNEX):
        crushers /= 1 + SECOND_YARD / max(1, line.crew[CRUSHER.index])
    blind = BLIND * max(0.0, drills - scouts) * seconds[DRILL.index] / work.blind_seconds
    found = scouts + blind + WASHED_UP + ready[0]
    sharpness = SHARPNESS * (1 + ROOMIER * line.level(YARD))
    flow = narrowest((found, drills + ready[1], crushers + ready[3], smelters), sharpness)
    spare = 0.0  # crabs
    for _ in range(2):
        spare += sum([max(0.0, rates[n] - flow) * seconds[n] for n in (0, 1, 3, 4)]) / 60
        helpers = (spare + max(0.0, haulers - flow) * seconds[HAULER.index] / 60) / 2
        helped = helpers / (helpers + line.crew[DRILL.index] / 2 + TINY)
        stages = (
            found,
            drills * (1 + HELPED[0] * helped) + WASHED_UP + ready[1],
            haulers + BACKUP * spare * 30 / seconds[HAULER.index] + ready[2],
            crushers * (1 + HELPED[1] * helped) + ready[3],
            smelters,
        )
        flow = narrowest(stages, sharpness)
    return flow


def _hurt(now: int, crabs: int, risk: float, mended: float, seconds: float) -> float:
    """The share of some crabs that are waiting to be mended, over the horizon.

    Each is hurt at `risk` a second. The menders manage `mended` a minute, and take `seconds` each.
    """
    if not crabs:
        return 0.0
    keeping_up = mended / 60 / (risk * crabs + TINY)
    settled = 1 - narrowest((1 / (1 + risk * seconds), keeping_up), MENDING_SHARPNESS)
    settling = (risk + min(1 / seconds, mended / 60 / max(1, now))) * HORIZON + TINY
    return settled + (min(1.0, now / crabs) - settled) * -math.expm1(-settling) / settling


def _limping(line: Line, work: Rounds, legs: float, strain: float) -> float:
    risk = vitals.LEG_CHANCE * strain * line.sea.legs_lost * BUSY
    risk *= 0.5 if line.has(research.TOUGH_JOINTS) else 1.0
    return _hurt(line.limping, sum(line.crew), risk, legs, work.seconds[MAINTENANCE.index])


def _charged(line: Line, charges: float, overclocked: float) -> float:
    """The share of the crew's work that is done with some charge left."""
    sea, awake = line.sea, line.days[DRILL.index].awake
    drain = vitals.DRAIN * sea.drain * BUSY * (1 + 0.6 * overclocked) * awake
    free = vitals.SLEEP_CHARGE * (1 - awake) + DANCING
    free += vitals.PAD_CHARGE[line.level(PAD)] * sea.pad_charge * ON_PAD
    users = sum(line.crew) - line.crew[ENERGY.index]
    users_draining = users - 0.4 * line.crew[SCOUT.index] * line.has(research.NIGHT_BATTERY)
    engine = ENGINE_RATE[line.level(ENGINE)] * sea.engine_rate * ENGINE_USE
    supply = narrowest((charges, engine), 2 * POWER_SHARPNESS) / 60 + free * users
    return narrowest((1.0, supply / (drain * users_draining + TINY)), POWER_SHARPNESS)


def _streak(ingots: float) -> float:
    """As a share of the longest."""
    return 1 / (1 + math.pow(STEADY / (ingots + TINY), STEADY_POWER))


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
