"""The sections that rules 1 add to the observation: the sea, the goal and the timesheet."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from crab_env.sim import purchases, timesheet
from crab_env.sim.clock import TICKS_PER_MINUTE
from crab_env.sim.conditions import CONDITIONS, STRONGEST
from crab_env.sim.crew import roster
from crab_env.sim.expedition import GOAL_STATS, MOST_SITES, OFFERS, PERKS
from crab_env.sim.readout import Readout
from crab_env.sim.research import TECHNOLOGIES, WORKER_UPGRADES
from crab_env.sim.roles import ROLES
from crab_env.sim.scenario import Goal
from crab_env.sim.workday import SHIFTS

if TYPE_CHECKING:
    from crab_env.sim.game import Game

_ROLE_STATES: Final = [[f"{r.name}:{state}" for state in timesheet.STATES] for r in ROLES]
_OFFERS: Final = [f"sea_{number}" for number in range(OFFERS)]


def show_way(game: Game, out: Readout) -> None:
    out.figure("site_minutes", float(game.clock.site_ticks) / TICKS_PER_MINUTE, 15)
    out.figure("goal_share", game.goal_share(), 1)
    out.flag("choosing", len(game.expedition.offers) > 0)
    out.flag("perk_chosen", game.expedition.perk != "")


def show_next_workday(game: Game, out: Readout) -> None:
    workday = game.next_workday
    for shift in SHIFTS:
        out.flag("next_shift", workday.shift is shift, shift.name)
    out.figure("next_custom", workday.custom.start, 23, "start")
    out.figure("next_custom", workday.custom.length, 12, "length")
    out.figure("next_custom", workday.custom.shifts, 2, "shifts")
    out.figure("next_custom", workday.custom.rest, 8, "rest")
    out.figure("next_custom", workday.custom.groups, 3, "groups")
    out.flag("next_night_scouts", workday.night_scouts)


def show_prices(game: Game, out: Readout) -> None:
    """What cannot be bought any more costs 0."""
    for role in ROLES:
        out.figure("hire_cost", roster.hire_price(game, role, False), 100, role.name)
    for role in ROLES:
        out.figure("apprentice_cost", roster.hire_price(game, role, True), 100, role.name)
    for upgrade in game.rules.upgrades:
        out.figure("build_cost", purchases.build_price(game, upgrade), 400, upgrade.name)
    for technology in TECHNOLOGIES:
        gone = game.knows(technology) or technology.name in game.sea.closed
        cost = 0 if gone else game.sea.technology_costs[technology.index]
        out.figure("research_cost", cost, 400, technology.name)
    for gear in WORKER_UPGRADES:
        cost = 0 if game.has(gear) else game.sea.gear_costs[gear.index]
        out.figure("equip_cost", cost, 400, gear.name)


def show_timesheet(game: Game, out: Readout) -> None:
    """The last minute: shares of each role's time, and of the pace of the crabs at work."""
    cells = game.timesheet.last_minute
    awake = 0
    for role in ROLES:
        row = role.index * timesheet.COLUMNS
        seconds = 0
        for state in range(timesheet.DARKNESS):
            seconds += cells[row + state]
        awake += seconds - cells[row + timesheet.ASLEEP]
        each = 1.0 / max(1, seconds)
        for state, name in enumerate(_ROLE_STATES[role.index]):
            out.figure("time", float(cells[row + state]) * each, 1, name)
    for number, loss in enumerate(timesheet.LOSSES):
        lost = 0
        for role in ROLES:
            lost += cells[role.index * timesheet.COLUMNS + timesheet.DARKNESS + number]
        out.figure("lost", float(lost) / timesheet.HUNDREDTHS / max(1, awake), 1, loss)


def show_site(game: Game, out: Readout) -> None:
    """This site's sea and goal, the perks that came along, and the seas on offer."""
    expedition = game.expedition
    for condition in CONDITIONS:
        out.figure("condition", game.sea.strengths[condition.index], STRONGEST, condition.name)
    _show_goal("goal", game.goal, out)
    out.figure("site", len(expedition.perks) + 1, MOST_SITES)
    out.figure("sites_left", expedition.sites - len(expedition.perks) - 1, MOST_SITES - 1)
    for perk in PERKS:
        out.figure("perk", expedition.perks.count(perk), MOST_SITES - 1, perk)
    for number, name in enumerate(_OFFERS):
        offer = expedition.offers[number] if expedition.offers else None
        conditions = (offer.conditions if offer else None) or {}
        for condition in CONDITIONS:
            out.figure(name, conditions.get(condition.name, 0.0), STRONGEST, condition.name)
        _show_goal(f"{name}_goal", offer.goal if offer else None, out)
        crew = (offer.crew if offer else None) or {}
        out.figure(f"{name}_start", sum(crew.values()), 10, "crew")
        out.figure(f"{name}_start", (offer.credits if offer else None) or 0, 400, "credits")


def _show_goal(name: str, goal: Goal | None, out: Readout) -> None:
    """Its threshold under its figure's name, or under `other` for a scenario's own choice."""
    stat = "" if goal is None else goal.stat
    threshold = 0.0 if goal is None else float(goal.threshold)
    for each, scale in zip(GOAL_STATS, (6000, 100, 3, 1, 5, 300), strict=True):
        out.figure(name, threshold if stat == each else 0.0, scale, each)
    out.figure(name, 0.0 if stat in GOAL_STATS else threshold, 100, "other")


# Each of these changes whenever its sections could have.


def workday_revision(game: Game) -> int:
    return len(game.log) + game.clock.half_days


def prices_revision(game: Game) -> int:
    tally = game.tally
    spent = tally.on_crew + tally.on_upgrades + tally.on_research + tally.from_refunds
    return spent * MOST_SITES + len(game.expedition.perks)


def timesheet_revision(game: Game) -> int:
    return game.timesheet.seconds // timesheet.PAGE_SECONDS


def site_revision(game: Game) -> int:
    return game.site * (OFFERS + 1) + len(game.expedition.offers)
