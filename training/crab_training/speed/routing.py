"""Crab Routing: ticks, clones, the solver and the envs."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

import gymnasium as gym

from crab_env.routing import Board, Level, bot, parallel_env, solve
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
    return sum(int(board.ticks) for board in boards) / seconds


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


def steps(effort: Effort) -> Iterator[Figure]:
    rates: list[tuple[str, str, Callable[[int], float]]] = [
        ("routing_steps", "routing env steps", _steps_a_second),
        (
            "routing_bare_steps",
            "the same with no forecast",
            partial(_steps_a_second, forecast=False),
        ),
        ("routing_parallel_steps", "parallel env steps, four seats", _parallel_steps_a_second),
    ]
    for name, label, rate in rates:
        yield Figure(name, label, median(map(rate, range(effort.repeats))), "/s")


def _steps_a_second(seed: int, forecast: bool = True) -> float:
    env = gym.make("crab_env:CrabRouting-v0", opponents="fierce", seat=0, forecast=forecast)
    actions = [each["seat_0"] for each in _fierce_actions(seed, 2, {1: "fierce"})]
    return len(actions) / cpu_seconds(_play, env, seed, actions)


def _parallel_steps_a_second(seed: int) -> float:
    actions = _fierce_actions(seed, 4, {})
    return len(actions) / cpu_seconds(_play, parallel_env(4), seed, actions)


def _play(env: Any, seed: int, actions: list[Any]) -> None:
    env.reset(seed=seed)
    for action in actions:
        env.step(action)


def _fierce_actions(seed: int, seats: int, bots: dict[int, str]) -> list[dict[str, int]]:
    """A whole round's, so that the board is as busy as in real play."""
    env = parallel_env(seats, bots, forecast=False)
    env.reset(seed=seed)
    board, steps = env.board, []
    players = {agent: bot("fierce", board, env.view(agent).seat) for agent in env.agents}
    while env.agents:
        steps.append(
            {a: env.view(a).action(board, each.choose(board)) for a, each in players.items()}
        )
        env.step(steps[-1])
    return steps
