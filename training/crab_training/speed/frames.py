"""The window's figures, measured through the real loop in a process of its own.

It uses SDL's dummy video driver, so the time to hand a finished frame to a display is not counted.
"""

from __future__ import annotations

import os
import tempfile
import time
from collections.abc import Iterator

from crab_env.kit.workers import in_fresh_process
from crab_training.speed.figures import Effort, Figure, FrameFigures, RoutingFrameFigures


def frames(effort: Effort) -> Iterator[Figure]:
    seen = measure_frames(effort.frames)
    yield Figure("first_frame", "the first frame", seen.first_frame_seconds, "s", at_most=2)
    yield Figure("frame_720p", "a frame at 720p, median", seen.median_ms_720p, "ms")
    yield Figure("frame_720p_p99", "at the 99th percentile", seen.p99_ms_720p, "ms", at_most=16)
    yield Figure("frame_1080p", "a frame at 1080p, median", seen.median_ms_1080p, "ms", at_most=16)
    yield Figure("frame_1080p_p99", "at the 99th percentile", seen.p99_ms_1080p, "ms")
    yield Figure("paused_cpu", "share of a core when paused", 100 * seen.paused_cpu_share, "%")
    peak, missing = seen.peak_megabytes, "" if seen.peak_megabytes else "needs Linux"
    yield Figure("window_memory", "the window's memory", peak, "MB", at_most=400, missing=missing)


def measure_frames(count: int) -> FrameFigures:
    """Time a game of 36 crabs with everything built, at 4x, turning through every page."""
    with tempfile.TemporaryDirectory() as home:
        return in_fresh_process(_measure_unseen, home, count, time.time())


def _measure_unseen(home: str, count: int, started_at: float) -> FrameFigures:
    _go_unseen(home)
    from crab_training.speed import window

    return window.measure(count, started_at)


def routing_frames(effort: Effort) -> Iterator[Figure]:
    seen = measure_routing_frames(effort.frames)
    first = seen.first_frame_seconds
    yield Figure("routing_first_frame", "routing's first frame", first, "s", at_most=2)
    yield Figure("routing_frame", "a mania's frame at 720p, median", seen.median_ms, "ms")
    yield Figure("routing_frame_p99", "at the 99th percentile", seen.p99_ms, "ms", at_most=16)
    yield Figure("routing_crowd", "crabs in that frame", seen.crabs)


def measure_routing_frames(count: int) -> RoutingFrameFigures:
    with tempfile.TemporaryDirectory() as home:
        return in_fresh_process(_measure_routing_unseen, home, count, time.time())


def _measure_routing_unseen(home: str, count: int, started_at: float) -> RoutingFrameFigures:
    _go_unseen(home)
    from crab_training.speed import routing_window

    return routing_window.measure(count, started_at)


def _go_unseen(home: str) -> None:
    """Before pygame is loaded, which reads these."""
    os.environ.update(CRAB_HOME=home, SDL_VIDEODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
