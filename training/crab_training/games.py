"""Playing agents on given worlds, and what is kept of each game."""

from __future__ import annotations

import random
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import msgspec
import numpy as np

from crab_agents import load_agent
from crab_agents.protocol import USUAL_STEP_SECONDS, Seat, agent_seed, step_seconds
from crab_env import CrabminerEnv
from crab_env.env import OutsideSpaceError
from crab_env.kit.errors import one_line
from crab_env.replays.recording import Recording
from crab_env.scenarios.loading import ScenarioSource, load_scenario
from crab_env.sim import Scenario
from crab_env.sim.clock import TICKS_PER_MINUTE, TICKS_PER_SECOND
from crab_env.sim.money.bank import RANKS
from crab_training.jobs import Workers

LONGEST_ERROR = 300  # characters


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


class Played(msgspec.Struct, frozen=True):
    """An outcome, with the bulkier things that replays and plots are made from."""

    outcome: Outcome
    recording: Recording
    earnings: list[tuple[float, float]]  # minute, and credits earned by then


def play_all(
    agents: Sequence[str], seeds: Sequence[int], scenario: ScenarioSource = None, on: Workers = map
) -> Iterator[Played]:
    """Each named agent's game on each world, agent by agent. `on` is from `jobs.workers`."""
    entries = [(agent, seed) for agent in agents for seed in seeds]
    return on(partial(_play_entry, load_scenario(scenario)), entries)


def _play_entry(scenario: Scenario, entry: tuple[str, int]) -> Played:
    return play(*entry, scenario)


def play(name: str, seed: int, scenario: ScenarioSource = None) -> Played:
    """A new agent's game. If it raises or returns nonsense it loses, and the cause is kept."""
    env, seat, error = _new_env(seed, scenario, USUAL_STEP_SECONDS), None, None
    with _global_dice(agent_seed(seed)):
        try:
            agent = load_agent(name)
            env = _new_env(seed, scenario, step_seconds(agent))
            seat = Seat(agent, env)
            seat.play()
        except (Exception, SystemExit) as fault:
            error = _cause(fault)
    game = env.game
    outcome = Outcome(
        agent=name,
        seed=seed,
        won=env.episode.won,
        minutes=env.episode.minutes if env.episode.won else env.config.limit / TICKS_PER_MINUTE,
        earned=game.bank.earned,
        rank_minutes={
            rank.name: tick / TICKS_PER_MINUTE
            for rank, tick in zip(RANKS[1:], game.bank.rank_ticks[1:], strict=False)
        },
        achievements=[achievement.name for achievement in game.achievements.won],
        step_seconds=env.config.step_ticks // TICKS_PER_SECOND,
        forked=bool(seat and seat.forks),
        refused=seat.refused if seat else 0,
        error=error,
    )
    apart = game.history.every / TICKS_PER_MINUTE
    earnings = [(number * apart, earned) for number, earned in enumerate(game.history.earned)]
    return Played(outcome, Recording.of(game), [*earnings, (game.clock.minutes, game.bank.earned)])


def _new_env(seed: int, scenario: ScenarioSource, seconds: int) -> CrabminerEnv:
    env = CrabminerEnv(scenario, seconds)
    env.reset(seed=seed)
    return env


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


def _cause(fault: BaseException) -> str:
    """One printable line."""
    if isinstance(fault, OutsideSpaceError):
        text = str(fault)
    else:
        frame = traceback.extract_tb(fault.__traceback__)[-1]
        what = traceback.format_exception_only(fault)[-1].strip()[:LONGEST_ERROR]
        text = f"{what} ({Path(frame.filename).name}, line {frame.lineno})"
    return one_line(text)
