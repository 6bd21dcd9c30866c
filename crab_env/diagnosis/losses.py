"""What each habit costs a line: how much faster the model says it would go with that one mended."""

from __future__ import annotations

from typing import NamedTuple

from crab_env.diagnosis import plans
from crab_env.diagnosis.ledger import STAFFED
from crab_env.diagnosis.line import Line
from crab_env.diagnosis.model import TINY, forecast, wear_a_second
from crab_env.diagnosis.plans import Aim
from crab_env.diagnosis.rounds import rounds
from crab_env.kit.incremental import Incremental
from crab_env.sim.roles import ROLES

# A stage's name means too few of its crabs, for a crew of that size.
LOSSES = ("layout", "rest", "hoarding", "reserve", "overclock", *STAFFED)
MOST_SWAPS = 3
MOST_PURCHASES = 3
CHEAPEST_CRAB, CHEAPEST_UPGRADE = 25, 80  # credits; fewer are small change
SHORT_OF = {ROLES[role.index].name: name for name, role in STAFFED.items()}


class Waste(NamedTuple):
    shares: dict[str, float]  # of the line's time, by cause
    prices: dict[str, float]  # of the crabs that each stage is short of, in minutes of income


def slowed_by(line: Line, aim: Aim, idle_credits: int) -> Incremental[Waste]:
    def wasted(before: Line, mended: Line) -> float:
        return max(0.0, 1 - (aim.worth(before) + TINY) / (aim.worth(mended) + TINY))

    arranged, settled = plans.arranged(line), line.settled()
    shares = {
        "layout": wasted(line, arranged),
        "rest": wasted(line, _rested(line)),
        "overclock": wasted(line, line._replace(overclocks=True)),
        "hoarding": wasted(settled, (yield from _spending(settled, aim, idle_credits))),
    }
    # Or a long walk would count as too few walkers, and an idle overclock hide too few chargers.
    line = start = arranged._replace(overclocks=True)
    prices: dict[str, float] = {}
    for _ in range(MOST_SWAPS):
        yield 0.0
        if (swap := plans.swap(line, aim)) is None:
            break
        cause = SHORT_OF[swap.verbs[-1].partition(":")[2]]
        more = wasted(start, swap.line) - wasted(start, line)
        shares[cause] = shares.get(cause, 0.0) + more
        line = swap.line
        prices[cause] = prices.get(cause, 0.0) + swap.price / (forecast(line).income + TINY)
    return Waste(shares, prices)


def _rested(line: Line) -> Line:
    """With only the wear that a rested crew would have by now."""
    rested = line.rested()
    kept, had = (max(0.0, wear_a_second(each, rounds(each))) for each in (rested, line))
    if kept >= had:
        return rested
    return rested._replace(wear=tuple(round(wear * kept / had) for wear in line.wear))


def _spending(line: Line, aim: Aim, credits: int) -> Incremental[Line]:
    for _ in range(MOST_PURCHASES):
        if credits < (CHEAPEST_CRAB if line.free_beds > 0 else CHEAPEST_UPGRADE):
            break
        yield from plans.weighing(line, aim)
        if (plan := plans.best_buy(line, aim, credits, credits)) is None:
            break
        line, credits = plan.line.settled(), credits - plan.price
    return line
