"""The coach: one thing to do at a time, and why. It reads only what the screen shows."""

from __future__ import annotations

import math
from collections.abc import Iterator

from crab_env.diagnosis import habits, plans
from crab_env.diagnosis.finish import minutes_at, seconds_left
from crab_env.diagnosis.line import Line
from crab_env.diagnosis.model import forecast
from crab_env.diagnosis.plans import Aim, Plan
from crab_env.diagnosis.tip import Reason, Tip
from crab_env.kit.incremental import Incremental
from crab_env.sim import Game
from crab_env.sim.expedition import PERKS
from crab_env.sim.upgrades import ANNEX, CLAIM

TOO_LATE = 20.0  # seconds from the goal, in which nothing bought can tell
MIDDLE_PIN = "post:5"
BEST_PERKS = ("technology:metallurgy", "technology:sonar", "technology:hydraulics", "crab")
NEEDED = {"annex_nodules": ((CLAIM, 1), (ANNEX, 1))}  # levels, by goal
REASONS = {
    "hire": Reason.HIRE,
    "apprentice": Reason.HIRE,
    "retire": Reason.RETIRE,
    "build": Reason.BUILD,
    "research": Reason.RESEARCH,
    "equip": Reason.EQUIP,
}


def advise(game: Game) -> Tip:
    return next(tips(game))


def advising(game: Game) -> Incremental[Tip]:
    """`advise`, a little at a time. The game must stand still meanwhile."""
    line = Line.of(game).settled()
    yield from plans.weighing(line, Aim.of(game))
    plans.best_move(line)
    yield 0.0
    return advise(game)


def tips(game: Game) -> Iterator[Tip]:
    """Everything that it would do now, the most pressing first. The last is a wait."""
    return (tip for tip in _wishes(game) if game.refusal(tip.verb) is None)


def _wishes(game: Game) -> Iterator[Tip]:
    # It plans for the crew as its own advice will leave it.
    line = Line.of(game).settled()
    if game.expedition.offers:
        yield from _move_on(game, line)
    left = seconds_left(game, line)
    yield from habits.rest(game, left)
    spending = _spend(game, line, left)
    if spending.reason is Reason.HIRE:
        yield spending
    if left > TOO_LATE and (move := plans.best_move(line)):
        yield Tip(Reason.ARRANGE, move.verbs[0], share=move.gain / max(1.0, forecast(line).income))
    yield from habits.reserves(game, left)
    yield from habits.overclock(game, left)
    if spending.verb != "wait" and spending.reason is not Reason.HIRE:
        yield spending
    yield from habits.set_up_naps(game, left)
    if not game.post.pinned and left > TOO_LATE:
        yield Tip(Reason.PIN_POST, MIDDLE_PIN)
    yield from habits.visitors(game, line, left)
    yield spending if spending.verb == "wait" else Tip(Reason.ALL_IS_WELL)


def _spend(game: Game, line: Line, left: float) -> Tip:
    aim, credits = Aim.of(game), game.bank.credits
    income = max(1.0, forecast(line).income)
    reason = None
    plan = plans.swap(line, aim) if line.free_beds <= 0 and left > 3 * TOO_LATE else None
    if plan and plan.price > credits + income:
        plan = None
    if plan is None and (plan := _needed(game, line)):
        reason = Reason.FOR_THE_GOAL
    if plan is None and left > TOO_LATE:
        # Nothing that costs more than is left to earn, or that would come too late.
        most = min(income * left / 60, credits + income * (left - TOO_LATE) / 60)
        plan = plans.best_buy(line, aim, credits, most)
    if plan is None:
        near = math.isfinite(left) and left < 6 * TOO_LATE
        return Tip(Reason.FINISH, seconds=left) if near else Tip(Reason.ALL_IS_WELL)

    verb, share = plan.verbs[0], plan.gain / max(1.0, aim.worth(line))
    price = game.rules.input(verb).cost(game)
    if verb.startswith("retire"):  # no bed is left empty for want of the next crab's price
        price += plan.price
    if price > credits or game.refusal(verb):
        return Tip(Reason.SAVE, "wait", plan.verbs, share, max(0, price - credits) / income * 60)
    reason = reason or (Reason.BIGGER_DEN if verb == "build:den" else REASONS[verb.split(":")[0]])
    return Tip(reason, verb, plan.verbs[1:], share)


def _needed(game: Game, line: Line) -> Plan | None:
    """The next thing that the goal cannot do without, once the line can soon pay for it."""
    for upgrade, level in NEEDED.get(game.goal.stat, ()):
        if line.level(upgrade) < level:
            price = game.sea.upgrade_costs[upgrade.index][line.level(upgrade)]
            if line.free_beds > 0 or price > game.bank.credits + 1.5 * forecast(line).income:
                return None
            return Plan((f"build:{upgrade.name}",), price, line.with_level(upgrade), 0.0)
    return None


def _move_on(game: Game, line: Line) -> Iterator[Tip]:
    yield from (Tip(Reason.PERK, f"perk:{perk}") for perk in (*BEST_PERKS, *PERKS))
    minutes = [minutes_at(offer, line) for offer in game.expedition.offers]
    yield Tip(Reason.SAIL, f"sail:{minutes.index(min(minutes))}")
