"""`crab replay export`: a replay as a film, as arrays to imitate, or as a file of its own."""

from __future__ import annotations

import math
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from crab_env.kit import checks
from crab_env.kit.errors import BadInputError, one_line
from crab_env.kit.storage import files

if TYPE_CHECKING:
    from crab_env.replays import Replay

SUFFIXES = (".gif", ".webp", ".mp4", ".npz", ".json")
USUAL_SECONDS = 20  # of film


def export(
    sources: Annotated[
        list[str],
        typer.Argument(help="For .npz, any number, or folders.", metavar="FILE_OR_CODE..."),
    ],
    out: Annotated[Path, typer.Option("--out", "-o", help="A .gif, .webp, .mp4, .npz or .json.")],
    start: Annotated[float, typer.Option(help="The minute that a film starts at.")] = 0,
    end: Annotated[float | None, typer.Option(help="The minute that it ends at.")] = None,
    speed: Annotated[float | None, typer.Option(help="By default, to last 20 seconds.")] = None,
    width: Annotated[int | None, typer.Option(help="A film's width in pixels.")] = None,
    step_seconds: Annotated[int, typer.Option(help="Between the arrays' waits.")] = 2,
) -> None:
    """Make a film of a replay, or observation, mask and action arrays for an agent to imitate.

    Example: crab replay export game.json --out game.gif --start 9 --end 10 --speed 4
    """
    import msgspec

    from crab_env.replays.arrays import imitation_arrays

    suffix = out.suffix.lower()
    if suffix not in SUFFIXES:
        raise BadInputError(f"--out: {out} must end in one of {', '.join(SUFFIXES)}")
    replays = _verified(sources)
    if suffix == ".npz":
        data = imitation_arrays(replays, step_seconds)
    elif len(replays) > 1:
        raise BadInputError(f"a {suffix} holds one replay, and {len(replays)} were given")
    elif suffix == ".json":
        data = msgspec.json.encode(replays[0])
    else:
        data = _film(replays[0], suffix, (start, end), speed, width)
    with writing(out):
        files.write_atomically(out, data)
    typer.echo(one_line(f"Wrote {out}"))


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadInputError(f"{path}: {error.strerror}") from None


def _verified(sources: list[str]) -> list[Replay]:
    from crab_env.kit.storage.share_codes import is_code
    from crab_env.replays import verify
    from crab_env.replays.library import open_replay, replay_files

    names: list[str] = []
    for source in sources:
        is_folder = os.path.isdir(source)  # noqa: PTH112 (a code is too long a name for Path)
        names += sorted(map(str, replay_files(Path(source)))) if is_folder else [source]
    if not names:
        raise BadInputError(f"{sources[0]}: there are no replays in it")
    replays = [open_replay(name) for name in names]
    for name, replay in zip(names, replays, strict=True):
        if divergence := verify(replay).divergence:
            raise BadInputError(f"{'this code' if is_code(name) else name} diverges: {divergence}")
    return replays


def _film(
    replay: Replay,
    suffix: str,
    minutes: tuple[float, float | None],
    speed: float | None,
    width: int | None,
) -> bytes:
    from rich.console import Console
    from rich.progress import track

    from crab_env.render import film
    from crab_env.sim.clock import TICKS_PER_MINUTE, TICKS_PER_SECOND

    medium, whole = film.MEDIA[suffix], replay.recording.ticks
    width = medium.width if width is None else width
    width = checks.whole(width, film.LEAST_WIDTH, medium.most_width, f"--width, for a {suffix}")
    size = width, width * 9 // 16
    length = math.ceil(whole / TICKS_PER_MINUTE * 100) / 100
    start = checks.number(minutes[0], 0, length, "--start")
    end = length if minutes[1] is None else checks.number(minutes[1], start, math.inf, "--end")
    first, last = (round(min(whole, minute * TICKS_PER_MINUTE)) for minute in (start, end))
    game_seconds = (last - first) / TICKS_PER_SECOND
    seconds = min(game_seconds, USUAL_SECONDS)
    if speed is not None:
        seconds = game_seconds / checks.number(speed, 0.1, 100_000, "--speed")
    if seconds > medium.most_seconds:
        raise BadInputError(
            f"the film would last {seconds:.0f} seconds, and a {suffix} can last "
            f"{medium.most_seconds}; raise --speed, or use --start and --end"
        )
    steps = max(1, round(seconds * medium.rate))
    ticks = [first + (last - first) * step // steps for step in range(steps + 1)]
    player = one_line(replay.player) or "a replay"
    pictures = film.frames(replay.recording, player, ticks, size, medium.rate)
    console = Console(stderr=True)
    shown = track(pictures, "Filming", len(ticks), console=console, disable=not console.is_terminal)
    return film.develop(shown, size, suffix)
