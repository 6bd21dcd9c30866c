"""What could be bought or changed, with what the model expects of each."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from crab_env.diagnosis.line import Line
from crab_env.diagnosis.model import forecast
from crab_env.kit.incremental import Incremental
from crab_env.sim import Game
from crab_env.sim.crew import roster
from crab_env.sim.line.layout import ANNEX_PLOTS
from crab_env.sim.research import WORKER_UPGRADES, Technology
from crab_env.sim.roles import MAINTENANCE, ROLES, Role
from crab_env.sim.upgrades import ANNEX, CLAIM, DEN, UPGRADES

WORTH_A_MOVE = 0.001  # of the income
WORTH_A_SWAP = 0.03
WORTH_BUYING = 0.004
FINE_WEIGHT = 12.0  # credits that a fine ingot is worth besides, when they are the goal
CHEST_WEIGHT = 1500.0
PILES = ("ore_pile", "bar_stack", "stockpile")  # the buildings whose walks matter
MOST_NEW_BEDS = 6  # in one level of the den
USUAL_CREW = (3, 3, 2, 2, 3, 2, 1, 0)  # by role


class Aim(NamedTuple):
    """What is wanted of a line, and the research that is done."""

    goal: str = "earned"
    known: tuple[Technology, ...] = ()

    @classmethod
    def of(cls, game: Game) -> Aim:
        return cls(game.goal.stat, tuple(game.technologies))

    def worth(self, line: Line) -> float:
        """Credits a minute, with what the goal counts priced in."""
        ahead = forecast(line)
        match self.goal:
            case "earned":
                return ahead.income
            case "fine_sold":
                return ahead.income + 4 * FINE_WEIGHT * ahead.fine
            case "chests":
                return ahead.income + CHEST_WEIGHT * ahead.chests
        return (ahead.income + 3 * FINE_WEIGHT * ahead.ingots) / 2


class Plan(NamedTuple):
    """Purchases that only pay together, such as a technology and its gear."""

    verbs: tuple[str, ...]
    price: int  # of them all
    line: Line  # afterwards
    gain: float  # in the aim's worth


def hire_price(line: Line, role: Role) -> tuple[str, int]:
    """An apprentice, where a trained crab costs many times as much."""
    count = line.crew[role.index]
    if line.sea.hire_price > 2.5:
        return f"apprentice:{role.name}", roster.price(role, count, True)
    return f"hire:{role.name}", round(roster.price(role, count, False) * line.sea.hire_price)


@lru_cache(maxsize=256)
def hires(line: Line, aim: Aim) -> list[Plan]:
    """One more of each role, the most useful first, whether or not the den has room."""
    now, plans = aim.worth(line), []
    for role in ROLES:
        verb, price = hire_price(line, role)
        after = line.with_crab(role)
        plans.append(Plan((verb,), price, after, aim.worth(after) - now))
    return sorted(plans, key=lambda plan: -plan.gain)


def _can_spare(line: Line, role: Role) -> bool:
    """The last crab of a job stays, since the forecast is least sure of a line with none."""
    return line.crew[role.index] > (role is not MAINTENANCE)


@lru_cache(maxsize=64)
def swap(line: Line, aim: Aim) -> Plan | None:
    """The best exchange of one crab for another, if any is worth it."""
    now, hire = aim.worth(line), hires(line, aim)[0]
    if hire.gain < WORTH_A_SWAP * now:
        return None
    lines = {role: hire.line.without_crab(role) for role in ROLES if _can_spare(line, role)}
    idlest = max(lines, key=lambda role: aim.worth(lines[role]), default=None)
    if idlest is None or (gain := aim.worth(lines[idlest]) - now) < WORTH_A_SWAP * now:
        return None
    return Plan((f"retire:{idlest.name}", *hire.verbs), hire.price, lines[idlest], gain)


@lru_cache(maxsize=64)
def purchases(line: Line, aim: Aim) -> list[Plan]:
    """Every upgrade and piece of gear that would be of some use."""
    now = aim.worth(line)
    plans = [*_buildings(line, aim), *_gear(line, aim)]
    plans = [plan._replace(gain=aim.worth(plan.line) - now) for plan in plans]
    return [plan for plan in plans if plan.gain > WORTH_BUYING * now]


def weighing(line: Line, aim: Aim) -> Incremental[None]:
    """Fill the caches that `best_buy` and `swap` read, a millisecond or so at a time."""
    filled = line
    for _ in range(MOST_NEW_BEDS if line.free_beds <= 0 else 1):
        filled = hires(filled, aim)[0].line
        yield 0.0
    swap(line, aim)
    yield 0.0
    for plan in chain(_buildings(line, aim), _gear(line, aim)):
        aim.worth(plan.line)
        yield 0.0


def bigger_den(line: Line, aim: Aim) -> Plan:
    """With the crabs that would fill the new room."""
    price = line.sea.upgrade_costs[DEN.index][line.level(DEN)]
    after, verbs = line, ["build:den"]
    for _ in range(line.with_level(DEN).free_beds - max(0, line.free_beds)):
        hire = hires(after, aim)[0]
        after, price = hire.line, price + hire.price
        verbs += hire.verbs
    return Plan(tuple(verbs), price, after.with_level(DEN), aim.worth(after) - aim.worth(line))


def _buildings(line: Line, aim: Aim) -> Iterator[Plan]:
    for upgrade in UPGRADES:
        costs = line.sea.upgrade_costs[upgrade.index][line.level(upgrade) :]
        if not costs or (upgrade is ANNEX and not line.level(CLAIM)):
            continue
        if upgrade is DEN:
            yield from [bigger_den(line, aim)] if line.free_beds <= 0 else []
            continue
        verb = f"build:{upgrade.name}"
        yield Plan((verb,), costs[0], line.with_level(upgrade), 0.0)
        if upgrade is CLAIM and len(costs) > 1:  # chests lie only on the second
            yield Plan((verb, verb), sum(costs), line.with_level(upgrade, 2), 0.0)


def _gear(line: Line, aim: Aim) -> Iterator[Plan]:
    """A technology is priced with its best piece of gear, and with its best two."""
    sea, by_technology = line.sea, dict[Technology, list[Plan]]()
    for gear in WORKER_UPGRADES:
        if not line.has(gear) and (gear.needs in aim.known or gear.needs.name not in sea.closed):
            after = line._replace(gear=line.gear | gear.bit)
            plan = Plan((f"equip:{gear.name}",), sea.gear_costs[gear.index], after, 0.0)
            by_technology.setdefault(gear.needs, []).append(plan)
    now = aim.worth(line)
    for technology, plans in by_technology.items():
        if technology in aim.known:
            yield from plans
            continue
        plans.sort(key=lambda plan: (now - aim.worth(plan.line)) / plan.price)
        so_far = Plan(
            (f"research:{technology.name}",), sea.technology_costs[technology.index], line, 0.0
        )
        for plan in plans[:2]:
            after = line._replace(gear=so_far.line.gear | plan.line.gear)
            so_far = Plan(so_far.verbs + plan.verbs, so_far.price + plan.price, after, 0.0)
            yield so_far


def best_buy(line: Line, aim: Aim, credits: int, most: float = float("inf")) -> Plan | None:
    """The plan that will have paid for itself soonest, counting the time to save up for it."""
    income = max(1.0, forecast(line).income)
    plans = hires(line, aim)[:1] if line.free_beds > 0 else []
    plans = [plan for plan in (*plans, *purchases(line, aim)) if plan.gain > 0]
    return min(
        (plan for plan in plans if plan.price <= most),
        key=lambda plan: max(0, plan.price - credits) / income + plan.price / plan.gain,
        default=None,
    )


def best_move(line: Line) -> Plan | None:
    """Of a building. The crew does not sway it, so the advice holds from day to day."""
    verb = _best_move(line._replace(crew=USUAL_CREW).settled())
    if verb is None:
        return None
    after = _moved(line, verb)
    return Plan((verb,), 0, after, forecast(after).income - forecast(line).income)


@lru_cache(maxsize=256)
def _best_move(line: Line) -> str | None:
    verbs = [f"move:{pile}:{plot}" for pile in PILES for plot in range(len(line.plots))]
    if line.level(ANNEX):
        verbs += [f"move:annex_pile:{plot}" for plot in range(len(ANNEX_PLOTS))]
    best = max(verbs, key=lambda verb: forecast(_moved(line, verb)).income)
    gain = forecast(_moved(line, best)).income / max(1.0, forecast(line).income) - 1
    return best if gain > WORTH_A_MOVE else None


def _moved(line: Line, verb: str) -> Line:
    _, building, plot = verb.split(":")
    return line.with_move(building, int(plot))


def arranged(line: Line) -> Line:
    while move := best_move(line):
        line = move.line
    return line
