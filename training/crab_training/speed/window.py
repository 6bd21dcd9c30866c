"""Timing the window's real loop. This runs in the process that `frames.py` starts for it."""

from __future__ import annotations

import statistics
import time

import pygame

from crab_env.kit.processes import resident_megabytes
from crab_env.kit.ui.toasts import LIFE
from crab_env.kit.window.app import FRAME_RATE, App, settle_memory
from crab_env.kit.window.display import OPENING_SIZE
from crab_env.play.free_play import FreePlay, carry_on
from crab_env.play.launcher import Launcher
from crab_env.play.profile.saves import Progress, Saves
from crab_env.play.profile.settings import Settings
from crab_env.render.panels.hud import SheetPage
from crab_training.speed.figures import FrameFigures
from crab_training.speed.workloads import late_game

WARM_UP_FRAMES = 30
PAUSED_SECONDS = 2.0


def measure(frames: int, started_at: float) -> FrameFigures:
    launcher, saves = Launcher.in_new_window(Settings()), Saves()
    app = launcher.app
    carry_on(launcher, saves)
    app.frame(0.0, [])
    first_frame = time.time() - started_at

    settle_memory()
    screen = FreePlay(launcher, saves, late_game(), Progress(None, win_seen=True))
    app.replace(screen)
    small = _frame_times(app, screen, (1280, 720), frames)
    large = _frame_times(app, screen, (1920, 1080), frames)
    paused = _paused_share(app, screen)
    return FrameFigures(first_frame, *small, *large, paused, resident_megabytes(peak=True))


def _frame_times(
    app: App, screen: FreePlay, size: tuple[int, int], frames: int
) -> tuple[float, float]:
    """The median and the 99th percentile, in milliseconds."""
    app.window.size, screen.hud.clock.speed = size, 4
    pages, times = list(SheetPage), []
    for number in range(-WARM_UP_FRAMES, frames):
        screen.hud.page = pages[max(0, number) * len(pages) // frames]
        times.append(frame_ms(app))
    return median_and_p99(times[WARM_UP_FRAMES:])


def frame_ms(app: App) -> float:
    began = time.perf_counter()
    app.frame(1 / FRAME_RATE, pygame.event.get())
    return 1000 * (time.perf_counter() - began)


def median_and_p99(times: list[float]) -> tuple[float, float]:
    return statistics.median(times), statistics.quantiles(times, n=100, method="inclusive")[-1]


def _paused_share(app: App, screen: FreePlay) -> float:
    app.window.size, screen.hud.clock.paused = OPENING_SIZE, True
    for _ in range(WARM_UP_FRAMES):
        app.frame(LIFE, pygame.event.get())
    pygame.time.set_timer(pygame.QUIT, round(1000 * PAUSED_SECONDS), loops=1)
    wall, cpu = time.perf_counter(), time.process_time()
    app.run()
    return (time.process_time() - cpu) / (time.perf_counter() - wall)
