"""`crab speed`: this machine's performance figures, beside their targets."""

from __future__ import annotations

import math
import platform
from collections.abc import Callable, Iterator
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import msgspec
import typer

from crab_env.cli.batch import check_outputs, write_output
from crab_env.cli.speed_frames import measure_frames
from crab_env.kit import checks
from crab_env.kit.processes import usable_cores
from crab_env.sim import COMPILED, RULES_VERSION
from crab_env.sim.build import warn_if_slow

if TYPE_CHECKING:
    from crab_training.speed.figures import Effort, Figure

FORMAT_VERSION = 1
PARTS_HELP = (
    "Which to measure: tick, compiled, step, clone, vector, growth, learner, memory, frames. "
    "All of them, if none is named."
)
_LINE = "{:<38}{:>12}  {:<17}{}"


def speed(
    parts: Annotated[list[str] | None, typer.Argument(help=PARTS_HELP, metavar="[PART]...")] = None,
    quick: Annotated[bool, typer.Option("--quick", help="Play less, for rougher figures.")] = False,
    json: Annotated[Path | None, typer.Option(help="Write every figure to this file.")] = None,
) -> None:
    """Measure the simulation, the env and the window on this machine.

    Example: crab speed tick step --json speed.json
    """
    from crab_training.speed.figures import FULL, QUICK

    measures = measures_by_part()
    chosen = checks.names(parts or list(measures), measures, "part")
    check_outputs([json] if json else [])
    effort = QUICK if quick else FULL
    warn_if_slow()
    machine = _machine()
    typer.echo(_describe(machine) + "\n")
    typer.secho(_LINE.format("", "measured", "target", "").rstrip(), bold=True)
    figures = []
    for measure in (measure for part in chosen for measure in measures[part]):
        for figure in measure(effort):
            typer.echo(line(figure))
            figures.append({**asdict(figure), "met": figure.met})
    if json:
        report = {"version": FORMAT_VERSION, "machine": machine, "effort": effort}
        write_output(json, msgspec.json.format(msgspec.json.encode(report | {"figures": figures})))


def measures_by_part() -> dict[str, list[Callable[[Effort], Iterator[Figure]]]]:
    from crab_training.speed import memory, simulation, stepping

    return {
        "tick": [simulation.ticks],
        "compiled": [simulation.against_uncompiled],
        "step": [stepping.steps],
        "clone": [simulation.clones],
        "vector": [stepping.vector],
        "growth": [simulation.growth_with_crew, stepping.growth_with_games],
        "learner": [stepping.against_learner],  # after the forks of AsyncVectorEnv: it loads torch
        "memory": [memory.memory],
        "frames": [_frames],
    }


def _frames(effort: Effort) -> Iterator[Figure]:
    from crab_training.speed.figures import Figure

    seen = measure_frames(effort.frames)
    yield Figure("first_frame", "the first frame", seen.first_frame_seconds, "s", at_most=2)
    yield Figure("frame_720p", "a frame at 720p, median", seen.median_ms_720p, "ms")
    yield Figure("frame_720p_p99", "at the 99th percentile", seen.p99_ms_720p, "ms", at_most=16)
    yield Figure("frame_1080p", "a frame at 1080p, median", seen.median_ms_1080p, "ms", at_most=16)
    yield Figure("frame_1080p_p99", "at the 99th percentile", seen.p99_ms_1080p, "ms")
    yield Figure("paused_cpu", "share of a core when paused", 100 * seen.paused_cpu_share, "%")
    peak, missing = seen.peak_megabytes, "" if seen.peak_megabytes else "needs Linux"
    yield Figure("window_memory", "the window's memory", peak, "MB", at_most=400, missing=missing)


def line(figure: Figure) -> str:
    measured = "-" if figure.value is None else f"{_rounded(figure.value)} {figure.unit:<2}"
    bounds = {"at most": figure.at_most, "at least": figure.at_least}
    target = "".join(f"{words} {n:g} {figure.unit}" for words, n in bounds.items() if n is not None)
    verdict = {
        True: typer.style("met", fg="green"),
        False: typer.style("missed", fg="red"),
        None: figure.missing,
    }[figure.met]
    return _LINE.format(figure.label, measured, target, verdict).rstrip()


def _rounded(value: float) -> str:
    """To three significant digits, of which at most two are decimals."""
    digits = 2 - math.floor(math.log10(max(1.0, abs(value))))
    return f"{round(value, digits):,.{max(0, digits)}f}"


def _machine() -> dict[str, Any]:
    return {
        "system": f"{platform.system()} {platform.machine()}",
        "cores": usable_cores(),
        "python": platform.python_version(),
        "compiled": COMPILED,
        "rules_version": RULES_VERSION,
    }


def _describe(machine: dict[str, Any]) -> str:
    build = "compiled" if machine["compiled"] else "not compiled"
    return "{system}, cores: {cores}, Python {python}, simulation ".format(**machine) + build
