"""Gathering a teacher's verbs to imitate. The workers that play its games load no torch."""

from __future__ import annotations

import random
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from crab_agents import Agent, apart, load_agent
from crab_agents.agent_files import path_of
from crab_agents.learned import Learned
from crab_agents.network import Network, read_arrays
from crab_agents.odds import starting_logits
from crab_agents.protocol import USUAL_STEP_SECONDS, Seat, step_seconds
from crab_agents.registry import BUILT_IN, anchored
from crab_env import BadInputError, CrabminerEnv
from crab_env.observation import Mask, Observation, observation_names
from crab_env.sim.rules import Rules
from crab_training import jobs
from crab_training.learning.routine import Follower, Routine
from crab_training.learning.settings import TrainingSettings

ARRAYS_VERSION = 1
MOST_ARRAY_BYTES = 2 << 30
SURVEY_GAMES = 16  # played from scratch, only to see how each figure spreads
STUMBLE = 0.05  # of a teacher's verbs are swapped for chance ones, so that it shows how to recover
GAMES_A_COURSE = 16

Step = tuple[Observation, Mask, int]


class Demonstrations(NamedTuple):
    observations: Observation
    masks: Mask
    verbs: NDArray[np.int64]

    @classmethod
    def of(cls, steps: Iterable[Step]) -> Demonstrations:
        return cls(*map(np.array, zip(*steps, strict=True)))

    @classmethod
    def joined(cls, parts: Iterable[Demonstrations]) -> Demonstrations:
        return cls(*map(np.concatenate, zip(*parts, strict=True)))


class Course(NamedTuple):
    """One worker's job. Its size is fixed, so the number of workers changes nothing."""

    teacher: str | Routine
    settings: TrainingSettings
    student: Network | None  # who plays, while the teacher says what it would have done
    games: range
    seed: int


def check_teacher(settings: TrainingSettings) -> None:
    """Refuse a teacher or weights that cannot be used before anything is written."""
    imitate = settings.imitate
    if settings.weights:
        read_weights(settings.weights, settings)
    elif _is_arrays(imitate):
        if settings.imitation_rounds > 1:
            raise BadInputError("imitation_rounds: arrays cannot be asked again, so give 1")
        _read_demonstrations(Path(imitate), settings.config.rules)
    elif imitate:
        for track in dict.fromkeys((settings.track, *settings.mix)):
            apart.check_loads(imitate, partial(load_agent, track=track))


def read_weights(name: str, settings: TrainingSettings) -> Network:
    agent = load_agent(name, settings.track) if name in BUILT_IN else Learned(path_of(name))
    if not isinstance(agent, Learned):
        raise BadInputError(f"weights: {name} has none; to learn from it, give --imitate")
    network = replace(agent.network, greedy=False)
    if network.rules is not settings.config.rules:
        raise BadInputError(f"{name}: it is for rules {network.rules.version}; give its --track")
    for setting, layers, width in (
        ("width", network.layers, settings.width),
        ("critic_width", network.critic, settings.critic_width or settings.width),
    ):
        hidden = [len(bias) for _, bias in layers[:-1]]
        if layers and hidden != [width, width]:
            raise BadInputError(f"{setting}: it is {width}, and {name} has layers of {hidden}")
    return network


def gather(
    teacher: str | Routine,
    settings: TrainingSettings,
    dice: np.random.Generator,
    student: Network | None = None,
) -> Demonstrations:
    """One round's. With no teacher, the student plays alone, or else the starting odds do."""
    if isinstance(teacher, str) and _is_arrays(teacher):
        return _read_demonstrations(Path(teacher), settings.config.rules)
    games = range(settings.imitation_games if teacher or student else SURVEY_GAMES)
    whole = Course(teacher, settings, student, games, int(dice.integers(2**63)))
    if isinstance(teacher, str) and apart.is_users_code(teacher):
        source = anchored(teacher)
        steps, fault = apart.attempt((source,), _steps_apart, whole._replace(teacher=source))
        apart.dismiss()
        if fault:
            raise BadInputError(f"the teacher {settings.imitate} failed: {fault}")
        return Demonstrations.of(steps)
    courses = [whole._replace(games=games[n : n + GAMES_A_COURSE]) for n in games[::GAMES_A_COURSE]]
    with jobs.workers(min(settings.cores, len(courses), jobs.MOST_JOBS)) as on:
        return Demonstrations.joined(on(_attend, courses))


def _attend(course: Course) -> Demonstrations:
    with threadpool_limits(1):  # more would spin while the others need the cores
        return Demonstrations.of(_steps(course))


def _steps_apart(course: Course) -> Iterable[Step]:
    import torch

    for seed in random.seed, np.random.seed, torch.manual_seed:  # for a teacher that rolls these
        seed(course.seed % 2**32)
    return _steps(course)


def _steps(course: Course) -> Iterable[Step]:
    envs = [CrabminerEnv(**keywords) for keywords in course.settings.env_keywords]
    dice = np.random.default_rng([course.seed, course.games.start])
    teachers = [
        Follower(course.teacher, dice)
        if isinstance(course.teacher, Routine)
        else load_agent(course.teacher or "idle", env.config.track.name)
        for env in envs
    ]
    for env in envs:
        env.reset(seed=int(dice.integers(2**63)))
    scores = starting_logits(envs[0].verb_names)
    blind = np.zeros((len(envs[0].observation_names), len(scores)), np.float32)
    other = course.student or Network([(blind, scores)])
    share = STUMBLE if course.teacher and not course.student else 1.0
    for game in course.games:
        yield from _watch(teachers[game % len(envs)], envs[game % len(envs)], other, share, dice)


def _watch(
    teacher: Agent, env: CrabminerEnv, other: Network, share: float, dice: np.random.Generator
) -> Iterable[Step]:
    """The teacher's verb at each step of a game, of which `other` takes this `share`."""
    env.reset()
    seat = Seat(teacher, env)
    every = round(step_seconds(teacher) / USUAL_STEP_SECONDS)
    episode = env.episode
    step = 0
    while not (episode.terminated or episode.truncated):
        observation, mask = env.observe(), env.action_masks()
        verb = seat.choose() if step % every == 0 else 0
        yield observation, mask, verb if mask[verb] else 0
        if dice.random() < share:
            verb = int(other.choose(observation, mask, dice))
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
