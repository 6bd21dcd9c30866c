"""Random clicks, keys and resizes in the window, four a second, sped up and with no display.

Example: python -m tests.soak_window --minutes 60 --game routing --kills 50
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
from tests.routing.play import driver as routing
from tests.routing.play import test_mishaps as mishaps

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


def sit_on_beach(rng, seen):
    """A sitting may begin at the end of a round, which chance would seldom play so far."""
    player = routing.Driver()
    player.start_round(f"seats:{rng.randint(2, 6)}", f"best_of:{rng.choice([1, 3])}")
    player.top.match.advance(rng.choice([0, player.board.length - 100]))
    if rng.random() < 0.5:
        player.launcher.home()
    for number in range(SITTING // 3):
        if not player.app.screens or player.launcher is None:
            break
        seen[type(player.top).__name__] += 1
        mishaps.mash_beach(player, rng)
        player.frame(PAUSE)
        if number % 4 == 0:
            App.draw(player.app)
    player.quit()
    mishaps.check_files()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=5)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--game", choices=["crabminer", "routing"], default="crabminer")
    parser.add_argument("--kills", type=int, default=0, help="of Crab Routing, while it saves")
    args = parser.parse_args()
    rng, seen = random.Random(args.seed), Counter()
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(CRAB_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        os.environ[CONFINED] = "1"  # random clicks find their way to hosting a game
        while seen.total() * PAUSE < args.minutes * 60:
            if args.game == "routing":
                sit_on_beach(rng, seen)
            else:
                sit(rng, rng.choice([None, None, rich_game()]), seen)
            print(f"{seen.total() * PAUSE / 60:.1f} minutes", flush=True)
        for _ in range(args.kills):
            os.environ["CRAB_HOME"] = f"{home}/killed"
            mishaps.kill_while_saving(rng)
    if args.kills:
        print(f"{args.kills} kills, and no save was lost")
    print(f"{seen.total():,} inputs and no fault, on these screens: {dict(seen)}")


if __name__ == "__main__":
    main()
