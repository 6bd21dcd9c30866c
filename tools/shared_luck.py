"""How much of a world's luck two agents share, under each rules: `python -m tools.shared_luck`.

The more their times correlate from world to world, the fewer worlds it takes to tell them apart.
"""

from itertools import combinations
from statistics import correlation

from crab_agents import load_agent
from crab_agents.protocol import Seat, env_at
from crab_env.episode import EpisodeConfig
from crab_training.worlds import TEST

AGENTS = ("advisor", "research", "expert")
WORLDS = TEST[:400]


def minutes(agent: str, track: str, world: int) -> float:
    env = env_at(EpisodeConfig.of(track=track), world)
    Seat(load_agent(agent, track), env).play()
    return env.episode.minutes


def main() -> None:
    tracks = [
        {agent: [minutes(agent, track, world) for world in WORLDS] for agent in AGENTS}
        for track in ("classic", "sprint")
    ]
    print("| Agents | Rules 0 | Rules 1 |\n|---|--:|--:|")
    for one, other in combinations(AGENTS, 2):
        figures = " | ".join(f"{correlation(times[one], times[other]):.2f}" for times in tracks)
        print(f"| `{one}`, `{other}` | {figures} |")


if __name__ == "__main__":
    main()
