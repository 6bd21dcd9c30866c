"""A policy, with a look ahead every minute on forks whose luck is redrawn.

One rollout is mostly luck, and there is time for only a few dozen. So each takes several
detours at once, a regression shares the credit out among them, and later rollouts favour the
detours that look good so far (Thompson sampling). The planner then takes those that seem to pay.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from crab_agents.detours import LONGEST_STEPS, Detour, Route, broad_detours, usual_detours
from crab_agents.protocol import VERB_NUMBERS, Agent, Context
from crab_agents.strategies import STRATEGIES
from crab_env import CrabminerEnv, read_observation
from crab_env.observation import Mask, Observation
from crab_env.sim import Game
from crab_env.sim.clock import TICKS_PER_MINUTE
from crab_env.sim.money.bank import TYCOON_EARNINGS
from crab_env.sim.purposes import SPOTS
from crab_env.sim.stats import STATS

ROLLOUTS_PER_FORK = 8  # which meet the same prices and storms, so they compare well
HORIZON_STEPS = 90
MONEY_WEIGHT = 0.25  # of the way to Crab Tycoon, beside the way to another goal
SAIL = VERB_NUMBERS["sail:0"]

Floats = NDArray[np.float64]


class Prior(NamedTuple):
    """What is believed before any rollout. The figures are shares of a rollout's pace."""

    luck: float  # the spread between rollouts of one plan
    mean: float  # of a detour's effect
    spread: float
    spenders: int  # detours in a plan that may compete for the same credits
    forks: int  # futures for each plan


FOR_MONEY = Prior(luck=0.09, mean=0.0, spread=0.06, spenders=1, forks=5)
FOR_OTHER_GOALS = Prior(luck=0.25, mean=-0.15, spread=0.2, spenders=4, forks=16)


class Planner:
    """`policy` plays the rollouts too, so it must keep no memory."""

    def __init__(self, policy: Agent = STRATEGIES["advisor"]) -> None:
        self._policy = policy

    def reset(self, context: Context) -> None:
        self._fork = context.fork
        self._dice = np.random.default_rng(context.seed)
        self._route: Route | None = None

    def act(self, observation: Observation, mask: Mask) -> int:
        if len(mask) > SAIL and read_observation(observation)["choosing"]:
            self._route = None  # the next site is another game
            return self._policy.act(observation, mask)
        if self._route is None or self._route.steps >= LONGEST_STEPS:
            self._route = Route(self._policy, self._plan(mask))
        return self._route.act(observation, mask)

    def _plan(self, mask: Mask) -> list[Detour]:
        detours, prior = list(usual_detours(mask)), FOR_MONEY
        if self._fork().game.goal.stat != "earned":
            detours, prior = list(dict.fromkeys([*detours, *broad_detours(mask)])), FOR_OTHER_GOALS
        if not detours:
            return []
        belief = Belief(len(detours), prior)
        for _ in range(prior.forks):
            future = self._fork()
            guesses = [belief.draw(self._dice) for _ in range(ROLLOUTS_PER_FORK)]
            plans = [_paying(detours, effects, prior.spenders) for effects in guesses]
            paces = [_pace(self._variation(future), Route(self._policy, plan)) for plan in plans]
            taken = [[detour in plan for detour in detours] for plan in plans]
            belief.learn(np.array(taken, np.float64), np.array(paces))
        return _paying(detours, belief.effects, prior.spenders)

    def _variation(self, future: CrabminerEnv) -> CrabminerEnv:
        """The same prices and storms, but the crew's own luck is new, so no rollout is a repeat."""
        env = future.clone()
        key = f"rollout {self._dice.integers(2**62)}"
        env.game.crew.luck.sow(key)
        if env.game.rules.luck_by_purpose:
            env.game.luck[SPOTS].sow(key)
        return env


def _paying(detours: Sequence[Detour], effects: Floats, spenders: int) -> list[Detour]:
    """Those whose effect is a gain, the best first, and no more that spend than `spenders`."""
    plan = [detours[index] for index in np.argsort(-effects) if effects[index] > 0]
    rivals = [detour for detour in plan if detour.spends]
    return [detour for detour in plan if detour not in rivals[spenders:]]


class Belief:
    """A Bayesian linear regression of a rollout's pace on the detours that it took."""

    def __init__(self, detours: int, prior: Prior) -> None:
        self._luck = prior.luck
        self._precision = np.eye(detours) / prior.spread**2
        self._evidence = self._precision @ np.full(detours, prior.mean)

    @property
    def effects(self) -> Floats:
        return np.linalg.solve(self._precision, self._evidence)

    def draw(self, dice: np.random.Generator) -> Floats:
        covariance = np.linalg.inv(self._precision)
        return dice.multivariate_normal(self.effects, covariance, method="cholesky")

    def learn(self, taken: Floats, paces: Floats) -> None:
        """From the rollouts of one future. Only their differences count, which cancels its luck."""
        taken = taken - taken.mean(axis=0)
        gains = (paces - paces.mean()) / (np.abs(paces).mean() or 1.0)
        self._precision += taken.T @ taken / self._luck**2
        self._evidence += taken.T @ gains / self._luck**2


def _pace(env: CrabminerEnv, route: Route) -> float:
    """How much of the way to the goal a route makes in a minute."""
    episode, game = env.episode, env.game
    began, before = game.clock.minutes, _way_made(game)
    for _ in range(HORIZON_STEPS):
        episode.step(route.act(env.observe(), env.action_masks()))
        if episode.terminated or episode.truncated or game.expedition.offers:
            break
    ended = max(episode.minutes, began + 1 / TICKS_PER_MINUTE)
    return (_way_made(game) - before) / (ended - began)


def _way_made(game: Game) -> float:
    goal = game.goal
    figure = min(STATS[goal.stat](game), goal.threshold)
    if goal.stat == "earned":
        # Pearls are half of a rollout's noise, and no detour has much say in them.
        return (figure - game.tally.from_pearls) / max(goal.threshold, 1)
    return figure / (goal.threshold or 1) + MONEY_WEIGHT * game.bank.earned / TYCOON_EARNINGS
