"""The hour, the tide, the storm and the surge as the eye sees them: eased, so nothing jumps."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Final

from crab_env.kit.ui.colours import Colour, mix
from crab_env.render.field.seascape import seascape_of
from crab_env.sim import Game
from crab_env.sim.clock import NIGHTFALL
from crab_env.sim.luck import Timetable
from crab_env.sim.maths import clamp
from crab_env.sim.sea.storm import WARNING

EASE: Final = 3.0  # game seconds
BROODING: Final = 0.3  # how stormy it gets during the warning
NOON: Final = 12
DUSK: Final = (19.0, 20.6)  # hours
DAWN: Final = (4.6, 6.0)


@dataclass(frozen=True)
class Weather:
    hour: float  # by the light: where night falls early, the afternoon hurries to meet it
    tide: float  # -1 at low water, 1 at high
    storm: float  # 0 to 1
    surge: float  # 0 to 1
    overcast: float  # 0 to 1, between storms too
    gloom: float  # 0 to 1: how much darker than usual the night is

    @classmethod
    def of(cls, game: Game) -> "Weather":
        now = game.clock.seconds
        storm = presence(game.storm, now)
        if game.storm.on:
            storm = max(storm, BROODING)
        elif game.storm.warned:
            storm = BROODING * clamp(1 - (game.storm.due - now) / WARNING, 0, 1)
        hour, nightfall = game.clock.time_of_day, game.clock.nightfall
        if hour > NOON:
            hurried = NOON + (hour - NOON) * (NIGHTFALL - NOON) / max(1, nightfall - NOON)
            hour = min(hurried, max(hour, DUSK[1] + 0.2))
        season = seascape_of(game.sea).strength("storm_season")
        overcast = max(storm, min(1.0, 0.8 * season**0.5))
        surge, gloom = presence(game.surge, now), 1 - game.sea.dark_pace
        return cls(hour, game.tide.level, storm, surge, overcast, gloom)

    @property
    def night(self) -> float:
        """0 by day and 1 by night."""
        falling = (self.hour - DUSK[0]) / (DUSK[1] - DUSK[0])
        lifting = (DAWN[1] - self.hour) / (DAWN[1] - DAWN[0])
        return clamp(max(falling, lifting), 0, 1)


def presence(visit: Timetable, now: float, seconds: float = EASE) -> float:
    """How far something has arrived: climbing to 1 after it begins, sinking to 0 after it ends."""
    if visit.on:
        return clamp((now - visit.began_at) / seconds, 0, 1)
    since = now - visit.paused_at
    return 1 - since / seconds if visit.began_at and 0 <= since < seconds else 0.0


def by_hour(colours: Sequence[tuple[float, Colour]], hour: float) -> Colour:
    """Blend through a table of hours and colours, holding its ends."""
    for (start, early), (end, late) in pairwise(colours):
        if hour <= end:
            return mix(early, late, (hour - start) / (end - start))
    return colours[-1][1]
