"""Scouts flag deposits, and strip the wreck when there is one."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from crab_env.sim.crew.claws import goes_to_sleep
from crab_env.sim.crew.crab import Crab, Task
from crab_env.sim.crew.motion import work
from crab_env.sim.crew.record import credit_job
from crab_env.sim.crew.rides import travel
from crab_env.sim.crew.stuck import finds_other_work
from crab_env.sim.events import Happening
from crab_env.sim.ground import BACK_DUNE, FRONT_DUNE, KELP_EDGE, dune_at
from crab_env.sim.line.field import Flag, random_spot
from crab_env.sim.maths import clamp, rounded
from crab_env.sim.purposes import BURIED_CHESTS, DEPOSITS, SCANS, SPOTS
from crab_env.sim.research import DEEP_SONAR, FLAG_BUNDLE, MOON_FLAGS, NIGHT_EYES, WIDE_SONAR
from crab_env.sim.roles import SCOUT
from crab_env.sim.sea import wreck
from crab_env.sim.upgrades import SCANNER

if TYPE_CHECKING:
    from crab_env.sim.game import Game

SCAN_SECONDS: Final = 3.4
FIND_CHANCE: Final = [0.50, 0.62, 0.74]  # by scanner level
SCANNER_RICHNESS: Final = [0.0, 0.07, 0.13]
CHEST_CHANCE: Final = 0.06  # of a find on the back dune
STRIP_SECONDS: Final = 5.0
SALVAGERS: Final = 2  # scouts on the wreck at once
FIND_MOOD: Final = 0.01  # and as much off for an empty scan


def flag_limit(game: Game) -> int:
    return 14 if game.has(FLAG_BUNDLE) else 8


def work_is_ready(game: Game) -> bool:
    return len(game.field.flags) < flag_limit(game) or _salvage_waits(game)


def act(game: Game, crab: Crab) -> None:
    match crab.task:
        case Task.TO_SPOT:
            if travel(game, crab, crab.spot_x, crab.spot_depth):
                crab.begin_work(Task.SCANNING, _scan_seconds(game))
        case Task.SCANNING:
            if work(crab):
                _finish_scan(game, crab)
        case Task.TO_WRECK:
            if game.wreck.plates == 0:
                crab.finish()
            elif travel(game, crab, game.wreck.x, game.wreck.depth):
                crab.begin_work(Task.STRIPPING, STRIP_SECONDS)
        case Task.STRIPPING:
            if game.wreck.plates == 0:
                crab.finish()
            elif work(crab):
                wreck.strip_plate(game, crab)
                crab.finish()
        case Task.CARRYING_PLATE:
            if travel(game, crab, game.layout.bar_stack - 14.0, 0.80) and not game.bar_stack.full:
                game.bar_stack.add(crab.metal.take_plain_first())
                credit_job(game, crab)
                game.tell(Happening.PLATE_DELIVERED, crab)
                crab.finish()
        case _:
            _decide(game, crab)


def _decide(game: Game, crab: Crab) -> None:
    if goes_to_sleep(game, crab):
        return
    if crab.metal.count > 0:
        crab.begin(Task.CARRYING_PLATE)
    elif _salvage_waits(game):
        crab.begin(Task.TO_WRECK)
    elif len(game.field.flags) >= flag_limit(game):
        finds_other_work(game, crab)
    else:
        crab.spot_x, crab.spot_depth = random_spot(game, game.luck[SPOTS])
        crab.begin(Task.TO_SPOT)


def _salvage_waits(game: Game) -> bool:
    if game.wreck.plates == 0:
        return False
    salvagers = 0
    for scout in game.crew.of(SCOUT):
        if scout.task is Task.TO_WRECK or scout.task is Task.STRIPPING:
            salvagers += 1
    return salvagers < SALVAGERS


def _scan_seconds(game: Game) -> float:
    seconds = SCAN_SECONDS
    if game.has(WIDE_SONAR):
        seconds *= 0.65
    if game.clock.night and game.has(NIGHT_EYES):
        seconds *= 0.7
    return seconds * game.sea.scan_time


def _finish_scan(game: Game, crab: Crab) -> None:
    game.tally.scans += 1
    chance = FIND_CHANCE[game.level(SCANNER)]
    if game.clock.night and game.has(MOON_FLAGS):
        chance += 0.2
    if game.luck[SCANS].chance(chance * game.sea.finds):
        _plant_flag(game, crab)
    else:
        crab.feel(-FIND_MOOD)
        game.tell(Happening.EMPTY_SCAN, crab)
    crab.finish()


def _plant_flag(game: Game, crab: Crab) -> None:
    luck, sea = game.luck[DEPOSITS], game.sea
    dune = dune_at(crab.depth)
    richness = luck.between(0.45, 0.85) + dune.richness + SCANNER_RICHNESS[game.level(SCANNER)]
    size = luck.whole(2, 4) + dune.size
    if game.has(DEEP_SONAR):
        richness += 0.08
        size += 1
    if dune is FRONT_DUNE:
        richness += sea.front_richness
    else:
        richness += sea.deep_richness
        size += rounded(sea.deep_size)
    if crab.x < KELP_EDGE:
        richness += 0.1 + sea.kelp_richness
        size += 1 + rounded(sea.kelp_size)
        game.tally.kelp_flags += 1
    flag = Flag(crab.x, crab.depth, clamp(richness, 0.3, 0.97), size)
    chests = 0.0 if dune is FRONT_DUNE else sea.deep_chests
    if dune is BACK_DUNE:
        chests += CHEST_CHANCE
    flag.chest = chests > 0.0 and game.luck[BURIED_CHESTS].chance(chests)
    game.field.flags.append(flag)
    game.tally.flags_planted += 1
    crab.feel(FIND_MOOD)
    credit_job(game, crab)
    game.tell(Happening.FLAG_PLANTED, crab, flag.richness)
