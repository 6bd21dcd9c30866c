"""Crab Routing: ticks, clones and the solver."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from statistics import median

from crab_env.routing import Board, Level, solve
from crab_training.speed.figures import Effort, Figure, cpu_seconds

LEVELS = Path(__file__).with_name("routing_levels")
ROUNDS = 16  # for each repeat
CLONES = 2000
ORIGINAL_TICKS = 0.93  # million a second: Pinch Points in optimised Rust, on the same board
PUZZLES = {2: "two_posts.txt", 3: "three_posts.txt", 4: "four_posts.txt"}


def ticks(effort: Effort) -> Iterator[Figure]:
    level = Level.read(LEVELS / "middle.txt")
    rate = median(_ticks_a_second(level, repeat) for repeat in range(effort.repeats))
    label = "routing ticks, four idle seats"
    yield Figure("routing_ticks", label, rate / 1e6, "M/s", at_least=ORIGINAL_TICKS)
    cost = median(_clone_us(level, seed) for seed in range(effort.repeats))
    yield Figure("routing_clone", "a routing clone, mid-round", cost, "µs")


def _ticks_a_second(level: Level, repeat: int) -> float:
    boards = [Board(level, repeat * ROUNDS + seed) for seed in range(1, ROUNDS + 1)]
    seconds = sum(cpu_seconds(board.advance, board.length) for board in boards)
    return sum(board.ticks for board in boards) / seconds


def _clone_us(level: Level, seed: int) -> float:
    board = Board(level, seed)
    board.advance(board.length // 2)
    return 1e6 * cpu_seconds(lambda: all(board.clone() for _ in range(CLONES))) / CLONES


def solver(effort: Effort) -> Iterator[Figure]:
    for posts, name in PUZZLES.items():
        level = Level.read(LEVELS / name)
        seconds = median(cpu_seconds(solve, level) for _ in range(effort.repeats))
        yield Figure(
            f"routing_solve_{posts}", f"solving a puzzle, {posts} posts", 1e3 * seconds, "ms"
        )
