"""What the commands that draw have in common: their options, the window, and a seated agent."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from crab_env.kit import checks
from crab_env.kit.errors import BadInputError
from crab_env.kit.storage.share_codes import is_code

if TYPE_CHECKING:
    from crab_env.play.lobby import Lobby
    from crab_env.play.rivals import VerifiedGame
    from crab_env.play.session import AgentSession
    from crab_env.sim import Game

AGENT_HELP = "A built-in name such as advisor, a training folder, or file.py:Name."
ScenarioOption = Annotated[
    Path | None,
    typer.Option(help="How the game starts: a TOML or JSON file, a challenge's name, or a code."),
]


def checked_seed(seed: int) -> int:
    from crab_env.scenarios.loading import MOST_SEED

    return checks.whole(seed, 0, MOST_SEED, "--seed")


@contextmanager
def open_lobby() -> Iterator[Lobby]:
    """Open the window. Once the block has put a game on screen, run it until it is closed."""
    from crab_env.kit.window.display import has_display
    from crab_env.play.app import App
    from crab_env.play.game_screen import GameScreen
    from crab_env.play.lobby import Lobby
    from crab_env.play.profile.settings import Settings

    if not has_display():
        raise BadInputError("there is no display to open a window on (crab shot needs none)")
    settings, notice = Settings.load()
    with closing(Lobby(App(settings, seating=seat_at))) as lobby:
        yield lobby
        screen = lobby.app.screens[0]
        if notice and isinstance(screen, GameScreen):
            screen.notify("⚠", notice)
        lobby.app.run()
        if lobby.saves and lobby.saves.warning:
            typer.echo(lobby.saves.warning, err=True)


def names_replay(name: str) -> bool:
    """Whether what was given for AGENT is a replay's file or code."""
    from crab_env.replays.library import holds_replay

    if name.lower().endswith(".json"):  # so does an expert's playbook
        return holds_replay(Path(name).expanduser())
    return name.lower().endswith(".txt") or (is_code(name) and not os.path.lexists(name))


def checked_run(file_or_code: str) -> VerifiedGame:
    from crab_env.kit.incremental import finish
    from crab_env.play.rivals import checking
    from crab_env.replays.library import open_replay

    return finish(checking(open_replay(file_or_code)))


def seat_agent(name: str, seed: int, scenario: Path | None, minutes: float = 0) -> AgentSession:
    """An agent's game as `crab bench` plays it, but lasting at least `minutes`."""
    from crab_env.scenarios.loading import load_scenario
    from crab_env.sim import new_game

    return seat_at(name, new_game(checked_seed(seed), load_scenario(scenario)), minutes)


def seat_at(name: str, game: Game, minutes: float = 0) -> AgentSession:
    """An agent at any moment of a game."""
    from crab_agents import load_agent
    from crab_agents.protocol import Seat, step_seconds
    from crab_env import CrabminerEnv
    from crab_env.episode import USUAL_MINUTES
    from crab_env.play.session import AgentSession

    agent = load_agent(name)
    minutes = max(minutes, game.scenario.minutes or USUAL_MINUTES)
    env = CrabminerEnv(game.scenario, step_seconds(agent), minutes)
    env.reset(seed=game.seed)
    env.episode.game = game
    with _blaming(name):
        seat = Seat(agent, env)

    def choose() -> str:
        with _blaming(name):
            return env.verb_names[seat.choose()]

    session = AgentSession(game, Path(name).name, choose, env.terms.step_ticks)
    session.limit = env.terms.limit
    return session


@contextmanager
def _blaming(agent: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        raise BadInputError(f"{agent}: {type(error).__name__}: {error}") from error
