"""The games that are timed."""

from __future__ import annotations

from functools import cache

from crab_agents import load_agent
from crab_env import CrabminerEnv
from crab_env.sim import Game, Scenario, new_game
from crab_env.sim.clock import TICKS_PER_MINUTE
from crab_env.sim.research import WORKER_UPGRADES
from crab_env.sim.roles import ROLES
from crab_env.sim.upgrades import UPGRADES


def crew(*counts: int) -> dict[str, int]:
    return {role.name: count for role, count in zip(ROLES, counts, strict=True)}


def fully_built(crabs: dict[str, int]) -> Scenario:
    """These crabs on A and B shifts, with every upgrade and worker upgrade."""
    return Scenario(
        crew=crabs,
        shift="a_and_b",
        upgrades={upgrade.name: len(upgrade.costs) for upgrade in UPGRADES},
        worker_upgrades=tuple(gear.name for gear in WORKER_UPGRADES),
    )


EIGHTEEN = Scenario(
    crew=crew(3, 3, 3, 2, 3, 2, 1, 1), shift="a_and_b", upgrades={"den": 2, "riser": 2, "engine": 2}
)
THIRTY = fully_built(crew(3, 7, 5, 3, 6, 3, 2, 1))
# The starting crew, and four of it, so that only the head count differs.
NINE = fully_built({role.name: role.start for role in ROLES})
THIRTY_SIX = fully_built({role.name: 4 * role.start for role in ROLES})
LATE_MINUTE = 20
LATE_CREW = {
    "scout": 4, "drill": 8, "hauler": 6, "crusher": 4,
    "smelter": 6, "energy": 4, "repair": 2, "maintenance": 2,
}  # fmt: skip


def late_game(minutes: int = LATE_MINUTE) -> Game:
    game = new_game(0, fully_built(LATE_CREW))
    game.advance(minutes * TICKS_PER_MINUTE)
    return game


@cache
def advisor_verbs(seed: int) -> tuple[int, ...]:
    """The advisor's whole game on a world. Playing it back times the env without the advisor."""
    env, advisor, verbs = CrabminerEnv(), load_agent("advisor"), []
    env.reset(seed=seed)
    while not (env.episode.terminated or env.episode.truncated):
        verbs.append(advisor.act(env.observe(), env.action_masks()))
        env.episode.step(verbs[-1])
    return tuple(verbs)
