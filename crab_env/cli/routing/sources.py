"""Levels and replays as the command line is given them."""

import typer

from crab_env.kit.errors import BadInputError, one_line
from crab_env.kit.storage.share_codes import is_code
from crab_env.routing import Level
from crab_env.routing.replays import open_level


def one_source(words: list[str]) -> str:
    """A code pasted without quotes arrives in pieces."""
    source = " ".join(words)
    if len(words) > 1 and not is_code(source):
        raise BadInputError("give one at a time, and put a path with spaces in quotes")
    return source


def level_from(words: list[str]) -> Level:
    return noted(open_level(one_source(words)))


def noted(level: Level) -> Level:
    for note in level.notes:
        typer.echo(f"Note: {one_line(note)}.", err=True)
    return level
