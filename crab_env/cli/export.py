"""`crab replay export`: a replay as a film, as arrays, as a dataset or as a file of its own."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import msgspec
import typer
from rich.console import Console
from rich.progress import track

from crab_env.cli.options import require_offline
from crab_env.kit.errors import BadInputError, one_line
from crab_env.kit.storage.outputs import guard, write_output
from crab_env.replays.arrays import imitation_arrays
from crab_env.replays.sources import open_verified, replay_names

SUFFIXES = (".gif", ".webp", ".mp4", ".npz", ".json")
OUT_HELP = "A .gif, .webp, .mp4, .npz or .json. With --minari, the folder of datasets."


def export(
    sources: Annotated[
        list[str],
        typer.Argument(
            help="For .npz or --minari, any number, or folders.", metavar="FILE_OR_CODE..."
        ),
    ],
    out: Annotated[Path | None, typer.Option("--out", "-o", help=OUT_HELP)] = None,
    start: Annotated[float, typer.Option(help="The minute that a film starts at.")] = 0,
    end: Annotated[float | None, typer.Option(help="The minute that it ends at.")] = None,
    speed: Annotated[float | None, typer.Option(help="By default, to last 20 seconds.")] = None,
    width: Annotated[int | None, typer.Option(help="A film's width in pixels.")] = None,
    step_seconds: Annotated[int, typer.Option(help="Between the arrays' waits.")] = 2,
    minari: Annotated[
        str | None, typer.Option(help="Write a Minari dataset of this name.", metavar="NAME-v0")
    ] = None,
) -> None:
    """Make a film of a replay, arrays for an agent to imitate, or a Minari dataset.

    Example: crab replay export game.json --out game.gif --start 9 --end 10 --speed 4
    """
    if minari is not None:
        _export_dataset(sources, minari, out, step_seconds)
        return
    if out is None:
        raise BadInputError("give --out FILE, or --minari NAME-v0")
    suffix = out.suffix.lower()
    if suffix not in SUFFIXES:
        raise BadInputError(
            f"--out: {out} must end in one of {', '.join(SUFFIXES)}, or go with --minari"
        )
    with guard([out], map(Path, replay_names(sources))):
        replays = open_verified(sources)
        if suffix == ".npz":
            data = imitation_arrays(replays, step_seconds)
        elif len(replays) > 1:
            raise BadInputError(f"a {suffix} holds one replay, and {len(replays)} were given")
        elif suffix == ".json":
            data = msgspec.json.encode(replays[0])
        else:
            from crab_env.kit.ui import video
            from crab_env.render import film_plan  # loads pygame

            plan = film_plan.plan_film(replays[0], suffix, (start, end), speed, width)
            console = Console(stderr=True)
            quiet = not console.is_terminal
            shown = track(plan.frames(), "Filming", len(plan.ticks), console=console, disable=quiet)
            data = video.encode(shown, plan.size, suffix)
        write_output(out, data)
    typer.echo(one_line(f"Wrote {out}"))


def _export_dataset(sources: list[str], name: str, root: Path | None, step_seconds: int) -> None:
    require_offline()
    from crab_env.replays.datasets import reserved, write_dataset

    with reserved([name], root) as (folder,):
        steps = write_dataset(folder, name, open_verified(sources), step_seconds)
    typer.echo(one_line(f"Wrote {name}, {steps:,} steps, to {folder}"))
