"""Results measured on the original game, and how to measure the same here."""

import json
import statistics
from pathlib import Path

from crab_env.routing import Board, Level

REFERENCE = json.loads((Path(__file__).parents[1] / "reference" / "routing.json").read_text())
CASES = REFERENCE["cases"]
MATCHES = REFERENCE["matches"]


def play_case(case):
    """The board at the end, and the case's results."""
    board = Board(Level.parse(case["level"]))
    events = board.listen()
    frames = []
    for frame in case["frames"]:
        while board.ticks < frame["tick"]:
            board.tick([action[1:] for action in case["actions"] if action[0] == board.ticks])
        frames.append(board.frame())
    return board, {
        "frames": frames,
        "banks": [
            [e.tick, e.id, e.seat, *((e.x, e.y) if e.kind == "banked" else (None, None))]
            for e in events
            if e.kind in ("banked", "monopolised")
        ],
        "eaten": [[e.tick, e.id] for e in events if e.kind == "eaten"],
        "raids": [[e.tick, e.seat, e.value] for e in events if e.kind == "raid"],
        "events": [[e.tick, e.value, e.seat] for e in events if e.kind == "tide"],
    }


def match_stats(match):
    level = Level.parse(match["level"])
    rounds = []
    for seed in range(1, match["seeds"] + 1):
        board = Board(level, seed=seed)
        board.advance(level.round)
        rounds.append(board.stats())
    return {name: _summary([each[name] for each in rounds]) for name in rounds[0]}


def _summary(values):
    if isinstance(values[0], list):
        return [_summary(column) for column in zip(*values, strict=True)]
    return [round(statistics.mean(values), 2), round(statistics.stdev(values), 2)]
