"""The Ledger: what each stage could deliver, which one sets the pace, and the story so far."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from crab_env.sim import research
from crab_env.sim.clock import TICKS_PER_MINUTE, TICKS_PER_SECOND
from crab_env.sim.crew.drill import break_chance
from crab_env.sim.crew.scout import FIND_CHANCE, SCANNER_RICHNESS
from crab_env.sim.crew.vitals import strain
from crab_env.sim.line.power import ENGINE_RATE
from crab_env.sim.money.riser import INTERVAL_TICKS
from crab_env.sim.parts import Entry, Part
from crab_env.sim.roles import (
    CRUSHER,
    DRILL,
    ENERGY,
    HAULER,
    MAINTENANCE,
    REPAIR,
    SCOUT,
    SMELTER,
    Role,
)
from crab_env.sim.upgrades import ANNEX, CLAIM, CONVEYOR, ENGINE, RIM, RISER, SCANNER

if TYPE_CHECKING:
    from crab_env.sim.game import Game

SCOUT_RATE: Final = [8.8, 10.5, 13.0]  # ingots a minute, by dunes claimed
LOW_POWER: Final = 0.8  # cover
MOST_SAMPLES: Final = 240


class Stage(Entry):
    """A stage of the line, or an overhead that keeps it running."""

    def __init__(self, name: str, title: str, role: Role) -> None:
        super().__init__("stage", name, title)
        self.role = role  # whom to hire for it


LINE: Final = [
    Stage("scout", "Scouting", SCOUT),
    Stage("drill", "Drilling", DRILL),
    Stage("hauler", "Hauling", HAULER),
    Stage("crusher", "Crushing", CRUSHER),
    Stage("smelter", "Smelting", SMELTER),
    Stage("riser", "The riser", SMELTER),
]
OVERHEADS: Final = [
    Stage("power", "Power", ENERGY),
    Stage("repair", "Repairs", REPAIR),
    Stage("maintenance", "Maintenance", MAINTENANCE),
]
STAGES: Final = LINE + OVERHEADS


class Estimate:
    def __init__(self, game: Game) -> None:
        self.mean_wear = _mean_wear(game)
        self.capacities = _capacities(game)  # ingots a minute, for each stage of LINE
        self.covers = _covers(game, strain(self.mean_wear))  # for each of OVERHEADS; 1 is enough
        self.engine_limited = _engine_power(game) < _bot_power(game)  # which of the two to buy
        self.slowest = LINE[0]
        for stage in LINE:
            if self.capacities[stage.index] < self.capacities[self.slowest.index]:
                self.slowest = stage
        self.bottleneck = self.slowest
        if self.covers[0] < LOW_POWER:
            self.bottleneck = OVERHEADS[0]
        elif self.covers[1] < 1.0:
            self.bottleneck = OVERHEADS[1]
        elif self.covers[2] < 1.0 and game.clock.site_ticks > TICKS_PER_MINUTE:
            self.bottleneck = OVERHEADS[2]


def strength(game: Game, role: Role) -> float:
    """A role's head count, weighted for apprentices, hours on duty and stars."""
    crabs = game.crew.of(role)
    if not crabs:
        return 0.0
    heads = 0.0
    stars = 0.0
    for crab in crabs:
        heads += 0.5 if crab.apprentice else 1.0
        stars += float(crab.stars)
    return heads * game.workday.share(role) * (1.0 + 0.05 * stars / float(len(crabs)))


def _mean_wear(game: Game) -> float:
    wear = 0.0
    for crab in game.crew.crabs:
        wear += crab.wear
    return wear / max(1, len(game.crew.crabs))


def _gain(owned: bool, factor: float) -> float:
    return factor if owned else 1.0


def _slowed(share: float, time: float) -> float:
    """A stage's pace when that share of its round takes so many times as long."""
    return 1.0 / (1.0 + share * (time - 1.0))


