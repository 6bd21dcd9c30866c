"""A game cut into steps, with a reward and an ending. The env and the vector env both run these."""

from __future__ import annotations

import copy
from collections.abc import Callable
from dataclasses import dataclass

from crab_env.kit import checks
from crab_env.scenarios.loading import (
    FEWEST_MINUTES,
    MOST_MINUTES,
    USUAL_MINUTES,
    ScenarioSource,
    load_scenario,
)
from crab_env.scenarios.rules import rules_of
from crab_env.sim import Game, Scenario, new_game
from crab_env.sim.clock import TICKS_PER_MINUTE, TICKS_PER_SECOND
from crab_env.sim.rules import Rules
from crab_env.sim.stats import STATS

MOST_STEP_SECONDS = 60
GOAL_REWARD = 40.0  # for the whole way to the goal; each minute costs 1


@dataclass(frozen=True)
class EpisodeConfig:
    """The env's keywords, checked."""

    scenario: Scenario
    step_ticks: int
    limit: int  # ticks
    endless: bool
    rules: Rules

    @classmethod
    def of(
        cls,
        scenario: ScenarioSource = None,
        step_seconds: int = 2,
        max_minutes: float | None = None,
        endless: bool = False,
        rules: int = 0,
    ) -> EpisodeConfig:
        version = rules_of(rules)
        scenario = load_scenario(scenario, version)
        seconds = checks.whole(step_seconds, 1, MOST_STEP_SECONDS, "step_seconds")
        if max_minutes is None:
            max_minutes = scenario.minutes or USUAL_MINUTES
        minutes = checks.number(max_minutes, FEWEST_MINUTES, MOST_MINUTES, "max_minutes")
        limit = round(minutes * TICKS_PER_MINUTE)
        return cls(
            scenario, seconds * TICKS_PER_SECOND, limit, checks.switch(endless, "endless"), version
        )


class Episode:
    """After each `step`, the attributes say how it went."""

    def __init__(self, config: EpisodeConfig, seed: int) -> None:
        self.config = config
        self.game = new_game(seed, config.scenario, rules=config.rules)
        self.refused = False
        self.won = False
        self.terminated = False
        self.truncated = False
        self.minutes = 0.0  # played, or the moment of the win
        goal = config.scenario.goal
        self._stat = goal.stat
        self._start = STATS[goal.stat](self.game)
        self._per_unit = GOAL_REWARD / max(goal.threshold - self._start, 1e-9)
        self._score = 0.0

    def step(self, action: int, advance: Callable[[Game, int], None] = Game.advance) -> float:
        """Take a verb by its index, have `advance` run a step's ticks, and return the reward."""
        game, config = self.game, self.config
        self.refused = game.take(config.rules.verbs[action]) is not None
        advance(game, min(config.step_ticks, config.limit - game.clock.ticks))
        won_at = game.won_at
        self.won = won_at is not None
        self.terminated = self.won and not config.endless
        self.truncated = game.clock.ticks >= config.limit and not self.terminated
        self.minutes = game.clock.minutes if won_at is None else won_at / TICKS_PER_MINUTE

        # Rewards are differences of one score, so a win's return depends on its time alone.
        if self.terminated:
            score = GOAL_REWARD - self.minutes
        else:
            score = (STATS[self._stat](game) - self._start) * self._per_unit - game.clock.minutes
        reward, self._score = score - self._score, score
        return reward

    def with_game(self, game: Game) -> Episode:
        """This episode, carried on in a copy of its game."""
        twin = copy.copy(self)
        twin.game = game
        return twin
