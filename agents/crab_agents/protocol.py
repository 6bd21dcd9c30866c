"""What an agent is, and how one is seated at a game."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Protocol

from crab_env import CrabminerEnv
from crab_env.episode import MOST_STEP_SECONDS, EpisodeConfig
from crab_env.kit import checks
from crab_env.kit.envs import verb_index
from crab_env.observation import Mask, Observation
from crab_env.sim.versions import RULES_1

USUAL_STEP_SECONDS = 2  # and the least, so that no agent wins by clicking faster
# Rules 1 only add verbs after those of rules 0, so these numbers serve both.
VERB_NUMBERS = {name: number for number, name in enumerate(RULES_1.verb_names)}


class Agent(Protocol):
    """Any object with `act`. It may also have `reset(context)`, and a `step_seconds` attribute."""

    def act(self, observation: Observation, mask: Mask) -> int: ...


@dataclass(frozen=True)
class Context:
    """What an agent's `reset` is given before each game."""

    verb_names: list[str]
    observation_names: list[str]
    seed: int  # for the agent's own dice; it says nothing about the world
    fork: Callable[[], CrabminerEnv]  # the present game, with its future luck redrawn
    track: str = "classic"


def first_allowed(wishes: Iterable[str], mask: Mask) -> int:
    """The first of these verbs that the game allows, or else a wait."""
    return next((VERB_NUMBERS[verb] for verb in wishes if mask[VERB_NUMBERS[verb]]), 0)


def step_seconds(agent: Agent) -> int:
    seconds = getattr(agent, "step_seconds", USUAL_STEP_SECONDS)
    return checks.whole(seconds, USUAL_STEP_SECONDS, MOST_STEP_SECONDS, "an agent's step_seconds")


def agent_seed(world: int) -> int:
    """A hash: the same for every run on this world, and unrelated to the world's luck."""
    return int.from_bytes(hashlib.sha256(f"agent at {world}".encode()).digest()[:4])


def env_at(config: EpisodeConfig, seed: int, seconds: int = USUAL_STEP_SECONDS) -> CrabminerEnv:
    """An env with this config but for its step, reset to that world."""
    env = CrabminerEnv(step_seconds=seconds, track=config.track.name, rules=config.rules.version)
    env.config = replace(config, step_ticks=env.config.step_ticks)
    env.reset(seed=seed)
    return env


class Seat:
    """An agent at a game that has just been reset."""

    def __init__(self, agent: Agent, env: CrabminerEnv) -> None:
        self.agent = agent
        self.env = env
        self.forks = 0
        self.refused = 0
        self._seed = agent_seed(env.game.seed)
        if hasattr(agent, "reset"):
            names = env.verb_names.copy(), env.observation_names.copy()
            agent.reset(Context(*names, self._seed, self._fork, env.config.track.name))

    def _fork(self) -> CrabminerEnv:
        self.forks += 1
        return self.env.fork(self.forks << 32 | self._seed)

    def choose(self) -> int:
        """The agent's verb for the game as it stands. Nonsense raises."""
        mask = self.env.action_masks()
        return verb_index(self.agent.act(self.env.observe(), mask), len(mask))

    def play(self) -> None:
        """Play the episode to its end."""
        for _ in self.moves():
            pass

    def moves(self) -> Iterator[int]:
        """Play it a step at a time. Yields each verb once it has been taken."""
        episode = self.env.episode
        while not (episode.terminated or episode.truncated):
            episode.step(verb := self.choose())
            self.refused += episode.refused
            yield verb
