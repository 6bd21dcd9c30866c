"""`crab tune`: the search for a better playbook for the expert."""

from pathlib import Path
from typing import Annotated

import typer

from crab_agents.books import TUNED, player_of, read_book, shipped_book
from crab_env.cli import batch
from crab_env.cli.options import (
    ScenarioOption,
    SeasOption,
    TrackOption,
    checked_seed,
    scenario_inputs,
)
from crab_env.episode import EpisodeConfig
from crab_env.kit import checks
from crab_env.kit.errors import BadInputError, one_line
from crab_env.kit.storage.outputs import guard, write_output
from crab_training import tuning

MOST_ROUNDS = 100_000


def tune(
    out: Annotated[Path, typer.Option(help="The new playbook, rewritten after each round.")],
    start: Annotated[
        Path, typer.Option(help="A playbook's file, or the agent whose own to start from.")
    ] = Path("expert"),
    scenario: ScenarioOption = None,
    track: TrackOption = "classic",
    seas: SeasOption = None,
    rounds: Annotated[int, typer.Option(help="Of 40 games each.")] = 100,
    seed: Annotated[int, typer.Option(help="For the search's own dice.")] = 0,
    jobs: batch.JobsOption = None,
    ray: batch.RayOption = None,
    fine: Annotated[
        bool, typer.Option("--fine", help="Polish a tuned playbook, and try other nights.")
    ] = False,
) -> None:
    """Tune a scripted player's playbook on training worlds. The file it writes is an AGENT.

    Example: crab tune --out mine.json --rounds 200
    """
    checks.whole(rounds, 1, MOST_ROUNDS, "--rounds")
    checked_seed(seed)
    if out.suffix.lower() != ".json":
        raise BadInputError(f"{out}: a playbook's name ends in .json")
    config = EpisodeConfig.of(scenario, track=track, seas=seas)
    track = config.track.name
    with guard([out], scenario_inputs(scenario)):
        if out.exists():
            raise BadInputError(
                f"{out}: it exists already; to carry on from it, give it as --start"
            )
        playbook = shipped_book(str(start), track) if str(start) in TUNED else read_book(start)
        player_of(playbook, track)
        workers = batch.open_workers(jobs, tuning.GAMES_PER_ROUND, ray)
        with workers as pool, batch.progress_bar("training") as progress:
            bar = progress.add_task("Tuning", total=rounds)
            for latest in tuning.tune(playbook, rounds, seed, pool, config, fine):
                write_output(out, latest.playbook.to_json())
                words = f"Trials take {latest.minutes:.1f} minutes"
                progress.update(bar, advance=1, description=words)
    name = one_line(str(out))
    print(f"Wrote {name}. To see whether it is better, on the validation worlds:")
    given = {"track": track != "classic" and track, "seas": seas, "scenario": scenario}
    same = [f"--{option} {one_line(str(value))}" for option, value in given.items() if value]
    print("crab bench", name, *same, "--against expert --first-seed 1000000 --seeds 200")
