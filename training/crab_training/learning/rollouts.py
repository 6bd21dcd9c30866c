"""Playing the games to learn from, in other processes, while the learner works. No torch here."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from crab_agents.network import Network, Weights
from crab_env import CrabminerEnv
from crab_env.kit.workers import PythonProcess
from crab_env.observation import Mask, Observation
from crab_env.wrappers.rewards import log_score

# Games that share a call to the network and its dice. That is fixed, rather than each worker's
# share, so that the number of workers changes nothing that is learned. Eight games and the network
# stay in a core's cache; with 32, a step takes half as long again.
GROUP = 8


class Rollout(NamedTuple):
    """Each array has a row for each game, and a column for each step."""

    observations: Observation
    masks: Mask
    verbs: NDArray[np.int64]
    log_odds: Weights  # of those verbs, when they were drawn
    rewards: Weights
    ended: NDArray[np.bool_]
    cut_short: NDArray[np.bool_]  # by the time limit
    last_looks: Observation  # at the games that were cut short, in their order in `cut_short`
    next_observations: Observation  # one for each game
    minutes: NDArray[np.float64]  # a site, of each game that ended


class Group:
    def __init__(self, keywords: Sequence[dict[str, Any]], first_world: int) -> None:
        self._envs = [CrabminerEnv(**each) for each in keywords]
        self._dice = np.random.default_rng([first_world, len(keywords)])
        for world, env in enumerate(self._envs, first_world):
            env.reset(seed=world)
        self._scores = [log_score(env.episode) for env in self._envs]

    def play(self, network: Network, steps: int) -> Rollout:
        envs, scores = self._envs, self._scores
        shape = len(envs), steps
        observations = np.empty((*shape, len(envs[0].observation_names)), np.float32)
        masks = np.empty((*shape, len(envs[0].verb_names)), np.bool_)
        verbs = np.empty(shape, np.int64)
        log_odds, rewards = np.empty(shape, np.float32), np.empty(shape, np.float32)
        ended, cut_short = np.zeros(shape, np.bool_), np.zeros(shape, np.bool_)
        last_looks, minutes = {}, []
        for step in range(steps):
            observations[:, step] = seen = np.array([env.observe() for env in envs])
            masks[:, step] = allowed = np.array([env.action_masks() for env in envs])
            verbs[:, step], log_odds[:, step] = network.draw(seen, allowed, self._dice)
            for game, (env, verb) in enumerate(zip(envs, verbs[:, step].tolist(), strict=True)):
                episode = env.episode
                episode.step(verb)
                before, scores[game] = scores[game], log_score(episode)
                rewards[game, step] = scores[game] - before
                if episode.terminated or episode.truncated:
                    ended[game, step], cut_short[game, step] = True, episode.truncated
                    if episode.truncated:
                        last_looks[game, step] = env.observe()
                    minutes.append(episode.minutes / episode.config.scenario.sites)
                    env.reset()
                    scores[game] = log_score(env.episode)
        looks = np.array([last_looks[place] for place in sorted(last_looks)], np.float32)
        return Rollout(
            *(observations, masks, verbs, log_odds, rewards, ended, cut_short),
            looks.reshape(-1, observations.shape[-1]),
            np.array([env.observe() for env in envs]),
            np.array(minutes),
        )


class Players:
    """Games that are played `steps` at a time. With one worker they are played in this process."""

    def __init__(self, keywords: Sequence[dict[str, Any]], first_world: int, workers: int) -> None:
        plans = [(keywords[n : n + GROUP], first_world + n) for n in range(0, len(keywords), GROUP)]
        size = min(workers, len(plans))
        self._shares = [
            plans[len(plans) * n // size : len(plans) * (n + 1) // size] for n in range(size)
        ]
        self._workers = [PythonProcess() for _ in self._shares] if workers > 1 else []
        self._own = [] if self._workers else [Group(*plan) for plan in plans]
        self._threads = [ThreadPoolExecutor(1) for _ in self._workers]  # each waits on a worker
        self._begun: deque[tuple[Network, int, list[Future[list[Rollout]]]]] = deque()

    def begin(self, network: Network, steps: int) -> None:
        """A worker turns to this as soon as it is free, without waiting for the others."""
        actor = replace(network, critic=[])
        parts = [
            thread.submit(worker.call, _play_share, share, actor, steps)
            for thread, worker, share in zip(
                self._threads, self._workers, self._shares, strict=False
            )
        ]
        self._begun.append((actor, steps, parts))

    def finish(self) -> Rollout:
        """The first that was begun. Raises `ProcessDiedError` if a worker has gone."""
        actor, steps, futures = self._begun.popleft()
        parts = [group.play(actor, steps) for group in self._own]
        parts += [part for future in futures for part in future.result()]
        return Rollout(*map(np.concatenate, zip(*parts, strict=True)))

    def close(self) -> None:
        for thread, worker in zip(self._threads, self._workers, strict=True):
            thread.shutdown(wait=False, cancel_futures=True)
            worker.close()
            thread.shutdown()


_groups: list[Group] = []  # in a worker, the games that it carries on from call to call


def _play_share(
    plans: list[tuple[Sequence[dict[str, Any]], int]], network: Network, steps: int
) -> list[Rollout]:
    if not _groups:
        threadpool_limits(1)  # more would spin while the others need the cores
        _groups.extend(Group(*plan) for plan in plans)
    return [group.play(network, steps) for group in _groups]
