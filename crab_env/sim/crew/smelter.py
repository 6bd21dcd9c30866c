"""Smelters take bars to the lava and bring ingots to the stockpile."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from crab_env.sim.crew.claws import goes_to_sleep
from crab_env.sim.crew.crab import Crab, Task
from crab_env.sim.crew.motion import is_at, walk, work
from crab_env.sim.crew.record import credit_job
from crab_env.sim.crew.stuck import finds_other_work
from crab_env.sim.events import Happening
from crab_env.sim.ground import RIM_X
from crab_env.sim.research import HEATPROOF_TONGS, TWIN_TONGS
from crab_env.sim.roles import SMELTER
from crab_env.sim.sea.surge import lava_seconds
from crab_env.sim.upgrades import RIM

if TYPE_CHECKING:
    from crab_env.sim.game import Game

TAKE_SECONDS: Final = 0.3
SMELT_SECONDS: Final = 3.0
DROP_SECONDS: Final = 0.3
SECOND_RIM_STAND: Final = 832.0
INGOT_MOOD: Final = 0.005


def work_is_ready(game: Game) -> bool:
    return game.bar_stack.count > 0


def act(game: Game, crab: Crab) -> None:
    place = float(crab.k % 3)
    match crab.task:
        case Task.DECIDING:
            _decide(game, crab, place)
        case Task.TO_RIM:
            x = SECOND_RIM_STAND if crab.at_second_rim else RIM_X
            depth = 0.90 + 0.03 * place if crab.at_second_rim else 0.80 + 0.06 * place
            if walk(game, crab, x, depth):
                seconds = SMELT_SECONDS * (0.6 if game.has(HEATPROOF_TONGS) else 1.0)
                if not crab.at_second_rim:
                    seconds *= game.sea.smelt_time
                crab.begin_work(Task.SMELTING, lava_seconds(game, seconds))
        case Task.SMELTING:
            if work(crab):
                game.tally.ingots_smelted += crab.metal.count
                credit_job(game, crab)
                game.tell(Happening.SMELTED, crab, float(crab.metal.count))
                crab.begin(Task.TO_STOCKPILE)
        case Task.TO_STOCKPILE:
            x = game.layout.stockpile + 8.0 + 8.0 * place
            if walk(game, crab, x, 0.88) and not game.stockpile.full:
                crab.begin_work(Task.DROPPING, DROP_SECONDS)
        case Task.TAKING_BAR:
            if work(crab):
                crab.at_second_rim = game.level(RIM) > 0 and _prefers_second_rim(game, crab)
                crab.begin(Task.TO_RIM)
        case Task.DROPPING:
            if work(crab):
                _stock(game, crab)


def _decide(game: Game, crab: Crab, place: float) -> None:
    x = game.layout.bar_stack + 16.0 - 8.0 * place
    depth = 0.80 + 0.03 * float(crab.k % 2)
    if not is_at(crab, x, depth):
        if not goes_to_sleep(game, crab):
            walk(game, crab, x, depth)
    elif game.bar_stack.count == 0:
        finds_other_work(game, crab)
    else:
        crab.metal.add(game.bar_stack.take_fine_first())
        if game.has(TWIN_TONGS) and game.bar_stack.count > 0:
            crab.metal.add(game.bar_stack.take_fine_first())
        crab.begin_work(Task.TAKING_BAR, TAKE_SECONDS)


def _prefers_second_rim(game: Game, crab: Crab) -> bool:
    """Whichever rim has fewer smelters, or on a tie the one it did not use last."""
    if game.sea.smelt_time > 1.0:
        return True  # it is the only one that is hot
    lead = 0  # of the first rim over the second
    for other in game.crew.of(SMELTER):
        if other.task is Task.TO_RIM or other.task is Task.SMELTING:
            lead += -1 if other.at_second_rim else 1
    return not crab.at_second_rim if lead == 0 else lead > 0


def _stock(game: Game, crab: Crab) -> None:
    ingots = 0
    while crab.metal.count > 0 and not game.stockpile.full:
        game.stockpile.add(crab.metal.take_fine_first())
        crab.feel(INGOT_MOOD)
        ingots += 1
    if ingots > 0:
        game.tell(Happening.INGOT_STOCKED, crab, ingots)
    if crab.metal.count > 0:
        crab.begin(Task.TO_STOCKPILE)
    else:
        crab.finish()
