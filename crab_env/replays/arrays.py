"""Replays as arrays of what the player saw and did, for an agent to imitate."""

import io
from collections.abc import Iterable, Iterator

import numpy as np

from crab_env.episode import EpisodeConfig
from crab_env.kit.errors import BadInputError
from crab_env.observation import Observer, observation_names
from crab_env.replays.replay import Replay
from crab_env.scenarios.rules import rules_of
from crab_env.sim import Game
from crab_env.sim.rules import Rules
from crab_env.sim.verbs import WAIT, Verb

VERSION = 1


def imitation_arrays(replays: Iterable[Replay], step_seconds: int = 2) -> bytes:
    """An .npz file's contents. The replays must have been verified."""
    observations, masks, actions, games = [], [], [], []
    replays = list(replays)
    rules = shared_rules(replays)
    observer, names = Observer(rules), observation_names(rules)
    for number, replay in enumerate(replays):
        config = EpisodeConfig.of(replay.recording.scenario, step_seconds, rules=rules.version)
        end = replay.won_at or replay.recording.ticks
        game = replay.recording.start()
        for verb in decisions(game, replay.recording.inputs, end, config.step_ticks):
            observations.append(observer.observation(game, max(config.limit, end)))
            masks.append(observer.mask(game))
            actions.append(rules.input_numbers[verb.name])
            games.append(number)
    file = io.BytesIO()
    np.savez_compressed(
        file,
        version=VERSION,
        observations=np.array(observations, np.float32).reshape(-1, len(names)),
        masks=np.array(masks, np.bool_).reshape(-1, len(rules.verbs)),
        actions=np.array(actions, np.int64),
        games=np.array(games, np.int64),
        verb_names=rules.verb_names,
        observation_names=names,
    )
    return file.getvalue()


def shared_rules(replays: Iterable[Replay]) -> Rules:
    versions = sorted({replay.recording.rules for replay in replays}) or [0]
    if len(versions) > 1:
        raise BadInputError(f"these games are under different rules, {versions}; export them apart")
    return rules_of(versions[0])


def decisions(game: Game, log: list[tuple[int, str]], end: int, step_ticks: int) -> Iterator[Verb]:
    """Play a game, stopping before each verb, and before a wait for each step that had none.

    For an agent these are its own steps exactly. A person's verbs keep their true moments.
    """
    rules = game.rules
    inputs = [(tick, rules.input(name)) for tick, name in log if tick < end]
    busy = {tick // step_ticks for tick, verb in inputs if verb in rules.verbs}
    waits = [(tick, WAIT) for tick in range(0, end, step_ticks) if tick // step_ticks not in busy]
    for tick, verb in sorted(inputs + waits, key=lambda decision: decision[0]):
        game.advance(tick - game.clock.ticks)
        if verb in rules.verbs:
            yield verb
        game.take(verb)
