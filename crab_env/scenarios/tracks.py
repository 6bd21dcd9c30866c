"""The tracks: the tasks that are registered as envs, and that agents are compared on."""

from __future__ import annotations

from dataclasses import dataclass, replace

from crab_env.kit import checks
from crab_env.kit.errors import BadInputError
from crab_env.sim import Game, Goal, Scenario
from crab_env.sim.achievements import Achievement
from crab_env.sim.expedition import MOST_SITES
from crab_env.sim.rules import Rules
from crab_env.sim.seas import SEAS
from crab_env.sim.versions import RULES_0, RULES_1

# The rest need a second site, or the food web, which lives in the window.
WINNABLE: list[Achievement] = [
    each for each in RULES_1.achievements if each.stat not in ("site", "shark_rescues")
]


@dataclass(frozen=True)
class Track:
    name: str
    env_id: str
    rules: Rules
    usual: Scenario  # what a scenario on this track starts from

    def scenario(self, seas: str | None = None) -> Scenario:
        if seas is None:
            return self.usual
        if self.usual.seas is None:
            raise BadInputError(f"seas: the {self.name} track is played on the home sea")
        return replace(self.usual, seas=checks.name(seas, SEAS, "seas"))


TRACKS = {
    track.name: track
    for track in (
        Track("classic", "Crabminer-v0", RULES_0, Scenario()),
        Track("sprint", "Crabminer-v1", RULES_1, Scenario()),
        Track("seas", "CrabminerSeas-v1", RULES_1, Scenario(minutes=60.0, seas="known")),
        Track(
            "expedition",
            "CrabminerExpedition-v1",
            RULES_1,
            Scenario(goal=Goal("earned", 2000.0), minutes=150.0, seas="known", sites=MOST_SITES),
        ),
        Track(
            "achievements",
            "CrabminerAchievements-v1",
            RULES_1,
            Scenario(goal=Goal("achievements", float(len(WINNABLE))), minutes=60.0),
        ),
    )
}


def track_named(name: object) -> Track:
    return TRACKS[checks.name(name, TRACKS, "track")]


def track_of(game: Game) -> Track:
    """The track that a game is most like, for choosing an agent's edition."""
    if not game.rules.has_seas:
        return TRACKS["classic"]
    if game.scenario.sites > 1:
        return TRACKS["expedition"]
    if game.goal.stat == "achievements":
        return TRACKS["achievements"]
    return TRACKS["seas" if game.sea.conditions else "sprint"]
