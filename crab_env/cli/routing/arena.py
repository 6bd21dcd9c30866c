"""`crab routing arena`: print an arena as a level."""

from typing import Annotated

import typer

from crab_env.routing.levels import arenas


def arena(
    name: Annotated[str, typer.Option("--map", help=f"{', '.join(arenas.MAPS)}.")] = "middle",
    seats: Annotated[int, typer.Option(help="From 2 to 6.")] = 2,
    seed: Annotated[int, typer.Option(help="Which arena of that size.")] = 0,
) -> None:
    """Print an arena as a level's text, to keep or to edit.

    Example: crab routing arena --map ocean --seats 6 --seed 7
    """
    typer.echo(arenas.arena(name, seats, seed).text(), nl=False)
