"""Finding a layout and a night's workday by trial, for a policy from scratch to start with.

PPO does not find the custom workday. A good one is some twenty verbs from the first, and none of
them pays until all are set and it is in use. So whole routines are drawn at random, and raced on a
crew that does nothing else.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from crab_agents.odds import starting_logits
from crab_agents.protocol import env_at, first_allowed
from crab_env import CrabminerEnv
from crab_env.diagnosis.plans import PILES
from crab_env.episode import EpisodeConfig
from crab_env.observation import Mask, Observation, read_observation
from crab_env.sim.clock import DAWN, EVENING, TICKS_PER_HOUR
from crab_env.sim.line.layout import PLOTS
from crab_env.sim.roles import ROLES
from crab_env.sim.versions import RULES_1
from crab_env.sim.workday import CUSTOM_LIMITS
from crab_training import jobs
from crab_training.worlds import TRAINING

DAYS = 2  # of a trial
LOOKS_A_DAY = 4
TOGETHER = 20  # trials that make one job for a worker
NIGHTS_A_LAYOUT = 8  # that are drawn, since there are far more of them
KEPT = 1 / 3  # of a heat. The next has twice the worlds
SETTING_VERBS = ("shift:", "custom:", "night_scouts", "move:")
# A night that suits single crabs may leave every second one of a larger crew in bed.
TRIAL_START = {"crew": {role.name: 2 for role in ROLES}, "upgrades": {"den": 2}}


class Routine(NamedTuple):
    """All hands by day, and the custom workday by night if it has `dials`."""

    plots: tuple[int, ...]  # of `PILES`
    dials: tuple[int, ...] = ()  # as in `CUSTOM_LIMITS`
    night_scouts: bool = True

    def due(self, observation: Observation, mask: Mask) -> int:
        """The verb that keeps to it, or 0."""
        return first_allowed(self._wishes(read_observation(observation)), mask)

    def _wishes(self, seen: dict[str, float]) -> Iterator[str]:
        # In a site's first hour a change would take effect at once.
        night_is_next = seen["hours_since_dawn"] < EVENING - DAWN and seen["site_minutes"] > 0.2
        if not night_is_next:
            yield "shift:all_hands"
        yield from (f"move:{name}:{plot}" for name, plot in zip(PILES, self.plots, strict=True))
        yield "night_scouts" if self.night_scouts else "night_scouts:off"
        for dial, wanted in zip(CUSTOM_LIMITS, self.dials, strict=False):
            if (now := seen[f"next_custom:{dial}"]) != wanted:
                yield f"custom:{dial}:{'up' if now < wanted else 'down'}"
        if night_is_next and self.dials:
            yield "shift:custom"


class Follower:
    """Keeps a routine, and otherwise draws its verbs at the starting odds."""

    def __init__(self, routine: Routine, dice: np.random.Generator) -> None:
        self._routine, self._dice = routine, dice
        free = [not name.startswith(SETTING_VERBS) for name in RULES_1.verb_names]
        self._odds = np.exp(starting_logits(RULES_1.verb_names), dtype=np.float64) * free

    def act(self, observation: Observation, mask: Mask) -> int:
        odds = self._odds * mask
        drawn = int(self._dice.choice(len(odds), p=odds / odds.sum()))
        return self._routine.due(observation, mask) or drawn


def search(nights: int, cores: int, dice: np.random.Generator) -> Routine:
    """The best of some layouts, and then the best of so many nights."""
    lows, highs = np.transpose(list(CUSTOM_LIMITS.values()))
    with jobs.workers(min(cores, math.ceil(nights / TOGETHER), jobs.MOST_JOBS)) as on:
        layouts = [
            Routine(tuple(dice.choice(len(PLOTS), len(PILES), replace=False).tolist()))
            for _ in range(math.ceil(nights / NIGHTS_A_LAYOUT))
        ]
        plots = race(layouts, on, dice).plots
        dials = dice.integers(lows, highs + 1, (nights, len(lows))).tolist()
        return race([Routine(plots, tuple(each), dice.random() < 0.5) for each in dials], on, dice)


def race(routines: list[Routine], on: jobs.Workers, dice: np.random.Generator) -> Routine:
    """Successive halving. Each heat's worlds are shared, and so is their luck."""
    sold, worlds = dict.fromkeys(routines, 0), 1
    while len(sold) > 1:
        left = list(sold)
        shares = [left[n : n + TOGETHER] for n in range(0, len(left), TOGETHER)]
        seeds = dice.integers(TRAINING.start, TRAINING.stop, worlds).tolist()
        for totals in on(partial(_trials, seeds), shares):
            sold |= {routine: sold[routine] + more for routine, more in totals.items()}
        left.sort(key=sold.__getitem__, reverse=True)
        sold = {routine: sold[routine] for routine in left[: math.ceil(KEPT * len(left))]}
        worlds *= 2
    return next(iter(sold))


def _trials(seeds: list[int], routines: list[Routine]) -> dict[Routine, int]:
    config = EpisodeConfig.of(TRIAL_START, track="sprint")
    envs = [env_at(config, seed) for seed in seeds]
    return {each: sum(_ingots_sold(each, env.clone()) for env in envs) for each in routines}


def _ingots_sold(routine: Routine, env: CrabminerEnv) -> int:
    for _ in range(DAYS * LOOKS_A_DAY):
        while verb := routine.due(env.observe(), env.action_masks()):
            env.game.do(env.verb_names[verb])
        env.game.advance(24 * TICKS_PER_HOUR // LOOKS_A_DAY)
    return env.game.tally.ingots_sold
