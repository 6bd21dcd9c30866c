"""How much of a world's luck two agents share, under each rules: `python -m tools.shared_luck`.

The more their times correlate from world to world, the fewer worlds it takes to tell them apart.
The same goes for two plans on one fork, which is what `foresight` compares.
"""

from itertools import combinations
from statistics import correlation, mean

from crab_agents import load_agent
from crab_agents.foresight import CARRY_ON, Foresight, detours
from crab_agents.protocol import Seat, env_at
from crab_env.episode import EpisodeConfig
from crab_training.worlds import TEST, VALIDATION

AGENTS = ("advisor", "research", "expert")
WORLDS = TEST[:400]
MOMENTS = VALIDATION[:20]  # one in each of these worlds, 1 to 6 minutes in
FUTURES = 16


def minutes(agent: str, track: str, world: int) -> float:
    env = env_at(EpisodeConfig.of(track=track), world)
    Seat(load_agent(agent, track), env).play()
    return env.episode.minutes


def on_one_fork(world: int, minute: int) -> float:
    """The correlation of carrying on with the first detour, over the same futures."""
    env = env_at(EpisodeConfig.of(track="seas"), world)
    seat = Seat(load_agent("learned", "seas"), env)
    while env.episode.minutes < minute:
        env.episode.step(seat.choose())
    futures = [env.fork(seed) for seed in range(FUTURES)]
    one, other = Foresight().scores([CARRY_ON, next(detours(env.game))], futures)
    return correlation(one.tolist(), other.tolist())


def main() -> None:
    tracks = [
        {agent: [minutes(agent, track, world) for world in WORLDS] for agent in AGENTS}
        for track in ("classic", "sprint")
    ]
    print("| Agents | Rules 0 | Rules 1 |\n|---|--:|--:|")
    for one, other in combinations(AGENTS, 2):
        figures = " | ".join(f"{correlation(times[one], times[other]):.2f}" for times in tracks)
        print(f"| `{one}`, `{other}` | {figures} |")
    shared = mean(on_one_fork(world, 1 + number % 6) for number, world in enumerate(MOMENTS))
    print(f"\nTwo plans on one fork: {shared:.2f}")


if __name__ == "__main__":
    main()
