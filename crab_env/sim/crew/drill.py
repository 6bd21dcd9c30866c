"""Drills dig nodules out of flagged deposits, and now and then a pearl or a chest."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from crab_env.sim import den
from crab_env.sim.crew.claws import finish_errand, goes_to_sleep
from crab_env.sim.crew.crab import Crab, Task
from crab_env.sim.crew.motion import work
from crab_env.sim.crew.record import credit_job
from crab_env.sim.crew.rides import travel
from crab_env.sim.crew.stuck import finds_other_work
from crab_env.sim.crew.vitals import break_part, strain
from crab_env.sim.events import Happening
from crab_env.sim.goods import EVERYDAY_GOODS, receive
from crab_env.sim.ground import dune_at
from crab_env.sim.line.field import Flag, drop_nodule, random_spot
from crab_env.sim.money.bank import earn
from crab_env.sim.purposes import (
    BREAKAGES,
    HOLES,
    PEARLS,
    SCATTERING,
    SECOND_NODULES,
    STRIKES,
    TREASURE,
)
from crab_env.sim.research import DIAMOND_TIPS, TWIN_AUGERS
from crab_env.sim.roles import DRILL
from crab_env.sim.upgrades import BITS

if TYPE_CHECKING:
    from crab_env.sim.game import Game

HOLE_SECONDS: Final = 2.8
LITTERED: Final = 24  # nodules on the sand, at which drills stop
BLIND_RICHNESS: Final = 0.25  # of a hole with no flag
BREAK_CHANCE: Final = [0.045, 0.025, 0.012]  # a hole, by bits level
BROKEN_TIME: Final = 1.6
BROKEN_STRIKE: Final = 0.6
PEARL_RICHNESS: Final = 0.75
PEARL_CHANCE: Final = 0.04
CHEST_CREDITS: Final = (150, 250)
STRIKE_MOOD: Final = 0.01
DRY_MOOD: Final = -0.03
TREASURE_MOOD: Final = 0.3


def break_chance(game: Game) -> float:
    chance = BREAK_CHANCE[game.level(BITS)] * (0.6 if game.has(DIAMOND_TIPS) else 1.0)
    return chance * game.sea.bit_breaks


def work_is_ready(game: Game, crab: Crab) -> bool:
    return not crab.broken and not _is_littered(game)


def act(game: Game, crab: Crab) -> None:
    match crab.task:
        case Task.DRILLING:
            if work(crab):
                _finish_hole(game, crab)
        case Task.TO_HOLE:
            if travel(game, crab, crab.spot_x, crab.spot_depth):
                seconds = HOLE_SECONDS * (0.75 if game.has(DIAMOND_TIPS) else 1.0)
                seconds *= game.sea.hole_time
                crab.begin_work(Task.DRILLING, seconds * (BROKEN_TIME if crab.broken else 1.0))
        case _:
            _decide(game, crab)


def _decide(game: Game, crab: Crab) -> None:
    if goes_to_sleep(game, crab):
        return
    if _is_littered(game):
        finds_other_work(game, crab)
        return
    if crab.broken and finds_other_work(game, crab):
        return
    luck = game.luck[HOLES]
    flag = _best_flag(game, crab)
    if flag is None:
        crab.spot_x, crab.spot_depth = random_spot(game, luck)
    else:
        crab.flag = flag
        flag.drill = crab
        crab.spot_x = luck.around(flag.x, 8.0)
        crab.spot_depth = luck.around(flag.depth, 0.03)
    crab.begin(Task.TO_HOLE)


def _is_littered(game: Game) -> bool:
    nodules = len(game.field.nodules)
    drills = game.crew.of(DRILL)
    if nodules >= LITTERED or nodules + len(drills) < LITTERED:
        return nodules >= LITTERED
    for drill in drills:
        if drill.task is Task.DRILLING:
            nodules += 1
    return nodules >= LITTERED


def _best_flag(game: Game, crab: Crab) -> Flag | None:
    best: Flag | None = None
    least = 0.0
    for flag in game.field.flags:
        if flag.drill is None:
            if flag.chest:
                return flag
            effort = (crab.distance_to(flag.x, flag.depth) + 60.0) / flag.richness
            if best is None or effort < least:
                best, least = flag, effort
    return best


def _finish_hole(game: Game, crab: Crab) -> None:
    flag = crab.flag
    richness = BLIND_RICHNESS if flag is None else flag.richness
    if flag is not None and flag.chest:
        _open_chest(game, crab, flag)
    elif game.luck[STRIKES].chance(richness * (BROKEN_STRIKE if crab.broken else 1.0)):
        _strike(game, crab, flag)
    else:
        crab.feel(DRY_MOOD)
        game.tell(Happening.DRY_HOLE, crab)
    game.tally.holes += 1
    credit_job(game, crab)
    if not crab.broken and game.luck[BREAKAGES].chance(break_chance(game) * strain(crab.wear)):
        game.tally.bits_broken += 1
        break_part(game, crab, Happening.BIT_BROKEN)
    finish_errand(game, crab)


def _strike(game: Game, crab: Crab, flag: Flag | None) -> None:
    fine = flag is not None and flag.fine
    nodules = 1
    drop_nodule(game, crab.x, crab.depth, fine)
    if game.luck[SECOND_NODULES].chance(0.45 if game.has(TWIN_AUGERS) else 0.2):
        luck = game.luck[SCATTERING]
        nodules = 2
        drop_nodule(game, luck.around(crab.x, 14.0), luck.around(crab.depth, 0.05), fine)
    game.tally.strikes += 1
    game.tally.nodules_dug += nodules
    crab.feel(STRIKE_MOOD)
    game.tell(Happening.STRIKE, crab, nodules)
    if flag is None:
        return
    flag.size -= 1
    if flag.size == 0:
        game.field.flags.remove(flag)
    if flag.richness >= PEARL_RICHNESS:
        if game.stores.lucky_shells > 0:
            game.stores.lucky_shells -= 1
            _find_pearl(game, crab, flag)
        elif game.luck[PEARLS].chance(PEARL_CHANCE):
            _find_pearl(game, crab, flag)


def _find_pearl(game: Game, crab: Crab, flag: Flag) -> None:
    credits = dune_at(flag.depth).pearl
    crab.pearls += 1
    crab.feel(TREASURE_MOOD)
    game.den.inspiration = den.AFTER_PEARL
    game.tally.pearls += 1
    game.tally.from_pearls += credits
    game.tell(Happening.PEARL, crab, credits)
    earn(game, credits)


def _open_chest(game: Game, crab: Crab, chest: Flag) -> None:
    luck = game.luck[TREASURE]
    credits = luck.whole(CHEST_CREDITS[0], CHEST_CREDITS[1])
    good = EVERYDAY_GOODS[luck.index(len(EVERYDAY_GOODS))]
    game.field.flags.remove(chest)
    crab.chests += 1
    crab.feel(TREASURE_MOOD)
    game.tally.chests += 1
    game.tally.from_chests += credits
    game.tell(Happening.CHEST_OPENED, crab, credits, good.name)
    earn(game, credits)
    receive(game, good)
