"""Which moments of a replay a film shows, and how large."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass

from crab_env.kit import checks
from crab_env.kit.errors import BadInputError, one_line
from crab_env.kit.ui import video
from crab_env.render import film
from crab_env.replays import Replay
from crab_env.sim.clock import TICKS_PER_MINUTE, TICKS_PER_SECOND

USUAL_SECONDS = 20  # of film


@dataclass(frozen=True)
class FilmPlan:
    replay: Replay
    suffix: str  # one of `video.MEDIA`
    size: video.Size
    ticks: list[int]  # one for each frame

    def frames(self) -> Iterator[bytes]:
        player, rate = one_line(self.replay.player) or "a replay", video.MEDIA[self.suffix].rate
        return film.frames(self.replay.recording, player, self.ticks, self.size, rate)


def plan_film(
    replay: Replay,
    suffix: str,
    minutes: tuple[float, float | None],
    speed: float | None,
    width: int | None,
) -> FilmPlan:
    """What is None takes its usual value. Errors name the options of `crab replay export`."""
    medium, whole = video.MEDIA[suffix], replay.recording.ticks
    width = medium.width if width is None else width
    width = checks.whole(width, video.LEAST_WIDTH, medium.most_width, f"--width, for a {suffix}")
    size = width, width * 9 // 16
    length = math.ceil(whole / TICKS_PER_MINUTE * 100) / 100
    start = checks.number(minutes[0], 0, length, "--start")
    end = length if minutes[1] is None else checks.number(minutes[1], start, math.inf, "--end")
    first, last = (round(min(whole, minute * TICKS_PER_MINUTE)) for minute in (start, end))
    game_seconds = (last - first) / TICKS_PER_SECOND
    seconds = min(game_seconds, USUAL_SECONDS)
    if speed is not None:
        seconds = game_seconds / checks.number(speed, 0.1, 100_000, "--speed")
    if seconds > medium.most_seconds:
        raise BadInputError(
            f"the film would last {seconds:.0f} seconds, and a {suffix} can last "
            f"{medium.most_seconds}; raise --speed, or use --start and --end"
        )
    steps = max(1, round(seconds * medium.rate))
    ticks = [first + (last - first) * step // steps for step in range(steps + 1)]
    return FilmPlan(replay, suffix, size, ticks)
