"""`crab routing levels`: list the campaign, write it out, or prove it."""

from pathlib import Path
from typing import Annotated

import typer

from crab_env.kit.storage.files import user_path
from crab_env.kit.storage.outputs import guard, write_output
from crab_env.routing.levels import campaign


def levels(
    out: Annotated[
        Path | None,
        typer.Option(help="Write each level, with its solution, into this folder.", metavar="DIR"),
    ] = None,
    prove: Annotated[
        bool, typer.Option("--prove", help="Prove that each can be won, and needs every post.")
    ] = False,
) -> None:
    """List the campaign's puzzles and challenges. Exits with status 1 if a proof fails.

    Example: crab routing levels --out levels
    """
    if out is not None:
        _write(user_path(out))
    if prove or out is None:
        _list(prove)


def _write(folder: Path) -> None:
    texts = {folder / stage.file_name: stage.text() for stage in campaign.stages()}
    with guard(texts):
        for path, text in texts.items():
            write_output(path, text.encode())
    typer.echo(f"Wrote {len(texts)} levels to {folder}")


def _list(prove: bool) -> None:
    total = flawed = 0
    for chapter in campaign.chapters():
        typer.echo(chapter.title)
        for stage in chapter.stages:
            level = stage.level
            flaw = campaign.flaw(level) if prove else ""
            total, flawed = total + 1, flawed + bool(flaw)
            verdict = f"NOT PROVED: {flaw}" if flaw else "proved" if prove else ""
            posts = "1 post" if level.posts == 1 else f"{level.posts} posts"
            size = f"{level.width}x{level.height}"
            line = f"{stage.number:4}  {level.name:24}{size:6}{posts:9}{verdict}"
            typer.echo(line.rstrip())
    if prove:
        typer.echo(f"{total - flawed} of {total} are won by their solutions, and need every post.")
    if flawed:
        raise typer.Exit(1)
