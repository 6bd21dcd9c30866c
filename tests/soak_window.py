"""Random clicks, keys and resizes in the window, four a second, sped up and with no display.

Example: python -m tests.soak_window --minutes 60
"""

import argparse
import os
import random
import tempfile
from collections import Counter

from crab_env.kit.net.addresses import CONFINED
from crab_env.kit.window.app import App
from crab_env.replays.recording import Recording
from tests.play.driver import Driver, rich_game
from tests.play.test_random_input import mash

PAUSE = 0.25  # seconds between inputs
SITTING = 600  # inputs before the game is closed and opened again


def sit(rng, fresh, seen):
    """Counts the inputs that each kind of screen took, in `seen`."""
    player = Driver(fresh)
    for _ in range(SITTING):
        seen[type(player.top).__name__] += 1
        mash(player, rng)
        if not player.app.screens:
            break
        player.frame(PAUSE)
        App.draw(player.app)
    game = player.game if player.app.screens else None
    player.quit()
    assert game is None or Recording.of(game).play().state_hash() == game.state_hash()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=5)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    rng, seen = random.Random(args.seed), Counter()
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(CRAB_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        os.environ[CONFINED] = "1"  # random clicks find their way to hosting a game
        while seen.total() * PAUSE < args.minutes * 60:
            sit(rng, rng.choice([None, None, rich_game()]), seen)
    print(f"{seen.total():,} inputs and no fault, on these screens: {dict(seen)}")


if __name__ == "__main__":
    main()
