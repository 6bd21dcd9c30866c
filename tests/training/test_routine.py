import numpy as np
import pytest

from crab_env import CrabminerEnv
from crab_env.observation import read_observation
from crab_training.learning.routine import Follower, Routine, race

NAPS = Routine((0, 6, 5), (20, 4, 2, 2, 1), night_scouts=False)


@pytest.mark.parametrize(("minutes", "shift"), [(1, "all_hands"), (2, "custom"), (4, "all_hands")])
def test_a_follower_keeps_its_routine_whatever_else_it_draws(minutes, shift):
    env, follower = CrabminerEnv(track="sprint"), Follower(NAPS, np.random.default_rng(0))
    env.reset(seed=0)
    while env.episode.minutes < minutes:
        env.step(follower.act(env.observe(), env.action_masks()))
    seen = read_observation(env.observe())
    assert seen[f"shift:{shift}"]
    assert (seen["next_custom:start"], seen["plot:bar_stack"]) == (20, 6)


def test_the_race_goes_to_the_night_that_sells_most():
    asleep_all_night = NAPS._replace(dials=(8, 8, 1, 3, 1))
    long_walks = NAPS._replace(plots=(6, 1, 0))
    assert race([asleep_all_night, NAPS, long_walks], map, np.random.default_rng(0)) == NAPS
