"""What an agent is, and how one is seated at a game."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Protocol

import numpy as np

from crab_agents.retries import patiently
from crab_env import CrabminerEnv
from crab_env.episode import MOST_STEP_SECONDS, EpisodeConfig
from crab_env.kit import checks
from crab_env.kit.envs import OutsideSpaceError, verb_index
from crab_env.observation import Mask, Observation
from crab_env.sim.versions import RULES_1
from crab_env.text.game import TextGame

USUAL_STEP_SECONDS = 2  # and the least, so that no agent wins by clicking faster
METHODS = ("act", "act_batch", "answer")
# Rules 1 only add verbs after those of rules 0, so these numbers serve both.
VERB_NUMBERS = {name: number for number, name in enumerate(RULES_1.verb_names)}


class Agent(Protocol):
    """Any object with `act`. It may also have `reset(context)`, and a `step_seconds` attribute.

    In place of `act` it may have `act_batch(observations, masks)`, or `answer(page)`.
    """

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


class Traits(NamedTuple):
    method: str  # the one of `METHODS` that it is played by
    step_seconds: int


def traits_of(agent: Any) -> Traits:
    if isinstance(known := getattr(agent, "traits", None), Traits):  # it stands in for another
        return known
    ways = (way for way in ("act_batch", "act") if callable(getattr(agent, way, None)))
    return Traits(next(ways, "answer"), step_seconds(agent))


def act_batch(agent: Any, observations: Observation, masks: Mask) -> list[int]:
    """A verb for each row. Nonsense raises."""
    chosen = agent.act_batch(observations, masks)
    verbs = np.array(chosen.tolist() if hasattr(chosen, "tolist") else chosen, object)
    if verbs.shape != (len(masks),):
        raise OutsideSpaceError(f"act_batch gave the shape {verbs.shape}, not ({len(masks)},)")
    return [verb_index(verb, masks.shape[1]) for verb in verbs]


def agent_seed(world: int) -> int:
    """A hash: the same for every run on this world, and unrelated to the world's luck."""
    return int.from_bytes(hashlib.sha256(f"agent at {world}".encode()).digest()[:4])


def fork_seed(seed: int, number: int) -> int:
    return number << 32 | seed


def context_at(env: CrabminerEnv, fork: Callable[[], CrabminerEnv]) -> Context:
    names = env.verb_names.copy(), env.observation_names.copy()
    return Context(*names, agent_seed(env.game.seed), fork, env.config.track.name)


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
        self._masked = 0
        self._seed = agent_seed(env.game.seed)
        self._method = traits_of(agent).method
        self.text = TextGame(env.episode) if self._method == "answer" else None
        self._turn: Iterator[int] = iter(())  # what is left of the text game's
        if hasattr(agent, "reset"):
            agent.reset(context_at(env, self._fork))

    @property
    def refused(self) -> int:
        return self.text.refused if self.text else self._masked

    def _fork(self) -> CrabminerEnv:
        self.forks += 1
        return self.env.fork(fork_seed(self._seed, self.forks))

    def choose(self) -> int:
        """The agent's verb for the game as it stands. Nonsense raises."""
        if self.text:
            return self._choose_in_words(self.agent, self.text)
        observation, mask = self.env.observe(), self.env.action_masks()
        if self._method == "act_batch":
            return act_batch(self.agent, observation[None], mask[None])[0]
        return verb_index(self.agent.act(observation, mask), len(mask))

    def _choose_in_words(self, agent: Any, text: TextGame) -> int:
        while (verb := next(self._turn, None)) is None:
            self._turn = text.steps(patiently(agent.answer, text.page()))
        return verb

    def play(self) -> None:
        """Play the episode to its end."""
        episode = self.env.episode
        while not (episode.terminated or episode.truncated):
            episode.step(self.choose())
            self._masked += episode.refused
