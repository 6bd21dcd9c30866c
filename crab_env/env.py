"""Crabminer as a Gymnasium environment."""

from __future__ import annotations

import copy
from typing import TYPE_CHECKING, Any, SupportsIndex

import gymnasium as gym
import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from crab_env.episode import Episode, EpisodeConfig
from crab_env.kit import checks
from crab_env.kit.envs import FixedKeywords, draw_seed, verb_index
from crab_env.observation import (
    Mask,
    Observation,
    Observer,
    observation_names,
)
from crab_env.scenarios.loading import ScenarioSource
from crab_env.sim import Game, Scenario
from crab_env.text.status import describe

if TYPE_CHECKING:
    from crab_env.render.viewer import Viewer


class CrabminerEnv(FixedKeywords, gym.Env[Observation, SupportsIndex]):
    """Run a crew of robot crabs that turn buried metal into money, and reach Crab Tycoon soon.

    Actions
        One of the player's verbs, listed in `verb_names`; 0 waits. A step takes the verb and runs
        the game for `step_seconds`. A verb that is not allowed is a wait, and sets
        `info["refused"]`. `action_masks()` and `info["action_mask"]` say which are allowed.

    Observations
        What the screen tells a player, as floats from 0 to 1, listed in `observation_names`.

    Rewards
        40 for the whole way to the goal, paid as the way is made, less 1 a minute. A won
        episode's return is therefore 40 less its minutes.

    Endings
        It terminates at the scenario's goal, which by default is Crab Tycoon at 6,000 credits
        earned, or never if `endless`. It is truncated after `max_minutes`: by default the
        scenario's `minutes`, or 40. `info["is_success"]` says whether the goal has been reached,
        and `info["minutes"]` when, or else how long the game has run.

    Tracks
        `track` chooses the rules and the usual scenario. An expedition pays 40 for each site, and
        `achievements` pays 1 for each achievement and nothing else.
    """

    metadata = {"render_modes": ["human", "rgb_array", "ansi"], "render_fps": 30}  # noqa: RUF012
    fixed_keywords = ("step_seconds", "max_minutes", "endless", "rules", "track", "seas")

    def __init__(
        self,
        scenario: ScenarioSource = None,
        step_seconds: int = 2,
        max_minutes: float | None = None,
        endless: bool = False,
        render_mode: str | None = None,
        *,
        render_size: tuple[int, int] = (1280, 720),
        track: str = "classic",
        seas: str | None = None,
        rules: int | None = None,
    ) -> None:
        self._keywords = step_seconds, max_minutes, endless, rules, track, seas
        self.config = EpisodeConfig.of(scenario, *self._keywords)
        if render_mode is not None:
            self.render_mode = checks.name(
                render_mode, self.metadata["render_modes"], "render_mode"
            )
        self.render_size = checks.picture_size(render_size, "render_size")
        self.verb_names = self.config.rules.verb_names
        self.observation_names = observation_names(self.config.rules)
        self.action_space = spaces.Discrete(len(self.verb_names))
        self.observation_space = spaces.Box(0.0, 1.0, (len(self.observation_names),), np.float32)
        self._verbs = len(self.verb_names)
        self._episode: Episode | None = None
        self._observer = Observer(self.config.rules)
        self._viewer: Viewer | None = None

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """`options={"scenario": ...}` sets a scenario for this episode alone."""
        given = checks.table({} if options is None else options, ["scenario"], "options")
        scenario = given.get("scenario")
        config = self.config if scenario is None else EpisodeConfig.of(scenario, *self._keywords)
        super().reset(seed=seed)
        self._episode = Episode(config, draw_seed(self.np_random) if seed is None else seed)
        if self.render_mode == "human":
            self.render()
        return self.observe(), self._info(self._episode)

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        episode = self.episode
        index = verb_index(action, self._verbs)
        if self.render_mode == "human":
            reward = episode.step(index, self._view().play)
        else:
            reward = episode.step(index)
        observation = self._observer.observation(episode.game, episode.config.limit)
        return observation, reward, episode.terminated, episode.truncated, self._info(episode)

    def _info(self, episode: Episode) -> dict[str, Any]:
        return {
            "action_mask": self._observer.mask(episode.game),
            "refused": episode.refused,
            "is_success": episode.won,
            "minutes": episode.minutes,
        }

    @property
    def episode(self) -> Episode:
        if self._episode is None:
            raise ResetNeeded("there is no game until reset() is called")
        return self._episode

    @property
    def game(self) -> Game:
        """The simulation itself, to read."""
        return self.episode.game

    @property
    def scenario(self) -> Scenario:
        """For episodes that are not given their own. Setting it counts from the next reset."""
        return self.config.scenario

    @scenario.setter
    def scenario(self, scenario: ScenarioSource) -> None:
        self.config = EpisodeConfig.of(scenario, *self._keywords)

    @property
    def conditions(self) -> dict[str, float]:
        """The strength of each of the present sea's conditions, by name."""
        return self.game.sea.conditions

    def timesheet(self) -> dict[str, dict[str, dict[str, float]]]:
        """Each role's seconds by what it did, and lost by cause: `last_minute` and `whole_game`."""
        return self.game.timesheet.figures()

    def observe(self) -> Observation:
        return self._observer.observation(self.game, self.episode.config.limit)

    def action_masks(self) -> Mask:
        return self._observer.mask(self.game).view(np.bool_)

    def refusal(self, verb: str) -> str | None:
        """Why the named verb is not allowed now, or None if it is."""
        return self.game.refusal(checks.name(verb, self.config.rules.verb_names, "verb"))

    def stats(self) -> dict[str, float]:
        return self.game.stats()

    def state_hash(self) -> str:
        return self.game.state_hash()

    def clone(self) -> CrabminerEnv:
        """An independent env that plays this episode on identically, and draws nothing."""
        return self._with_game(self.game.clone())

    def fork(self, seed: int) -> CrabminerEnv:
        """A clone whose future luck is redrawn from `seed`, for looking ahead without peeking."""
        return self._with_game(self.game.fork(seed))

    def _with_game(self, game: Game) -> CrabminerEnv:
        twin = copy.copy(self)
        twin._episode = self.episode.with_game(game)
        twin._observer = Observer(self.config.rules)
        twin._np_random = twin._np_random_seed = twin.render_mode = None
        return twin

    def render(self) -> str | NDArray[np.uint8] | None:
        if self.render_mode == "ansi":
            return describe(self.game)
        if self.render_mode == "rgb_array":
            return self._view().frame(self.game)
        if self.render_mode == "human":
            self._view().show(self.game)
        return None

    def _view(self) -> Viewer:
        if self._viewer is None:
            from crab_env.render.viewer import Viewer  # only drawing loads pygame

            self._viewer = Viewer(self.render_mode == "human", self.render_size)
        return self._viewer

    def close(self) -> None:
        if self._viewer is not None:
            self._viewer.close()
            self._viewer = None

    def __getstate__(self) -> dict[str, Any]:
        """A copy has no viewer, so its game must not go on saving up events for one."""
        episode = self._episode
        if episode is not None and episode.game.events is not None:
            episode = episode.with_game(episode.game.clone())
        return {**vars(self), "_episode": episode, "_viewer": None}
