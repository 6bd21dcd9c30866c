"""Deep copies of a game's state, fast enough to plan with."""

from __future__ import annotations

from typing import Any, Final

from crab_env.sim.crew.crab import Crab
from crab_env.sim.luck import Luck
from crab_env.sim.parts import Part, attributes


class _Recipe:
    """Which of a class's attributes hold plain values, and which may lead to other parts."""

    def __init__(self, blank: Part) -> None:
        self.plain: list[str] = []
        self.linked: list[str] = []
        for name in attributes(blank):
            value = getattr(blank, name)
            links = value is None or isinstance(value, (list, Part))
            (self.linked if links else self.plain).append(name)


_RECIPES: Final[dict[type, _Recipe]] = {}


def copy(part: Part, copies: dict[Part, Part], blank: Part | None = None) -> Part:
    """A deep copy of a part, made in `blank` if there is one.

    `copies` holds those already made, since crabs point at each other.
    """
    twin = copies.get(part)
    if twin is not None:
        return twin
    if isinstance(part, Crab):
        return _copy_crab(part, copies)
    if isinstance(part, Luck):
        stream = copies[part] = Luck()
        stream.a, stream.b, stream.c, stream.count = part.a, part.b, part.c, part.count
        return stream
    kind = type(part)
    twin = copies[part] = kind() if blank is None else blank
    recipe = _RECIPES.get(kind)
    if recipe is None:
        recipe = _RECIPES[kind] = _Recipe(twin)
    for name in recipe.plain:
        setattr(twin, name, getattr(part, name))
    for name in recipe.linked:
        value = getattr(part, name)
        if isinstance(value, list):
            setattr(twin, name, _copy_list(value, copies))
        elif isinstance(value, Part):
            setattr(twin, name, copy(value, copies, getattr(twin, name)))
        elif value is not None:
            setattr(twin, name, value)
    return twin


def _copy_list(items: list[Any], copies: dict[Part, Part]) -> list[Any]:
    if items and isinstance(items[0], Part):
        return [copy(item, copies) for item in items]
    return items.copy()


def _copy_crab(crab: Crab, copies: dict[Part, Part]) -> Crab:
    """Crabs are most of a game, and naming their attributes is ten times faster than finding them.

    A test checks that none is left out.
    """
    twin = copies[crab] = Crab()
    twin.next_turn = crab.next_turn
    twin.x = crab.x
    twin.depth = crab.depth
    twin.step_x = crab.step_x
    twin.step_depth = crab.step_depth
    twin.last_turn = crab.last_turn
    twin.goal_x = crab.goal_x
    twin.goal_depth = crab.goal_depth
    twin.facing = crab.facing
    twin.role = crab.role
    twin.task = crab.task
    twin.activity = crab.activity
    twin.pace = crab.pace
    twin.vigour = crab.vigour
    twin.work_left = crab.work_left
    twin.work_total = crab.work_total
    twin.on_duty = crab.on_duty
    twin.backup = crab.backup
    twin.held = crab.held
    twin.idle_ticks = crab.idle_ticks
    twin.spot_x = crab.spot_x
    twin.spot_depth = crab.spot_depth
    twin.hauls_to_annex = crab.hauls_to_annex
    twin.presses_at_annex = crab.presses_at_annex
    twin.at_second_rim = crab.at_second_rim
    twin.press = crab.press
    twin.press_row = crab.press_row
    twin.waited_for_ore = crab.waited_for_ore
    twin.pressed_at = crab.pressed_at
    twin.due_at = crab.due_at
    twin.loiters_until = crab.loiters_until
    twin.next_loiter_roll = crab.next_loiter_roll
    twin.timed_until = crab.timed_until
    twin.toiled = crab.toiled
    twin.idled = crab.idled
    twin.danced = crab.danced
    twin.slept = crab.slept
    twin.battery = crab.battery
    twin.wear = crab.wear
    twin.mood = crab.mood
    twin.limping = crab.limping
    twin.broken = crab.broken
    twin.leg_x = crab.leg_x
    twin.leg_depth = crab.leg_depth
    twin.rested_at = crab.rested_at
    twin.rest_today = crab.rest_today
    twin.fresh_until = crab.fresh_until
    twin.tired = crab.tired
    twin.lit = crab.lit
    twin.dancers_near = crab.dancers_near
    twin.part = crab.part
    twin.charges = crab.charges
    twin.ride = crab.ride
    twin.height = crab.height
    twin.following_gap = crab.following_gap
    twin.id = crab.id
    twin.name = crab.name
    twin.k = crab.k
    twin.paid = crab.paid
    twin.apprentice = crab.apprentice
    twin.joined_at = crab.joined_at
    twin.stars = crab.stars
    twin.jobs = crab.jobs
    twin.backup_trips = crab.backup_trips
    twin.pearls = crab.pearls
    twin.chests = crab.chests
    twin.rides = crab.rides
    twin.dances = crab.dances
    twin.legs_lost = crab.legs_lost
    twin.nodules.count = crab.nodules.count
    twin.nodules.fine = crab.nodules.fine
    twin.metal.count = crab.metal.count
    twin.metal.fine = crab.metal.fine
    twin.flag = _linked(crab.flag, copies)
    twin.nodule = _linked(crab.nodule, copies)
    twin.client = _linked(crab.client, copies)
    twin.charger = _linked(crab.charger, copies)
    twin.repairer = _linked(crab.repairer, copies)
    twin.maintainer = _linked(crab.maintainer, copies)
    twin.partner = _linked(crab.partner, copies)
    twin.helper = _linked(crab.helper, copies)
    twin.dance_partner = _linked(crab.dance_partner, copies)
    twin.following = _linked(crab.following, copies)
    return twin


def _linked(part: Part | None, copies: dict[Part, Part]) -> Any:
    return None if part is None else copy(part, copies)
