"""The `crab` command. Each subcommand has a module, and imports what is slow only when it runs."""

import os
import sys

import typer

from crab_env.cli import (
    bench,
    datasets,
    lan,
    mcp,
    play,
    replay,
    routing,
    shot,
    speed,
    streams,
    train,
    tune,
    verify,
    watch,
)
from crab_env.kit.errors import BadInputError, one_line

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
app.command()(play.play)
app.command()(watch.watch)
app.command()(bench.bench)
app.command()(verify.verify)
app.command()(train.train)
app.command()(tune.tune)
app.command()(datasets.datasets)
app.command()(mcp.mcp)
app.add_typer(replay.app, name="replay")
app.add_typer(routing.app, name="routing")
app.add_typer(lan.app, name="lan")
app.command()(shot.shot)
app.command()(speed.speed)


@app.callback(epilog="Example: crab bench advisor")
def crab() -> None:
    """Crabminer: play it, watch it, benchmark agents on it and train them."""


def main() -> None:
    """Run the command line. Wrong input exits with status 2 and one line that names the cause."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    streams.prepare()
    try:
        status = app(standalone_mode=False)
    except BadInputError as error:
        status = _refuse(str(error))
    except OSError as error:
        if error.filename is None:
            raise
        status = _refuse(f"{error.filename}: {error.strerror}")
    except typer.Abort:
        status = 130
    except typer.TyperException as error:
        status = _refuse(error.format_message())
    if error_writing := streams.lost_output():
        status = _refuse(f"standard output: {error_writing.strerror}")
    sys.exit(status)


def _refuse(message: str) -> int:
    if message:
        print(f"crab: {one_line(message)}", file=sys.stderr)
    return 2
