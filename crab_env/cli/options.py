"""The options that several commands share, and a line on standard error."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from crab_env.episode import EpisodeConfig
from crab_env.kit import checks, extras, i18n
from crab_env.scenarios.fields import MOST_SEED
from crab_env.scenarios.loading import scenario_file
from crab_env.scenarios.tracks import TRACKS
from crab_env.sim import Game, new_game
from crab_env.sim.seas import SEAS

AGENT_HELP = "A built-in name such as advisor, a training folder, an SB3 .zip, or file.py:Name."
ScenarioOption = Annotated[
    Path | None,
    typer.Option(help="How the game starts: a TOML or JSON file, a challenge's name, or a code."),
]
TRACK_HELP = f"One of {', '.join(TRACKS)}."
TrackOption = Annotated[str, typer.Option(help=TRACK_HELP)]
SeasOption = Annotated[
    str | None,
    typer.Option(help=f"For a track with seas: {', '.join(SEAS)}.", show_default=SEAS[0]),
]


def _checked_language(code: str | None) -> str | None:
    return None if code is None else checks.name(code, i18n.languages(), "--language")


LanguageOption = Annotated[
    str | None,
    typer.Option(
        help=f"Of what is drawn, this once: {', '.join(i18n.languages())}.",
        callback=_checked_language,
    ),
]


def game_on_track(seed: int, scenario: Path | None, track: str, seas: str | None) -> Game:
    """The game that `crab bench` plays on this world."""
    config = EpisodeConfig.of(scenario, track=track, seas=seas)
    return new_game(checked_seed(seed), config.scenario, rules=config.rules)


def checked_seed(seed: int) -> int:
    return checks.whole(seed, 0, MOST_SEED, "--seed")


def scenario_inputs(scenario: Path | str | None) -> list[Path]:
    """The file behind `--scenario`, which no command may write over."""
    return [scenario_file(str(scenario))] if scenario else []


def require_offline() -> None:
    extras.require("offline", "a Minari dataset", "minari", "h5py")


def warn(message: str) -> None:
    typer.echo(message, err=True)
