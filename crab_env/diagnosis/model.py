"""What a line makes over the next two days: each stage, less its upkeep, through the narrowest.

`forecast` is arithmetic with no branches, so that `tools.diagnosis.fit` can run it on arrays.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from math import exp
from operator import mul
from typing import NamedTuple

from crab_env.diagnosis.line import Line
from crab_env.diagnosis.rounds import Rounds, rounds
from crab_env.sim.crew import drill, energy, motion, vitals
from crab_env.sim.money import orders, riser
from crab_env.sim.money.market import BASE_PRICE
from crab_env.sim.roles import CRUSHER, DRILL, ENERGY, HAULER, MAINTENANCE, REPAIR, SCOUT, SMELTER

HORIZON = 360.0  # seconds: two days, since a change of workday waits, and sleep pays late
TINY = 1e-6
MAKERS = (SCOUT, DRILL, HAULER, CRUSHER, SMELTER)
WALKING = (0.35, 0.25, 0.8, 0.0, 0.55)  # of each one's round, which a limp slows

# These are fitted together, to forks on validation worlds, so none is a measurement by itself.
# By role: rounds made for each one on paper, and the weight of its measured slack.
BRISK = (0.95, 1.08, 0.94, 0.93, 0.96, 1.15, 3.11, 3.71)
HEED = (0.061, 0.031, 0.06, 0.02, 0.018, 0.63, 1.23, 0.093)
SHARPNESS = 6.84  # of the narrowest stage's hold: piles smooth the flow, but only so far
ROOMIER = 0.041  # added to that for each level of the yard
BACKLOG = (1.5, 1.43, 1.15, 1.35)  # the weight of each pile, for a stage with time to spare
BACKUP = (0.28, 0.44, 0.01, 0.39, 0.56)  # by role: of a hauler, for a crab with no work of its own
HELPERS = 2.66  # of the crew, with time to spare, that gives half of all the help it could
FLAG_SHARPNESS = 10.3  # like SHARPNESS, between scouts and drills
FIELD_SHARPNESS = 2.21  # and between digging and hauling
HELPED = (0.075, 0.26)  # added to a drill's and a crusher's pace, if each has a helper
SECOND_YARD = 0.43  # crushers' worth lost between the annex and the line
WEARING = 0.3  # seconds of wear, in each second awake
MENDED_BY_SLEEP = 2.14  # seconds of wear, in each second
GLOOM = 0.6  # of the dark's harm, that is felt with no lamp
LAMPLIT = 0.19  # the same, taken off by each 120 units of a lamp's reach
NAPPING = 0.018  # of the time asleep, that is lost besides in walking to bed and back
BREAKING = 1.41  # bits and cells broken, for each one on paper
BLUNT = 0.61  # of its pace, that a drill with a broken bit loses
WORN_CELL = 0.75  # the same, for an energy bot
MENDING_SHARPNESS = 4.81
FORGED = 0.69  # ingots that a part costs the line
LAME = 1.05  # the harm of a limp, over what the walks alone suggest
DRAINING = 1.37  # batteries drained, for each one on paper
ON_PAD = 0.14  # of the crew's time
ENGINE_USE = 1.97  # the weight of the engine's charges, beside the bots'
DANCING = 0.0042  # batteries a second
ASLEEP_CHARGING = 0.26  # of what sleep could charge
POWER_SHARPNESS = 3.57
ENGINE_SHARPNESS = 8.61
BANKED = 0.013  # of a minute's overclock, for a sale that starts a streak
STEADY = 12.2  # ingots a minute at which the flow's streak is half grown
STEADY_POWER = 1.77
PRICE = 1.04  # fetched, over the base price
IN_ORDERS = 0.19  # of sales
FINE_BARS = 0.66  # the power of the share of fine nodules, in the share of fine ingots
RISER_EASE = 0.98  # sales made, for each one on paper
RISER_SHARPNESS = 16.2
WASHED_UP = 1.74  # ingots' worth a minute
STORM_WASH = 9.24  # the same, more in a storm
BARED = 0.55  # flags that a quake bares, net of those that it buries
EASED = 0.085  # added to the flow, if the whole crew had time to help and to dance
SCOUTED = 1.11  # the weight of the scouts' flags in the share of fine nodules
IDLE_BITS = 0.18  # the power of the drills' busy share, in their breakages
IDLE_DRAIN = 0.39  # of a busy crab's, for one with no work of its own
BLIND = 1.16  # the weight of the holes that drills dig with no flag


class Forecast(NamedTuple):
    """Each is for a minute."""

    ingots: float
    income: float
    fine: float
    chests: float


def narrowest(rates: Iterable[float], sharpness: float) -> float:
    """A little under the least of them, and more so if others are near it."""
    least: float = sum([(rate + TINY) ** -sharpness for rate in rates]) ** (-1 / sharpness)
    return least


def wear_a_second(line: Line, work: Rounds) -> float:
    awake = line.days[DRILL.index].awake
    toil = WEARING * work.sea.wear * (1 + 0.4 * line.overclocks)
    return awake * toil - MENDED_BY_SLEEP * (1 - awake)


@lru_cache(maxsize=4096)
def forecast(line: Line) -> Forecast:
    return forecast_of(line, rounds(line))


def forecast_of(line: Line, work: Rounds) -> Forecast:
    coming = wear_a_second(line, work) * HORIZON / 2
    wear = [max(0.0, now + coming) for now in line.wear]
    rates = _rates(line, work, wear)
    strain = min(2.0, max(1.0, 1 + (wear[DRILL.index] - vitals.WEAR_GRACE) / 300))
    crabs, drills, bots = sum(line.crew), line.crew[DRILL.index], line.crew[ENERGY.index]

    # The narrowest stage leaves the others time in which they drain less and break less.
    most = min(rates[DRILL.index], min(rates[CRUSHER.index], rates[SMELTER.index]))
    awake = 60 * line.days[DRILL.index].awake * sum(line.crew[: len(MAKERS)])
    busy = min(1.0, most * sum(work.seconds[: len(MAKERS)]) / (awake + TINY))
    drilling = most / (rates[DRILL.index] + TINY)

    # Chances a second: for each drill's bit, for all of the cells, and for each crab's legs.
    toil = line.days[DRILL.index].awake * strain * BREAKING
    bit = toil * work.breaks * drilling**IDLE_BITS
    cells = toil * (crabs - bots) * energy.WEAR_OUT_CHANCE * work.sea.drain / 60
    parts = max(1, drills + bots)
    risk = (bit * drills + cells) / parts + TINY
    broken = _hurt(line.broken, parts, risk, rates[REPAIR.index], work.seconds[REPAIR.index])
    leg, mender = toil * work.lost_legs, MAINTENANCE.index
    limping = _hurt(line.limping, max(1, crabs), leg, rates[mender], work.seconds[mender])
    limp = limping * LAME * (1 / motion.LIMP - 1)
    made = [rate / (1 + limp * part) for rate, part in zip(rates, WALKING, strict=False)]
    made[DRILL.index] *= 1 - BLUNT * min(1.0, broken * bit / risk)
    worn_cells = min(1.0, broken * cells / max(1, bots) / risk)
    charges = rates[ENERGY.index] * (1 - WORN_CELL * worn_cells) / (1 + limp * 0.8)

    # Sales bank overclock, which makes more sales and drains more batteries.
    (unhurried, flagged), pace = _flow(line, work, made), 1.0
    for _ in range(2):
        sold = min(work.sales, unhurried * pace)
        overclocked = line.overclocks * min(0.9, sold * BANKED * (1 + 2 * _streak(sold)))
        charged = _charged(line, work, charges * (1 + 0.5 * overclocked), overclocked, busy)
        pace = (1 + 0.5 * overclocked) * (vitals.FLAT_PACE + (1 - vitals.FLAT_PACE) * charged)

    dug = unhurried * pace
    forged = min(rates[REPAIR.index], 60 * risk * parts * (1 - broken))
    forged += min(rates[mender], 60 * leg * crabs * (1 - limping))
    kept = dug * dug / (dug + FORGED * forged + TINY)
    ingots = narrowest((kept, work.sales * RISER_EASE), RISER_SHARPNESS)
    return _takings(work, ingots, flagged)


def _rates(line: Line, work: Rounds, wear: list[float]) -> list[float]:
    """Each role's rounds a minute, with charged and unbroken crabs."""
    unlit = max(0.0, GLOOM - LAMPLIT * work.lamp_reach / 120)
    gloom, slowest = unlit * (1 - vitals.DARK_PACE * work.sea.dark_pace), 0.8 * work.sea.worn_pace
    return [
        hands
        * max(0.0, day.pace - day.dark * gloom)
        * (1 - NAPPING * (1 - day.awake))
        * max(slowest, min(1.0, 1 - (worn - vitals.WEAR_GRACE) / 1000))
        * (1 + heed * slack)
        * (60 * brisk / seconds)
        for hands, day, worn, slack, heed, brisk, seconds in zip(
            line.hands, line.days, wear, line.slack, HEED, BRISK, work.seconds, strict=True
        )
    ]


