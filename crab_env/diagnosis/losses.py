"""What each habit costs a line: how much faster the model says it would go with that one mended."""

from __future__ import annotations

from crab_env.diagnosis import plans
from crab_env.diagnosis.ledger import STAFFED
from crab_env.diagnosis.line import Line
from crab_env.diagnosis.model import wear_a_second
from crab_env.diagnosis.plans import Aim
from crab_env.sim.roles import DRILL, ROLES

# A stage's name means too few of its crabs, for a crew of that size.
LOSSES = ("layout", "rest", "hoarding", "reserve", "overclock", *STAFFED)
MOST_SWAPS = 3
MOST_PURCHASES = 4
SHORT_OF = {ROLES[role.index].name: name for name, role in STAFFED.items()}


def slowed_by(line: Line, aim: Aim, idle_credits: int) -> dict[str, float]:
    """The share of its time that each cause wastes."""
    now = aim.worth(line)

    def wasted(mended: Line, before: float = now) -> float:
        return (
            max(0.0, 1 - before / max(1.0, aim.worth(mended)))
            if before < aim.worth(mended)
            else 0.0
        )

    shares = {
        "layout": wasted(plans.arranged(line)),
        "rest": wasted(_rested(line)),
        "overclock": wasted(line._replace(overclocks=True)),
        "hoarding": wasted(_after_spending(line, aim, idle_credits)),
    }
    for _ in range(MOST_SWAPS):
        if (swap := plans.swap(line, aim)) is None:
            break
        cause = SHORT_OF[swap.verbs[-1].partition(":")[2]]
        shares[cause] = shares.get(cause, 0.0) + wasted(swap.line) - wasted(line)
        line = swap.line
    return shares


def _rested(line: Line) -> Line:
    """With only the wear that a rested crew would have by now."""
    rested = line.rested()
    kept, had = (max(0.0, wear_a_second(each, each.days[DRILL.index])) for each in (rested, line))
    if kept >= had:
        return rested
    return rested._replace(wear=tuple(round(wear * kept / had) for wear in line.wear))


def _after_spending(line: Line, aim: Aim, credits: int) -> Line:
    for _ in range(MOST_PURCHASES):
        if credits < 25 or (plan := plans.best_buy(line, aim, credits, credits)) is None:
            break
        line, credits = plan.line, credits - plan.price
    return line
