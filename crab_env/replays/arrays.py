"""Replays as arrays of what the player saw and did, for an agent to imitate."""

import io
from collections.abc import Iterable, Iterator

import numpy as np

from crab_env import OBSERVATION_NAMES, VERB_NAMES
from crab_env.episode import Terms
from crab_env.observation import Observer
from crab_env.replays.replay import Replay
from crab_env.sim import VERBS, Game
from crab_env.sim.verbs import INPUT_NAMED, WAIT, Verb

VERSION = 1


def imitation_arrays(replays: Iterable[Replay], step_seconds: int = 2) -> bytes:
    """An .npz file's contents. The replays must have been verified."""
    observations, masks, actions, games = [], [], [], []
    observer = Observer()
    for number, replay in enumerate(replays):
        terms = Terms.of(replay.recording.scenario, step_seconds)
        end = replay.won_at or replay.recording.ticks
        for game, verb in _decisions(replay, end, terms.step_ticks):
            observations.append(observer.observation(game, max(terms.limit, end)))
            masks.append(observer.mask(game))
            actions.append(verb.index)
            games.append(number)
    file = io.BytesIO()
    np.savez_compressed(
        file,
        version=VERSION,
        observations=np.array(observations, np.float32).reshape(-1, len(OBSERVATION_NAMES)),
        masks=np.array(masks, np.bool_).reshape(-1, len(VERB_NAMES)),
        actions=np.array(actions, np.int64),
        games=np.array(games, np.int64),
        verb_names=VERB_NAMES,
        observation_names=OBSERVATION_NAMES,
    )
    return file.getvalue()


def _decisions(replay: Replay, end: int, step_ticks: int) -> Iterator[tuple[Game, Verb]]:
    """The game just before each verb, and before a wait for each step in which there was none.

    For an agent these are its own steps exactly. A person's verbs keep their true moments.
    """
    inputs = [(tick, INPUT_NAMED[name]) for tick, name in replay.recording.inputs if tick < end]
    busy = {tick // step_ticks for tick, verb in inputs if verb in VERBS}
    waits = [(tick, WAIT) for tick in range(0, end, step_ticks) if tick // step_ticks not in busy]
    game = replay.recording.start()
    for tick, verb in sorted(inputs + waits, key=lambda decision: decision[0]):
        game.advance(tick - game.clock.ticks)
        if verb in VERBS:
            yield game, verb
        game.take(verb)
