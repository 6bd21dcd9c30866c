"""Moments from varied games, and what a change at one of them really brings."""

from __future__ import annotations

import random
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from crab_agents.protocol import Agent, Seat, env_at
from crab_agents.registry import load_agent
from crab_env import CrabminerEnv
from crab_env.diagnosis import habits
from crab_env.diagnosis.ledger import STAFFED
from crab_env.diagnosis.line import Line
from crab_env.episode import EpisodeConfig
from crab_env.sim import Game
from crab_env.sim.clock import TICKS_PER_MINUTE, TICKS_PER_SECOND
from crab_env.sim.upgrades import ENGINE, RISER

PLAYERS = ("expert", "advisor", "expert", "all_hands", "relief")  # an odd number, unlike the tracks
TRACKS = ("sprint", "seas")
MOMENTS_A_GAME = 2
HORIZON = 3 * TICKS_PER_MINUTE  # a day and a night
STEP = 5 * TICKS_PER_SECOND  # between two of a fork's verbs
WORKDAY = ("shift", "custom", "night_scouts")
HABITS = ("wait", "overclock", "reserve", "fine_reserve", "shoo")
REST = "rest"


class Moment(NamedTuple):
    env: CrabminerEnv
    player: Agent
    dice: random.Random


def moments(first_seed: int) -> Iterator[Moment]:
    """Each player on each track in turn, at random times from the second minute to the end."""
    for seed in range(first_seed, first_seed + 1_000_000):
        name, track = PLAYERS[seed % len(PLAYERS)], TRACKS[seed % len(TRACKS)]
        seat = Seat(load_agent(name, track), env_at(EpisodeConfig.of(None, track=track), seed))
        episode, dice, passed = seat.env.episode, random.Random(seed), []
        while not (episode.terminated or episode.truncated):
            episode.step(seat.choose())
            if episode.minutes >= 1 and dice.random() < 0.08:
                passed.append(seat.env.fork(seed))
        for env in dice.sample(passed, MOMENTS_A_GAME):
            yield Moment(env, seat.agent, dice)


def reliefs(game: Game) -> dict[str, str]:
    """For each bottleneck that can be relieved: one more crab, the next level, or night naps."""
    changes = {name: f"hire:{role.name}" for name, role in STAFFED.items()}
    for upgrade in (RISER, ENGINE):
        if game.level(upgrade) < len(upgrade.costs):
            changes[upgrade.name] = f"build:{upgrade.name}"
    return changes | {REST: REST}


def played_on(moment: Moment, changes: tuple[str, ...], luck: int) -> Game:
    """A day on a fork, after free changes. Its player keeps its habits, and buys nothing."""
    env = moment.env.fork(luck)
    game, resting = env.game, REST in changes
    for verb in habits.nap_settings(game) if resting else changes:
        game.rules.input(verb).apply(game)
    kinds = HABITS if resting else HABITS + WORKDAY
    kept = np.array([name.partition(":")[0] in kinds for name in env.verb_names])
    line = Line.of(game)
    for _ in range(HORIZON // STEP):
        for tip in habits.rest(game, line, float("inf")) if resting else ():
            game.do(tip.verb)
        game.do(env.verb_names[moment.player.act(env.observe(), env.action_masks() & kept)])
        game.advance(STEP)
    return game
