"""Looking for a game that proves that a scenario can be won."""

from __future__ import annotations

from crab_agents import apart, load_agent
from crab_env.sim import Scenario
from crab_training.games import play
from crab_training.outcomes import Played

SOLVERS = ("planner", "expert")  # looking ahead does not always beat the script it starts from


def find_win(
    seed: int, scenario: Scenario, agent: str | None = None, track: str = "classic"
) -> Played:
    """The first game won by that agent or else by the `SOLVERS`, or the last one lost."""
    for solver in [agent] if agent else SOLVERS:
        apart.check_loads(solver, load_agent)  # a wrong name is an error, not a lost game
        played = play(solver, seed, scenario, track)
        if played.outcome.won:
            break
    return played


def wins_itself(seed: int, scenario: Scenario, track: str = "classic") -> bool:
    return play("idle", seed, scenario, track).outcome.won
