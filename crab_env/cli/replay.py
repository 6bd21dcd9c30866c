"""`crab replay`: list, verify, share, export and find replays."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Annotated

import typer

from crab_agents.registry import inputs_of
from crab_env import replays
from crab_env.cli.export import export
from crab_env.cli.options import checked_seed, scenario_inputs
from crab_env.kit.errors import BadInputError, one_line
from crab_env.kit.storage.outputs import guard, write_output
from crab_env.kit.storage.share_codes import MOST_CHARACTERS, is_code, names_code
from crab_env.replays import Replay, codes
from crab_env.replays.library import (
    file_contents,
    file_name,
    holds_replay,
    library,
    open_replay,
    replay_files,
    replay_in,
)
from crab_env.replays.verifying import exact_time
from crab_env.scenarios.challenges import load_challenge
from crab_env.scenarios.loading import load_with_notes, scenario_file
from crab_env.sim.clock import TICKS_PER_MINUTE
from crab_training import solving

app = typer.Typer(
    no_args_is_help=True,
    help="List, verify, share, export and find replays.",
    epilog="Example: crab replay verify game.json",
)
SOURCE_HELP = "A replay's file, a share code, or - to read a code from standard input."
SOLVER_HELP = "Who looks for the win. By default the planner, and if that fails the expert."


@app.command("list")
def list_replays(
    folder: Annotated[Path | None, typer.Argument(help="By default, the game's own.")] = None,
) -> None:
    """List replays, newest first, with the times that they claim.

    Example: crab replay list runs/replays
    """
    if folder is not None and not folder.is_dir():
        raise BadInputError(f"{folder}: there is no such folder")
    paths = replay_files(folder or library())
    for path in paths:
        try:
            line = f"{path}: {_summary(Replay.read(path))}"
        except BadInputError as error:
            line = str(error)
        typer.echo(one_line(line))
    if not paths:
        typer.echo(one_line(f"There are no replays in {folder or library()}."))


@app.command()
def verify(
    source: Annotated[list[str], typer.Argument(help=SOURCE_HELP, metavar="FILE_OR_CODE")],
) -> None:
    """Play a replay again and print its true time, or exit with status 1 and say where it diverges.

    Example: crab replay verify game.json
    """
    replay = _open(source)
    verdict = replays.verify(replay)
    if verdict.divergence:
        typer.echo(f"Diverges: {verdict.divergence}")
        raise typer.Exit(1)
    typer.echo(f"Verified: {_summary(replay)}\nState hash: {verdict.game.state_hash()}")


@app.command()
def share(
    source: Annotated[str, typer.Argument(help="A replay or a scenario.", metavar="FILE_OR_CODE")],
) -> None:
    """Print a replay or a scenario as a share code.

    Example: crab replay share game.json
    """
    path = scenario_file(source)
    if names_code(source):
        typer.echo(codes.encode(codes.decode(source)))
    elif holds_replay(path):
        typer.echo(codes.encode(open_replay(str(path))))
    else:
        scenario, notes = load_with_notes(path)
        typer.echo(codes.encode(load_challenge(path) if notes else scenario))


app.command()(export)


@app.command()
def solve(
    scenario: Annotated[str, typer.Argument(help="A scenario's file, name or share code.")],
    out: Annotated[Path | None, typer.Option(help="By default, the game's library.")] = None,
    seed: Annotated[int | None, typer.Option(help="By default, the challenge's world.")] = None,
    agent: Annotated[str | None, typer.Option(help=SOLVER_HELP)] = None,
) -> None:
    """Look for a replay that proves a scenario can be won. Exits with status 1 if none is found.

    Example: crab replay solve my-stage.toml --out proof.json
    """
    challenge = load_challenge(scenario)
    seed = challenge.seed if seed is None else checked_seed(seed)
    track = "sprint" if challenge.rules else "classic"
    inputs = [*scenario_inputs(scenario), *inputs_of(agent or "")]
    with guard([out], inputs, [] if out else [library()]):
        played = solving.find_win(seed, challenge.scenario, agent, track)
        replay = Replay.of(played.recording, played.outcome.agent)
        if replay.won_at is None:
            cause = played.outcome.error or "There may still be one"
            typer.echo(f"No win found: {_summary(replay)}. {cause}.")
            raise typer.Exit(1)
        out = out or library() / file_name(replay)
        write_output(out, file_contents(replay))
    typer.echo(f"Solved: {_summary(replay)}; {challenge.medal(replay.won_at)} medal")
    typer.echo(one_line(f"Wrote {out}"))
    if solving.wins_itself(seed, challenge.scenario, track):
        typer.echo("Doing nothing wins it too.")


def _open(words: list[str]) -> Replay:
    """A code pasted without quotes arrives in pieces."""
    source = " ".join(words)
    if source == "-":
        return replay_in(sys.stdin.buffer.read(4 * MOST_CHARACTERS).decode(errors="replace"))
    if len(words) > 1 and not is_code(source):
        raise BadInputError("give one replay at a time, and put a path with spaces in quotes")
    return open_replay(source)


def _summary(replay: Replay) -> str:
    played = replay.recording
    who = one_line(replay.player) or "a person"
    result = f"no win in {exact_time(played.ticks)}"
    if replay.won_at is not None:
        minutes = replay.won_at / TICKS_PER_MINUTE
        result = f"won in {exact_time(replay.won_at)} ({minutes:.2f} minutes)"
    remarks = {
        "assisted": replay.assisted,
        "from a scenario": bool(played.scenario) and played.career.site == 1,
        f"at site {played.career.site}": played.career.site > 1,
    }
    noted = "".join(f", {remark}" for remark, applies in remarks.items() if applies)
    return f"{who} on seed {played.seed}, {result}, {replay.earned:,} earned{noted}"
