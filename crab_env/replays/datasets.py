"""Replays as a Minari dataset, for offline learning. This module needs the `offline` extra."""

from __future__ import annotations

import os
import re
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import gymnasium as gym
import minari
import numpy as np
from minari.data_collector import EpisodeBuffer
from minari.dataset.minari_storage import MinariStorage

from crab_env.episode import Episode, EpisodeConfig
from crab_env.kit.errors import BadInputError, quoted
from crab_env.kit.storage.files import user_path
from crab_env.kit.storage.outputs import guard, naming
from crab_env.observation import Observer, observation_names
from crab_env.replays.arrays import decisions, shared_rules
from crab_env.replays.replay import Replay
from crab_env.scenarios.loading import scenario_table
from crab_env.scenarios.tracks import track_of
from crab_env.sim.clock import TICKS_PER_SECOND

VERSION = 1
_NAME = re.compile(r"(?:[\w-]{2,}/)*[\w-]+-v\d+")


@contextmanager
def reserved(names: Iterable[str], root: Path | None) -> Iterator[list[Path]]:
    """Do the work within this. It gives each dataset's folder, under Minari's own by default."""
    root = user_path(root) if root else minari.storage.get_dataset_path()
    folders = []
    for name in names:
        if not _NAME.fullmatch(name):
            raise BadInputError(f"{quoted(name)} is no dataset's name, as crabminer/mine-v0 is")
        if os.path.lexists(root / name):
            raise BadInputError(f"{root / name}: there is one already; raise its -v, or delete it")
        folders.append(root / name)
    with guard(folders):
        yield folders


def write_dataset(folder: Path, name: str, replays: Sequence[Replay], step_seconds: int = 2) -> int:
    """Returns its number of steps. The replays must have been verified.

    The folder appears whole or not at all. Only one game's arrays are in memory at a time.
    """
    rules = shared_rules(replays)
    replays = [replay for replay in replays if replay.recording.ticks]
    if not replays:
        raise BadInputError("no time has passed in any of these games")
    env = _env_of(replays[0], step_seconds)
    with naming(folder), tempfile.TemporaryDirectory(dir=folder.parent, prefix=".") as drafts:
        draft = Path(drafts, folder.name).absolute()  # Minari trips over a relative path
        draft.mkdir()
        storage = MinariStorage.new(
            draft / "data", env.observation_space, env.action_space, env.spec
        )
        storage.update_metadata(
            {
                "dataset_id": name,
                "minari_version": minari.__version__,
                "algorithm_name": ", ".join(
                    sorted({each.player or "a person" for each in replays})
                ),
                "description": f"Games of Crabminer, under rules {rules.version}.",
                "crab_env_format": VERSION,
                "verb_names": rules.verb_names,
                "observation_names": observation_names(rules),
            }
        )
        storage.update_episodes(_episode(replay, step_seconds) for replay in replays)
        steps = int(storage.total_steps)
        draft.rename(folder)
    return steps


def _config(replay: Replay, step_seconds: int) -> EpisodeConfig:
    game = replay.recording.start()
    config = EpisodeConfig.of(game.scenario, step_seconds, rules=game.rules.version)
    return replace(config, track=track_of(game))


def _env_of(replay: Replay, step_seconds: int) -> gym.Env[Any, Any]:
    """What `recover_environment` will make."""
    config = _config(replay, step_seconds)
    scenario = scenario_table(config.scenario, config.track.usual)
    return gym.make(config.track.env_id, scenario=scenario or None, step_seconds=step_seconds)


def _episode(replay: Replay, step_seconds: int) -> EpisodeBuffer:
    """For an agent, exactly what the env gave it. A person's steps are of uneven length."""
    recording, config = replay.recording, _config(replay, step_seconds)
    last = replay.won_at or recording.ticks
    end = min(recording.ticks, last + -last % config.step_ticks)
    config = replace(config, limit=max(config.limit, end))
    episode = Episode(config, recording.seed).with_game(recording.start())
    game, observer = episode.game, Observer(config.rules)
    observations, masks, ticks, rewards = [], [], [], []
    actions: list[int] = []

    def observe() -> None:
        if actions:
            rewards.append(episode.settle())
        observations.append(observer.observation(game, config.limit))
        masks.append(observer.mask(game))
        ticks.append(game.clock.ticks)

    for verb in decisions(game, recording.inputs, last, config.step_ticks):
        observe()
        actions.append(config.rules.input_numbers[verb.name])
    game.advance(end - game.clock.ticks)
    observe()
    ending = np.arange(len(actions)) == len(actions) - 1
    return EpisodeBuffer(
        seed=recording.seed,
        observations=np.array(observations),
        actions=np.array(actions, np.int64),
        rewards=np.array(rewards),
        terminations=ending & episode.terminated,
        truncations=ending & (not episode.terminated),
        infos={"action_mask": np.array(masks), "seconds": np.array(ticks) / TICKS_PER_SECOND},
    )
