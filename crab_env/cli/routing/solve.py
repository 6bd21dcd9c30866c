"""`crab routing solve`: the fewest posts that win a puzzle."""

from typing import Annotated

import typer

from crab_env.cli.routing.sources import level_from
from crab_env.routing.levels import solving
from crab_env.routing.levels.writing import drawn_map, placements_text

ARROWS = {"U": "^", "R": ">", "D": "v", "L": "<"}


def solve(
    source: Annotated[list[str], typer.Argument(help="A level's file or code.", metavar="LEVEL")],
    budget: Annotated[int, typer.Option(min=1, help="Moves to simulate.")] = solving.BUDGET,
) -> None:
    """Print the fewest posts that win. Exits with status 1 if there is no way, or 3 if it gives up.

    Example: crab routing solve my-level.txt
    """
    level = level_from(source)
    if level.solution and not solving.wins(level, level.solution):
        typer.echo("Note: the level's own solution does not win it.", err=True)
    try:
        posts = solving.solve(level, budget)
    except solving.GaveUpError as error:
        typer.echo(f"Gave up: any solution has {error.at_least} or more posts. Raise --budget.")
        raise typer.Exit(3) from None
    if posts is None:
        typer.echo(f"No way to win with {_counted(solving.most_posts(level))}.")
        raise typer.Exit(1)
    typer.echo(f"Solved with {_counted(len(posts))}, of {solving.most_posts(level)} allowed.")
    if posts:
        rows = [list(row) for row in level.rows]
        for x, y, heading in posts:
            rows[y][x] = ARROWS[heading]
        typer.echo("\n".join([f"solution: {placements_text(posts)}", *drawn_map(level, rows)]))


def _counted(posts: int) -> str:
    return "1 post" if posts == 1 else f"{posts} posts"
