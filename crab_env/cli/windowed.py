"""What the commands that draw have in common: their options, the window, and a seated agent."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from crab_env import checks
from crab_env.errors import BadInputError

if TYPE_CHECKING:
    from crab_env.play.app import App
    from crab_env.play.session import AgentSession

AGENT_HELP = "A built-in name such as advisor, a training folder, or file.py:Name."
ScenarioOption = Annotated[
    Path | None, typer.Option(help="A TOML or JSON file that says how the game starts.")
]


def checked_seed(seed: int) -> int:
    from crab_env.scenarios import MOST_SEED

    return checks.whole(seed, 0, MOST_SEED, "--seed")


def open_app() -> tuple[App, str]:
    """The window, and a notice if the settings had to be set aside."""
    from crab_env.play.app import App
    from crab_env.play.settings import Settings
    from crab_env.render.window import has_display

    if not has_display():
        raise BadInputError("there is no display to open a window on (crab shot needs none)")
    settings, notice = Settings.load()
    return App(settings), notice


def seat_agent(name: str, seed: int, scenario: Path | None, minutes: float = 0) -> AgentSession:
    """An agent's game as `crab bench` plays it, but lasting at least `minutes`."""
    from crab_agents import load_agent
    from crab_agents.protocol import Seat, step_seconds
    from crab_env import CrabminerEnv
    from crab_env.episode import USUAL_MINUTES
    from crab_env.play.session import AgentSession
    from crab_env.scenarios import load_scenario

    agent, start = load_agent(name), load_scenario(scenario)
    env = CrabminerEnv(start, step_seconds(agent), max(minutes, start.minutes or USUAL_MINUTES))
    env.reset(seed=checked_seed(seed))
    seat = Seat(agent, env)
    session = AgentSession(
        env.game, Path(name).name, lambda: env.verb_names[seat.choose()], env.terms.step_ticks
    )
    session.limit = env.terms.limit
    return session
