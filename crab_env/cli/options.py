"""The options that several commands share, and a line on standard error."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from crab_env.kit import checks
from crab_env.scenarios.loading import MOST_SEED, scenario_file

AGENT_HELP = "A built-in name such as advisor, a training folder, or file.py:Name."
ScenarioOption = Annotated[
    Path | None,
    typer.Option(help="How the game starts: a TOML or JSON file, a challenge's name, or a code."),
]


def checked_seed(seed: int) -> int:
    return checks.whole(seed, 0, MOST_SEED, "--seed")


def scenario_inputs(scenario: Path | str | None) -> list[Path]:
    """The file behind `--scenario`, which no command may write over."""
    return [scenario_file(str(scenario))] if scenario else []


def warn(message: str) -> None:
    typer.echo(message, err=True)
