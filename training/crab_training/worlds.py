"""The sets of worlds. They share no seed, so a score on one says something about the rest.

Learn and tune on `TRAINING`, choose between candidates on `VALIDATION`, and report on `TEST`.
Each is a range of seeds for `reset(seed=...)`: `TEST[:200]` is the leaderboard's worlds.
"""

import secrets

from crab_env.kit import checks
from crab_env.kit.envs import FIRST_DRAWN_SEED
from crab_env.kit.errors import BadInputError
from crab_env.scenarios.fields import MOST_SEED

MOST_WORLDS = 10_000  # in one benchmark

TEST = range(1_000_000)
VALIDATION = range(TEST.stop, 2_000_000)
TRAINING = range(FIRST_DRAWN_SEED, 2**53)  # all that an env draws for itself
SEALED = range(TRAINING.stop, 2**63)  # far too many to search through

_SETS = {"test": TEST, "validation": VALIDATION, "training": TRAINING, "sealed": SEALED}


def secret(count: int) -> range:
    """Worlds that nobody has seen."""
    first = SEALED.start + secrets.randbelow(SEALED.stop - SEALED.start - count)
    return range(first, first + count)


def checked(seeds: range) -> range:
    checks.whole(len(seeds), 1, MOST_WORLDS, "the number of worlds")
    checks.whole(min(seeds), 0, MOST_SEED, "the first seed")
    checks.whole(max(seeds), 0, MOST_SEED, "the last seed")
    if seeds.step != 1:
        raise BadInputError("the seeds must count up in ones")
    return seeds


def counted(first_seed: int, seeds: int) -> range:
    """From a command's two options."""
    checks.whole(seeds, 1, MOST_WORLDS, "--seeds")
    checks.whole(first_seed, 0, MOST_SEED - seeds + 1, "--first-seed")
    return range(first_seed, first_seed + seeds)


def describe(seeds: range) -> str:
    """Such as "200 test worlds (seeds 0 to 199)"."""
    first, last = seeds[0], seeds[-1]
    kind = next((f"{name} " for name, all_ in _SETS.items() if first in all_ and last in all_), "")
    if first == last:
        return f"1 {kind}world (seed {first})"
    return f"{len(seeds):,} {kind}worlds (seeds {first} to {last})"
