"""A game cut into steps, with a reward and an ending. The env and the vector env both run these."""

from __future__ import annotations

import copy
from collections.abc import Callable
from dataclasses import dataclass

from crab_env.kit import checks
from crab_env.scenarios.fields import FEWEST_MINUTES, MOST_MINUTES, USUAL_MINUTES
from crab_env.scenarios.loading import ScenarioSource, load_scenario
from crab_env.scenarios.rules import rules_of
from crab_env.scenarios.tracks import Track, track_named
from crab_env.sim import Game, Scenario, new_game
from crab_env.sim.clock import TICKS_PER_MINUTE, TICKS_PER_SECOND
from crab_env.sim.rules import Rules
from crab_env.sim.stats import STATS

MOST_STEP_SECONDS = 60
GOAL_REWARD = 40.0  # for the whole way to a site's goal; each minute costs 1
SHORTEST_WAY = 0.01  # in the goal's units; a shorter one would make rewards huge
WORST_SETBACK = -25 * GOAL_REWARD  # as would spending, with a goal of credits that is all but met


@dataclass(frozen=True)
class EpisodeConfig:
    """The env's keywords, checked."""

    scenario: Scenario
    step_ticks: int
    limit: int  # ticks
    endless: bool
    rules: Rules
    track: Track

    @classmethod
    def of(
        cls,
        scenario: ScenarioSource = None,
        step_seconds: int = 2,
        max_minutes: float | None = None,
        endless: bool = False,
        rules: int | None = None,
        track: str = "classic",
        seas: str | None = None,
    ) -> EpisodeConfig:
        task = track_named(track)
        version = task.rules if rules is None else rules_of(rules)
        scenario = load_scenario(scenario, version, task.scenario(seas))
        seconds = checks.whole(step_seconds, 1, MOST_STEP_SECONDS, "step_seconds")
        if max_minutes is None:
            max_minutes = scenario.minutes or USUAL_MINUTES
        minutes = checks.number(max_minutes, FEWEST_MINUTES, MOST_MINUTES, "max_minutes")
        limit = round(minutes * TICKS_PER_MINUTE)
        endless = checks.switch(endless, "endless")
        return cls(scenario, seconds * TICKS_PER_SECOND, limit, endless, version, task)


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
        way = goal.threshold - self._start
        self._per_unit = GOAL_REWARD / max(way, SHORTEST_WAY) if way > 0 else 0.0
        self._won_already = way <= 0 and config.scenario.sites == 1
        self.score = 0.0  # the sum of the rewards so far

    def step(self, action: int, advance: Callable[[Game, int], None] = Game.advance) -> float:
        """Take a verb by its index, have `advance` run a step's ticks, and return the reward."""
        game, config = self.game, self.config
        if self._won_already and game.clock.ticks == 0:
            self.refused = action != 0  # the first tick wins, and no verb may undo that
        else:
            self.refused = game.take(config.rules.verbs[action]) is not None
        advance(game, min(config.step_ticks, config.limit - game.clock.ticks))
        return self.settle()

    def settle(self) -> float:
        """Take stock of the game as it stands, and return the reward since the last time."""
        game, config = self.game, self.config
        won_at = game.won_at
        self.won = won_at is not None
        self.terminated = self.won and not config.endless
        self.truncated = game.clock.ticks >= config.limit and not self.terminated
        self.minutes = game.clock.minutes if won_at is None else won_at / TICKS_PER_MINUTE

        # Rewards are differences of one score, so a win's return depends on its time alone.
        score = self._score_now()
        reward, self.score = score - self.score, score
        return reward

    def _score_now(self) -> float:
        game, sites = self.game, self.config.scenario.sites
        if self.config.track.name == "achievements":
            return float(len(game.achievements.won))
        if self.terminated:
            return GOAL_REWARD * sites - self.minutes
        if sites > 1:
            return GOAL_REWARD * sites * game.way_made() - game.clock.minutes
        progress = (STATS[self._stat](game) - self._start) * self._per_unit
        return max(progress, WORST_SETBACK) - game.clock.minutes

    def with_game(self, game: Game) -> Episode:
        """This episode, carried on in a copy of its game."""
        twin = copy.copy(self)
        twin.game = game
        return twin