def _backlogs(line: Line, work: Rounds) -> list[float]:
    """Ingots a minute that need no scout, drill, hauler or crusher, since their work lies ready."""
    flags, nodules, ore, bars = line.piles
    ready = flags * work.ingots_a_flag / 2, nodules / 2, ore / 2, bars
    return [share * pile * 60 / HORIZON for share, pile in zip(BACKLOG, ready, strict=True)]


def _flow(line: Line, work: Rounds, rates: list[float]) -> tuple[float, float]:
    """Ingots a minute, and the share that is dug at flags. Crabs with no work help or haul."""
    ready = _backlogs(line, work)
    scouts, drills, haulers, crushers, smelters = rates
    seconds, crew = work.seconds, sum(line.crew) + TINY
    idlers = max(0.0, sum(map(mul, rates, seconds)) - min(crushers, smelters) * sum(seconds[:5]))
    helped = idlers / (idlers + 60 * HELPERS * crew)
    drills = drills * (1 + HELPED[0] * helped)
    crushers = crushers * (1 + HELPED[1] * helped)
    crushers = crushers / (1 + work.annex * SECOND_YARD / max(1, line.crew[CRUSHER.index]))

    at_flags = narrowest((scouts + ready[0] + BARED * work.bared, drills), FLAG_SHARPNESS)
    blind = BLIND * (drills - at_flags) * seconds[DRILL.index] / work.blind_seconds
    dug = at_flags + blind + WASHED_UP + STORM_WASH * work.storms + ready[1]
    # The flow at which the haulers, and the time that the others have left, just keep up.
    backup = [BACKUP[n] * seconds[n] / seconds[HAULER.index] for n in range(len(MAKERS))]
    hauled = (haulers + sum(map(mul, backup, rates))) / (1 + sum(backup))
    ore = narrowest((dug, hauled), FIELD_SHARPNESS) + ready[2]
    sharpness = SHARPNESS * (1 + ROOMIER * work.yard)
    flow = narrowest((narrowest((ore, crushers), sharpness) + ready[3], smelters), sharpness)
    return flow * (1 + EASED * helped), at_flags / dug


