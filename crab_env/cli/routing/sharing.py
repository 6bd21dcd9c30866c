"""`crab routing verify` and `share`: replays and codes."""

from typing import Annotated

import typer

from crab_env.cli.routing.sources import noted, one_source
from crab_env.kit.errors import one_line
from crab_env.routing import Level, replays


def verify(
    source: Annotated[list[str], typer.Argument(help="A replay.", metavar="FILE_OR_CODE")],
) -> None:
    """Play a round again and print its result, or exit with status 1 and say where it diverges.

    Example: crab routing verify round.json
    """
    replay = replays.open_replay(one_source(source))
    try:
        board = replay.verify().board
    except replays.DivergenceError as error:
        typer.echo(f"Diverges: {error}")
        raise typer.Exit(1) from None
    standing = board.outcome or ("finished" if board.over else "in progress")
    names = dict(enumerate(replay.players))
    scores = [f"{names.get(seat) or f'seat {seat}'} {n}" for seat, n in enumerate(replay.scores)]
    summary = f"{board.level.name}, {standing} at tick {board.ticks}: {', '.join(scores)}"
    typer.echo(f"Verified: {one_line(summary)}\nState hash: {board.state_hash()}")


def share(
    source: Annotated[list[str], typer.Argument(help="A level or a replay.", metavar="FILE")],
) -> None:
    """Print a level or a replay as a share code.

    Example: crab routing share my-level.txt
    """
    shared = replays.open_shared(one_source(source))
    typer.echo(replays.level_code(noted(shared)) if isinstance(shared, Level) else shared.code())
