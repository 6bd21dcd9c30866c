"""The learned policy, with a search every minute on forks whose luck is redrawn.

A rollout is mostly luck, so every detour is tried on the same futures, and only the differences
count. The worse half is dropped, and the rest get twice the futures (sequential halving). The
policy's critic says how good the end of a rollout is, so a rollout can be short.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from crab_agents.detours import BUYING, LONGEST_STEPS, SAVE_UP, Detour, Route
from crab_agents.learned import SHIPPED_FOR_SEAS, Learned
from crab_agents.protocol import Context
from crab_env import CrabminerEnv
from crab_env.diagnosis import plans
from crab_env.diagnosis.line import Line
from crab_env.observation import Mask, Observation
from crab_env.sim import Game
from crab_env.sim.money.riser import income
from crab_env.wrappers.rewards import log_score

HORIZON_STEPS = 60
ROLLOUTS_A_ROUND = 48
TOGETHER = 8  # rollouts that share a call to the network; more do not stay in the cache
PURCHASES, HIRES = 6, 3  # that are tried, of those that the coach's forecast likes best
SAVING_MINUTES = 0.7  # of income, that a purchase may be short by
SURE_BY = 0.5  # standard errors that a detour must be ahead of carrying on by

CARRY_ON = Detour()
HABITS = (
    SAVE_UP,
    Detour(bans=BUYING),
    Detour(bans=("retire:",)),
    Detour(("reserve:0", "fine_reserve:0"), ("reserve:", "fine_reserve:")),
    Detour(("shift:all_hands",), ("shift:",)),
    Detour(("shift:custom",), ("shift:",)),
)

Scores = NDArray[np.float64]


class Foresight:
    def __init__(self, path: Path = SHIPPED_FOR_SEAS, rollouts: int = ROLLOUTS_A_ROUND) -> None:
        self._policy = Learned(path)
        self._rollouts = rollouts

    def reset(self, context: Context) -> None:
        self._policy.reset(context)
        self._fork = context.fork
        self._route: Route | None = None

    def act(self, observation: Observation, mask: Mask) -> int:
        if self._route is None or self._route.steps >= LONGEST_STEPS:
            detour = best(list(detours(self._fork().game)), self._compare, self._rollouts)
            self._route = Route(self._policy, [detour])
        return self._route.act(observation, mask)

    def _compare(self, tried: Sequence[Detour], futures: int) -> Scores:
        scores = self.scores([CARRY_ON, *tried], [self._fork() for _ in range(futures)])
        gains: Scores = scores[1:] - scores[0]
        return gains

    def scores(self, tried: Sequence[Detour], futures: Sequence[CrabminerEnv]) -> Scores:
        """What each detour (a row) comes to on each future. A point is a minute."""
        pairs = [(detour, future) for detour in tried for future in futures]
        scores = [self._play(pairs[n : n + TOGETHER]) for n in range(0, len(pairs), TOGETHER)]
        return np.concatenate(scores).reshape(len(tried), len(futures))

    def _play(self, pairs: Sequence[tuple[Detour, CrabminerEnv]]) -> Scores:
        network = self._policy.network
        envs = [future.clone() for _, future in pairs]
        routes = [Route(self._policy, [detour]) for detour, _ in pairs]
        for _ in range(HORIZON_STEPS):
            liked = network.scores(np.array([env.observe() for env in envs]))
            for env, route, likes in zip(envs, routes, liked, strict=True):
                if not (env.episode.terminated or env.episode.truncated):
                    due, mask = route.steer(env.action_masks())
                    env.episode.step(due or int(np.where(mask, likes, -np.inf).argmax()))
        to_come = network.values(np.array([env.observe() for env in envs]))
        to_come[[env.episode.terminated for env in envs]] = 0
        scores: Scores = np.array([log_score(env.episode) for env in envs]) + to_come
        return scores


def best(
    tried: list[Detour], compare: Callable[[Sequence[Detour], int], Scores], rollouts: int
) -> Detour:
    """`compare` gives each detour's gain over carrying on, on so many new futures."""
    gains = np.empty((len(tried), 0))
    while len(tried) > 1:
        gains = np.hstack([gains, compare(tried, max(1, rollouts // (len(tried) + 1)))])
        kept = np.argsort(-gains.mean(axis=1))[: math.ceil(len(tried) / 2)]
        tried, gains = [tried[place] for place in kept], gains[kept]
    error = gains.std() / math.sqrt(gains.size)
    return tried[0] if gains.mean() > SURE_BY * error else CARRY_ON


def detours(game: Game) -> Iterator[Detour]:
    line, aim = Line.of(game), plans.Aim.of(game)
    purse = game.bank.credits + SAVING_MINUTES * income(game)
    wares = [plan for plan in plans.purchases(line, aim) if plan.price <= purse]
    wares.sort(key=lambda plan: plan.gain / plan.price, reverse=True)
    hires = plans.hires(line, aim)[:HIRES] if line.free_beds > 0 else []
    for plan in filter(None, [*wares[:PURCHASES], *hires, plans.swap(line, aim)]):
        yield Detour(plan.verbs)
    yield from HABITS
