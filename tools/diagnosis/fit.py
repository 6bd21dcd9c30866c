"""Fit the forecast's constants again: `python -m tools.diagnosis.fit [MOMENTS]`.

It prints lines for `model.py`. The fit starts from today's values, and stays near them unless the
forks say otherwise.
"""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence
from inspect import getmembers
from itertools import islice
from types import SimpleNamespace
from typing import Any
from unittest.mock import patch

import numpy as np
from numpy.typing import NDArray

from crab_env.diagnosis import model
from crab_env.diagnosis.line import Line
from crab_env.diagnosis.rounds import rounds
from crab_env.sim.conditions import Sea
from crab_env.sim.roles import ROLES
from crab_training.worlds import VALIDATION
from tools.diagnosis.forks import NOTHING, REST, moments, others, played_on, reliefs

Array = NDArray[np.float64]

USUAL_MOMENTS = 1600
FLOORS = np.array([[24.0], [420.0]])  # ingots and credits, so that a stopped line's luck is mild
LEVEL = 0.3  # the weight of a moment's own pace, beside the differences between its forks
PULL = 1.0  # toward today's values
ROUNDS = 8
READ = ("crew", "hands", "days", "wear", "broken", "limping", "piles", "slack", "overclocks")
NAMES = list(vars(model))
# Few of the moments are short of crabs in the field. Fitted freely, these leave the coach short.
HELD = ("BACKUP", "FIELD_SHARPNESS", "WASHED_UP", "STORM_WASH")
FITTED = [n for n in NAMES[NAMES.index("BRISK") : NAMES.index("Forecast")] if n not in HELD]


def stacked(rows: Sequence[Any]) -> Any:
    """Many values of one shape as one, with an array for each number."""
    match first := rows[0]:
        case Sea():
            names = [name for name, value in getmembers(first) if isinstance(value, float)]
            return SimpleNamespace(**{n: stacked([getattr(sea, n) for sea in rows]) for n in names})
        case tuple():
            columns = [stacked(column) for column in zip(*rows, strict=True)]
            return type(first)(*columns) if hasattr(first, "_fields") else columns
    return np.array(rows, float)


def gathered(count: int) -> tuple[list[Line], Array, NDArray[np.int_]]:
    """For each fork: its line, the ingots and credits that it made, and its moment's number."""
    lines, made, numbers = [], [], []
    for number, moment in enumerate(islice(moments(VALIDATION), count)):
        game = moment.env.game
        retired = [f"retire:{role.name}" for role in ROLES if game.crew.count(role)]
        now = Line.of(game)
        for change in NOTHING, *reliefs(game).values(), *others(game, moment.dice), *retired:
            end = played_on(moment, change, number)
            lines.append(now.rested() if change == REST else now.after(game.rules.input(change)))
            made.append(
                (end.tally.ingots_sold - game.tally.ingots_sold, end.bank.earned - game.bank.earned)
            )
            numbers.append(number)
    return lines, np.transpose(made), np.array(numbers)


def least_squares(errors: Callable[[Array], Array], guess: Array) -> Array:
    """Levenberg and Marquardt's method."""
    damping, nudges = 1.0, 1e-4 * np.eye(len(guess))
    for _ in range(ROUNDS):
        now = errors(guess)
        slopes = np.array([(errors(guess + nudge) - now) / 1e-4 for nudge in nudges])
        step = np.linalg.solve(slopes @ slopes.T + damping * np.eye(len(guess)), slopes @ now)
        better = np.sum(errors(guess - step) ** 2) < np.sum(now**2)
        guess, damping = (guess - step, damping / 3) if better else (guess, damping * 10)
    return guess


def main(count: int) -> None:
    lines, made, numbers = gathered(count)
    line: Any = SimpleNamespace(
        **{name: stacked([getattr(each, name) for each in lines]) for name in READ}
    )
    work = stacked([rounds(each) for each in lines])
    values = [np.atleast_1d(getattr(model, name)) for name in FITTED]
    today = np.log(np.concatenate(values))

    def constants(logs: Array) -> dict[str, Any]:
        parts = np.split(np.exp(logs), np.cumsum([len(value) for value in values])[:-1])
        return {name: part.squeeze() for name, part in zip(FITTED, parts, strict=True)}

    def errors(logs: Array) -> Array:
        on_arrays = {"min": np.minimum, "max": np.maximum, "exp": np.exp}
        with patch.dict(vars(model), constants(logs) | on_arrays):
            ahead = model.forecast_of(line, work)
        told = np.array([ahead.ingots, ahead.income]) * model.HORIZON / 60
        wrong = np.log((told + FLOORS) / (made + FLOORS))
        shared = np.array([np.bincount(numbers, row) / np.bincount(numbers) for row in wrong])
        return np.append(wrong - (1 - LEVEL) * shared[:, numbers], PULL * (logs - today))

    best = least_squares(errors, today)
    for name, value in constants(best).items():
        print(name, "=", np.array2string(value, precision=3, separator=", "))
    print(f"# Squared error: {np.sum(errors(today) ** 2):.1f} to {np.sum(errors(best) ** 2):.1f}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else USUAL_MOMENTS)
