"""`crab play`: the game, in a window."""

from dataclasses import replace
from typing import Annotated

import typer
from rich.console import Console

from crab_agents.agent_process import seat_apart
from crab_agents.seating import seat_at
from crab_env.cli.options import (
    TRACK_HELP,
    LanguageOption,
    ScenarioOption,
    SeasOption,
    checked_seed,
    warn,
)
from crab_env.kit.errors import BadInputError
from crab_env.replays.sources import names_replay
from crab_env.scenarios.challenges import load_challenge
from crab_env.scenarios.daily import daily_game, today
from crab_env.scenarios.loading import load_scenario
from crab_env.scenarios.tracks import track_named

RACE_HELP = (
    "Race shuffles, hermit, fiddler, nipper, kingclaw or any other agent, "
    "or a replay's file or code."
)
CHALLENGE_HELP = "Play a challenge for a medal: its name, file or code."


def play(
    seed: Annotated[int | None, typer.Option(help="Start a new game on this world.")] = None,
    scenario: ScenarioOption = None,
    new: Annotated[bool, typer.Option("--new", help="Start a new game.")] = False,
    daily: Annotated[bool, typer.Option("--daily", help="Play today's world.")] = False,
    race: Annotated[str | None, typer.Option(help=RACE_HELP, metavar="AGENT")] = None,
    challenge: Annotated[str | None, typer.Option(help=CHALLENGE_HELP)] = None,
    track: Annotated[str | None, typer.Option(help=f"Start a new game. {TRACK_HELP}")] = None,
    seas: SeasOption = None,
    language: LanguageOption = None,
) -> None:
    """Choose Crabminer, which carries on from where you stopped, or Crab Routing.

    Any option but --language goes straight to Crabminer. Starting a new game puts the one in
    progress on a shelf, which the menu leads to. The daily dig, races and challenges leave it
    alone.

    Example: crab play --track seas --seed 7 --race fiddler
    """
    from crab_env.play import opening  # both load pygame
    from crab_env.title.opening import open_games

    given = {"--seed or --scenario": (seed, scenario), "--track or --seas": (track, seas)}
    chosen = next((way for way, values in given.items() if values != (None, None)), "")
    _check_one_world(
        {
            chosen: bool(chosen),
            "--daily": daily,
            "--challenge": challenge is not None,
            "the replay in --race": race is not None and names_replay(race),
        }
    )
    if not (chosen or new or daily or race is not None or challenge is not None):
        with open_games(warn, seat_at, language, greeting=True) as games:
            games.title()
        return
    stage = None if challenge is None else load_challenge(challenge)
    if stage or daily:
        game = stage.start() if stage else daily_game(today())
    else:
        task = track_named(track if track is not None else "sprint" if seas is None else "seas")
        usual = task.scenario(seas) if race else replace(task.scenario(seas), minutes=None)
        start = load_scenario(scenario, task.rules, usual)
        game = opening.starting_game(
            None if seed is None else checked_seed(seed), start, task.rules
        )
    rival = None
    if race is not None:
        with Console(stderr=True).status("Your rival is warming up"):
            if names_replay(race):
                rival = opening.verified_game(race)
            else:
                rival = opening.agents_game(seat_apart, race, game)
    with opening.open_game_window(seat_at, warn, language, greeting=True) as launcher:
        if rival:
            launcher.race(rival)
        elif stage:
            launcher.challenge(stage)
        elif daily:
            launcher.daily(today())
        else:
            launcher.arrive(game if new or chosen else None)


def _check_one_world(ways: dict[str, bool]) -> None:
    given = [way for way, is_given in ways.items() if is_given]
    if len(given) > 1:
        raise BadInputError(f"{given[1]} has a world of its own, so it cannot go with {given[0]}")
