"""Puzzles made from a seed. The solver proves that each can be won, and with no fewer posts."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from crab_env.kit import checks
from crab_env.kit.errors import BadInputError
from crab_env.routing.levels.checking import LARGEST_SEED
from crab_env.routing.levels.level import Level
from crab_env.routing.levels.solving import BUDGET
from crab_env.routing.sim import Board
from crab_env.routing.sim.layout import Placement, StartingCrab, StartingGull
from crab_env.routing.sim.luck import Luck, seeded
from crab_env.routing.sim.search import Search
from crab_env.routing.sim.terrain import HANDS, HEADINGS, step_x, step_y

FEATURES = ("rocks", "pools", "kelp", "turnstiles", "gulls", "wrap", "kinds")
MOST_POSTS = 5
SIDES = (3, 16)  # tiles: the least and the most
MOST_CRABS = 8
DRAFTS = 5_000  # it gives up after these, or once they have used the solver's whole budget
DRAFT_BUDGET = 500_000  # the solver's for one draft, and three times that for each further post
LONGEST_RUN = 900  # ticks: nobody wants to watch a solution for longer

# A feature's glyphs, and the tiles of board for each one laid.
_TERRAIN = {"rocks": ("#", 12), "pools": ("~", 14), "kelp": ("K", 14), "turnstiles": ("Tt", 30)}
_TILES_PER_WALL = 5
_OTHER_KINDS = ("juvenile", "giant")


class Recipe(NamedTuple):
    posts: int
    width: int
    height: int
    crabs: int
    features: tuple[str, ...]


# By difficulty, from 1.
GRADES = (
    Recipe(1, 5, 4, 1, ()),
    Recipe(1, 6, 5, 2, ("rocks",)),
    Recipe(2, 6, 5, 2, ("rocks",)),
    Recipe(2, 7, 5, 3, ("rocks", "pools", "kinds")),
    Recipe(2, 7, 5, 2, ("rocks", "gulls")),
    Recipe(2, 8, 6, 3, ("rocks", "turnstiles", "wrap")),
    Recipe(3, 8, 6, 4, ("rocks", "pools", "kinds")),
    Recipe(3, 8, 6, 3, ("rocks", "kelp", "gulls")),
    Recipe(3, 9, 7, 4, ("rocks", "pools", "kelp", "turnstiles", "gulls", "kinds")),
    Recipe(4, 9, 7, 5, ("rocks", "pools", "wrap", "kinds")),
)


def graded_puzzle(seed: int, difficulty: int) -> Level:
    return generate_puzzle(
        seed, *GRADES[checks.whole(difficulty, 1, len(GRADES), "difficulty") - 1]
    )


def generate_puzzle(
    seed: int,
    posts: int = 2,
    width: int = 7,
    height: int = 5,
    crabs: int | None = None,
    features: Sequence[str] = (),
) -> Level:
    """A puzzle whose `solution` has the fewest posts that win it: exactly `posts`."""
    seed = checks.whole(seed, 0, LARGEST_SEED, "seed")
    posts = checks.whole(posts, 1, MOST_POSTS, "posts")
    recipe = Recipe(
        posts,
        checks.whole(width, *SIDES, "width"),
        checks.whole(height, *SIDES, "height"),
        posts + 1 if crabs is None else checks.whole(crabs, 1, MOST_CRABS, "crabs"),
        checks.names(features, FEATURES, "features"),
    )
    luck = seeded(seed)
    spent = 0
    for _ in range(DRAFTS):
        level = _draft(f"puzzle {seed}", recipe, luck)
        search = Search(Board(level), posts)
        search.work(DRAFT_BUDGET * 3 ** (posts - 1))
        solution = search.solution
        if solution and len(solution) == posts and _is_pleasing(level, solution):
            return level.replace(solution=tuple(solution))
        spent += search.spent
        if spent > BUDGET:
            break
    raise BadInputError(
        f"found no puzzle that needs {posts} posts; try another seed, size or number of crabs"
    )


def faces_another(posts: Sequence[Placement]) -> bool:
    """Whether two neighbours point at each other: a pen, which is a trick rather than a route."""
    ways = {(x, y, HEADINGS.index(heading)) for x, y, heading in posts}
    return any((x + step_x(way), y + step_y(way), way ^ 2) in ways for x, y, way in ways)


def _is_pleasing(level: Level, solution: Sequence[Placement]) -> bool:
    board = Board(level)
    for post in solution:
        board.place(0, *post)
    board.advance(LONGEST_RUN)
    return board.outcome == "won" and not faces_another(solution)


def _draft(name: str, recipe: Recipe, luck: Luck) -> Level:
    posts, width, height, crabs, features = recipe
    area = width * height
    free = [(x, y) for y in range(height) for x in range(width)]

    def take_tile() -> tuple[int, int]:
        if not free:
            raise BadInputError(f"a board of {width} by {height} has no room for all that")
        return free.pop(luck.roll(len(free)))

    def pick(choices: Sequence[str]) -> str:
        return choices[luck.roll(len(choices))]

    tiles = {take_tile(): "0"}
    for feature, (glyphs, sparseness) in _TERRAIN.items():
        if feature in features:
            tiles.update({take_tile(): pick(glyphs) for _ in range(max(1, area // sparseness))})
    sides = [pick("RD") for _ in range(area // _TILES_PER_WALL)]
    walls = [(luck.roll(width - (s == "R")), luck.roll(height - (s == "D")), s) for s in sides]
    kinds = [
        pick(_OTHER_KINDS) if "kinds" in features and place % 2 == 0 else "common"
        for place in range(crabs)
    ]
    gulls = luck.between(1, 2) if "gulls" in features else 0
    return Level(
        name,
        posts,
        tuple("".join(tiles.get((x, y), ".") for x in range(width)) for y in range(height)),
        frozenset(walls),
        crabs=tuple(StartingCrab(*take_tile(), pick(HEADINGS), pick(HANDS), k) for k in kinds),
        gulls=tuple(StartingGull(*take_tile(), pick(HEADINGS)) for _ in range(gulls)),
        wrap="wrap" in features,
    )
