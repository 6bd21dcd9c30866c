"""Starting a policy off: gathering games to learn from, and copying the verbs taken in them."""

from __future__ import annotations

import random
from collections.abc import Iterable
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray

from crab_agents import Agent, apart, load_agent
from crab_agents.network import Network, read_arrays
from crab_agents.odds import starting_logits
from crab_agents.protocol import USUAL_STEP_SECONDS, Seat, step_seconds
from crab_agents.registry import anchored
from crab_env import BadInputError, CrabminerEnv
from crab_env.observation import Mask, Observation, observation_names
from crab_env.sim.rules import Rules
from crab_training.learning.policy import CrabPolicy, in_bfloat16
from crab_training.learning.settings import TrainingSettings

ARRAYS_VERSION = 1
MOST_ARRAY_BYTES = 2 << 30
SURVEY_GAMES = 16  # played from scratch, only to see how each figure spreads
STUMBLE = 0.05  # of a teacher's verbs are swapped for chance ones, so that it shows how to recover
BATCH = 512
LEARNING_RATE = 3e-3

Step = tuple[Observation, Mask, int]


class Demonstrations(NamedTuple):
    observations: Observation
    masks: Mask
    verbs: NDArray[np.int64]


def check_teacher(settings: TrainingSettings) -> None:
    """Refuse a teacher that cannot be used before anything is written."""
    imitate = settings.imitate
    if _is_arrays(imitate):
        _read_demonstrations(Path(imitate), settings.config.rules)
    elif imitate:
        for track in dict.fromkeys((settings.track, *settings.mix)):
            apart.check_loads(imitate, partial(load_agent, track=track))


def gather(teacher: str, settings: TrainingSettings, worlds: np.random.Generator) -> Demonstrations:
    if _is_arrays(teacher):
        return _read_demonstrations(Path(teacher), settings.config.rules)
    if apart.is_users_code(teacher):
        source = anchored(teacher)
        steps, fault = apart.attempt((source,), _lessons_apart, source, settings, worlds)
        apart.dismiss()
        if fault:
            raise BadInputError(f"the teacher {settings.imitate} failed: {fault}")
    else:
        steps = list(_lessons(teacher, settings, worlds))
    return Demonstrations(*map(np.array, zip(*steps, strict=True)))


def _lessons_apart(
    name: str, settings: TrainingSettings, worlds: np.random.Generator
) -> Iterable[Step]:
    random.seed(settings.seed)  # for a teacher that rolls these
    np.random.seed(settings.seed)
    torch.manual_seed(settings.seed)
    return _lessons(name, settings, worlds)


def _lessons(name: str, settings: TrainingSettings, worlds: np.random.Generator) -> Iterable[Step]:
    envs = [CrabminerEnv(**keywords) for keywords in settings.env_keywords]
    teachers = [load_agent(name or "idle", env.config.track.name) for env in envs]
    for env in envs:
        env.reset(seed=int(worlds.integers(2**63)))
    games = settings.imitation_games if name else SURVEY_GAMES
    for teacher, env in islice(cycle(zip(teachers, envs, strict=True)), games):
        yield from _watch(teacher, env, STUMBLE if name else 1.0, worlds)


def _watch(
    teacher: Agent, env: CrabminerEnv, stumble: float, dice: np.random.Generator
) -> Iterable[Step]:
    env.reset()
    seat = Seat(teacher, env)
    every = round(step_seconds(teacher) / USUAL_STEP_SECONDS)
    episode = env.episode
    scores = starting_logits(env.verb_names)
    by_chance = Network([(np.zeros((len(env.observation_names), len(scores)), np.float32), scores)])
    step = 0
    while not (episode.terminated or episode.truncated):
        observation, mask = env.observe(), env.action_masks()
        verb = seat.choose() if step % every == 0 else 0
        yield observation, mask, verb if mask[verb] else 0
        if dice.random() < stumble:
            verb = int(by_chance.choose(observation, mask, dice))
        episode.step(verb)
        step += 1


def _is_arrays(imitate: str) -> bool:
    return imitate.lower().endswith(".npz")


def _read_demonstrations(path: Path, rules: Rules) -> Demonstrations:
    arrays, theirs = read_arrays(path, ARRAYS_VERSION, MOST_ARRAY_BYTES)
    if theirs is not rules:
        raise BadInputError(f"{path}: its games are of rules {theirs.version}; give their --track")
    observations, masks, verbs = (
        arrays.get(key, np.empty(0)) for key in ("observations", "masks", "actions")
    )
    usable = (
        verbs.size > 0
        and [a.dtype.name for a in (observations, masks, verbs)] == ["float32", "bool", "int64"]
        and verbs.shape == (verbs.size,)
        and observations.shape == (verbs.size, len(observation_names(rules)))
        and masks.shape == (verbs.size, len(rules.verbs))
        and ((observations >= 0) & (observations <= 1)).all()
        and ((verbs >= 0) & (verbs < len(rules.verbs))).all()
        and masks[np.arange(verbs.size), verbs].all()
    )
    if not usable:
        raise BadInputError(f"{path}: expected the arrays that `crab replay export` writes")
    return Demonstrations(observations, masks, verbs)


@in_bfloat16()
def imitate(policy: CrabPolicy, demonstrations: Demonstrations, settings: TrainingSettings) -> None:
    """Fit the policy to these verbs, leaving a little of the starting odds to explore with."""
    observations, masks, verbs = map(torch.from_numpy, demonstrations)
    batches = -(-len(verbs) // BATCH)
    optimiser = torch.optim.Adam(policy.parameters(), LEARNING_RATE, fused=True)
    schedule = torch.optim.lr_scheduler.LinearLR(
        optimiser, 1, 0, settings.imitation_epochs * batches
    )
    for _ in range(settings.imitation_epochs):
        for batch in torch.split(torch.randperm(len(verbs)), BATCH):
            wanted = settings.curiosity * policy.starting_log_odds(masks[batch]).exp()
            wanted[torch.arange(len(batch)), verbs[batch]] += 1 - settings.curiosity
            loss = -(wanted * policy.log_odds(observations[batch], masks[batch])).sum(1).mean()
            optimiser.zero_grad()
            loss.backward()  # type: ignore[no-untyped-call]
            optimiser.step()
            schedule.step()
