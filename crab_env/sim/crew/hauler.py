"""Haulers carry nodules to the ore pile. The backup job takes the same steps."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from crab_env.sim.crew.claws import goes_to_sleep
from crab_env.sim.crew.crab import Crab, Task
from crab_env.sim.crew.motion import walk, work
from crab_env.sim.crew.record import credit_job
from crab_env.sim.crew.rides import travel
from crab_env.sim.crew.stuck import finds_other_work
from crab_env.sim.events import Happening
from crab_env.sim.ground import dune_at
from crab_env.sim.line.field import Nodule
from crab_env.sim.line.layout import ANNEX_DEPTH, LINE_DEPTH
from crab_env.sim.research import BIG_HOPPER
from crab_env.sim.roles import HAULER
from crab_env.sim.upgrades import ANNEX, CONVEYOR

if TYPE_CHECKING:
    from crab_env.sim.game import Game

PICK_SECONDS: Final = 0.6
STACK_SECONDS: Final = 0.3
ANYWHERE: Final = 1e9
HELPER_REACH: Final = 60.0
QUEUE_GAP: Final = 24.0  # left of the pile
CONVEYOR_QUEUE: Final = 534.0
BACKUP_ROW: Final = 0.09  # in front of the haulers' queue
LIP_CLIMB: Final = 24.0  # units of walking, when choosing between two piles
STACK_MOOD: Final = 0.005


def full_load(game: Game) -> int:
    return 5 if game.has(BIG_HOPPER) else 3


def work_is_ready(game: Game, crab: Crab) -> bool:
    return crab.nodules.count > 0 or game.field.has_free_nodule()


def act(game: Game, crab: Crab) -> None:
    if crab.task is not Task.DECIDING:
        haul(game, crab)
    elif crab.nodules.count > 0:
        if not goes_for_nodule(game, crab):
            deliver(game, crab)
    elif not goes_to_sleep(game, crab) and not goes_for_nodule(game, crab):
        finds_other_work(game, crab)


def haul(game: Game, crab: Crab) -> None:
    """The steps of a trip. Between two nodules and after the last, the crab decides again."""
    nodule = crab.nodule
    if nodule is not None:
        if crab.task is Task.TO_NODULE:
            if travel(game, crab, nodule.x, nodule.depth):
                crab.begin_work(Task.PICKING, PICK_SECONDS)
        elif work(crab):
            _pick(game, crab, nodule)
    elif crab.nodules.count == 0 or crab.task is Task.TO_NODULE or crab.task is Task.PICKING:
        crab.begin(Task.DECIDING)  # all stacked, or a visitor took the load or the target
    elif crab.task is Task.TO_PILE:
        if walk(game, crab, _queue_x(game, crab), _queue_depth(crab)):
            crab.begin_work(Task.STACKING, STACK_SECONDS)
    elif work(crab) and has_room(game, crab.hauls_to_annex):
        stack_one(game, crab, crab.hauls_to_annex)
        if crab.nodules.count > 0:
            crab.begin_work(Task.STACKING, STACK_SECONDS)
        else:
            crab.begin(Task.DECIDING)


def goes_for_nodule(game: Game, crab: Crab) -> bool:
    """Claim the nearest free nodule, if there is one and room to carry it."""
    if crab.nodules.count >= full_load(game):
        return False
    nodule = game.field.nearest_free_nodule(crab.x, crab.depth, ANYWHERE)
    if nodule is None:
        return False
    crab.nodule = nodule
    nodule.hauler = crab
    crab.begin(Task.TO_NODULE)
    return True


def deliver(game: Game, crab: Crab) -> None:
    """Set off for the nearer pile, however full it is."""
    if crab.backup:
        crab.backup_trips += 1
    crab.hauls_to_annex = False
    if game.level(ANNEX) and game.rules.piles_by_distance:
        annex = _distance_to_queue(crab, game.layout.annex_pile, ANNEX_DEPTH)
        crab.hauls_to_annex = annex < _distance_to_queue(crab, game.layout.ore_pile, LINE_DEPTH)
    elif game.level(ANNEX):
        annex = _haul_length(crab, game.layout.annex_pile, ANNEX_DEPTH)
        line = CONVEYOR_QUEUE if game.level(CONVEYOR) else game.layout.ore_pile
        crab.hauls_to_annex = annex < _haul_length(crab, line, LINE_DEPTH)
    crab.begin(Task.TO_PILE)


def _distance_to_queue(crab: Crab, pile: float, depth: float) -> float:
    climb = 0.0 if dune_at(crab.depth) is dune_at(depth) else LIP_CLIMB
    return crab.distance_to(pile - QUEUE_GAP, depth) + climb


def _haul_length(crab: Crab, x: float, depth: float) -> float:
    """Depth counts only by the lips to climb, unlike in any other distance."""
    lips = abs(dune_at(crab.depth).index - dune_at(depth).index)
    return abs(crab.x - x) + LIP_CLIMB * lips


def _queue_x(game: Game, crab: Crab) -> float:
    if crab.hauls_to_annex:
        head = game.layout.annex_pile - QUEUE_GAP
    else:
        head = CONVEYOR_QUEUE if game.level(CONVEYOR) else game.layout.ore_pile - QUEUE_GAP
    return head - 9.0 * float(crab.k % 4)


def _queue_depth(crab: Crab) -> float:
    depth = ANNEX_DEPTH if crab.hauls_to_annex else LINE_DEPTH
    return depth + (BACKUP_ROW if crab.backup else 0.03 * float(crab.k % 2))


def _pick(game: Game, crab: Crab, nodule: Nodule) -> None:
    _lift(game, crab, nodule)
    crab.begin(Task.DECIDING)
    helper = crab.helper
    if helper is not None and crab.helped and helper.nodules.count < full_load(game):
        another = game.field.nearest_free_nodule(helper.x, helper.depth, HELPER_REACH)
        if another is not None:
            _lift(game, helper, another)


def _lift(game: Game, crab: Crab, nodule: Nodule) -> None:
    game.field.take(nodule)
    crab.nodules.add(nodule.fine)
    game.tell(Happening.NODULE_PICKED, crab)


def has_room(game: Game, at_annex: bool) -> bool:
    if at_annex:
        return not game.annex_pile.full
    return not (game.conveyor.full if game.level(CONVEYOR) else game.ore_pile.full)


def stack_one(game: Game, crab: Crab, at_annex: bool) -> None:
    fine = crab.nodules.take_fine_first()
    if at_annex:
        game.annex_pile.add(fine)
        game.tally.annex_nodules += 1
    elif game.level(CONVEYOR):
        game.conveyor.add(fine)
    else:
        game.ore_pile.add(fine)
    game.tally.nodules_stacked += 1
    crab.feel(STACK_MOOD)
    if crab.role is HAULER:
        credit_job(game, crab)
    game.tell(Happening.NODULE_STACKED, crab)
