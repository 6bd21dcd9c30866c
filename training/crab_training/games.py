"""Playing agents on given worlds, and what is kept of each game."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple, cast

import msgspec
import numpy as np

from crab_agents import apart, load_agent
from crab_agents.protocol import USUAL_STEP_SECONDS, Seat, agent_seed, env_at, step_seconds
from crab_agents.registry import anchored
from crab_env import CrabminerEnv
from crab_env.episode import EpisodeConfig
from crab_env.kit.envs import OutsideSpaceError
from crab_env.kit.errors import one_line
from crab_env.replays.recording import Recording
from crab_env.scenarios.loading import ScenarioSource
from crab_env.sim.clock import TICKS_PER_MINUTE, TICKS_PER_SECOND
from crab_env.sim.money.bank import RANKS
from crab_training.jobs import Workers, as_finished


class Outcome(msgspec.Struct, frozen=True, kw_only=True):
    """One agent's game on one world."""

    agent: str
    seed: int
    won: bool
    minutes: float  # the moment of the win; a loss counts as the time limit
    earned: int
    rank_minutes: dict[str, float]  # for the ranks it reached
    achievements: list[str]
    step_seconds: int
    forked: bool
    refused: int  # verbs that were not allowed, and so were waits
    error: str | None  # what the agent did to forfeit the game
    way_made: float = 0.0  # to the goal, from 0 to 1
    site_minutes: list[float] = []  # when each of an expedition's sites was left, or the last won


class Played(msgspec.Struct, frozen=True):
    """An outcome, with the bulkier things that replays and plots are made from."""

    outcome: Outcome
    recording: Recording
    earnings: list[tuple[float, float]]  # minute, and credits earned by then


class Progress(NamedTuple):
    """What a game that is played apart reports, so that it can be scored if its process is lost."""

    step_seconds: int
    verb: int | None = None
    forked: bool = False


def play_all(
    agents: Sequence[str],
    seeds: Sequence[int],
    config: EpisodeConfig,
    on: Workers,
    keep: Callable[[Played], None],
) -> None:
    """Each named agent's game on each world. `keep` is given each one as it ends."""
    entries = [(name, anchored(name), seed) for name in agents for seed in seeds]
    try:
        as_finished(on, partial(_play_entry, config), entries, keep)
    finally:
        apart.dismiss()


def play(name: str, seed: int, scenario: ScenarioSource = None, track: str = "classic") -> Played:
    """A new agent's game. If it fails in any way it loses, and the cause is kept."""
    return _play_entry(EpisodeConfig.of(scenario, track=track), (name, anchored(name), seed))


def _play_entry(config: EpisodeConfig, entry: tuple[str, str, int]) -> Played:
    name, source, seed = entry
    if apart.is_users_code(source):
        notes, fault = apart.attempt((source,), _moves, name, source, seed, config)
    else:
        notes, fault = list(_moves(name, source, seed, config)), None
    if notes and isinstance(notes[-1], Played):
        return notes[-1]
    moves = cast(list[Progress], notes) or [Progress(USUAL_STEP_SECONDS)]
    env, refused = env_at(config, seed, moves[0].step_seconds), 0
    for move in moves[1:]:
        if move.verb is not None:
            env.episode.step(move.verb)
            refused += env.episode.refused
    return _scored(name, env, moves[-1].forked, refused, fault)


def _moves(name: str, source: str, seed: int, config: EpisodeConfig) -> Iterator[Progress | Played]:
    env, seat, error = env_at(config, seed), None, None
    with _global_dice(agent_seed(seed)):
        try:
            agent = load_agent(source, config.track.name)
            seconds = step_seconds(agent)
            env = env_at(config, seed, seconds)
            yield Progress(seconds)
            seat = Seat(agent, env)
            yield Progress(seconds)
            for verb in seat.moves():
                yield Progress(seconds, verb, bool(seat.forks))
        except OutsideSpaceError as fault:
            error = one_line(str(fault))
        except (Exception, SystemExit) as fault:
            error = apart.cause(fault)
    yield _scored(name, env, bool(seat and seat.forks), seat.refused if seat else 0, error)


def _scored(name: str, env: CrabminerEnv, forked: bool, refused: int, error: str | None) -> Played:
    game = env.game
    earned = game.expedition.earned + game.bank.earned
    one_site = game.expedition.sites == 1
    finished = [*game.expedition.sailed_at, *filter(None, [game.won_at])]
    outcome = Outcome(
        agent=name,
        seed=game.seed,
        won=env.episode.won,
        minutes=env.episode.minutes if env.episode.won else env.config.limit / TICKS_PER_MINUTE,
        earned=earned,
        rank_minutes={
            rank.name: tick / TICKS_PER_MINUTE
            for rank, tick in zip(RANKS[1:], game.bank.rank_ticks[1:], strict=False)
            if one_site
        },
        achievements=[achievement.name for achievement in game.achievements.won],
        step_seconds=env.config.step_ticks // TICKS_PER_SECOND,
        forked=forked,
        refused=refused,
        error=error,
        way_made=game.way_made(),
        site_minutes=[] if one_site else [tick / TICKS_PER_MINUTE for tick in finished],
    )
    apart = game.history.every / TICKS_PER_MINUTE
    earnings = [(number * apart, so_far) for number, so_far in enumerate(game.history.earned)]
    return Played(outcome, Recording.of(game), [*earnings, (game.clock.minutes, game.bank.earned)])


@contextmanager
def _global_dice(seed: int) -> Iterator[None]:
    """An agent that rolls `random` or `np.random` plays the same game in any process."""
    python_state, numpy_state = random.getstate(), np.random.get_state()
    random.seed(seed)
    np.random.seed(seed)
    try:
        yield
    finally:
        random.setstate(python_state)
        np.random.set_state(numpy_state)
