"""What makes a level sound, however it was made."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from crab_env.kit.errors import BadInputError, quoted
from crab_env.kit.i18n import N_, at, phrase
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
# Translators: "the value", as the {what} of "{what} is {choices}, not {value}".
_IT = phrase("it")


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
            raise LevelError(
                at(key, phrase("a level lists at most {most:,}", most=most)), key, most
            )
        for place, thing in enumerate(things):
            with _about(key, place):
                _check_thing(level, key, *thing)
    if len({spawner[:2] for spawner in level.spawners}) < len(level.spawners):
        raise LevelError(at("spawner", N_("two are on one tile")), "spawner")


@contextmanager
def _about(key: str, place: int = -1) -> Iterator[None]:
    try:
        yield
    except BadInputError as error:
        raise LevelError(at(key, error), key, place) from None


def _check_map(level: Layout) -> None:
    if not level.rows or not 1 <= level.width <= LONGEST_SIDE or level.height > LONGEST_SIDE:
        sides = phrase("each side is from 1 to {most} tiles", most=LONGEST_SIDE)
        raise LevelError(at("map", sides), "map")
    for y, row in enumerate(level.rows):
        if len(row) != level.width:
            narrow = phrase("row {y} is not as wide as the first", y=y)
            raise LevelError(at("map", narrow), "row", y)
        if strange := row.lstrip(MAP_GLYPHS):
            unknown = phrase(
                "unknown tile {tile} at {place}; a tile is one of {tiles}",
                tile=quoted(strange[0]),
                place=f"{len(row) - len(strange)},{y}",
                tiles=" ".join(MAP_GLYPHS),
            )
            raise LevelError(at("map", unknown), "row", y)
    for x, y, side in level.walls:
        across, down = level.width - (side == "R"), level.height - (side == "D")
        if side not in ("R", "D") or x not in range(across) or y not in range(down):
            astray = phrase("wall {wall} is not between two tiles", wall=quoted((x, y, side)))
            raise LevelError(at("map", astray), "map")


def _check_settings(level: Layout) -> None:
    with _about("name"):
        name = level.name
        if len(name) > LONGEST_NAME or name != name.strip() or {"\n", "\r"} & set(name):
            words = N_("a name is one trimmed line of at most {most} characters")
            raise BadInputError(phrase(words, most=LONGEST_NAME))
    numbers = [
        ("posts", level.posts, 0, MOST_POSTS),
        ("seed", level.seed, 0, LARGEST_SEED),
        ("gull_period", level.gull_period, 0, LARGEST_NUMBER),
        ("round", 1 if level.round is None else level.round, 1, LARGEST_NUMBER),
        ("goal", level.goal_crabs, 0, LARGEST_NUMBER if level.goal == "bank" else 0),
    ]
    for key, number, low, high in numbers:
        with _about(key):
            _within(number, low, high, _IT)
    with _about("kind"):
        _one_of(level.kind, ("puzzle", "arena"), _IT)
    with _about("goal"):
        _one_of(level.goal, GOALS, _IT)
    with _about("rule"):
        if level.rule is not None:
            at_cap, cap = level.rule
            _one_of(at_cap, ("evict", "reject"), _IT)
            _within(
                cap,
                1 if at_cap == "evict" else 0,
                MOST_POSTS,
                phrase("the cap of {rule}", rule=at_cap),
            )
    if len(level.scores) != SEATS:
        raise LevelError(f"score: there is one for each of {SEATS} seats", "score")
    for seat, score in enumerate(level.scores):
        with _about("score", seat):
            _within(score, 0, LARGEST_NUMBER, _IT)


def _check_thing(level: Layout, key: str, x: int, y: int, heading: str, *more: Any) -> None:
    if not _is_within(x, 0, level.width - 1) or not _is_within(y, 0, level.height - 1):
        words = N_("{place} is off the board, which runs from 0,0 to {corner}")
        corner = f"{level.width - 1},{level.height - 1}"
        raise BadInputError(phrase(words, place=f"{quoted(x)},{quoted(y)}", corner=corner))
    _one_of(heading, list(HEADINGS), phrase("a heading"))
    ground = level.rows[y][x]
    if key == "spawner":
        _within(more[0], 1, LARGEST_NUMBER, phrase("its period"))
        if ground != ".":
            raise BadInputError(phrase("{x},{y} must be sand", x=x, y=y))
    elif key == "crab":
        _one_of(more[0], list(HANDS), phrase("a hand"))
        _one_of(more[1], KINDS, phrase("a kind"))
    if key in ("crab", "gull") and ground == "#":
        raise BadInputError(phrase("{x},{y} is rock, where nothing can stand", x=x, y=y))
    if key == "gull" and ground == "K":
        raise BadInputError(phrase("{x},{y} is kelp, where no gull can stand", x=x, y=y))


def _is_within(number: object, low: int, high: int) -> bool:
    return type(number) is int and low <= number <= high


def _within(number: object, low: int, high: int, what: str) -> None:
    if not _is_within(number, low, high):
        words = N_("{what} is a whole number from {low} to {high:,}, not {value}")
        raise BadInputError(phrase(words, what=what, low=low, high=high, value=quoted(number)))


def _one_of(word: object, choices: Collection[str], what: str) -> None:
    if word not in choices:
        *most, last = choices
        either = phrase("{one} or {other}", one=", ".join(most), other=last)
        words = N_("{what} is {choices}, not {value}")
        raise BadInputError(phrase(words, what=what, choices=either, value=quoted(word)))
