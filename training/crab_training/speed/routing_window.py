"""Timing Crab Routing's real loop. This runs in the process that `frames.py` starts for it."""

from __future__ import annotations

import statistics
import time

from crab_env.kit.match import Contestant, Match
from crab_env.kit.window.app import settle_memory
from crab_env.routing import Board, Round, arena
from crab_env.routing.match import Input
from crab_env.routing.play.cursor import Person
from crab_env.routing.play.playback import real_time
from crab_env.routing.play.round_screen import RoundScreen
from crab_env.routing.players import PlayerSource, bot
from crab_env.routing.sim.state import CRAB_MANIA, SURGE
from crab_env.routing.sim.terrain import SEATS
from crab_env.routing.sim.tides import TIDE_TICKS
from crab_env.title.opening import Games
from crab_training.speed.figures import RoutingFrameFigures
from crab_training.speed.window import frame_ms, median_and_p99


def measure(frames: int, started_at: float) -> RoutingFrameFigures:
    """A crab mania that never ends, on the largest map, up to the end of the surge."""
    launcher = Games().open_routing()
    app = launcher.app
    launcher.home()
    app.frame(0.0, [])
    first_frame = time.time() - started_at

    settle_memory()
    board = Board(arena("huge", SEATS, round=max(SURGE, frames // 2)), paced=True)
    played, seats = Round(board), range(SEATS)
    bots = [Contestant[Input]("", PlayerSource(bot("fierce", board, n), board)) for n in seats]
    cursors = [Person(seat, board) for seat in seats]
    app.replace(RoundScreen(launcher, played, Match(played, bots, real_time()), cursors))
    times, crowds = [], []
    for _ in range(frames):
        board.mania, board.mania_ticks = CRAB_MANIA, TIDE_TICKS
        times.append(frame_ms(app))
        crowds.append(len(board.crabs))
    return RoutingFrameFigures(first_frame, *median_and_p99(times), statistics.median(crowds))
