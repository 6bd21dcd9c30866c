"""Plays random games with every invariant on, then one very long one.

Example: python -m tests.soak --games 200
"""

import argparse
import sys
import time
import traceback

from crab_env.sim.build import warn_if_slow
from tests.sim.random_play import play_at_random


def soak(games):
    """Play each (seed, minutes), and return how many broke something."""
    failures = 0
    for seed, minutes in games:
        try:
            play_at_random(seed, minutes)
        except Exception:
            failures += 1
            print(f"play_at_random({seed}, {minutes}) failed:", file=sys.stderr)
            traceback.print_exc()
    return failures


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--minutes", type=int, default=40, help="of each game")
    parser.add_argument("--long-minutes", type=int, default=400, help="of the long game")
    args = parser.parse_args()
    warn_if_slow()
    last = args.first_seed + args.games
    games = [(seed, args.minutes) for seed in range(args.first_seed, last)]
    games.append((last, args.long_minutes))
    failures = soak(games)
    minutes = sum(minutes for _, minutes in games)
    print(
        f"{len(games)} games, {minutes:,} game minutes, {failures} failed "
        f"({time.process_time():.0f} s of CPU)"
    )
    sys.exit(bool(failures))


if __name__ == "__main__":
    main()
