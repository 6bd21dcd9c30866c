"""Everything that `crab speed` can measure, and the file that it writes."""

from __future__ import annotations

import platform
from collections.abc import Callable, Iterator
from dataclasses import asdict
from typing import Any

import msgspec

from crab_env.kit.processes import usable_cores
from crab_env.sim import COMPILED, RULES_VERSION
from crab_training.speed import frames, memory, routing, simulation, stepping
from crab_training.speed.figures import Effort, Figure

FORMAT_VERSION = 1

PARTS: dict[str, list[Callable[[Effort], Iterator[Figure]]]] = {
    "tick": [simulation.ticks],
    "compiled": [simulation.against_uncompiled],
    "step": [stepping.steps],
    "clone": [simulation.clones],
    "vector": [stepping.vector],
    "growth": [simulation.growth_with_crew, stepping.growth_with_games],
    "learner": [stepping.against_learner],  # after the forks of AsyncVectorEnv: it loads torch
    "memory": [memory.memory],
    "frames": [frames.frames],
    "routing": [routing.ticks, routing.solver, routing.steps],
    "beach": [frames.routing_frames],
}


def machine() -> dict[str, Any]:
    return {
        "system": f"{platform.system()} {platform.machine()}",
        "cores": usable_cores(),
        "python": platform.python_version(),
        "compiled": COMPILED,
        "rules_version": RULES_VERSION,
    }


def to_json(effort: Effort, figures: list[Figure]) -> bytes:
    rows = [{**asdict(figure), "met": figure.met} for figure in figures]
    report = {"version": FORMAT_VERSION, "machine": machine(), "effort": effort, "figures": rows}
    return msgspec.json.format(msgspec.json.encode(report))
