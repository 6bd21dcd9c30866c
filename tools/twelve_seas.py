"""Whether the seas ask for different play: `python -m tools.twelve_seas FOLDER [ROUNDS]`.

It tunes the expert on each of twelve known seas alone, and plays the result and the home sea's
playbook on validation worlds of that sea. The folder keeps the playbooks, so a run can carry on.
"""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from statistics import mean

from crab_agents.books import AnyBook, player_of, read_book, shipped_book
from crab_agents.detours import BUYING
from crab_agents.protocol import Seat, env_at
from crab_env.episode import EpisodeConfig
from crab_env.kit.storage.outputs import write_output
from crab_env.scenarios.tracks import TRACKS
from crab_env.sim.research import TECHNOLOGIES
from crab_env.sim.sites import first_site
from crab_env.sim.upgrades import UPGRADES
from crab_training import tuning
from crab_training.worlds import TRAINING, VALIDATION

SEAS = TRAINING[:12]  # the seeds that draw them
USUAL_ROUNDS = 15
WORLDS = VALIDATION[:20]
EXPEDITIONS = VALIDATION[:20]
OPENING = 6  # purchases
IN_TIME = 2 / 3  # of a site's goal. With money to spare, it buys what it has no time to gain from.


def play(book: AnyBook, config: EpisodeConfig, world: int) -> tuple[float, list[str]]:
    """The minutes, and what was bought in time to matter."""
    env = env_at(config, world)
    seat, episode, verbs = Seat(player_of(book, config.track.name), env), env.episode, []
    while not (episode.terminated or episode.truncated):
        verb = seat.choose()
        if env.game.goal_share() < IN_TIME:
            verbs.append(env.verb_names[verb])
        episode.step(verb)
    return episode.minutes, [verb for verb in verbs if verb.startswith(BUYING)]


def usual_plan(games: Sequence[list[str]]) -> list[str]:
    """What at least half of the games bought, by its mean place. A second level ends in 2."""
    places: dict[str, list[int]] = {}
    for verbs in games:
        levels: Counter[str] = Counter()
        for place, verb in enumerate(verbs):
            levels[verb] += 1
            name = verb.partition(":")[2] + (f" {levels[verb]}" if levels[verb] > 1 else "")
            places.setdefault(name, []).append(place)
    usual = [name for name in places if 2 * len(places[name]) >= len(games)]
    return sorted(usual, key=lambda name: mean(places[name]))


def own_book(path: Path, config: EpisodeConfig, rounds: int) -> AnyBook:
    if not path.exists():
        *_, last = tuning.tune(shipped_book("expert", "seas"), rounds, config=config)
        write_output(path, last.playbook.to_json())
    return read_book(path)


def main(folder: Path, rounds: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    plans, slower = [], []
    print("| Sea | Its own, in minutes | The home sea's | Its first purchases |\n|---|--:|--:|---|")
    for number, seed in enumerate(SEAS):
        sea = first_site(seed, TRACKS["seas"].usual)
        config = EpisodeConfig.of(sea, track="seas")
        book = own_book(folder / f"sea-{number}.json", config, rounds)
        times, bought = zip(*(play(book, config, world) for world in WORLDS), strict=True)
        home = mean(play(shipped_book("expert", "sprint"), config, world)[0] for world in WORLDS)
        plans.append(usual_plan(bought))
        slower.append(home / mean(times) - 1)
        conditions = ", ".join(f"`{name}` {x:g}" for name, x in (sea.conditions or {}).items())
        opening = ", ".join(plans[-1][:OPENING])
        print(f"| {conditions} | {mean(times):.1f} | {slower[-1]:+.0%} | {opening} |", flush=True)

    print(f"\nDifferent openings, as sets: {len({frozenset(plan[:OPENING]) for plan in plans})}")
    print(f"The home sea's playbook is {mean(slower):.0%} slower on average.")
    at_sea = {name for plan in plans for name in plan}
    config, book = EpisodeConfig.of(track="expedition"), shipped_book("expert", "expedition")
    away = set(usual_plan([play(book, config, world)[1] for world in EXPEDITIONS]))
    for kind, entries in ("Upgrades", UPGRADES), ("Technologies", TECHNOLOGIES):
        names = [entry.name for entry in entries]
        print(f"{kind} only on expeditions:", [name for name in names if name in away - at_sea])
        print(f"{kind} in no plan:", [name for name in names if name not in away | at_sea])


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if len(sys.argv) > 2 else USUAL_ROUNDS)
