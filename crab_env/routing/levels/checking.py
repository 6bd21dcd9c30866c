"""What makes a level sound, however it was made."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from crab_env.kit.errors import BadInputError, quoted
from crab_env.routing.sim.layout import Layout
from crab_env.routing.sim.pieces import KINDS
from crab_env.routing.sim.state import GOALS
from crab_env.routing.sim.terrain import HANDS, HEADINGS, SEATS

MAP_GLYPHS = ".#K~Tt012345"
LONGEST_SIDE = 255  # tiles
LONGEST_NAME = 200  # characters
MOST_POSTS = 255
MOST_LISTED = {"crab": 10_000, "gull": 1_000, "spawner": 1_000, "solution": MOST_POSTS}
LARGEST_NUMBER = 2**32 - 1
LARGEST_SEED = 2**64 - 1


class LevelError(BadInputError):
    """A fault in the value of one key. For a key that accumulates, `place` says in which."""

    def __init__(self, message: str, key: str = "", place: int = -1) -> None:
        super().__init__(message)
        self.key = key
        self.place = place


def check(level: Layout) -> None:
    _check_map(level)
    _check_settings(level)
    listed: dict[str, Sequence[Sequence[Any]]] = {
        "spawner": level.spawners,
        "crab": level.crabs,
        "gull": level.gulls,
        "solution": level.solution,
    }
    for key, things in listed.items():
        most = MOST_LISTED[key]
        if len(things) > most:
            raise LevelError(f"{key}: a level lists at most {most:,}", key, most)
        for place, thing in enumerate(things):
            with _about(key, place):
                _check_thing(level, key, *thing)
    if len({spawner[:2] for spawner in level.spawners}) < len(level.spawners):
        raise LevelError("spawner: two are on one tile", "spawner")


@contextmanager
def _about(key: str, place: int = -1) -> Iterator[None]:
    try:
        yield
    except BadInputError as error:
        raise LevelError(f"{key}: {error}", key, place) from None


def _check_map(level: Layout) -> None:
    if not level.rows or not 1 <= level.width <= LONGEST_SIDE or level.height > LONGEST_SIDE:
        raise LevelError(f"map: each side is from 1 to {LONGEST_SIDE} tiles", "map")
    for y, row in enumerate(level.rows):
        if len(row) != level.width:
            raise LevelError(f"map: row {y} is not as wide as the first", "row", y)
        if strange := row.lstrip(MAP_GLYPHS):
            raise LevelError(
                f"map: unknown tile {quoted(strange[0])} at {len(row) - len(strange)},{y}; "
                f"a tile is one of {' '.join(MAP_GLYPHS)}",
                "row",
                y,
            )
    for x, y, side in level.walls:
        across, down = level.width - (side == "R"), level.height - (side == "D")
        if side not in ("R", "D") or x not in range(across) or y not in range(down):
            raise LevelError(f"map: wall {quoted((x, y, side))} is not between two tiles", "map")


def _check_settings(level: Layout) -> None:
    with _about("name"):
        name = level.name
        if len(name) > LONGEST_NAME or name != name.strip() or {"\n", "\r"} & set(name):
            raise BadInputError(f"a name is one trimmed line of at most {LONGEST_NAME} characters")
    numbers = [
        ("posts", level.posts, 0, MOST_POSTS),
        ("seed", level.seed, 0, LARGEST_SEED),
        ("gull_period", level.gull_period, 0, LARGEST_NUMBER),
        ("round", 1 if level.round is None else level.round, 1, LARGEST_NUMBER),
        ("goal", level.goal_crabs, 0, LARGEST_NUMBER if level.goal == "bank" else 0),
    ]
    for key, number, low, high in numbers:
        with _about(key):
            _within(number, low, high, "it")
    with _about("kind"):
        _one_of(level.kind, ("puzzle", "arena"), "it")
    with _about("goal"):
        _one_of(level.goal, GOALS, "it")
    with _about("rule"):
        if level.rule is not None:
            at_cap, cap = level.rule
            _one_of(at_cap, ("evict", "reject"), "it")
            _within(cap, 1 if at_cap == "evict" else 0, MOST_POSTS, f"the cap of {at_cap}")
    if len(level.scores) != SEATS:
        raise LevelError(f"score: there is one for each of {SEATS} seats", "score")
    for seat, score in enumerate(level.scores):
        with _about("score", seat):
            _within(score, 0, LARGEST_NUMBER, "it")


def _check_thing(level: Layout, key: str, x: int, y: int, heading: str, *more: Any) -> None:
    if not _is_within(x, 0, level.width - 1) or not _is_within(y, 0, level.height - 1):
        raise BadInputError(
            f"{quoted(x)},{quoted(y)} is off the board, which runs from 0,0 to "
            f"{level.width - 1},{level.height - 1}"
        )
    _one_of(heading, list(HEADINGS), "a heading")
    ground = level.rows[y][x]
    if key == "spawner":
        _within(more[0], 1, LARGEST_NUMBER, "its period")
        if ground != ".":
            raise BadInputError(f"{x},{y} must be sand")
    elif key == "crab":
        _one_of(more[0], list(HANDS), "a hand")
        _one_of(more[1], KINDS, "a kind")
    if key in ("crab", "gull") and ground == "#":
        raise BadInputError(f"{x},{y} is rock, where nothing can stand")
    if key == "gull" and ground == "K":
        raise BadInputError(f"{x},{y} is kelp, where no gull can stand")


def _is_within(number: object, low: int, high: int) -> bool:
    return type(number) is int and low <= number <= high


def _within(number: object, low: int, high: int, what: str) -> None:
    if not _is_within(number, low, high):
        raise BadInputError(
            f"{what} is a whole number from {low} to {high:,}, not {quoted(number)}"
        )


def _one_of(word: object, choices: Collection[str], what: str) -> None:
    if word not in choices:
        *most, last = choices
        raise BadInputError(f"{what} is {', '.join(most)} or {last}, not {quoted(word)}")
