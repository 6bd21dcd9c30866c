"""The hour, the tide and the storm as the eye sees them: eased, so that nothing jumps."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Final

from crab_env.render.palette import Colour, mix

EASE_SECONDS: Final = 2.5
DUSK: Final = (19.0, 20.6)  # hours
DAWN: Final = (4.6, 6.1)


@dataclass
class Weather:
    hour: float = 12.0
    tide: float = 0.0  # -1 at low water, 1 at high
    storm: float = 0.0  # 0 to 1
    surge: float = 0.0  # 0 to 1
    current: float = 0.0  # seconds of animation, which pass faster in a storm

    @property
    def night(self) -> float:
        """0 by day and 1 by night."""
        falling = (self.hour - DUSK[0]) / (DUSK[1] - DUSK[0])
        lifting = (DAWN[1] - self.hour) / (DAWN[1] - DAWN[0])
        return min(1.0, max(0.0, falling, lifting))

    def ease(self, storm: float, surge: float, dt: float) -> None:
        step = dt / EASE_SECONDS
        self.storm += min(max(storm - self.storm, -step), step)
        self.surge += min(max(surge - self.surge, -step), step)
        self.current += dt * (1 + 3 * self.storm)


def by_hour(colours: Sequence[tuple[float, Colour]], hour: float) -> Colour:
    """Blend through a table of hours and colours, holding its ends."""
    for (start, early), (end, late) in pairwise(colours):
        if hour <= end:
            return mix(early, late, (hour - start) / (end - start))
    return colours[-1][1]
