"""A board in plain text."""

from __future__ import annotations

from collections.abc import Iterator

from crab_env.routing.levels.writing import drawn_map
from crab_env.routing.sim import Board
from crab_env.routing.sim.pieces import KINDS, Creature
from crab_env.routing.sim.state import CRAB_MANIA, FAST, UNTIMED
from crab_env.routing.sim.terrain import HANDS, HEADINGS

_ARROWS = "^>v<"
_KEY = (
    "Key: c crab, G gull, ^>v< post, 0-5 castle, S spawner, # rock, K kelp, ~ pool, "
    "T/t turnstile (right/left)."
)


def describe(board: Board) -> str:
    """As it lies, and not as any one seat sees it. Tiles are x,y from the top left."""
    tiles = [[board.glyph(x, y) for x in range(board.width)] for y in range(board.height)]
    for post in board.posts:
        tiles[post.y][post.x] = _ARROWS[post.heading]
    for crab in board.crabs:
        tiles[crab.y][crab.x] = "c"
    for gull in board.gulls:
        tiles[gull.y][gull.x] = "G"
    posts = [
        f"{post.x},{post.y} {HEADINGS[post.heading]} seat {post.seat}{' worn' * post.worn}"
        for post in board.posts
    ]
    crabs = [f"{_walker(crab)} {KINDS[crab.kind]}" for crab in board.crabs]
    gulls = [_walker(gull) + " flying" * gull.flying for gull in board.gulls]
    lists = {"Posts": posts, "Crabs": crabs, "Gulls": gulls}
    return "\n".join(
        [
            " ".join(_headline(board)),
            *drawn_map(board.level, tiles),
            _KEY,
            *(f"{title}: {'; '.join(items) or 'none'}." for title, items in lists.items()),
        ]
    )


def _walker(creature: Creature) -> str:
    return f"{creature.x},{creature.y} {HEADINGS[creature.heading]} hand {HANDS[creature.hand]}"


def _headline(board: Board) -> Iterator[str]:
    end = min(board.length, board.deadline)
    yield f"Tick {board.ticks}{f' of {end}' * (end != UNTIMED)}."
    if board.level.kind == "puzzle":
        goal = f"{board.level.goal} {board.level.goal_crabs or ''}".rstrip()
        yield f"Goal: {goal}. Posts placed: {len(board.posts)} of {board.cap}."
        if board.outcome:
            yield f"It is {board.outcome}."
    else:
        yield f"Scores: {', '.join(map(str, board.scores[: board.seats]))}."
    if board.lure:
        yield f"Seat {board.lure_seat} has the lure for {board.lure} ticks."
    if board.mania:
        mania = "Crab" if board.mania == CRAB_MANIA else "Gull"
        yield f"{mania} mania for {board.mania_ticks} ticks."
    if board.tempo:
        yield f"{'Fast' if board.tempo == FAST else 'Slow'} for {board.tempo_ticks} ticks."