def _capacities(game: Game) -> list[float]:
    scanner = game.level(SCANNER)
    scout = SCOUT_RATE[game.level(CLAIM)] * FIND_CHANCE[scanner] / 0.5
    scout *= 1.0 + SCANNER_RICHNESS[scanner]
    scout *= _gain(game.has(research.WIDE_SONAR), 1.35) * _gain(game.has(research.DEEP_SONAR), 1.2)
    drill = 7.5 if game.crew.count(SCOUT) else 0.6
    drill *= _gain(game.has(research.DIAMOND_TIPS), 1.2)
    drill *= _gain(game.has(research.TWIN_AUGERS), 1.2)
    hauler = 5.3 * _gain(game.has(research.BIG_HOPPER), 1.4)
    hauler *= _gain(game.has(research.SPRING_LEGS), 1.25)
    hauler *= _gain(game.level(CONVEYOR) > 0, 1.3) * _gain(game.level(ANNEX) > 0, 1.15)
    crusher = 13.0 * _gain(game.has(research.HYDRAULIC_CLAWS), 1.5)
    smelter = 8.0 * _gain(game.has(research.HEATPROOF_TONGS), 1.25)
    smelter *= _gain(game.has(research.TWIN_TONGS), 1.6) * _gain(game.level(RIM) > 0, 1.1)
    sea = game.sea
    scout *= sea.finds * _slowed(0.6, sea.scan_time)
    drill *= _slowed(0.6, sea.hole_time)
    hauler *= _slowed(0.45, 1.0 / sea.loaded_speed)
    crusher *= _slowed(1.0, sea.press_time)
    smelter *= 1.0 if game.level(RIM) else _slowed(0.4, sea.smelt_time)
    return [
        strength(game, SCOUT) * scout,
        strength(game, DRILL) * drill,
        strength(game, HAULER) * hauler,
        strength(game, CRUSHER) * crusher,
        strength(game, SMELTER) * smelter,
        TICKS_PER_MINUTE / INTERVAL_TICKS[game.level(RISER)],
    ]


def _bot_power(game: Game) -> float:
    """How many crabs the energy bots can keep charged."""
    return strength(game, ENERGY) * 6.5 / game.sea.drain


def _engine_power(game: Game) -> float:
    return ENGINE_RATE[game.level(ENGINE)] / 2.6 * game.sea.engine_rate / game.sea.drain


def _covers(game: Game, strain: float) -> list[float]:
    crabs = len(game.crew.crabs)
    bots = game.crew.count(ENERGY)
    charging = min(_bot_power(game), _engine_power(game))
    breaks = game.crew.count(DRILL) * 10.0 * break_chance(game) + bots * 0.3
    return [
        _cover(charging, crabs - bots),
        _cover(strength(game, REPAIR) * 3.0, breaks * strain),
        _cover(strength(game, MAINTENANCE) * 2.5, crabs * 0.018 * strain * game.sea.legs_lost),
    ]


def _cover(supply: float, demand: float) -> float:
    return supply / demand if demand > 0.0 else 1.0


class History(Part):
    """Evenly spaced samples of the whole game. They thin out as it goes on, to stay few."""

    def __init__(self) -> None:
        self.every = 5 * TICKS_PER_SECOND  # ticks; sample n was taken at tick n times this
        self.earned: list[float] = []
        self.credits: list[float] = []
        self.ingots_sold: list[float] = []
        self.price: list[float] = []
        self.crew: list[float] = []


def keep_history(game: Game) -> None:
    history = game.history
    if game.clock.ticks % history.every != 0:
        return
    for series, value in (
        (history.earned, float(game.bank.earned)),
        (history.credits, float(game.bank.credits)),
        (history.ingots_sold, float(game.tally.ingots_sold)),
        (history.price, game.market.price),
        (history.crew, float(len(game.crew.crabs))),
    ):
        series.append(value)
        if len(series) > MOST_SAMPLES:
            del series[1::2]
    if game.clock.ticks == history.every * MOST_SAMPLES:
        history.every *= 2
