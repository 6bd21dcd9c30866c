"""Fixers forge parts from the line's own metal.

A repair bot turns an ingot into a bit or a cell, and a maintenance bot turns a bar into a leg.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from crab_env.sim.crew.claws import finish_errand, goes_to_sleep
from crab_env.sim.crew.crab import GLANCE, Crab, Task
from crab_env.sim.crew.motion import walk, work
from crab_env.sim.crew.record import credit_job
from crab_env.sim.crew.rides import catch_up
from crab_env.sim.crew.stuck import finds_other_work
from crab_env.sim.events import Happening
from crab_env.sim.line.piles import Pile
from crab_env.sim.research import MAINTENANCE_FORGE, QUICK_HANDS, REPAIR_FORGE
from crab_env.sim.roles import REPAIR
from crab_env.sim.sea.surge import lava_seconds
from crab_env.sim.upgrades import RIM

if TYPE_CHECKING:
    from crab_env.sim.game import Game

TAKE_SECONDS: Final = 0.4
FORGE_SECONDS: Final = 1.4
FIT_SECONDS: Final = 2.4
FORGE: Final = [868.0, 0.93]
SECOND_RIM_FORGE: Final = [842.0, 0.86]
METAL_DEPTH: Final = 0.95
PATIENT_GAP: Final = 14.0  # behind it
SLEEPER_DISTANCE: Final = 0.6  # a sleeper holds still, so it seems this much as far
MENDED_MOOD: Final = 0.15


def work_is_ready(game: Game, crab: Crab) -> bool:
    return _nearest_patient(game, crab) is not None


def metal_pile(game: Game, crab: Crab) -> Pile:
    return game.stockpile if crab.role is REPAIR else game.bar_stack


def act(game: Game, crab: Crab) -> None:
    patient = crab.client
    if patient is None:
        _decide(game, crab)
        return
    match crab.task:
        case Task.TO_METAL:
            layout = game.layout
            x = layout.stockpile - 10.0 if crab.role is REPAIR else layout.bar_stack + 14.0
            pile = metal_pile(game, crab)
            crab.part = game.stores.take_spare(crab.role)
            if crab.part:
                crab.begin(Task.TO_PATIENT)
            elif walk(game, crab, x, METAL_DEPTH) and pile.count > 0:
                crab.metal.add(pile.take_plain_first())
                crab.begin_work(Task.TAKING_METAL, TAKE_SECONDS)
        case Task.TAKING_METAL:
            if work(crab):
                crab.begin(Task.TO_FORGE)
        case Task.TO_FORGE:
            x, depth = SECOND_RIM_FORGE if game.level(RIM) else FORGE
            if game.has(REPAIR_FORGE if crab.role is REPAIR else MAINTENANCE_FORGE):
                crab.begin_work(Task.FORGING, FORGE_SECONDS)
            elif walk(game, crab, x, depth):
                crab.begin_work(Task.FORGING, lava_seconds(game, FORGE_SECONDS))
        case Task.FORGING:
            if work(crab):
                _forge(game, crab)
        case Task.TO_PATIENT:
            _approach(game, crab, patient)
        case Task.FITTING:
            if work(crab):
                _mend(game, crab, patient)


def _decide(game: Game, crab: Crab) -> None:
    if goes_to_sleep(game, crab):
        return
    patient = _nearest_patient(game, crab)
    if patient is not None:
        _claim(game, crab, patient)
    elif not finds_other_work(game, crab):
        x = game.layout.workshop - 10.0 - 11.0 * float(crab.k % 3)
        walk(game, crab, x, 0.88 if crab.role is REPAIR else 0.92)
        crab.look_again(GLANCE)


def _nearest_patient(game: Game, crab: Crab) -> Crab | None:
    repairs = crab.role is REPAIR
    nearest: Crab | None = None
    least = 0.0
    for other in game.crew.broken if repairs else game.crew.limping:
        if other.ride is None and (other.repairer if repairs else other.maintainer) is None:
            away = crab.distance_to(other.x, other.depth)
            if other.asleep:
                away *= SLEEPER_DISTANCE
            if nearest is None or away < least:
                nearest, least = other, away
    return nearest


def _claim(game: Game, crab: Crab, patient: Crab) -> None:
    crab.client = patient
    if crab.role is REPAIR:
        patient.repairer = crab
    else:
        patient.maintainer = crab
    if crab.part:
        crab.begin(Task.TO_PATIENT)
    else:
        crab.begin(Task.TO_FORGE if crab.metal.count > 0 else Task.TO_METAL)
    game.tell(Happening.PATIENT_CLAIMED, crab, other=patient)


def _forge(game: Game, crab: Crab) -> None:
    crab.metal.take_plain_first()
    crab.part = True
    if crab.role is REPAIR:
        game.tally.ingots_forged += 1
    else:
        game.tally.bars_forged += 1
    game.tell(Happening.FORGED, crab)
    crab.begin(Task.TO_PATIENT)


def _approach(game: Game, crab: Crab, patient: Crab) -> None:
    if patient is not crab:
        if patient.airborne:
            return
        if not catch_up(game, crab, patient, -PATIENT_GAP * patient.facing, 1.0):
            return
        patient.held += 1
        patient.interrupt()
    seconds = FIT_SECONDS
    if crab.role is REPAIR:
        seconds *= 0.6 if game.has(QUICK_HANDS) else game.sea.fit_time
    crab.begin_work(Task.FITTING, seconds)


def _mend(game: Game, crab: Crab, patient: Crab) -> None:
    crab.part = False
    patient.feel(MENDED_MOOD)
    if crab.role is REPAIR:
        patient.broken = False
        game.crew.broken.remove(patient)
        game.tally.repairs += 1
        game.tell(Happening.REPAIRED, crab, other=patient)
    else:
        patient.limping = False
        game.crew.limping.remove(patient)
        game.tally.legs_fitted += 1
        game.tell(Happening.LEG_FITTED, crab, other=patient)
    credit_job(game, crab)
    finish_errand(game, crab)
