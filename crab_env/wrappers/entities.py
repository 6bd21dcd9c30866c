"""An observation with a row for each crab and each thing, for set and attention models."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, TypeVar

import numpy as np
from gymnasium import spaces

from crab_env.observation import Observation
from crab_env.sim import den
from crab_env.sim.crew.crab import Activity, Crab, Task
from crab_env.sim.ground import TRACK
from crab_env.sim.roles import ROLES
from crab_env.wrappers.base import Env, ObservationWrapper
from crab_env.wrappers.things import KINDS, Thing, things

MOST_CRABS = den.ROOM[-1] + 1  # a veteran may come on top
MOST_THINGS = 192
FULL_WEAR = 600.0  # seconds
FULL_LOAD = 8  # nodules, or pieces of metal
MOST_STARS = 3

Item = TypeVar("Item")


class Sheet(Generic[Item]):
    """Lays items out in rows: `present`, then their figures, then a one-hot for each label."""

    def __init__(
        self,
        rows: int,
        figures: Mapping[str, Callable[[Item], float]],
        labels: Mapping[str, tuple[list[str], Callable[[Item], str]]],
    ) -> None:
        self._figures = list(figures.values())
        self.columns = ["present", *figures]
        self._labels = []
        for label, (values, read) in labels.items():
            self._labels.append((read, {v: n for n, v in enumerate(values, len(self.columns))}))
            self.columns += [f"{label}:{value}" for value in values]
        self.shape = rows, len(self.columns)

    def fill(self, items: Iterable[Item]) -> Observation:
        sheet = np.zeros(self.shape, np.float32)
        for row, item in zip(sheet, items, strict=False):
            row[: 1 + len(self._figures)] = [1.0, *(read(item) for read in self._figures)]
            for read, columns in self._labels:
                row[columns[read(item)]] = 1.0
        return sheet.clip(0.0, 1.0, out=sheet)


CRABS = Sheet[Crab](
    MOST_CRABS,
    {
        "x": lambda crab: crab.x / TRACK,
        "depth": lambda crab: crab.depth,
        "height": lambda crab: crab.height,
        "facing_right": lambda crab: crab.facing > 0,
        "battery": lambda crab: crab.battery,
        "mood": lambda crab: crab.mood,
        "wear": lambda crab: crab.wear / FULL_WEAR,
        "stars": lambda crab: crab.stars / MOST_STARS,
        "nodules": lambda crab: crab.nodules.count / FULL_LOAD,
        "metal": lambda crab: crab.metal.count / FULL_LOAD,
        "apprentice": lambda crab: crab.apprentice,
        "on_duty": lambda crab: crab.on_duty,
        "backup": lambda crab: crab.backup,
        "tired": lambda crab: crab.tired,
        "broken": lambda crab: crab.broken,
        "limping": lambda crab: crab.limping,
    },
    {
        "role": ([role.name for role in ROLES], lambda crab: crab.role.name),
        "activity": ([each.value for each in Activity], lambda crab: crab.activity.value),
        "task": ([each.value for each in Task], lambda crab: crab.task.value),
    },
)
THINGS = Sheet[Thing](
    MOST_THINGS,
    {
        "x": lambda thing: thing.x / TRACK,
        "depth": lambda thing: thing.depth,
        "fine": lambda thing: thing.fine,
        "claimed": lambda thing: thing.claimed,
        "fill": lambda thing: thing.fill,
        "richness": lambda thing: thing.richness,
    },
    {"kind": (KINDS, lambda thing: thing.kind)},
)


class EntityObservation(ObservationWrapper):
    """A dict: `figures` is the env's own observation, and `crabs` and `things` have a row each.

    `crab_columns` and `thing_columns` name the columns, all from 0 to 1. The first is `present`,
    and spare rows are zeros. Things beyond the last row, the newest nodules first, are left out.
    """

    def __init__(self, env: Env) -> None:
        super().__init__(env)
        self.crab_columns = CRABS.columns.copy()
        self.thing_columns = THINGS.columns.copy()
        self.observation_space = spaces.Dict(
            figures=env.observation_space,
            crabs=spaces.Box(0.0, 1.0, CRABS.shape, np.float32),
            things=spaces.Box(0.0, 1.0, THINGS.shape, np.float32),
        )

    def observation(self, observation: Any) -> dict[str, Any]:
        game = self.unwrapped.game
        return {
            "figures": observation,
            "crabs": CRABS.fill(game.crew.crabs),
            "things": THINGS.fill(things(game)),
        }
