"""How far off the goal is."""

from __future__ import annotations

import math

from crab_env.diagnosis.line import Line
from crab_env.diagnosis.model import TINY, forecast
from crab_env.diagnosis.plans import USUAL_CREW
from crab_env.diagnosis.rounds import ORDER
from crab_env.sim import Game, Scenario
from crab_env.sim.conditions import HOME_SEA, Sea
from crab_env.sim.money.bank import TYCOON_EARNINGS
from crab_env.sim.stats import STATS
from crab_env.sim.upgrades import ANNEX, CLAIM, RISER, SCANNER, UPGRADES

TYCOON_MINUTES = 11.0  # on the home sea
GROWTH = 1 / 3  # the power of the credits in the time, since a line grows as it earns
HALF_BUILT = {CLAIM: 2, SCANNER: 1, RISER: 1, ANNEX: 1}  # so that every goal has some pace
CONTRACT_MINUTES = 13.0  # until the first is offered and filled


def seconds_left(game: Game, line: Line) -> float:
    """At the line's present pace; infinite once it is won, or for a goal with no steady pace."""
    ahead, goal = forecast(line), game.goal
    pace = {"earned": ahead.income, "ingots_sold": ahead.ingots, "fine_sold": ahead.fine}
    if game.won_at is not None or not pace.get(goal.stat):
        return math.inf
    return max(0.0, goal.threshold - STATS[goal.stat](game)) / pace[goal.stat] * 60


def minutes_at(offer: Scenario, line: Line) -> float:
    """Roughly what a site on offer would take, with the buildings placed as this line's are."""
    levels = tuple(HALF_BUILT.get(upgrade, 0) for upgrade in UPGRADES)
    usual = line._replace(crew=USUAL_CREW, levels=levels, gear=0, sea=HOME_SEA).settled()
    sea = Sea(offer.conditions)
    there, count = forecast(usual._replace(sea=sea)), offer.goal.threshold
    pace = {"fine_sold": there.fine, "chests": there.chests, "annex_nodules": there.ingots}
    slowness = forecast(usual).income / there.income
    match offer.goal.stat:
        case "orders_filled":
            lasts, pause = ORDER
            return count * (lasts + pause * sea.pauses.get("order", 1.0)) / 60
        case "contracts_filled":
            return count * CONTRACT_MINUTES
        case stat if stat in pace:
            count *= there.income / max(pace[stat], TINY)
    return TYCOON_MINUTES * slowness * math.pow(count / TYCOON_EARNINGS, GROWTH)
