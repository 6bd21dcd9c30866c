"""`crab routing puzzle`: print a generated puzzle as a level."""

from typing import Annotated

import typer

from crab_env.routing.levels.generator import GRADES, graded_puzzle


def puzzle(
    difficulty: Annotated[int, typer.Option(help=f"From 1 to {len(GRADES)}.")] = 3,
    seed: Annotated[int, typer.Option(help="Which puzzle of that difficulty.")] = 0,
) -> None:
    """Print a new puzzle as a level's text, with a solution that has the fewest posts.

    Example: crab routing puzzle --difficulty 5 --seed 7
    """
    typer.echo(graded_puzzle(seed, difficulty).text(), nl=False)
