"""Moments from varied games, and what a change at one of them really brings."""

from __future__ import annotations

import random
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from crab_agents.protocol import Agent, Seat, env_at
from crab_agents.registry import load_agent
from crab_env import CrabminerEnv
from crab_env.diagnosis import habits
from crab_env.diagnosis.ledger import STAFFED
from crab_env.diagnosis.plans import PILES
from crab_env.episode import EpisodeConfig
from crab_env.sim import Game
from crab_env.sim.clock import TICKS_PER_MINUTE, TICKS_PER_SECOND
from crab_env.sim.research import WORKER_UPGRADES
from crab_env.sim.upgrades import ANNEX, CLAIM, DEN, ENGINE, RISER, UPGRADES

PLAYERS = ("expert", "advisor", "expert", "all_hands", "relief")  # an odd number, unlike the tracks
TRACKS = ("sprint", "seas")
MOMENTS_A_GAME = 2
HORIZON = 6 * TICKS_PER_MINUTE  # two days
STEP = 5 * TICKS_PER_SECOND  # between two of a fork's verbs
WORKDAY = ("shift", "custom", "night_scouts")
HABITS = ("wait", "overclock", "reserve", "fine_reserve", "shoo")
REST, NOTHING = "rest", "wait"


class Moment(NamedTuple):
    env: CrabminerEnv
    player: Agent
    dice: random.Random


class Trial(NamedTuple):
    game: Game
    earned: dict[str, NDArray[np.float64]]  # after each change or `NOTHING`, on the same lucks

    @property
    def changes(self) -> list[str]:
        return [change for change in self.earned if change != NOTHING]

    def gains(self, change: str) -> NDArray[np.float64]:
        """On each luck, as a share of what no change earns."""
        usual = self.earned[NOTHING]
        return (self.earned[change] - usual) / max(1.0, float(usual.mean()))


def moments(seeds: range) -> Iterator[Moment]:
    """Each player on each track in turn, at random times from the second minute to the end."""
    for seed in seeds:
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


def others(game: Game, dice: random.Random) -> list[str]:
    """An upgrade, a piece of gear, and a move of a building that crabs walk to."""
    upgrades = [
        f"build:{upgrade.name}"
        for upgrade in UPGRADES
        if upgrade not in (DEN, RISER, ENGINE)
        and game.level(upgrade) < len(upgrade.costs)
        and (upgrade is not ANNEX or game.level(CLAIM))
    ]
    gear = [f"equip:{each.name}" for each in WORKER_UPGRADES if not game.has(each)]
    moves = [f"move:{pile}:{plot}" for pile in PILES for plot in range(len(game.layout.plots))]
    moves = [move for move in moves if game.refusal(move) is None]
    return [dice.choice(verbs) for verbs in (upgrades, gear, moves) if verbs]


def tried(moment: Moment, changes: Iterable[str], lucks: int) -> Trial:
    game, changes = moment.env.game, [NOTHING, *changes]
    earned = [[played_on(moment, c, luck).bank.earned for luck in range(lucks)] for c in changes]
    return Trial(game, dict(zip(changes, np.array(earned, float) - game.bank.earned, strict=True)))


def played_on(moment: Moment, change: str, luck: int) -> Game:
    """Two days on a fork, after a free change. Its player keeps its habits, and buys nothing."""
    env = moment.env.fork(luck)
    game, resting = env.game, change == REST
    for verb in habits.nap_settings(game) if resting else [change]:
        game.rules.input(verb).apply(game)
    kinds = HABITS if resting else HABITS + WORKDAY
    kept = np.array([name.partition(":")[0] in kinds for name in env.verb_names])
    for _ in range(HORIZON // STEP):
        for tip in habits.rest(game, float("inf")) if resting else ():
            game.do(tip.verb)
        game.do(env.verb_names[moment.player.act(env.observe(), env.action_masks() & kept)])
        game.advance(STEP)
    return game
