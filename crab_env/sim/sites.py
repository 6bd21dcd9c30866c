"""Starting a game: from a scenario, or at a new dig site with a perk from the last."""

from __future__ import annotations

from dataclasses import asdict, replace
from typing import Final

from crab_env.sim import ledger
from crab_env.sim.crew import crusher, roster
from crab_env.sim.crew.crab import Crab
from crab_env.sim.game import Game
from crab_env.sim.line import field
from crab_env.sim.luck import NEVER, Timetable
from crab_env.sim.parts import attributes
from crab_env.sim.purchases import raise_level
from crab_env.sim.research import TECHNOLOGIES, WORKER_UPGRADES
from crab_env.sim.roles import ROLES
from crab_env.sim.rules import Rules
from crab_env.sim.scenario import Career, Scenario, Veteran
from crab_env.sim.upgrades import ANNEX
from crab_env.sim.versions.rules_0 import RULES_0
from crab_env.sim.workday import CUSTOM_LIMITS, SHIFTS

STARTING_NODULES: Final = 6
_BLANK: Final = Game()
_TIMETABLES: Final = [n for n in attributes(_BLANK) if isinstance(getattr(_BLANK, n), Timetable)]


def new_game(
    seed: int,
    scenario: Scenario | None = None,
    career: Career | None = None,
    rules: Rules = RULES_0,
) -> Game:
    """A game at its first tick. The scenario must be one that `crab_env.scenarios` has checked."""
    game = Game()
    _set_up_rules(game, rules)
    game.seed = seed
    game.scenario = scenario or game.scenario
    game.career = career or game.career
    game.site = game.career.site
    game.sow(f"{seed}/{game.site}")
    _set_up_line(game, game.scenario)
    _set_up_crew(game, game.scenario)
    _bring_perk(game, game.career)
    roster.reorganise(game)
    for _ in range(STARTING_NODULES):
        x, depth = field.random_spot(game, game.field.luck)
        field.drop_nodule(game, x, depth, False)
    ledger.keep_history(game)
    return game


def _set_up_rules(game: Game, rules: Rules) -> None:
    game.rules = rules
    game.achievements.left = list(rules.achievements)
    for name in _TIMETABLES:
        if name not in rules.timetables:
            getattr(game, name).put_off(NEVER)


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


def _set_up_crew(game: Game, scenario: Scenario) -> None:
    game.workday.shift = next(shift for shift in SHIFTS if shift.name == scenario.shift)
    game.workday.night_scouts = scenario.night_scouts
    for setting, value in scenario.workday.items():
        setattr(game.workday.custom, setting, value)
    for role in ROLES:
        for _ in range(role.start if scenario.crew is None else scenario.crew.get(role.name, 0)):
            roster.join(game, role)
    if game.level(ANNEX):
        crusher.staff_annex(game)


def _bring_perk(game: Game, career: Career) -> None:
    game.den.decorations = list(career.decorations)
    for technology in TECHNOLOGIES:
        brought = career.perks[-1:] == (f"technology:{technology.name}",)
        if brought and technology not in game.technologies:
            game.technologies.append(technology)
    if career.veteran is not None:
        record = asdict(career.veteran)
        name = record.pop("role")
        crab = roster.join(game, next(role for role in ROLES if role.name == name))
        for attribute, value in record.items():
            setattr(crab, attribute, value)


def best_crab(game: Game) -> Crab | None:
    """By stars, then by jobs."""
    return max(game.crew.crabs, key=lambda crab: (crab.stars, crab.jobs), default=None)


def perks(game: Game) -> list[str]:
    """What could come along to a new dig site. There is no moving before Crab Tycoon."""
    if not game.bank.tycoon:
        return []
    choices = [f"technology:{technology.name}" for technology in game.technologies]
    return [*choices, "decorations", *(["crab"] if game.crew.crabs else [])]


def new_site(game: Game, perk: str) -> Game:
    """Fresh dunes, the starting crew and the same workday, with one of `perks(game)`."""
    if perk not in perks(game):
        raise ValueError(f"{perk!r} is not a perk that this game can take to a new dig site")
    crab = best_crab(game)
    career = replace(
        game.career,
        site=game.site + 1,
        earned=game.career.earned + game.bank.earned,
        ingots_sold=game.career.ingots_sold + game.tally.ingots_sold,
        seconds=game.career.seconds + game.clock.seconds,
        perks=(*game.career.perks, perk),
        decorations=tuple(game.den.decorations) if perk == "decorations" else (),
        veteran=_veteran(crab) if perk == "crab" and crab is not None else None,
    )
    workday = game.workday
    scenario = Scenario(
        shift=workday.shift.name,
        workday={setting: getattr(workday.custom, setting) for setting in CUSTOM_LIMITS},
        night_scouts=workday.night_scouts,
    )
    return new_game(game.seed, scenario, career, game.rules)


def _veteran(crab: Crab) -> Veteran:
    record = {name: getattr(crab, name) for name in Veteran.__dataclass_fields__}
    record["role"] = crab.role.name
    return Veteran(**record)
