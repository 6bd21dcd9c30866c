"""The games behind the standard offline datasets. The same command always gives the same games."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from crab_agents import load_agent
from crab_agents.protocol import Seat, env_at
from crab_env.episode import EpisodeConfig
from crab_env.replays import Replay
from crab_env.replays.recording import Recording
from crab_training.jobs import Workers
from crab_training.worlds import TRAINING

# Who plays each set's games, in turn.
SETS = {
    "random": ["random"],
    "advisor": ["advisor"],
    "expert": ["expert"],
    "mixed": ["expert", "advisor", "random"],
}


def dataset_name(name: str, config: EpisodeConfig) -> str:
    seas = config.scenario.seas
    unusual = "" if seas == config.track.usual.seas else f"-{seas}"
    return f"crabminer/{config.track.name}{unusual}/{name}-v0"


def replays(name: str, games: int, config: EpisodeConfig, on: Workers) -> Iterator[Replay]:
    players = SETS[name]
    entries = [(players[n % len(players)], seed) for n, seed in enumerate(TRAINING[:games])]
    return on(partial(_replay, config), entries)


def _replay(config: EpisodeConfig, entry: tuple[str, int]) -> Replay:
    player, seed = entry
    env = env_at(config, seed)
    Seat(load_agent(player, config.track.name), env).play()
    return Replay.of(Recording.of(env.game), player)
