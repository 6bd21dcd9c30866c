"""`crab tune`: the search for a better playbook for the expert."""

from pathlib import Path
from typing import Annotated

import typer

from crab_agents.playbook import read_playbook, shipped_playbook
from crab_env.cli import batch
from crab_env.cli.options import checked_seed
from crab_env.kit import checks
from crab_env.kit.errors import BadInputError, one_line
from crab_env.kit.storage.outputs import guard, write_output
from crab_training import tuning

MOST_ROUNDS = 100_000


def tune(
    out: Annotated[Path, typer.Option(help="The new playbook, rewritten after each round.")],
    start: Annotated[
        Path | None, typer.Option(help="The playbook to start from.", show_default="the expert's")
    ] = None,
    rounds: Annotated[int, typer.Option(help="Of 40 games each.")] = 100,
    seed: Annotated[int, typer.Option(help="For the search's own dice.")] = 0,
    jobs: batch.JobsOption = None,
    ray: batch.RayOption = None,
) -> None:
    """Tune the expert's playbook on training worlds. The file it writes is an AGENT.

    Example: crab tune --out mine.json --rounds 200
    """
    checks.whole(rounds, 1, MOST_ROUNDS, "--rounds")
    checked_seed(seed)
    if out.suffix.lower() != ".json":
        raise BadInputError(f"{out}: a playbook's name ends in .json")
    with guard([out]):
        if out.exists():
            raise BadInputError(
                f"{out}: it exists already; to carry on from it, give it as --start"
            )
        playbook = read_playbook(start) if start else shipped_playbook()
        workers = batch.open_workers(jobs, tuning.GAMES_PER_ROUND, ray)
        with workers as pool, batch.progress_bar("training") as progress:
            bar = progress.add_task("Tuning", total=rounds)
            for latest in tuning.tune(playbook, rounds, seed, pool):
                write_output(out, latest.playbook.to_json())
                words = f"Trials take {latest.minutes:.1f} minutes"
                progress.update(bar, advance=1, description=words)
    name = one_line(str(out))
    print(f"Wrote {name}. To see whether it is better, on the validation worlds:")
    print(f"crab bench {name} --against expert --first-seed 1000000 --seeds 200")
