"""Playing agents on given worlds."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple, NoReturn

import numpy as np

from crab_agents import apart
from crab_agents.dice import global_dice, seed_torch
from crab_agents.protocol import (
    Seat,
    act_batch,
    agent_seed,
    context_at,
    env_at,
    step_seconds,
    traits_of,
)
from crab_agents.registry import Source, anchored, new_agent
from crab_agents.remote import remote_agent
from crab_agents.retries import PassingError
from crab_env import CrabminerEnv
from crab_env.episode import Episode, EpisodeConfig
from crab_env.kit.envs import OutsideSpaceError
from crab_env.kit.errors import BadInputError, one_line
from crab_env.scenarios.loading import ScenarioSource
from crab_env.vector import CrabminerVectorEnv
from crab_training.jobs import Workers, as_finished
from crab_training.outcomes import Conduct, Played, scored

BATCH_GAMES = 64  # that an agent with `act_batch` plays at once


@dataclass(frozen=True)
class Entrant:
    """An agent, and how it is to be played."""

    name: str
    source: Source
    think_seconds: float | None = None
    kept_apart: bool = False  # even if it is not a user's file
    batches: bool = False

    @property
    def is_remote(self) -> bool:
        return self.kept_apart or bool(self.think_seconds) or apart.is_users_code(str(self.source))


class Unscored(NamedTuple):
    """A game that was given up because the agent's service kept failing."""

    agent: str
    seed: int
    cause: str


def checked(entrant: Entrant, track: str) -> Entrant:
    """Raises `BadInputError` unless the agent can be made."""
    try:
        with _new_agent(entrant, track, 0) as agent:
            traits = traits_of(agent)
    except apart.ForfeitError as error:
        raise BadInputError(apart.blaming(entrant.name, str(error))) from None
    return replace(entrant, batches=traits.method == "act_batch")


def play_all(
    games: Sequence[tuple[Entrant, Sequence[int]]],
    config: EpisodeConfig,
    on: Workers,
    keep: Callable[[Played | Unscored], None],
) -> None:
    """Each agent's game on each of its worlds. `keep` is given each one as it ends."""
    entries = []
    for entrant, seeds in games:
        size = BATCH_GAMES if entrant.batches else 1
        entries += [(entrant, seeds[first : first + size]) for first in range(0, len(seeds), size)]

    def keep_each(finished: Sequence[Played | Unscored]) -> None:
        for game in finished:
            keep(game)

    try:
        as_finished(on, partial(_play_entry, config), entries, keep_each)
    finally:
        apart.dismiss()


def play(name: str, seed: int, scenario: ScenarioSource = None, track: str = "classic") -> Played:
    """A new agent's game. If it fails in any way it loses, and the cause is kept."""
    config = EpisodeConfig.of(scenario, track=track)
    (game,) = _play_entry(config, (Entrant(name, anchored(name)), [seed]))
    if isinstance(game, Unscored):
        raise BadInputError(f"{name}: {game.cause}")
    return game


def _play_entry(
    config: EpisodeConfig, entry: tuple[Entrant, Sequence[int]]
) -> Sequence[Played | Unscored]:
    entrant, seeds = entry
    for _ in range(2):
        table, error = (_Batch if entrant.batches else _Single)(config, seeds), None
        try:
            with _new_agent(entrant, config.track.name, agent_seed(seeds[0])) as agent:
                table.play(agent)
        except PassingError as fault:
            return [Unscored(entrant.name, seed, str(fault)) for seed in seeds]
        except apart.ForfeitError as fault:
            error = str(fault)
            if fault.was_killed:
                continue
        except OutsideSpaceError as fault:
            error = one_line(str(fault))
        except (Exception, SystemExit) as fault:
            error = apart.cause(fault)
        break
    return [scored(entrant.name, episode, conduct, error) for episode, conduct in table.games()]


@contextmanager
def _new_agent(entrant: Entrant, track: str, seed: int) -> Iterator[Any]:
    if entrant.is_remote:
        with remote_agent(entrant.source, track, seed, entrant.think_seconds) as remote:
            yield remote
        return
    with global_dice(seed):
        agent = new_agent(entrant.source, track)
        seed_torch(seed)
        yield agent


class _Single:
    """One game, which can be scored however far it got."""

    def __init__(self, config: EpisodeConfig, seeds: Sequence[int]) -> None:
        self._env_with_step = partial(env_at, config, seeds[0])
        self._env: CrabminerEnv | None = None
        self._seat: Seat | None = None

    def play(self, agent: Any) -> None:
        self._env = self._env_with_step(step_seconds(agent))
        self._seat = Seat(agent, self._env)
        self._seat.play()

    def games(self) -> list[tuple[Episode, Conduct]]:
        seat, conduct = self._seat, Conduct()
        if seat:
            conduct = Conduct(
                bool(seat.forks), seat.refused, seat.text.transcript if seat.text else []
            )
        return [((self._env or self._env_with_step()).episode, conduct)]


class _Batch:
    """Games on the vector env. Each keeps its row; the verbs for one that has ended are ignored."""

    def __init__(self, config: EpisodeConfig, seeds: Sequence[int]) -> None:
        self._config = config
        self._seeds = list(seeds)
        self._episodes = [Episode(config, seed) for seed in seeds]
        self._refused = np.zeros(len(seeds), int)

    def play(self, agent: Any) -> None:
        first = env_at(self._config, self._seeds[0], step_seconds(agent))
        envs = CrabminerVectorEnv(len(self._seeds), workers=1, track=self._config.track.name)
        for env in envs.envs:
            env.unwrapped.config = first.config
        observations, _ = envs.reset(seed=list(self._seeds))
        self._episodes = [env.unwrapped.episode for env in envs.envs]  # these outlast an autoreset
        if hasattr(agent, "reset"):
            agent.reset(context_at(first, _no_fork))
        playing = np.ones(len(self._seeds), bool)
        while playing.any():
            verbs = act_batch(agent, observations, envs.action_masks())
            observations, _, terminated, truncated, infos = envs.step(verbs * playing)
            self._refused += infos["refused"] & playing
            playing &= ~(terminated | truncated)

    def games(self) -> list[tuple[Episode, Conduct]]:
        conducts = (Conduct(refused=count) for count in self._refused.tolist())
        return list(zip(self._episodes, conducts, strict=True))


def _no_fork() -> NoReturn:
    raise BadInputError("an agent that acts on a batch has no one game to fork")
