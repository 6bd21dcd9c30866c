"""`crab speed`: this machine's performance figures, beside their targets."""

from __future__ import annotations

import math
from pathlib import Path
from typing import Annotated, Any

import typer

from crab_env.kit import checks
from crab_env.kit.storage.outputs import guard, write_output
from crab_env.sim.build import warn_if_slow
from crab_training.speed.figures import FULL, QUICK, Figure
from crab_training.speed.parts import PARTS, machine, to_json

PARTS_HELP = f"Which to measure: {', '.join(PARTS)}. All of them, if none is named."
_LINE = "{:<38}{:>12}  {:<19}{}"


def speed(
    parts: Annotated[list[str] | None, typer.Argument(help=PARTS_HELP, metavar="[PART]...")] = None,
    quick: Annotated[bool, typer.Option("--quick", help="Play less, for rougher figures.")] = False,
    json: Annotated[Path | None, typer.Option(help="Write every figure to this file.")] = None,
) -> None:
    """Measure the simulation, the env and the window on this machine.

    Example: crab speed tick step --json speed.json
    """
    chosen = checks.names(parts or list(PARTS), PARTS, "part")
    effort = QUICK if quick else FULL
    with guard([json]):
        warn_if_slow()
        typer.echo(_describe(machine()) + "\n")
        typer.secho(_LINE.format("", "measured", "target", "").rstrip(), bold=True)
        figures = []
        for measure in (measure for part in chosen for measure in PARTS[part]):
            for figure in measure(effort):
                typer.echo(line(figure))
                figures.append(figure)
        if json:
            write_output(json, to_json(effort, figures))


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


def _describe(machine: dict[str, Any]) -> str:
    build = "compiled" if machine["compiled"] else "not compiled"
    return "{system}, cores: {cores}, Python {python}, simulation ".format(**machine) + build
