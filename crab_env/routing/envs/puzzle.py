"""Puzzles as a Gymnasium env."""

from __future__ import annotations

import os
from typing import Any, SupportsIndex

import gymnasium as gym
import numpy as np
from gymnasium import spaces

from crab_env.kit import checks
from crab_env.kit.envs import FixedKeywords, draw_seed
from crab_env.kit.errors import BadInputError, quoted
from crab_env.routing.agents import STEP_TICKS
from crab_env.routing.envs.base import RENDER_SIZE, BoardEnv, Info, metadata
from crab_env.routing.levels.generator import GRADES, graded_puzzle
from crab_env.routing.levels.level import Level
from crab_env.routing.levels.solving import most_posts
from crab_env.routing.match import Round
from crab_env.routing.sim import Board
from crab_env.routing.sim.layout import PostRule
from crab_env.routing.sim.state import PUZZLE_TICKS
from crab_env.routing.sim.tick import total_banked
from crab_env.routing.view import (
    Mask,
    Observation,
    View,
    action_count,
    observation_space,
    plane_names,
)

SETS = ("train", "test")
TEST_PUZZLES = 1000  # of each difficulty. Training draws its seeds from far above these
REWARDS = ("win", "banked")


class CrabRoutingPuzzleEnv(BoardEnv, FixedKeywords, gym.Env[Observation, SupportsIndex]):
    """Place a few posts, then let the crabs go. Each generated level is proved to need them all.

    Actions
        As in `CrabRoutingEnv`, but no time passes and nothing is mirrored. 0 starts the run.

    Rewards
        1 if the run is won. With `reward="banked"`, a lost run pays for each crab that it banks:
        half, for all of them.

    Endings
        It terminates with the run, and is truncated after `max_steps` without one.

    Levels
        `"train"` has no end, and none of the 1,000 of `"test"`. There, `reset(seed=n)` is puzzle
        n, and a plain `reset()` is the next. A `Level` or a file's path plays that one alone.
    """

    metadata = metadata(STEP_TICKS)
    fixed_keywords = ("difficulty", "levels", "max_steps", "reward", "forecast")

    def __init__(
        self,
        difficulty: int = 3,
        levels: str | os.PathLike[str] | Level = "train",
        max_steps: int = 20,
        reward: str = "win",
        forecast: bool = False,
        render_mode: str | None = None,
        render_size: tuple[int, int] = RENDER_SIZE,
    ) -> None:
        super().__init__(render_mode, render_size)
        self._difficulty = checks.whole(difficulty, 1, len(GRADES), "difficulty")
        self._levels = Level.named(levels, SETS, "levels")
        self._max_steps = checks.whole(max_steps, 1, 10_000, "max_steps")
        self._reward = checks.name(reward, REWARDS, "reward")
        shape = GRADES[self._difficulty - 1] if isinstance(self._levels, str) else self._levels
        self._size = shape.width, shape.height
        if isinstance(self._levels, Level):
            self._checked(self._levels, "levels")
        self.plane_names = plane_names(checks.switch(forecast, "forecast"))
        self.observation_space = observation_space(*self._size, forecast)
        self.action_space = spaces.Discrete(action_count(*self._size))
        self.view = View(0, forecast=forecast)
        self._next_test = 0
        self._steps = 0

    def _checked(self, level: object, where: str) -> Level:
        if not isinstance(level, Level):
            raise BadInputError(f"{where}: expected a Level, not {quoted(level)}")
        if level.kind != "puzzle":
            raise BadInputError(f"{where}: {quoted(level.name)} is an arena, which has no goal")
        if (level.width, level.height) != self._size:
            size = " by ".join(map(str, self._size))
            raise BadInputError(f"{where}: this env's are {size}, unlike {quoted(level.name)}")
        return level

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        """`options={"level": ...}` sets a `Level` of the same size, for this episode alone."""
        given = checks.table({} if options is None else options, ["level"], "options")
        own = self._checked(given["level"], "level") if given else None
        super().reset(seed=seed)
        self._round = Round(Board(_held_to_its_posts(own or self._next_level(seed))))
        self._steps = 0
        self._show()
        return self.observe(), self._info(refused=False)

    def _next_level(self, seed: int | None) -> Level:
        if isinstance(self._levels, Level):
            return self._levels
        if self._levels == "train":
            return graded_puzzle(draw_seed(self.np_random), self._difficulty)
        number = (self._next_test if seed is None else seed) % TEST_PUZZLES
        self._next_test = number + 1
        return graded_puzzle(number, self._difficulty)

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Info]:
        round, board = self.round, self.board
        move = self.view.move(board, action)
        refused = move is not None and not round.take(0, move)
        reward = 0.0 if move or board.over else self._run()
        self._steps += 1
        self._show()
        truncated = not board.over and self._steps >= self._max_steps
        return self.observe(), reward, board.over, truncated, self._info(refused)

    def _run(self) -> float:
        board = self.board
        for ticks in self._frame_ticks(PUZZLE_TICKS):
            self.round.advance(ticks)
            if not board.over:
                self._show()
        if board.outcome == "won":
            return 1.0
        banked = int(total_banked(board)) / max(int(board.spawned), 1)
        return banked / 2 if self._reward == "banked" else 0.0

    def _info(self, refused: bool) -> Info:
        return {
            "action_mask": self.action_masks().view(np.int8),
            "refused": refused,
            "is_success": self.board.outcome == "won",
        }

    def observe(self) -> Observation:
        return self.view.observe(self.board)

    def action_masks(self) -> Mask:
        mask = self.view.mask(self.board)
        mask[1:] &= not self.board.over
        return mask


def _held_to_its_posts(level: Level) -> Level:
    """A level's `rule` may have room for more posts than it gives."""
    rule, most = level.post_rule, most_posts(level)
    if rule.cap == most:
        return level
    return level.replace(rule=PostRule(rule.at_cap if most else "reject", most))
