"""The window's figures for `crab speed`, measured through the real loop in a process of its own.

It uses SDL's dummy video driver, so the time to hand a finished frame to a display is not counted.
"""

from __future__ import annotations

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from typing import TYPE_CHECKING

import msgspec

from crab_env.kit.processes import resident_megabytes

if TYPE_CHECKING:
    from crab_env.play.app import App
    from crab_env.play.free_play import FreePlay
    from crab_env.sim import Game

A_DAY_OF_FRAMES = 2700  # at 60 a second and 4x speed
WARM_UP_FRAMES = 30
LATE_MINUTE = 20
LATE_CREW = {
    "scout": 4, "drill": 8, "hauler": 6, "crusher": 4,
    "smelter": 6, "energy": 4, "repair": 2, "maintenance": 2,
}  # fmt: skip
PAUSED_SECONDS = 2.0


class FrameFigures(msgspec.Struct):
    first_frame_seconds: float  # from starting Python to a new game on screen
    median_ms_720p: float
    p99_ms_720p: float
    median_ms_1080p: float
    p99_ms_1080p: float
    paused_cpu_share: float  # of one core
    peak_megabytes: float | None  # known only on Linux


def measure_frames(frames: int = A_DAY_OF_FRAMES, cpu_time: bool = False) -> FrameFigures:
    """Time a game of 36 crabs with everything built, at 4x, turning through every page.

    With `cpu_time`, the time that other programs take from a busy machine is left out.
    """
    with tempfile.TemporaryDirectory() as home:
        settings = {
            "CRAB_HOME": home,
            "SDL_VIDEODRIVER": "dummy",
            "PYGAME_HIDE_SUPPORT_PROMPT": "1",
        }
        arguments = [str(frames), str(int(cpu_time)), str(time.time())]
        child = subprocess.run(
            [sys.executable, "-c", f"import {__name__} as frames; frames.report()", *arguments],
            env=os.environ | settings,
            stdout=subprocess.PIPE,
            check=True,
        )
    return msgspec.json.decode(child.stdout, type=FrameFigures)


def late_game(minutes: int = LATE_MINUTE) -> Game:
    from crab_env.sim import new_game
    from crab_env.sim.clock import TICKS_PER_MINUTE
    from crab_training.speed.workloads import fully_built

    game = new_game(0, fully_built(LATE_CREW))
    game.advance(minutes * TICKS_PER_MINUTE)
    return game


def _measure(frames: int, cpu_time: bool, started_at: float) -> FrameFigures:
    from crab_env.play.app import App, settle_memory
    from crab_env.play.free_play import FreePlay, open_game
    from crab_env.play.profile.saves import Progress, Saves
    from crab_env.play.profile.settings import Settings

    app, saves = App(Settings()), Saves()
    open_game(app, saves)
    app.frame(0.0, [])
    first_frame = time.process_time() if cpu_time else time.time() - started_at

    settle_memory()
    screen = FreePlay(app, saves, late_game(), Progress(None, win_seen=True))
    app.replace(screen)
    clock = time.process_time if cpu_time else time.perf_counter
    small = _frame_times(app, screen, (1280, 720), frames, clock)
    large = _frame_times(app, screen, (1920, 1080), frames, clock)
    paused = _paused_share(app, screen)
    return FrameFigures(first_frame, *small, *large, paused, resident_megabytes(peak=True))


def _frame_times(
    app: App, screen: FreePlay, size: tuple[int, int], frames: int, clock: Callable[[], float]
) -> tuple[float, float]:
    """The median and the 99th percentile, in milliseconds."""
    import pygame

    from crab_env.play.app import FRAME_RATE
    from crab_env.render.panels.hud import Page

    app.window.size, screen.hud.speed = size, 4
    pages, times = list(Page), []
    for number in range(-WARM_UP_FRAMES, frames):
        screen.hud.page = pages[max(0, number) * len(pages) // frames]
        began = clock()
        app.frame(1 / FRAME_RATE, pygame.event.get())
        times.append(1000 * (clock() - began))
    times = times[WARM_UP_FRAMES:]
    return statistics.median(times), statistics.quantiles(times, n=100, method="inclusive")[-1]


def _paused_share(app: App, screen: FreePlay) -> float:
    import pygame

    from crab_env.kit.window.display import OPENING_SIZE
    from crab_env.render.panels.toasts import LIFE

    app.window.size, screen.hud.paused = OPENING_SIZE, True
    for _ in range(WARM_UP_FRAMES):
        app.frame(LIFE, pygame.event.get())
    pygame.time.set_timer(pygame.QUIT, round(1000 * PAUSED_SECONDS), loops=1)
    wall, cpu = time.perf_counter(), time.process_time()
    app.run()
    return (time.process_time() - cpu) / (time.perf_counter() - wall)


def report() -> None:
    """What the measuring process runs."""
    figures = _measure(int(sys.argv[1]), sys.argv[2] == "1", float(sys.argv[3]))
    sys.stdout.buffer.write(msgspec.json.encode(figures))
