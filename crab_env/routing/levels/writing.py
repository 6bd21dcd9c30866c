"""Writing a level's text."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from crab_env.routing.sim.layout import DEFAULT_SEED, Layout, Placement


def level_text(level: Layout) -> str:
    lines = [f"{key}: {value}".rstrip() for key, value in _header(level)]
    return "\n".join([*lines, "map:", *drawn_map(level, level.rows), ""])


def placements_text(posts: Sequence[Placement]) -> str:
    return "; ".join(f"{x},{y} {heading}" for x, y, heading in posts)


def _header(level: Layout) -> Iterator[tuple[str, object]]:
    yield from [("name", level.name), ("posts", level.posts), ("kind", level.kind)]
    if level.seed != DEFAULT_SEED:
        yield "seed", level.seed
    if level.rule is not None:
        yield "rule", " ".join(map(str, level.rule))
    for key, things in [("crab", level.crabs), ("gull", level.gulls), ("spawner", level.spawners)]:
        for x, y, *more in things:
            yield key, " ".join([f"{x},{y}", *map(str, more)])
    yield from (("score", f"{seat} {score}") for seat, score in enumerate(level.scores) if score)
    optional = {
        "gull_period": level.gull_period,
        "round": level.round,
        "wrap": level.wrap and "on",
        "events": level.events and "on",
        "goal": {"all": "", "bank": f"bank {level.goal_crabs}"}.get(level.goal, level.goal),
        "solution": placements_text(level.solution),
    }
    yield from ((key, value) for key, value in optional.items() if value)


def drawn_map(level: Layout, rows: Sequence[Sequence[str]]) -> list[str]:
    """A level's walls, around any one character for each tile."""
    across, along = (" ", " ") if level.wrap else ("-", "|")
    border = "+" + f"{across}+" * level.width
    lines = [border]
    for y, row in enumerate(rows):
        beside = ["|" if (x, y, "R") in level.walls else " " for x in range(level.width - 1)]
        tiles = "".join(glyph + wall for glyph, wall in zip(row, [*beside, along], strict=True))
        below = ["-+" if (x, y, "D") in level.walls else " +" for x in range(level.width)]
        lines += [(along + tiles).rstrip(), "+" + "".join(below)]
    return [*lines[:-1], border]
