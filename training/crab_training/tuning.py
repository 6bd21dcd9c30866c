"""The search that tunes the expert's playbook, on training worlds only.

It is an evolution strategy with mirrored trials. A playbook becomes a point: each bounded number
is a coordinate, and so is each purchase's place in the build order. A round nudges the point at
random, plays the nudge and its opposite on the same new world, does that a few dozen times, and
moves toward the nudges that won. One game says little, but the noise averages out over the rounds.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import msgspec
import numpy as np
from msgspec import inspect
from numpy.typing import NDArray

from crab_agents.expert import Expert
from crab_agents.playbook import Playbook, Staffing
from crab_agents.protocol import Seat
from crab_env import CrabminerEnv
from crab_env.sim.money.bank import TYCOON_EARNINGS
from crab_training.jobs import Workers
from crab_training.worlds import TRAINING

PAIRS = 20  # of mirrored trials in a round
GAMES_PER_ROUND = 2 * PAIRS
NUDGES_PER_RANGE = 11  # a typical nudge is this share of a number's bounds
NUDGES_PER_DOUBLING = 2.5  # of a purchase's place in the order
FIRST_STRIDE, LAST_STRIDE = 1.0, 0.2  # how far a round moves the point
GIVE_UP_MINUTES = 15
MINUTES_PER_SHORTFALL = 10  # added to a game given up, for the whole way to Crab Tycoon

Point = NDArray[np.float64]
Address = tuple[str, ...]  # of a number in a playbook, such as ("naps", "from_hour")


@dataclass(frozen=True)
class Round:
    playbook: Playbook  # the best guess so far
    minutes: float  # the mean of its trials, which the nudges make worse than the guess itself


def tune(start: Playbook, rounds: int, seed: int = 0, on: Workers = map) -> Iterator[Round]:
    """The same start, rounds and seed give the same playbook, however many workers play."""
    space, dice = Space(start), np.random.default_rng(seed)
    point = space.origin
    for stride in np.geomspace(FIRST_STRIDE, LAST_STRIDE, rounds):
        nudges = dice.standard_normal((PAIRS, len(point)))
        worlds = dice.integers(TRAINING.start, TRAINING.stop, PAIRS).tolist()
        trials = [
            (space.playbook(point + way * nudge), world)
            for nudge, world in zip(nudges, worlds, strict=True)
            for way in (1, -1)
        ]
        minutes = np.reshape(list(on(_minutes, trials)), (PAIRS, 2))
        gains = minutes[:, 1] - minutes[:, 0]
        # Ranks rather than sizes, so that one ruinous trial does not steer the round.
        weights = np.sign(gains) * (np.abs(gains).argsort().argsort() + 1.0)
        weights /= np.sqrt(np.mean(weights**2)) or 1.0
        point = space.clip(point + stride * weights @ nudges / PAIRS)
        yield Round(space.playbook(point), float(minutes.mean()))


def _minutes(trial: tuple[Playbook, int]) -> float:
    playbook, world = trial
    env = CrabminerEnv(max_minutes=GIVE_UP_MINUTES)
    env.reset(seed=world)
    Seat(Expert(playbook), env).play()
    shortfall = max(0.0, 1 - env.game.bank.earned / TYCOON_EARNINGS)
    return env.episode.minutes + MINUTES_PER_SHORTFALL * shortfall


class Space:
    """The playbooks around `start`, as points on which a nudge of 1 is a fair try."""

    def __init__(self, start: Playbook) -> None:
        self._start = start
        self._bounds = dict(_bounds(Playbook))
        for role in start.crew:
            self._bounds |= _bounds(Staffing, "crew", role)
        table = msgspec.to_builtins(start)
        dials = [
            (_holder(table, address)[address[-1]] - low) / (high - low) * NUDGES_PER_RANGE
            for address, (low, high) in self._bounds.items()
        ]
        # On a log scale, since two places matter more at the start of the order than at its end.
        places = np.log2(np.arange(len(start.build_order)) + 3) * NUDGES_PER_DOUBLING
        self.origin: Point = np.concatenate([dials, places])

    def clip(self, point: Point) -> Point:
        dials, places = np.split(point, [len(self._bounds)])
        return np.concatenate([dials.clip(0, NUDGES_PER_RANGE), places])

    def playbook(self, point: Point) -> Playbook:
        dials, places = np.split(self.clip(point), [len(self._bounds)])
        table = msgspec.to_builtins(self._start)
        for (address, (low, high)), dial in zip(self._bounds.items(), dials.tolist(), strict=True):
            value = low + (high - low) * dial / NUDGES_PER_RANGE
            _holder(table, address)[address[-1]] = round(value, 2)
        table["build_order"] = [self._start.build_order[index] for index in places.argsort()]
        return msgspec.convert(table, Playbook)


def _bounds(section: type, *within: str) -> Iterator[tuple[Address, tuple[float, float]]]:
    info = inspect.type_info(section)
    assert isinstance(info, inspect.StructType)
    for field in info.fields:
        match field.type:
            case inspect.FloatType(ge=float() | int() as low, le=float() | int() as high):
                yield (*within, field.name), (low, high)
            case inspect.StructType(cls=inner):
                yield from _bounds(inner, *within, field.name)


def _holder(table: dict[str, Any], address: Address) -> dict[str, Any]:
    for key in address[:-1]:
        table = table[key]
    return table
