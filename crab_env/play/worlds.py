"""The worlds that free play can start on, and which best time each competes for."""

import secrets
from dataclasses import replace

from crab_env.scenarios.rules import PLAYERS_RULES
from crab_env.scenarios.tracks import TRACKS
from crab_env.sim import Game, Scenario, new_game
from crab_env.sim.rules import Rules
from crab_env.sim.seas import SEAS

SEEDS = 1_000_000  # few enough digits to read out to a friend


def unhurried(track: str, seas: str | None = None) -> Scenario:
    """A track's task without its time limit."""
    return replace(TRACKS[track].scenario(seas), minutes=None)


HOME_SEA, STRANGE_SEA, EXPEDITION = map(unhurried, ("sprint", "seas", "expedition"))
_KINDS = [
    ("free play", HOME_SEA),
    ("achievements", unhurried("achievements")),
    *((f"{t}, {seas}", unhurried(t, seas)) for t in ("seas", "expedition") for seas in SEAS),
]


def random_game(scenario: Scenario | None = None, rules: Rules = PLAYERS_RULES) -> Game:
    return new_game(secrets.randbelow(SEEDS), scenario, rules=rules)


def kind_of(scenario: Scenario, site: int = 1) -> str:
    """Which best time a game competes for. A scenario of one's own competes for none."""
    if site > 1:
        return "later sites"
    return next((kind for kind, usual in _KINDS if usual == scenario), "")
