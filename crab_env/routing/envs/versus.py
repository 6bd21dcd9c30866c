"""One seat against bots or other agents, as a Gymnasium env."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, SupportsIndex

import gymnasium as gym
from gymnasium import spaces

from crab_env.kit import checks
from crab_env.kit.envs import FixedKeywords, draw_seed
from crab_env.kit.errors import BadInputError
from crab_env.routing.agents import STEP_TICKS, Entrant, checked_entrant
from crab_env.routing.envs.base import Info, metadata
from crab_env.routing.envs.rounds import RoundsEnv
from crab_env.routing.view import Mask, Observation, View, action_count, observation_space

Opponents = Entrant | Sequence[Entrant]


class CrabRoutingEnv(RoundsEnv, FixedKeywords, gym.Env[Observation, SupportsIndex]):
    """Steer crabs into your castle, and gulls into the others.

    Actions
        0 waits. Any other is `1 + (verb * height + y) * width + x`, where the verbs point a post
        up, right, down or left, or remove it. One that is not allowed is a wait, and sets
        `info["refused"]`. `action_masks()` and `info["action_mask"]` say which are allowed.

    Observations
        `[plane, y, x]` from 0 to 1, listed in `plane_names`. Like the actions, they are mirrored
        to put the seat's castle top left.

    Rewards
        The change in the team's lead over the best of the others, at 100 points to 1. Or with
        `reward="score"` in its own score, or with `"win"`, 1, 0 or -1 at the end.

    Endings
        It terminates with the round, and `info["is_success"]` says whether the team won.
    """

    metadata = metadata(STEP_TICKS)
    fixed_keywords = (
        *("seats", "map", "teams", "step_ticks", "round_ticks"),
        *("gull_period", "reward", "forecast"),
    )

    def __init__(
        self, opponents: Opponents = "normal", seat: int | None = None, **keywords: Any
    ) -> None:
        """`opponents` is one for all the other seats, or one each. With no `seat`, it is drawn."""
        super().__init__(**keywords)
        self.opponents = opponents
        self.seat = seat
        self.observation_space = observation_space(*self._size, self._forecast)
        self.action_space = spaces.Discrete(action_count(*self._size))
        self._playing = 0  # this episode's seat

    @property
    def opponents(self) -> Opponents:
        """Setting it counts from the next reset."""
        return self._opponents

    @opponents.setter
    def opponents(self, opponents: Opponents) -> None:
        self._opponents = self._checked(opponents)

    def _checked(self, opponents: Any) -> list[Entrant]:
        others = self._seats - 1
        each = opponents if isinstance(opponents, list | tuple) else [opponents] * others
        if len(each) != others:
            raise BadInputError(f"opponents: expected one, or a list of {others}, not {len(each)}")
        return [checked_entrant(entrant, "opponents") for entrant in each]

    @property
    def seat(self) -> int | None:
        """Setting it counts from the next reset."""
        return self._seat

    @seat.setter
    def seat(self, seat: int | None) -> None:
        self._seat = None if seat is None else checks.whole(seat, 0, self._seats - 1, "seat")

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        """`options={"opponents": ...}` sets them for this episode alone."""
        given = checks.table({} if options is None else options, ["opponents"], "options")
        opponents = self._checked(given.get("opponents", self._opponents))
        super().reset(seed=seed)
        world = draw_seed(self.np_random) if seed is None else seed
        drawn = int(self.np_random.integers(self._seats))
        self._playing = drawn if self._seat is None else self._seat
        others = [seat for seat in range(self._seats) if seat != self._playing]
        self._begin(world, dict(zip(others, opponents, strict=True)))
        return self.observe(), self._info(self._playing)

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Info]:
        reward = self._step({self._playing: action})[self._playing]
        return self.observe(), reward, self.board.over, False, self._info(self._playing)

    @property
    def view(self) -> View:
        """This episode's `seat`, and its actions to and from the board's own terms."""
        return self._views[self._playing]

    def observe(self) -> Observation:
        return self.view.observe(self.board)

    def action_masks(self) -> Mask:
        return self.view.mask(self.board)
