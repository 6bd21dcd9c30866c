"""The simulation by itself: ticks and clones."""

from __future__ import annotations

import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import crab_env
from crab_env.kit.workers import in_fresh_process
from crab_env.sim import COMPILED, Scenario, new_game
from crab_env.sim.clock import TICKS_PER_DAY, TICKS_PER_MINUTE
from crab_env.sim.rules import Rules
from crab_env.sim.versions import RULES_0, RULES_1
from crab_training.speed.figures import Effort, Figure, cpu_seconds
from crab_training.speed.workloads import EIGHTEEN, NINE, THIRTY, THIRTY_SIX

CLONES = 200


def ticks(effort: Effort) -> Iterator[Figure]:
    eighteen, thirty = _ticks_us(effort, EIGHTEEN, THIRTY)
    yield Figure("tick_18", "a tick, 18 crabs on A and B", eighteen, "µs", at_most=0.7)
    yield Figure("tick_30", "a tick, 30 crabs and every upgrade", thirty, "µs", at_most=1.4)
    (later,) = _ticks_us(effort, EIGHTEEN, rules=RULES_1)
    yield Figure("tick_18_rules_1", "a tick, 18 crabs, under rules 1", later, "µs", at_most=0.7)


def growth_with_crew(effort: Effort) -> Iterator[Figure]:
    nine, thirty_six = _ticks_us(effort, NINE, THIRTY_SIX)
    growth = (thirty_six / 36) / (nine / 9)
    yield Figure("crab_growth", "cost per crab, 36 against 9", growth, "×", at_most=1.3)


def _ticks_us(effort: Effort, *scenarios: Scenario, rules: Rules = RULES_0) -> list[float]:
    """The scenarios take turns, so that a slow spell of the machine's falls on all of them."""
    count = effort.minutes * TICKS_PER_MINUTE
    worlds = [
        [
            cpu_seconds(new_game(seed, scenario, rules=rules).advance, count)
            for scenario in scenarios
        ]
        for seed in range(effort.repeats)
    ]
    return [1e6 * median(seconds) / count for seconds in zip(*worlds, strict=True)]


def against_uncompiled(effort: Effort) -> Iterator[Figure]:
    fast, ends = timed_days(effort.repeats)
    slow = fast
    if COMPILED:
        with tempfile.TemporaryDirectory() as folder:
            _copy_source(Path(folder))
            slow, slow_ends = in_fresh_process(timed_days, effort.repeats, first=(folder,))
        if slow_ends != ends:
            raise RuntimeError("the compiled simulation and its source played different games")
    yield Figure("tick_uncompiled", "a tick, 18 crabs, uncompiled", slow, "µs")
    yield Figure(
        "compiled_gain",
        "compiled against uncompiled",
        slow / fast if COMPILED else None,
        "×",
        at_least=25,
        missing="" if COMPILED else "needs the compiled build",
    )


def timed_days(worlds: int) -> tuple[float, list[str]]:
    """A tick's microseconds over the first day and night, and the hashes that the games end on."""
    games = [new_game(seed, EIGHTEEN) for seed in range(worlds)]
    seconds = median(cpu_seconds(game.advance, TICKS_PER_DAY) for game in games)
    return 1e6 * seconds / TICKS_PER_DAY, [game.state_hash() for game in games]


def _copy_source(folder: Path) -> None:
    package = Path(crab_env.__file__).parent
    for source in package.rglob("*.py"):
        copy = folder / source.relative_to(package.parent)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, copy)


def clones(effort: Effort) -> Iterator[Figure]:
    for crabs, scenario in ((18, EIGHTEEN), (30, THIRTY)):
        cost = median(_clone_us(seed, scenario, effort.minutes) for seed in range(effort.repeats))
        yield Figure(f"clone_{crabs}", f"a clone, {crabs} crabs", cost, "µs", at_most=250)


def _clone_us(seed: int, scenario: Scenario, minutes: int) -> float:
    game = new_game(seed, scenario)
    game.advance(minutes * TICKS_PER_MINUTE)

    def clone_and_drop() -> None:
        for _ in range(CLONES):
            game.clone()

    return 1e6 * cpu_seconds(clone_and_drop) / CLONES
