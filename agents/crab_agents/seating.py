"""An agent at a game that the window runs."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from crab_agents.agent_files import blamed
from crab_agents.protocol import Seat, env_at, step_seconds
from crab_agents.registry import load_agent
from crab_env.episode import EpisodeConfig
from crab_env.play.session import AgentSession
from crab_env.scenarios.fields import USUAL_MINUTES
from crab_env.scenarios.loading import ScenarioSource, load_scenario
from crab_env.scenarios.tracks import track_of
from crab_env.sim import Game, new_game


def seat_agent(name: str, seed: int, scenario: ScenarioSource, minutes: float = 0) -> AgentSession:
    """An agent's game as `crab bench` plays it, but lasting at least `minutes`."""
    return seat_at(name, new_game(seed, load_scenario(scenario)), minutes)


def seat_at(name: str, game: Game, minutes: float = 0) -> AgentSession:
    """An agent at any moment of a game."""
    track = track_of(game)
    agent = load_agent(name, track.name)
    minutes = max(minutes, game.scenario.minutes or USUAL_MINUTES)
    config = EpisodeConfig.of(game.scenario, max_minutes=minutes, rules=game.rules.version)
    env = env_at(replace(config, track=track), game.seed, step_seconds(agent))
    env.episode.game = game
    with blamed(name):
        seat = Seat(agent, env)

    def choose() -> str:
        with blamed(name):
            return env.verb_names[seat.choose()]

    session = AgentSession(game, Path(name).name, choose, env.config.step_ticks)
    session.limit = env.config.limit
    return session
