"""Reads a crab of the simulation: what it wears, what it holds, what it is doing and why."""

import math
from typing import Final

from crab_env.render.crabs.look import FULL_GAUGE, CrabStyle, Look
from crab_env.sim import Game
from crab_env.sim.crew.crab import Activity, Crab, Ride, Task
from crab_env.sim.crew.vitals import WEAR_GRACE
from crab_env.sim.roles import CRUSHER, DRILL, ENERGY, HAULER, MAINTENANCE, REPAIR, SCOUT, SMELTER

HEAVY_LOAD: Final = 3  # nodules

_WORK: Final = {
    Task.SCANNING: "scanning",
    Task.STRIPPING: "prising",
    Task.DRILLING: "drilling",
    Task.PICKING: "picking",
    Task.STACKING: "stacking",
    Task.PRESSING: "pressing",
    Task.SMELTING: "smelting",
    Task.CHARGING: "charging",
    Task.REFUELLING: "refuelling",
    Task.FORGING: "forging",
    Task.FITTING: "fitting",
    Task.HELPING: "cheering on",
}
_RIDES: Final = {
    Ride.VENT: "floating",
    Ride.CHIMNEY: "floating",
    Ride.GLIDE: "swimming",
    Ride.TURTLE: "riding",
    Ride.MANTA: "riding",
}
# Why a crab that has settled at this step of its rule is waiting.
_HOLD_UPS: Final = {
    Task.STACKING: "pile full",
    Task.HOLDING_BAR: "stack full",
    Task.CARRYING_PLATE: "stack full",
    Task.TO_STOCKPILE: "stockpile full",
}
_SHORTAGES: Final = {
    (SCOUT.name, Task.DECIDING): "flags standing",
    (DRILL.name, Task.DECIDING): "pile full",
    (HAULER.name, Task.DECIDING): "no nodules",
    (CRUSHER.name, Task.DECIDING): "no nodules",
    (SMELTER.name, Task.DECIDING): "no bars",
    (REPAIR.name, Task.TO_METAL): "no ingots",
    (MAINTENANCE.name, Task.TO_METAL): "no bars",
}


def look_of(crab: Crab, style: CrabStyle) -> Look:
    role = crab.role.name
    load = crab.task is not Task.PRESSING  # a crusher's two nodules are between its plates
    return Look(
        role,
        style.shell(role),
        style.marks,
        crab.stars,
        crab.apprentice,
        gauge=1 if crab.flat else min(FULL_GAUGE, math.ceil(crab.battery * FULL_GAUGE)),
        limping=crab.limping,
        broken=crab.broken,
        nodules=crab.nodules.count * load,
        fine_nodules=crab.nodules.fine * load,
        cells=crab.charges,
    )


def held_by(crab: Crab) -> str:
    """The prop for the metal or the part in its claw, if it has any."""
    if crab.part:
        if crab.role is MAINTENANCE:
            return "spare_leg"
        return "cell" if crab.client and crab.client.role is ENERGY else "spare_bit"
    if not crab.metal.count:
        return ""
    if crab.role is SCOUT:
        return "plate"
    smelted = crab.role is REPAIR or crab.task in (Task.TO_STOCKPILE, Task.DROPPING)
    return ("fine_" if crab.metal.fine else "") + ("ingot" if smelted else "bar")


def face_of(crab: Crab) -> tuple[str, str]:
    """The eyes and mouth of its mood of the moment."""
    if crab.asleep:
        return "shut", "oh"
    if crab.flat:
        return "half", "wail"
    if crab.limping or crab.broken:
        return "sad", "wobble"
    if crab.grumpy:
        return "angry", "frown"
    if crab.dance_partner:
        return "happy", "laugh"
    if crab.wear > WEAR_GRACE or (crab.tired and not crab.lit):
        return "half", "flat"
    return "open", "grin" if crab.happy else "smile"


def loop_of(crab: Crab, overclocked: bool, wading: bool) -> str:
    """The animation that lasts as long as what it is doing."""
    if crab.ride in _RIDES:
        return _RIDES[crab.ride]
    if crab.asleep:
        return "sleeping"
    if crab.held:
        charging = crab.charger is not None and crab.charger.task is Task.CHARGING
        return "being charged" if charging else "being fitted"
    if crab.activity is Activity.WALKING:
        return _gait(crab, overclocked, wading)
    if crab.activity is Activity.WORKING and crab.task in _WORK:
        return _WORK[crab.task]
    if crab.metal.count:
        return "holding"
    if crab.flat:
        return "exhausted"
    return "humming" if crab.happy and crab.settled else "standing"


def _gait(crab: Crab, overclocked: bool, wading: bool) -> str:
    for gait, applies in (
        ("dragging", crab.task is Task.DRAGGING_POST),
        ("limping", crab.limping),
        ("crawling", crab.flat),
        ("wading", wading),
        ("claw in claw", crab.task is Task.HELPING),
        ("helped walk", crab.helped),
        ("carrying", crab.metal.count or crab.part),
        ("heavy load", crab.nodules.count >= HEAVY_LOAD and crab.role is not HAULER),
        ("dashing", overclocked),
        ("trudging", crab.grumpy or (crab.tired and not crab.lit)),
        ("skipping", crab.happy),
    ):
        if applies:
            return gait
    return "walking"


def states_of(game: Game, crab: Crab) -> set[str]:
    """The triggers that describe it now. Each fires when it first becomes true."""
    hold_up = _HOLD_UPS.get(crab.task) or _SHORTAGES.get((crab.role.name, crab.task), "")
    states = {
        hold_up: hold_up and crab.settled and not crab.held,
        "engine empty": crab.task is Task.REFUELLING and game.engine.charges < 1,
        "flat battery": crab.flat,
        "grumpy": crab.grumpy,
        "cheered up": not crab.grumpy,
        "worn out": crab.wear > WEAR_GRACE,
        "heavy load": crab.nodules.count >= HEAVY_LOAD,
    }
    if crab.client and crab.task is Task.TO_FORGE:
        states["ingot to the forge" if crab.role is REPAIR else "bar to the forge"] = True
    if crab.client and crab.task is Task.FITTING:
        states[f"bringing a {part_for(crab, crab.client)}"] = True
    return {state for state, applies in states.items() if applies}


def part_for(fixer: Crab, patient: Crab) -> str:
    if fixer.role is MAINTENANCE:
        return "leg"
    return "cell" if patient.role is ENERGY else "bit"