def _hurt(now: int, crabs: int, risk: float, mended: float, seconds: float) -> float:
    """The share of some crabs that are waiting to be mended, over the horizon.

    Each is hurt at `risk` a second. The menders manage `mended` a minute, and take `seconds` each.
    """
    keeping_up = mended / 60 / (risk * crabs + TINY)
    settled = 1 - narrowest((1 / (1 + risk * seconds), keeping_up), MENDING_SHARPNESS)
    settling = (risk + min(1 / seconds, mended / 60 / max(1, now))) * HORIZON + TINY
    share = settled + (min(1.0, now / crabs) - settled) * (1 - exp(-settling)) / settling
    return max(0.0, share)


def _charged(line: Line, work: Rounds, charges: float, overclocked: float, busy: float) -> float:
    """The share of the crew's work that is done with some charge left."""
    awake = line.days[DRILL.index].awake
    drain = vitals.DRAIN * work.sea.drain * DRAINING * (1 + 0.6 * overclocked) * awake
    drain = drain * (IDLE_DRAIN + (1 - IDLE_DRAIN) * busy)
    free = ASLEEP_CHARGING * vitals.SLEEP_CHARGE * (1 - awake) + DANCING + work.pad * ON_PAD
    users = sum(line.crew) - line.crew[ENERGY.index]
    draining = users - work.scouts_unpowered * line.crew[SCOUT.index]
    supply = narrowest((charges, work.engine * ENGINE_USE), ENGINE_SHARPNESS) / 60 + free * users
    return narrowest((1.0, supply / (drain * draining + TINY)), POWER_SHARPNESS)


def _streak(ingots: float) -> float:
    """As a share of the longest."""
    share: float = 1 / (1 + (STEADY / (ingots + TINY)) ** STEADY_POWER)
    return share


def _takings(work: Rounds, ingots: float, flagged: float) -> Forecast:
    sea, flag = work.sea, work.flag
    fine = (flag.fine * min(1.0, SCOUTED * flagged)) ** FINE_BARS
    grade = fine * riser.FINE_PRICE * sea.fine_price + (1 - fine) * sea.plain_price
    flow = 1 + riser.FLOW_STEP * riser.LONGEST_STREAK * _streak(ingots)
    ordered = IN_ORDERS * work.ships
    price = PRICE * BASE_PRICE * grade * flow * (1 + 0.3 * ordered)
    price += ordered * orders.BONUS * sea.order_bonus
    flags = ingots * flagged / work.ingots_a_flag
    treasure = flag.pearls + flag.chests * sum(drill.CHEST_CREDITS) / 2
    return Forecast(ingots, ingots * price + flags * treasure, ingots * fine, flags * flag.chests)
