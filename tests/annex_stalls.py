"""Counts the annex games whose line stops: python -m tests.annex_stalls --games 1000"""

import argparse
import sys
from itertools import cycle

from crab_env.scenarios.loading import load_scenario
from crab_env.sim import new_game
from crab_env.sim.clock import TICKS_PER_SECOND
from crab_env.sim.rules import VERSIONS
from tests.fidelity import CREWS

CASES = [case for case in CREWS.values() if case["scenario"].get("upgrades", {}).get("annex")]
LOOK = 10  # seconds
STALL = 180  # a whole day with no bar pressed


def longest_pause(case, seed, rules):
    game = new_game(seed, load_scenario(case["scenario"]), rules=rules)
    longest = pause = pressed = 0
    while game.clock.minutes < case["minutes"]:
        game.advance(LOOK * TICKS_PER_SECOND)
        pause = pause + LOOK if game.tally.bars_pressed == pressed else 0
        longest, pressed = max(longest, pause), game.tally.bars_pressed
    return longest


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--rules", type=int, default=1, choices=VERSIONS)
    args = parser.parse_args()
    games = zip(range(args.games), cycle(CASES))
    pauses = [longest_pause(case, seed, VERSIONS[args.rules]) for seed, case in games]
    stalls = sum(pause >= STALL for pause in pauses)
    print(f"{stalls} of {len(pauses)} games stalled; the longest pause was {max(pauses)} s")
    sys.exit(bool(stalls))


if __name__ == "__main__":
    main()
