import numpy as np
import pytest
from msgspec.structs import replace

from crab_training import worlds
from crab_training.benchmark.statistics import standing
from crab_training.games import play
from crab_training.intervals import estimate, interquartile_mean


def games(*minutes):
    game = play("idle", 0, {"minutes": 0.1}).outcome
    return [replace(game, seed=n, minutes=time, won=time < 40) for n, time in enumerate(minutes)]


def test_no_world_is_in_two_sets():
    assert 0 == worlds.TEST[0] < worlds.TEST[-1] < worlds.VALIDATION[0] == 1_000_000
    assert worlds.VALIDATION[-1] < worlds.TRAINING[0] == 2**32
    assert worlds.describe(worlds.TEST[:200]) == "200 test worlds (seeds 0 to 199)"
    assert worlds.describe(range(999_999, 1_000_001)).startswith("2 worlds")


def test_the_interquartile_mean_drops_a_quarter_at_each_end():
    assert interquartile_mean(np.array([40, 9, 10, 1, 11, 14, 2, 40.0])) == 11


def test_the_interval_of_a_mean_is_about_two_standard_errors_each_way():
    values = np.random.default_rng(1).normal(10, 1, 400)
    reach = 1.96 * values.std() / 20
    expected = values.mean() - reach, values.mean() + reach
    assert estimate(values).interval == pytest.approx(expected, abs=0.005)


def test_one_world_gives_no_interval():
    assert estimate(np.array([9.5])).interval is None


def test_the_difference_is_paired_so_the_worlds_own_spread_cancels():
    row = standing("idle", games(9, 19, 29), games(10, 20, 30))
    assert (row.difference.value, row.difference.interval, row.ahead) == (-1, (-1, -1), 1)


def test_a_tie_or_a_shared_loss_is_not_a_world_won():
    row = standing("idle", games(9, 10, 40, 40), games(10, 10, 40, 30))
    assert (row.win_rate, row.ahead) == (0.5, 0.25)
