"""How far off the goal is."""

from __future__ import annotations

import math

from crab_env.diagnosis.line import Line
from crab_env.diagnosis.model import forecast
from crab_env.sim import Game
from crab_env.sim.stats import STATS


def seconds_left(game: Game, line: Line) -> float:
    """At the line's present pace; infinite once it is won, or for a goal with no steady pace."""
    ahead, goal = forecast(line), game.goal
    pace = {"earned": ahead.income, "ingots_sold": ahead.ingots, "fine_sold": ahead.fine}
    if game.won_at is not None or not pace.get(goal.stat):
        return math.inf
    return max(0.0, goal.threshold - STATS[goal.stat](game)) / pace[goal.stat] * 60
