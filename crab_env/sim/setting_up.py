"""Laying out a dig site in a game whose parts are all new."""

from __future__ import annotations

from dataclasses import asdict
from typing import TYPE_CHECKING, Final

from crab_env.sim.clock import NIGHTFALL
from crab_env.sim.conditions import Sea
from crab_env.sim.crew import crusher, roster
from crab_env.sim.crew.crab import Crab
from crab_env.sim.line import field
from crab_env.sim.luck import NEVER, Luck, Timetable
from crab_env.sim.maths import rounded
from crab_env.sim.parts import attributes
from crab_env.sim.purchases import raise_level, size_piles
from crab_env.sim.purposes import PURPOSES, TIDES
from crab_env.sim.research import TECHNOLOGIES, WORKER_UPGRADES
from crab_env.sim.roles import ROLES
from crab_env.sim.scenario import Scenario, Veteran
from crab_env.sim.upgrades import ANNEX
from crab_env.sim.workday import CUSTOM_LIMITS, SHIFTS

if TYPE_CHECKING:
    from crab_env.sim.game import Game

STARTING_NODULES: Final = 6


def lay_out(game: Game, key: str, scenario: Scenario) -> None:
    """All but the crew, with the luck that `key` names."""
    game.goal = scenario.goal
    game.achievements.left = list(game.rules.achievements)
    if game.rules.luck_by_purpose:
        game.luck = [Luck() for _ in PURPOSES]
    else:
        game.luck = [game.crew.luck] * TIDES + [game.field.luck] * (len(PURPOSES) - TIDES)
    game.sow(key)
    _set_up_sea(game, scenario)
    _set_up_line(game, scenario)
    _set_up_workday(game, scenario)


def _set_up_sea(game: Game, scenario: Scenario) -> None:
    if scenario.conditions:
        game.sea = Sea(scenario.conditions)
        size_piles(game)
    game.clock.nightfall = NIGHTFALL - rounded(game.sea.night_hours)
    game.eel.reach *= game.sea.eel_reach
    for name in attributes(game):
        part = getattr(game, name)
        if isinstance(part, Timetable):
            if name in game.rules.timetables:
                part.start(game.clock.seconds, game.sea.pauses.get(name, 1.0))
            else:
                part.put_off(NEVER)


def _set_up_line(game: Game, scenario: Scenario) -> None:
    if scenario.credits is not None:
        game.bank.credits = scenario.credits
    for plot, building in enumerate(scenario.layout or ()):
        game.layout.move(building, plot)
    for upgrade in game.rules.upgrades:
        for _ in range(scenario.upgrades.get(upgrade.name, 0)):
            raise_level(game, upgrade)
    needed = set(scenario.technologies)
    for gear in WORKER_UPGRADES:
        if gear.name in scenario.worker_upgrades:
            game.equipped |= gear.bit
            needed.add(gear.needs.name)
    game.technologies = [technology for technology in TECHNOLOGIES if technology.name in needed]


def _set_up_workday(game: Game, scenario: Scenario) -> None:
    game.workday.shift = next(shift for shift in SHIFTS if shift.name == scenario.shift)
    game.workday.night_scouts = scenario.night_scouts
    for setting, value in scenario.workday.items():
        setattr(game.workday.custom, setting, value)
    if game.rules.workday_needs_notice:
        game.next_workday.become(game.workday)
    else:
        game.next_workday = game.workday


def take_on_crew(game: Game, scenario: Scenario) -> None:
    for role in ROLES:
        for _ in range(role.start if scenario.crew is None else scenario.crew.get(role.name, 0)):
            roster.join(game, role)
    if game.level(ANNEX):
        crusher.staff_annex(game)


def take_on_veteran(game: Game, veteran: Veteran) -> None:
    record = asdict(veteran)
    name = record.pop("role")
    crab = roster.join(game, next(role for role in ROLES if role.name == name))
    for attribute, value in record.items():
        setattr(crab, attribute, value)


def begin_work(game: Game) -> None:
    roster.reorganise(game)
    for _ in range(STARTING_NODULES):
        x, depth = field.random_spot(game, game.field.luck)
        field.drop_nodule(game, x, depth, False)


def with_same_workday(game: Game, sea: Scenario) -> Scenario:
    """The start of a next site: its sea, and the workday that was last chosen here."""
    workday = game.next_workday
    return Scenario(
        crew=sea.crew,
        credits=sea.credits,
        shift=workday.shift.name,
        workday={setting: getattr(workday.custom, setting) for setting in CUSTOM_LIMITS},
        night_scouts=workday.night_scouts,
        layout=sea.layout,
        goal=sea.goal,
        conditions=sea.conditions,
    )


def best_of(crabs: list[Crab]) -> Crab | None:
    """By stars, then by jobs."""
    return max(crabs, key=lambda crab: (crab.stars, crab.jobs), default=None)


def veteran_of(crab: Crab) -> Veteran:
    record = {name: getattr(crab, name) for name in Veteran.__dataclass_fields__}
    record["role"] = crab.role.name
    return Veteran(**record)
